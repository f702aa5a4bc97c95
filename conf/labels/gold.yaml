_target_: hallusieve.evidence.labels.GoldLabeller
rule: guarded
