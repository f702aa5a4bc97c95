anchored_mixture:
  _target_: hallusieve.methods.anchored.AnchoredMixture
  weight: 0.7
  affinity: entail
