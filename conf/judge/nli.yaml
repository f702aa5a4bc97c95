_target_: hallusieve.judges.nli.NliJudge
name: nli
checkpoint: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli
revision: null
# Only for a checkpoint whose outputs have no names: [contradiction, neutral, entailment]
labels: null
question_prefix: true
max_length: null
device: auto
precision: auto
batch_tokens: null
