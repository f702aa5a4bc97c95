# Any OpenAI-compatible server: target=server target.url=http://localhost:8000/v1 target.model=...
_target_: hallusieve.sampling.server.ServerSampler
name: ${.model}
parameters: null
model: ???
url: ???
# The name of the environment variable that holds the key, never the key. null sends none.
api_key_variable: OPENAI_API_KEY
concurrency: 8
retries: 5
timeout: 120
# Tried first. If the server refuses it, the other one is used: max_completion_tokens.
length_field: max_tokens
send_temperature: true
# For the methods that weigh samples by their likelihood.
logprobs: false
# Further request fields: +target.extra_body.top_k=-1
extra_body: {}
