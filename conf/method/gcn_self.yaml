gcn_self:
  _target_: hallusieve.methods.gcn.oracle.GcnOracle
  cross: false
  anchored: false
  width: 16
  learning_rate: 0.01
  # Multiples of those two are tried in each training fold. null: one network, as they are.
  search:
    width_factors: [0.5, 1, 2]
    rate_factors: [1, 3]
    seeds: 5
  max_epochs: 300
  patience: 25
  seed: ${seed}
  trainer: ${trainer}
