# @package _global_
# How close the self-consistency scores come to a GCN that reads the same matrix.
defaults:
  - override /dataset: triviaqa
  - override /target: llama2_7b
  - override /verifier: none
  - override /judge: lexical
  - override /method: [mpd, semantic_entropy, eigv, eccentricity, kle, best_self, gcn_self]
  - override /analysis: learning

evaluation:
  baseline: gcn_self
