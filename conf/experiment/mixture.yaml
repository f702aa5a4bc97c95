# @package _global_
# The mixture against λ, beside its ceiling.
defaults:
  - override /dataset: triviaqa
  - override /target: llama2_7b
  - override /verifier: mistral_24b
  - override /judge: lexical
  - override /method: [mpd, mpd_cross, gcn_cross, tuned_mixture]
  - override /analysis: mixture

evaluation:
  baseline: gcn_cross
