p_true:
  _target_: hallusieve.methods.logprobs.PTrue
