# For long answers, also set sampling.single_line=false and raise sampling.max_new_tokens.
selfcheck_nli:
  _target_: hallusieve.methods.selfcheck.SelfCheck
  variant: nli
  aggregate: mean
  # As in the authors' code, the sentence is the premise and the sample the hypothesis.
  sentence_first: true
