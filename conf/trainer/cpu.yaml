# Arguments of pytorch_lightning.Trainer. A model's own config adds its epochs and callbacks.
accelerator: cpu
devices: 1
precision: 32-true
