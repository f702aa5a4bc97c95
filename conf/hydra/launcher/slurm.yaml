# submitit's own time limit is an hour. Add your cluster's: hydra.launcher.partition=...
defaults: [submitit_slurm, _self_]

timeout_min: 720
cpus_per_task: 8
mem_gb: 64
gpus_per_node: 1
array_parallelism: 8
