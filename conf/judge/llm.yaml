# A language model says yes or no to each pair. Another: model@judge.model=server
defaults:
  - /model@model: smollm2_360m
  - _self_

_target_: hallusieve.judges.prompted.PromptedJudge
name: llm
# A model that reasons before it answers needs hundreds.
max_new_tokens: 5
