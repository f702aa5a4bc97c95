# @package _global_
# The methods that read inner states, beside those that read samples and log-probabilities.
# `make reproduce` rebuilds the tables from the predictions in results/inner_states.
defaults:
  - override /dataset: triviaqa
  - override /target: smollm2_360m
  - override /verifier: none
  - override /method:
      - mpd
      - semantic_entropy
      - anchored
      - sequence_nll
      - mean_nll
      - cocoa
      - token_entropy
      - eigenscore
      - rauq
      - attention_score
      - saplma
      - semantic_entropy_probe
      - lookback_lens

job: hallusieve.studies.inner_states.job.compare_methods
limit: 600

evaluation:
  # The probes are cross-fitted, and also fitted on this data set. null: only cross-fitted.
  fit_on: nq

inner_states:
  # Each method's AUROC is paired with that of each of these.
  baselines: [mpd, mean_nll]
  # How many questions of evaluation.fit_on are used.
  fit_questions: 300
  # The samples of each of those, which only semantic_entropy_probe needs.
  fit_samples: 5

export:
  # A folder that collects the predictions of several runs, with tables over all of them.
  results: null

sweep:
  # What it exports lies outside its run folder. The store keeps what the model computed.
  skip_finished: false
