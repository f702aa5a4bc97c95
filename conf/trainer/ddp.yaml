# Every GPU of one machine. Lightning starts the command again for each, so -m needs ddp_spawn.
accelerator: gpu
devices: auto
strategy: ddp
precision: 16-mixed
