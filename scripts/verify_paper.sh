#!/usr/bin/env bash
# The four experiments of "Verify when Uncertain" on every recorded cell. Arguments are Hydra
# overrides: judge=nli_small, hydra/launcher=joblib, matrices=results/matrices/lexical
set -uo pipefail
models=llama32_3b,llama2_7b,mistral_24b,llama33_70b
cells=(-m dataset=triviaqa,nq,squad "target=$models")
status=0
hallusieve run "${cells[@]}" experiment=ceiling "$@" || status=$?
hallusieve run "${cells[@]}" experiment=cross_ceiling,mixture,two_stage "verifier=$models" "$@" ||
  status=$?
exit $status
