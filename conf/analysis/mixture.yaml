mixture:
  _target_: hallusieve.experiments.curves.MixtureCurve
  beside: [gcn_cross, gcn_anchored]
