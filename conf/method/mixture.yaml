mixture:
  _target_: hallusieve.methods.consistency.Mixture
  weight: 0.7
  affinity: entail
