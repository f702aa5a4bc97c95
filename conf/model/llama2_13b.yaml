_target_: hallusieve.sampling.local.LocalSampler
name: llama2_13b
parameters: 13.0e9
checkpoint: meta-llama/Llama-2-13b-chat-hf
revision: null
device: spread
precision: auto
batch_size: 16
