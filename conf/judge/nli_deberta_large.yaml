# About seven times the arithmetic of nli_small.
defaults: [nli, _self_]

name: nli_deberta_large
checkpoint: MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli
