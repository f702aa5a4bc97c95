tuned_mixture:
  _target_: hallusieve.methods.tuned.TunedMixture
  mixture:
    _target_: hallusieve.methods.consistency.Mixture
