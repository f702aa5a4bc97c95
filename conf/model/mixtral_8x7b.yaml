_target_: hallusieve.sampling.local.LocalSampler
name: mixtral_8x7b
# All experts; about 12.9e9 are active for one token.
parameters: 46.7e9
checkpoint: mistralai/Mixtral-8x7B-Instruct-v0.1
revision: null
device: spread
precision: auto
batch_size: 16
