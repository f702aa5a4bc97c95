# Start the same command on every node, with srun or torchrun. The nodes share paths.output.
defaults: [ddp, _self_]

num_nodes: 2
