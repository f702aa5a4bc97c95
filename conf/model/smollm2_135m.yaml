_target_: hallusieve.sampling.local.LocalSampler
name: smollm2_135m
parameters: 135e6
checkpoint: HuggingFaceTB/SmolLM2-135M-Instruct
revision: null
device: auto
precision: auto
batch_size: 64
