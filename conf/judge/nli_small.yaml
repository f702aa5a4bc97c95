defaults: [nli, _self_]

name: nli_small
checkpoint: cross-encoder/nli-MiniLM2-L6-H768
