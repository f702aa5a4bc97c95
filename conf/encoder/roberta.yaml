name: roberta
checkpoint: FacebookAI/roberta-base
revision: null
learning_rate: 2.0e-5
caveat: null
