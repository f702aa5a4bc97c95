defaults: [/model@_here_: smollm2_360m]
