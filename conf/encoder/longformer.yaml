name: longformer
checkpoint: allenai/longformer-base-4096
revision: null
learning_rate: 2.0e-5
caveat: null
