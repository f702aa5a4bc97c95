eccentricity:
  _target_: hallusieve.methods.consistency.SelfConsistency
  score: eccentricity
  threshold: 0.9
  affinity: entail
  temperature: 1.0
