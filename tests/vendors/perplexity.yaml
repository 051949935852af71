addresses:
  - { named: pplx, is: "https://api.perplexity.ai/v1" }
  - { env: { PERPLEXITY_API_KEY: k }, key: k }

requests:
  - { path: /chat/completions }
  - { base: /v1, path: /chat/completions }
  - { base: /gate, path: /gate/chat/completions }
  - { call: responses.create, path: /v1/responses }
  - { call: responses.create, base: /gate, path: /gate/v1/responses }
  - { with: { max_completion_tokens: 9 }, sends: { max_tokens: 9, max_completion_tokens: null } }
  - { with: { messages: [{ role: developer, content: Hi }] }, sends: { messages: [{ role: system, content: Hi }] } }
  - { call: embeddings.create, sends: { encoding_format: null } }
  - { call: chat.parse, sends: { /response_format/type: json_schema } }

replies:
  - { body: { choices: [], search_results: [{ title: Tides, date: null }] }, gives: { /search_results/0/title: Tides } }
  - call: chat.parse
    body: { choices: [{ message: { content: '{"hour": 12}' }, finish_reason: stop }] }
    gives: { hour: 12 }

errors:
  - { status: 400, error: { type: too_many_prompt_tokens, message: Refused }, kind: context_length }
  - { status: 400, error: { type: invalid_model, message: Refused }, kind: model_not_found }
  - { status: 400, message: user and assistant roles should be alternating, hint: Join }

extras:
  - { of: ChatCompletion, holds: { search_results: [{ title: Tides, url: "https://example.com" }] } }
  - { of: CompletionUsage, holds: { cost: { total_cost: 0.5 } } }
