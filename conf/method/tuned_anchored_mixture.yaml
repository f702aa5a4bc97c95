tuned_anchored_mixture:
  _target_: hallusieve.methods.tuned.TunedMixture
  mixture:
    _target_: hallusieve.methods.anchored.AnchoredMixture
