num_sets:
  _target_: hallusieve.methods.consistency.SelfConsistency
  score: num_sets
