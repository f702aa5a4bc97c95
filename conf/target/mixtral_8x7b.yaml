defaults: [/model@_here_: mixtral_8x7b]
