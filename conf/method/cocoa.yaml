cocoa:
  _target_: hallusieve.methods.logprobs.Cocoa
  per_token: false
