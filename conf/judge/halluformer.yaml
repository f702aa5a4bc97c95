_target_: hallusieve.halluformer.judge.HalluFormerJudge
name: halluformer
# The model folder that experiment=halluformer writes.
checkpoint: ???
device: auto
precision: auto
