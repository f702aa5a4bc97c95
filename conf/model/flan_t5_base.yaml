_target_: hallusieve.sampling.local.LocalSampler
name: flan_t5_base
parameters: 248e6
checkpoint: google/flan-t5-base
revision: null
device: auto
precision: auto
batch_size: 16
