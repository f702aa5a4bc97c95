# The published score that does best on the validation rows.
defaults:
  - mpd@best_self.methods
  - semantic_entropy@best_self.methods
  - eigv@best_self.methods
  - eccentricity@best_self.methods
  - kle@best_self.methods
  - _self_

best_self:
  _target_: hallusieve.methods.tuned.BestOf
