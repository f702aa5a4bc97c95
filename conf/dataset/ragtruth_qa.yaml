# A blind test: never train or tune on it.
_target_: hallusieve.halluformer.sources.LabelledFile
name: ragtruth_qa
path: grounded/ragtruth_qa.jsonl
data: ${paths.data}
