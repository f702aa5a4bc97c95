# @package _global_
# Every method that applies, on every set in sampled/. Each judge adds its own lines to the tables.
defaults:
  - override /dataset: triviaqa
  - override /judge: lexical
  - override /logger: none
  - override /method:
      - all
      - auto
      - anchored_cross
      - snne
      - sar
      - semantic_density
      - cocoa
      - sequence_nll
      - mean_nll
      - p_true
      - paragraph
      - selfcheck_unigram
      - selfcheck_nli
      - baselines

job: hallusieve.studies.leaderboard.job.rank_methods

method:
  paragraph:
    # Pearson's r is with the share of false sentences, which the mean estimates.
    aggregate: mean

leaderboard:
  folder: results/leaderboard
  # The names of the files, as a shell pattern.
  sets: "*"
  # Score only this many tested rows of each set, chosen by `seed`, with the judge and with the
  # lexical one. Their matrices and tables then go into the folder `judges`.
  rows: null
  only_on:
    last_number: [gsm8k*, svamp*]
  # Ciosek, Felicioni and Ghiassian (arXiv 2504.03579), from their notebook, on the same questions.
  published:
    calls: {histogram_semantic_entropy: 10, bayesian_semantic_entropy: 10, p_true: 1}
    auroc:
      authorlabels_trivia_qa--Mistral-Small-24B-Instruct-2501: [0.702, 0.697, 0.647]
      authorlabels_nq--Mistral-Small-24B-Instruct-2501: [0.790, 0.796, 0.731]
      authorlabels_squad--Mistral-Small-24B-Instruct-2501: [0.749, 0.752, 0.687]
      authorlabels_trivia_qa--Llama-3.2-3B-Instruct: [0.793, 0.801, 0.710]
      svamp--Llama-2-7b-chat: [0.886, 0.896, 0.469]
      svamp--Llama-3.2-3B-Instruct: [0.861, 0.863, 0.414]
      svamp--Mistral-Small-24B-Instruct-2501: [0.916, 0.915, 0.843]

sweep:
  # What it writes lies outside its run folder. The store keeps what a model has judged.
  skip_finished: false
