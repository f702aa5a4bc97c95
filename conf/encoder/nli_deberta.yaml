name: nli_deberta
checkpoint: cross-encoder/nli-deberta-v3-small
revision: null
learning_rate: 2.0e-5
caveat: it has seen all of MultiNLI's training split, our validation rows included.
