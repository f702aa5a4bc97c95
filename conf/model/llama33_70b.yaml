_target_: hallusieve.sampling.recorded.RecordedSampler
name: llama33_70b
parameters: 70.6e9
model: Llama-3.3-70B-Instruct
dataset: ${dataset.name}
data: ${paths.data}
answer: most_frequent
