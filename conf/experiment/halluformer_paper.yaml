# @package _global_
# The recipe of the authors' code. The paper gives no number of epochs, so that stays ours.
defaults:
  - halluformer
  - /dataset@blind.anah: anah
  - override /encoder: bigbird
  - _self_

halluformer:
  architecture:
    pooler: true
  recipe:
    learning_rate: 2.0e-5
    weight_decay: 0.01
    batch_size: 64
    schedule: constant
    warmup: 0.0
    adversarial: 0.0
    freeze_embeddings: false
    encoder_dropout: true

trainer:
  gradient_clip_val: null
