#!/usr/bin/env bash
# "Verify when Uncertain" with live large models. It has never been run at this size.
# Arguments are Hydra overrides: hydra/launcher=slurm hydra.launcher.gpus_per_node=4
set -euo pipefail
models=llama2_13b,llama3_70b,mixtral_8x7b
hallusieve run -m experiment=paper_scale dataset=triviaqa,nq,squad \
  "target=$models" "verifier=$models" "$@"
