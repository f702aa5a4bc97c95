kle_matern:
  _target_: hallusieve.methods.consistency.SelfConsistency
  score: kle
  kernel: matern
  nu: 1.0
  kappa: 1.0
