addresses:
  - { is: "https://api.cerebras.ai/v1" }
  - { env: { CEREBRAS_BASE_URL: "http://localhost/gate", CEREBRAS_API_KEY: k }, is: "http://localhost/gate/v1", key: k }

requests:
  - with: { messages: [{ role: assistant, refusal: I cannot. }] }
    sends: { messages: [{ role: assistant, content: I cannot. }] }
  - { with: { max_completion_tokens: 9 }, sends: { max_completion_tokens: 9, max_tokens: null } }
  - { with: { messages: [{ role: developer, content: Hi }] }, sends: { messages: [{ role: system, content: Hi }] } }
  - { call: completions.create, with: { suffix: a }, warns: { suffix: Ignored }, loses: [text] }
  - { with: { enable_thinking: true }, warns: { enable_thinking: Refused } }
  - { with: { store: false }, warns: { store: Ignored } }
  - { with: { clear_thinking: false, logit_bias: { "1": 2 } } }

replies:
  - headers: { x-request-id: r1, x-ratelimit-remaining-tokens-minute: "7" }
    request_id: r1
    limits: { /tokens/remaining: 7 }
  # A limit is read from one window.
  - headers:
      x-ratelimit-remaining-requests-minute: "3"
      x-ratelimit-remaining-requests-day: "900"
      x-ratelimit-reset-requests-day: "7200.5"
    limits: { /requests/remaining: 900, /requests/reset_ms: 7200500 }

errors:
  - { status: 400, message: "store: property 'store' is unsupported", hint: adapt_for }
  - { status: 400, message: "Unsupported JSON schema fields: {'minItems'}", hint: keywords }

extras:
  - { of: ChatRequest, holds: { reasoning_format: hidden, clear_thinking: false } }
  - { of: ChatChunk, holds: { time_info: { queue_time: 0.5, total_time: 1.5 } } }
