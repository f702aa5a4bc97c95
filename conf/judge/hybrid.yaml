# Settles clear pairs by their words, and asks the NLI model about the rest.
defaults: [nli, _self_]

_target_: hallusieve.judges.hybrid.HybridJudge
name: hybrid
checkpoint: cross-encoder/nli-deberta-v3-small
question_prefix: false
related: 0.2
