# @package _global_
# All that the paper states. It gives no epochs or batch size, so those stay ours.
defaults:
  - halluformer
  - /dataset@blind.anah: anah
  - override /encoder: bigbird
  - _self_

halluformer:
  recipe:
    learning_rate: 0.001
    schedule: constant
    warmup: 0.0
    adversarial: 0.0
    freeze_embeddings: false
    encoder_dropout: true

trainer:
  gradient_clip_val: null

note: >-
  The paper's learning rate of 0.001 is far above the usual ones for a whole encoder.
  If training collapses, use experiment=halluformer encoder=bigbird.
