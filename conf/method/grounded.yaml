grounded:
  _target_: hallusieve.methods.grounded.Grounded
  # A file that experiment=grounding_fit wrote, or null for the shipped weights.
  weights: null
