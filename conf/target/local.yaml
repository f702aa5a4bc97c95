defaults: [/model@_here_: local]
