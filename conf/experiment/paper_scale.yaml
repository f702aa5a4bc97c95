# @package _global_
# All four experiments with live large models. It needs several large GPUs, and has only been
# run with small models swapped in.
defaults:
  - override /dataset: triviaqa
  - override /target: llama2_13b
  - override /verifier: llama3_70b
  - override /judge: nli_large
  - override /trainer: gpu
  - override /method:
      [mpd, semantic_entropy, eigv, eccentricity, kle, best_self, gcn_self, gcn_cross, tuned_mixture]
  - override /analysis: [learning, mixture, budget]

limit: 2000

trainer:
  # The GCN is too small to gain from half precision.
  precision: 32-true
