# Needs judge=llm.
selfcheck_prompt:
  _target_: hallusieve.methods.selfcheck.SelfCheck
  variant: prompt
  aggregate: mean
