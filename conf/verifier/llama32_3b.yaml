defaults: [/model@_here_: llama32_3b]
