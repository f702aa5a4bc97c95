# DDP for sweeps: each job starts its own workers, and they end with it.
defaults: [ddp, _self_]

strategy: ddp_spawn
