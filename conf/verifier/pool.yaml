# Several verifiers take turns: verifier=pool +model@verifier.a=mistral_24b +model@verifier.b=llama2_7b
_target_: hallusieve.sampling.pool.Pool
name: pool
