defaults: [/model@_here_: mistral_24b]
