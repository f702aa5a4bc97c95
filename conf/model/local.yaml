# Any hub id or folder: target=local target.checkpoint=... Cost curves also need `parameters`.
_target_: hallusieve.sampling.local.LocalSampler
name: ${.checkpoint}
parameters: null
checkpoint: ???
revision: null
device: auto
precision: auto
batch_size: 64
