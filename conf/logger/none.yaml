name: none
