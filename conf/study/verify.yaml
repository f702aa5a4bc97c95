# What results/ holds of "Verify when Uncertain".
folder: results
datasets: [triviaqa, nq, squad]
# Sets of matrices. The first also gets the learning curves.
judges: [lexical, nli_small]
verifier: mistral_24b
learning_sizes: [50, 100, 200, 400]
# The usual value comes first.
ablations:
  samples: [10, 5, 3, 2]
  verifier_samples: [10, 5, 2, 1]
  fit_rows: [null, 400, 100, 50]
nli_cell:
  dataset: triviaqa
  target: llama2_7b
  questions: 200
  sets: [nli_small, nli_small_no_prefix, nli, lexical]
