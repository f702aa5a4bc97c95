selfcheck_unigram:
  _target_: hallusieve.methods.selfcheck.SelfCheck
  variant: unigram
  aggregate: mean
