name: bigbird
checkpoint: google/bigbird-roberta-base
revision: null
learning_rate: 2.0e-5
caveat: null
