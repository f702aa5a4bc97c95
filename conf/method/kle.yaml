kle:
  _target_: hallusieve.methods.consistency.SelfConsistency
  score: kle
  t: 0.3
