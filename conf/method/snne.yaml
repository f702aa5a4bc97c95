snne:
  _target_: hallusieve.methods.logprobs.Snne
  temperature: 1.0
