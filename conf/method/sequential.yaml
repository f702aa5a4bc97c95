sequential:
  _target_: hallusieve.methods.sequential.SequentialDetector
  # Mean samples a question.
  target_budget: 8
  verifier_budget: 1
