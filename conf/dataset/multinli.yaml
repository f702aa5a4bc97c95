_target_: hallusieve.data.multinli.MultiNli
name: multinli
hub_id: nyu-mll/multi_nli
folder: multi_nli
# drop, as in the paper, or hallucination.
neutral: drop
seed: ${seed}
data: ${paths.data}
