# A language model compares each answer with the gold ones. Another: model@labels.model=server
defaults:
  - /model@model: smollm2_360m
  - _self_

_target_: hallusieve.evidence.labels.PromptedLabeller
rule: llm
# The rule that decides where the model says neither yes nor no.
fallback: guarded
max_new_tokens: 5
