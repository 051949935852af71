addresses:
  - { named: fireworks-ai, is: "https://api.fireworks.ai/inference/v1" }
  - env: { FIREWORKS_BASE_URL: "http://localhost/gate", FIREWORKS_API_KEY: k }
    is: "http://localhost/gate/v1"
    key: k

requests:
  - with: { messages: [{ role: assistant, refusal: I cannot. }] }
    sends: { messages: [{ role: assistant, content: I cannot. }] }
  - { path: /inference/v1/chat/completions }
  - { base: /inference, path: /inference/v1/chat/completions }
  - { base: /v1, path: /v1/chat/completions }
  - { call: embeddings.rerank, path: /inference/v1/rerank }
  - { with: { max_completion_tokens: 9 }, sends: { max_tokens: 9, max_completion_tokens: null } }
  - { with: { messages: [{ role: developer, content: Hi }] }, sends: { messages: [{ role: system, content: Hi }] } }
  - { with: { reasoning: {} }, warns: { reasoning: Refused } }
  - { with: { service_tier: flex }, warns: { service_tier: Ignored } }
  - { with: { service_tier: priority, top_k: 2 } }

replies:
  - headers: { x-fireworks-request-id: r1, x-ratelimit-remaining-tokens-prompt: "7" }
    request_id: r1
    limits: { /tokens/remaining: 7 }
  - call: embeddings.rerank
    body: { data: [{ index: 1, relevance_score: 0.75 }] }
    gives: { /results/0/index: 1, /results/0/relevance_score: 0.75 }

errors:
  - { status: 404, message: Model not found, hint: accounts/fireworks/models/ }
  - { status: 400, message: Requests with max_tokens > 4096 must have stream=true, hint: token cap }

extras:
  - { of: ChatRequest, holds: { reasoning_history: preserved, context_length_exceeded_behavior: error, min_p: 0.5 } }
  - { of: ChatCompletion, holds: { perf_metrics: { prompt-tokens: 3 } } }
