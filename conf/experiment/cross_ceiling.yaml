# @package _global_
# How far a verifier lifts the GCN.
defaults:
  - override /dataset: triviaqa
  - override /target: llama2_7b
  - override /verifier: mistral_24b
  - override /judge: lexical
  - override /method: [gcn_self, gcn_cross]
  - override /analysis: none

evaluation:
  baseline: gcn_self
