anchored:
  _target_: hallusieve.methods.anchored.AnchoredMixture
  weight: 0.0
  affinity: entail
