_target_: hallusieve.data.benchmarks.Benchmark
name: nq
hub_id: google-research-datasets/nq_open
folder: nq_open
references: answer
split: validation
data: ${paths.data}
