defaults: [/model@_here_: smollm2_135m]
