#!/usr/bin/env bash
# Writes the missing pieces of results/matrices. Further arguments are Hydra overrides:
#   scripts/judge_matrices.sh lexical | nli | nli_ablations [export.shards=2 export.shard=0]
set -euo pipefail
part=${1:?Give lexical, nli or nli_ablations}
shift
overrides=("$@")
run() { hallusieve run "$@" experiment=matrices "${overrides[@]}"; }
to=export.folder=results/matrices

case $part in
lexical)
  all=(-m dataset=triviaqa,nq,squad judge=lexical export.piece_size=1000)
  run "${all[@]}"
  run "${all[@]}" sampling.first_index=10 $to/lexical_fresh
  run "${all[@]}" 'export.verifiers=[mistral_24b]' $to/lexical_single \
    models.{llama32_3b,llama2_7b,mistral_24b,llama33_70b}.answer=single
  ;;
nli)
  run dataset=triviaqa judge=nli_small 'export.verifiers=[mistral_24b]'
  run -m dataset=nq,squad limit=400 judge=nli_small 'export.verifiers=[mistral_24b]'
  ;;
nli_ablations)
  cell=(dataset=triviaqa limit=200 'export.targets=[llama2_7b]' 'export.verifiers=[mistral_24b]')
  run "${cell[@]}" judge=nli_small judge.question_prefix=false $to/nli_small_no_prefix
  run "${cell[@]}" judge=nli
  ;;
*)
  echo "Unknown part $part" >&2
  exit 2
  ;;
esac
