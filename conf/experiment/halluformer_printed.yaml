# @package _global_
# The recipe as the paper prints it, which differs from its authors' code.
defaults: [halluformer_paper, _self_]

halluformer:
  architecture:
    pooler: false
  recipe:
    learning_rate: 0.001
    batch_size: 32

note: >-
  The printed learning rate of 0.001 is far above the usual ones for a whole encoder.
  If training collapses, use experiment=halluformer_paper.
