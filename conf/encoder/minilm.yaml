name: minilm
checkpoint: sentence-transformers/all-MiniLM-L6-v2
revision: null
learning_rate: 1.0e-4
adversarial: 0.08
caveat: its pre-training included NLI pairs.
