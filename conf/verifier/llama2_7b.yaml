defaults: [/model@_here_: llama2_7b]
