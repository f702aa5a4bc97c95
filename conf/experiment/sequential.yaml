# @package _global_
# Beyond the paper: anchored scores, and samples drawn one at a time.
defaults:
  - override /dataset: triviaqa
  - override /target: llama2_7b
  - override /verifier: mistral_24b
  - override /judge: lexical
  - override /method: [tuned_mixture, gcn_cross, tuned_anchored_mixture, gcn_anchored, sequential]
  - override /analysis: sequential

evaluation:
  baseline: tuned_mixture
