# One operating point, with flags for scores. analysis=budget gives the whole ROC curve's area.
two_stage:
  _target_: hallusieve.methods.two_stage.TwoStageDetector
  budget: 0.25
  max_false_alarm: null
  anchored: false
