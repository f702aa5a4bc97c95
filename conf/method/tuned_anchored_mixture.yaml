tuned_anchored_mixture:
  _target_: hallusieve.decision.tuned.TunedMixture
  mixture:
    _target_: hallusieve.methods.anchored.AnchoredMixture
