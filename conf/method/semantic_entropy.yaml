semantic_entropy:
  _target_: hallusieve.methods.consistency.SemanticEntropy
  strict: true
