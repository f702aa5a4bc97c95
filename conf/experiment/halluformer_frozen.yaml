# @package _global_
# HalluFormer's head alone, on an encoder that already knows NLI.
defaults:
  - halluformer
  - override /encoder: nli_deberta
  - _self_

halluformer:
  name: ${encoder.name}_frozen
  systems: [trained]
  train_rows: 2000
  validation_rows: 500
  recipe:
    freeze_encoder: true
    learning_rate: 0.001
    adversarial: 0.0
    batch_size: 16

trainer:
  max_epochs: 1
