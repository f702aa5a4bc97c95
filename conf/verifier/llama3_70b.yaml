defaults: [/model@_here_: llama3_70b]
