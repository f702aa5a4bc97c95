name: modernbert
checkpoint: answerdotai/ModernBERT-base
revision: null
learning_rate: 5.0e-5
caveat: null
