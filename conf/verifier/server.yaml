defaults: [/model@_here_: server]
