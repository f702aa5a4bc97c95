# All of the target's ten samples, and only the verifier's one at a time.
sequential_verifier:
  _target_: hallusieve.methods.sequential.SequentialDetector
  target_budget: 10
  verifier_budget: 1
