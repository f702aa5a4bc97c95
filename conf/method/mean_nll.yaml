mean_nll:
  _target_: hallusieve.methods.logprobs.Nll
  per_token: true
