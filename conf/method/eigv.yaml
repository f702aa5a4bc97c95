eigv:
  _target_: hallusieve.methods.consistency.SelfConsistency
  score: eigv
  affinity: entail
  temperature: 1.0
