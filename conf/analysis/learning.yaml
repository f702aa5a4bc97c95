learning:
  _target_: hallusieve.experiments.curves.LearningCurve
  method: ${method.gcn_self}
  sizes: [50, 100, 200, 400]
  beside: [mpd]
