_target_: hallusieve.data.benchmarks.Benchmark
name: triviaqa
hub_id: mandarjoshi/trivia_qa
hub_config: unfiltered.nocontext
folder: trivia_qa
references: answer.aliases
split: validation
data: ${paths.data}
