_target_: hallusieve.sampling.recorded.RecordedSampler
name: mistral_24b
parameters: 23.6e9
model: Mistral-Small-24B-Instruct-2501
dataset: ${dataset.name}
data: ${paths.data}
answer: most_frequent
