kle_clusters:
  _target_: hallusieve.methods.consistency.SelfConsistency
  score: kle
  variant: clusters
  t: 0.3
  alpha: 0.5
  likelihoods: true
