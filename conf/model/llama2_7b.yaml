_target_: hallusieve.sampling.recorded.RecordedSampler
name: llama2_7b
parameters: 6.74e9
model: Llama-2-7b-chat
dataset: ${dataset.name}
data: ${paths.data}
answer: most_frequent
