name: deberta
checkpoint: microsoft/deberta-v3-base
revision: null
learning_rate: 2.0e-5
caveat: null
