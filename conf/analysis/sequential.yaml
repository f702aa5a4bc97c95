sequential:
  _target_: hallusieve.experiments.curves.SequentialCurve
  target_budget: 8
  verifier_budgets: [0, 0.25, 0.5, 1, 2, 4]
  beside: [tuned_mixture, gcn_cross]
