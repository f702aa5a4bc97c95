degree:
  _target_: hallusieve.methods.consistency.SelfConsistency
  score: degree
  # Its authors' settings. With entailment at temperature 1 it is MPD.
  affinity: noncontradict
  temperature: 3.0
