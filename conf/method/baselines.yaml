# For the leaderboard: the simplest reading of a worked solution, and none at all.
last_number:
  _target_: hallusieve.experiments.leaderboard.baselines.LastNumber
whole_text:
  _target_: hallusieve.experiments.leaderboard.baselines.WholeText
