#!/usr/bin/env bash
# Makes the missing pieces of results/halluformer, then its tables and figures.
#   [RESULTS=FOLDER] [MODELS=FOLDER] scripts/halluformer_results.sh [PIECE ...] [KEY=VALUE ...]
# Without a PIECE it makes all. A piece that is stopped resumes from its last checkpoint.
set -euo pipefail
results=${RESULTS:-results/halluformer}
models=${MODELS:-outputs/halluformer}
all=(modernbert modernbert_untrained roberta roberta_decay minilm plain answer_only nli_small
  nli_deberta_frozen short_lr1e-4 short_lr1e-3 short_neutral short_adversarial
  blind_minilm blind_plain blind_nli_deberta_frozen)

pieces=() overrides=()
for argument; do
  if [[ $argument == *=* ]]; then overrides+=("$argument"); else pieces+=("$argument"); fi
done

trained_only='halluformer.systems=[trained]'
plain=halluformer.recipe.adversarial=0.0
large=(dataset.folder=multi_nli_large dataset.name=multinli_large trainer.max_epochs=1
  halluformer.recipe.batch_size=16 halluformer.validation_rows=1200)
decay=("${large[@]}" halluformer.recipe.checkpoint_every=200 +trainer.val_check_interval=0.5)
modernbert=("${decay[@]}" encoder=modernbert +dataset@blind.ragtruth_qa=ragtruth_qa)
# Settings are compared on validation rows only.
short=("$trained_only" trainer.max_epochs=1 halluformer.train_rows=2000
  halluformer.recipe.batch_size=16 halluformer.validation_rows=200
  halluformer.test_on=validation halluformer.reference=short_lr1e-4)
other=+dataset@blind.other=multinli

# Sets `settings`, and `last`: the predictions that the piece writes last.
describe() {
  local experiment=halluformer
  last=$1--multinli
  case $1 in
    modernbert)
      last=$1--ragtruth_qa settings=("${modernbert[@]}" "$trained_only") ;;
    modernbert_untrained)
      # A random head is at chance, which a subset shows as well.
      last=$1--ragtruth_qa
      settings=(experiment=halluformer "${modernbert[@]}" 'halluformer.systems=[untrained]' limit=3000)
      return ;;
    roberta)
      experiment=halluformer_paper last=$1--multinli_large
      # Each step of 64 rows is taken in parts, since the longest batch would need over 20 GB at once.
      settings=("${large[@]}" "$trained_only" encoder=roberta '~dataset@blind.anah'
        trainer.precision=bf16-mixed trainer.accumulate_grad_batches=4
        +trainer.val_check_interval=0.25) ;;
    roberta_decay)
      last=$1--multinli_large
      settings=("${decay[@]}" "$trained_only" encoder=roberta halluformer.recipe.learning_rate=3e-5) ;;
    minilm) settings=() last=minilm_untrained--multinli ;;
    plain) settings=("$trained_only" "$plain" trainer.max_epochs=2) ;;
    answer_only)
      settings=("$trained_only" "$plain" trainer.max_epochs=2
        halluformer.architecture.inputs=answer_only) ;;
    nli_small)
      settings=('halluformer.systems=[judge]' judge=nli_small limit=3000
        "halluformer.judge_caveat=\"it has seen all of MultiNLI's training split.\"") ;;
    nli_deberta_frozen)
      experiment=halluformer_frozen settings=(limit=3000 halluformer.reference=minilm) ;;
    short_lr1e-4)
      settings=("${short[@]}" "$plain" "$other" blind.other.neutral=hallucination)
      last=$1--multinli_with_neutral_validation ;;
    short_lr1e-3)
      settings=("${short[@]}" "$plain" halluformer.recipe.learning_rate=1e-3)
      last=$1--multinli_validation ;;
    short_neutral)
      settings=("${short[@]}" "$plain" dataset.neutral=hallucination "$other")
      last=$1--multinli_validation ;;
    short_adversarial) settings=("${short[@]}") last=$1--multinli_validation ;;
    blind_minilm | blind_plain | blind_nli_deberta_frozen)
      settings=(experiment=halluformer dataset=ragtruth_qa "$trained_only"
        "halluformer.name=${1#blind_}" "halluformer.trained='$models/${1#blind_}'")
      last=${1#blind_}--ragtruth_qa
      return ;;
    *) echo "error: no piece is named $1. Choose from: ${all[*]}" >&2; exit 2 ;;
  esac
  settings+=("experiment=$experiment" "halluformer.name=$1" "export.model='$models/$1'")
}

make_piece() {
  # Weights are not committed, so a blind test may have to train its model again.
  if [[ $1 == blind_* && ! -d $models/${1#blind_} ]]; then make_piece "${1#blind_}"; fi
  describe "$1"
  hallusieve run "${settings[@]}" "export.results='$results'" ${overrides[@]+"${overrides[@]}"}
}

for piece in "${pieces[@]:-${all[@]}}"; do
  describe "$piece"
  if [ -f "$results/predictions/$last.json" ]; then
    echo "$piece is present."
  else
    make_piece "$piece"
  fi
done

python -c 'import sys, hallusieve.studies.halluformer.tables as c
c.HALLUFORMER.rebuild(sys.argv[1])' "$results"
