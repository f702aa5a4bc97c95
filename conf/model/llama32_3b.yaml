_target_: hallusieve.sampling.recorded.RecordedSampler
name: llama32_3b
parameters: 3.21e9
model: Llama-3.2-3B-Instruct
dataset: ${dataset.name}
data: ${paths.data}
answer: most_frequent
