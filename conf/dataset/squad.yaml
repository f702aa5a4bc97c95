_target_: hallusieve.data.benchmarks.Benchmark
name: squad
hub_id: rajpurkar/squad
folder: squad
references: answers.text
split: validation
data: ${paths.data}
