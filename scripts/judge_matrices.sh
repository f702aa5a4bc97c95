#!/usr/bin/env bash
# Writes the missing pieces of results/matrices. Further arguments are Hydra overrides.
#   scripts/judge_matrices.sh lexical
#   scripts/judge_matrices.sh nli [export.shards=2 export.shard=0]
set -euo pipefail
judge=${1:?Give lexical or nli}
shift
run() { hallusieve run experiment=matrices "$@"; }

if [ "$judge" = lexical ]; then
  lexical=(-m dataset=triviaqa,nq,squad judge=lexical export.piece_size=1000 "$@")
  run "${lexical[@]}"
  run "${lexical[@]}" sampling.first_index=10 export.folder=results/matrices/lexical_fresh
else
  nli=(judge=nli_small 'export.verifiers=[mistral_24b]' "$@")
  run dataset=triviaqa "${nli[@]}"
  run -m dataset=nq,squad limit=400 "${nli[@]}"
fi
