name: bert
checkpoint: google-bert/bert-base-uncased
revision: null
learning_rate: 2.0e-5
caveat: null
