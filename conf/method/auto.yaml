# Whatever each row has the evidence for. The default of `score`.
defaults:
  - halluformer@auto.context
  - grounded@auto.context
  - _self_

auto:
  _target_: hallusieve.methods.auto.Auto
  weight: 0.7
