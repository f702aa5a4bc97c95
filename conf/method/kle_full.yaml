kle_full:
  _target_: hallusieve.methods.consistency.SelfConsistency
  score: kle
  variant: full
  t: 0.3
  alpha: 0.5
  likelihoods: true
