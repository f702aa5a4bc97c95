gcn_anchored:
  _target_: hallusieve.methods.gcn.oracle.GcnOracle
  cross: true
  anchored: true
  width: 16
  learning_rate: 0.01
  max_epochs: 300
  patience: 25
  seed: ${seed}
  trainer: ${trainer}
