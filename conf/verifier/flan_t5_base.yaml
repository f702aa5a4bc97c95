defaults: [/model@_here_: flan_t5_base]
