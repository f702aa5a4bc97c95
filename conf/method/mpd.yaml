mpd:
  _target_: hallusieve.methods.consistency.SelfConsistency
  score: mpd
  affinity: entail
  temperature: 1.0
