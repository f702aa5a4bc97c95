_target_: hallusieve.reporting.tracking.WandbTracker
project: hallusieve
entity: null
# auto: online if you are logged in, else offline.
mode: auto
# The jobs of a sweep share a group named by its start time, unless you name one.
group: null
tags: []
