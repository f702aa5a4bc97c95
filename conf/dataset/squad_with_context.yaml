_target_: hallusieve.data.benchmarks.Benchmark
name: squad_with_context
hub_id: rajpurkar/squad
with_context: true
folder: squad_with_context
references: answers.text
split: validation
data: ${paths.data}
