semantic_density:
  _target_: hallusieve.methods.logprobs.SemanticDensity
