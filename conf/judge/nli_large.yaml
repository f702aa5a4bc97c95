# The judge of the semantic-entropy papers. It wants a GPU.
defaults: [nli, _self_]

name: nli_large
checkpoint: microsoft/deberta-v2-xlarge-mnli
