_target_: hallusieve.judges.halluformer.HalluFormerJudge
name: halluformer
# The model folder that experiment=halluformer writes.
checkpoint: ???
device: auto
precision: auto
