defaults: [/model@_here_: llama2_13b]
