semantic_entropy_weighted:
  _target_: hallusieve.methods.consistency.SemanticEntropy
  strict: true
  likelihoods: true
