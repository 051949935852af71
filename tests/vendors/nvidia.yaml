addresses:
  - { named: nvidia-nim, is: "https://integrate.api.nvidia.com/v1" }
  - { env: { NVIDIA_BASE_URL: "http://localhost/nim", NVIDIA_API_KEY: k }, is: "http://localhost/nim/v1", key: k }

requests:
  - { path: /v1/chat/completions }
  - { with: { max_completion_tokens: 9 }, sends: { max_tokens: 9, max_completion_tokens: null } }
  - { with: { prompt_cache_key: k }, sends: { prompt_cache_key: k }, warns: { prompt_cache_key: Refused } }
  - { call: chat.stream, sends: { /stream_options/include_usage: true } }
  - { call: embeddings.create, sends: { encoding_format: null } }

errors:
  - { status: 403, body: { title: Forbidden, detail: Authorization failed }, kind: authentication }
  - status: 410
    body: { title: Gone, detail: "The model 'm' has reached its end of life" }
    kind: model_not_found
    hint: retired
  - { status: 400, message: Refused, headers: { nvcf-reqid: r1 }, request_id: r1 }

extras:
  - { of: ChatRequest, holds: { nvext: { guided_choice: [a] } } }
  - { of: EmbeddingRequest, holds: { input_type: passage, truncate: END } }
