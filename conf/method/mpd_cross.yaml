mpd_cross:
  _target_: hallusieve.methods.consistency.Mixture
  weight: 1.0
  affinity: entail
