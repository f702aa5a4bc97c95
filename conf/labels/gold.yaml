_target_: hallusieve.labels.GoldLabeller
rule: guarded
