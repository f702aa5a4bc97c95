anchored_cross:
  _target_: hallusieve.methods.anchored.AnchoredMixture
  weight: 1.0
  affinity: entail
