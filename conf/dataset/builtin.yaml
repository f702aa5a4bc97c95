# @package _global_
dataset:
  _target_: hallusieve.data.questions.QuestionFile
  name: builtin

sampling:
  samples: 5
  max_new_tokens: 12

note: >-
  This is a demonstration on a few model-written questions: the intervals are too wide to rank
  the methods.
