_target_: hallusieve.sampling.local.LocalSampler
name: smollm2_360m
parameters: 362e6
checkpoint: HuggingFaceTB/SmolLM2-360M-Instruct
revision: null
device: auto
precision: auto
batch_size: 64
