"""One function per kind of run. Only this layer sees a composed Hydra config."""
