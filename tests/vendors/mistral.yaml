addresses:
  - { is: "https://api.mistral.ai/v1" }

requests:
  - with: { messages: [{ role: assistant, refusal: I cannot. }] }
    sends: { messages: [{ role: assistant, content: I cannot. }] }
  - { call: completions.fim, path: /v1/fim/completions, sends: { suffix: b } }
  - call: audio.transcriptions.create
    with: { timestamp_granularities: [word, segment] }
    sends: { timestamp_granularities: [word, segment] }
  - with: { prompt_cache_retention: 24h, prompt_cache_options: {}, moderation: { model: m } }
    warns: { prompt_cache_retention: Refused, prompt_cache_options: Refused, moderation: Refused }
  - fields: { web_search_options: {}, stream_options: { a: 1 } }
    warns: { web_search_options: Refused, stream_options: Refused }
  - { call: completions.fim, fields: { stream_options: { include_usage: true } }, warns: { stream_options: Refused } }
  - { with: { guardrails: [], prompt_logprobs: true } }
  - call: responses.create
    with: { user: u, safety_identifier: u, service_tier: flex, include: [a] }
    warns: { user: Ignored, safety_identifier: Ignored, service_tier: Ignored, include: Ignored }
  - call: responses.create
    with: { context_management: [{ type: compaction }], stream_options: {} }
    warns: { context_management: Ignored, stream_options: Ignored }
  - call: responses.create
    with: { prompt_cache_retention: 24h, prompt_cache_options: {} }
    warns: { prompt_cache_retention: Ignored, prompt_cache_options: Ignored }

replies:
  - call: files.list
    pages: [{ data: [{ id: a }], total: 2 }, { data: [{ id: b }], total: 2 }]
    gives: { /1/id: b }
    paths: [/v1/files, "/v1/files?page=1"]
  - call: audio.transcriptions.stream
    events:
      - { type: transcription.text.delta, text: Good }
      - { type: transcription.text.delta, text: " day." }
      - { type: transcription.done, text: Good day. }
    gives: { /0/delta: Good, /1/delta: " day.", /2/type: transcript.text.done, /2/text: Good day., /3: null }
  - call: completions.fim
    body: { choices: [{ text: middle, finish_reason: stop }] }
    gives: { /choices/0/text: middle }

extras:
  - { of: ChatRequest, holds: { guardrails: [{ block_on_error: true }], prompt_logprobs: true } }
  - { of: FimRequest, holds: { prompt_cache_key: k, metadata: { a: 1 } } }
