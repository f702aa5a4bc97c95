sar:
  _target_: hallusieve.methods.logprobs.Sar
  temperature: 0.001
