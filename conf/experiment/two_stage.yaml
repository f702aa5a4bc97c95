# @package _global_
# The two-stage detector against its cost, beside its ceiling.
defaults:
  - override /dataset: triviaqa
  - override /target: llama2_7b
  - override /verifier: mistral_24b
  - override /judge: lexical
  - override /method: [mpd, two_stage, gcn_cross]
  - override /analysis: budget

evaluation:
  baseline: mpd
