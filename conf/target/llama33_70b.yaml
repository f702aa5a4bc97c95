defaults: [/model@_here_: llama33_70b]
