_target_: hallusieve.sampling.local.LocalSampler
name: llama3_70b
parameters: 70.6e9
checkpoint: meta-llama/Meta-Llama-3-70B-Instruct
revision: null
device: spread
precision: auto
batch_size: 16
