addresses:
  - { named: sambacloud, is: "https://api.sambanova.ai/v1" }
  - { env: { SAMBA_NOVA_BASE_URL: "http://localhost/gate", SAMBANOVA_API_KEY: k }, is: "http://localhost/gate", key: k }

requests:
  - { with: { max_completion_tokens: 9 }, sends: { max_completion_tokens: 9, max_tokens: null } }
  - { with: { messages: [{ role: developer, content: Hi }] }, sends: { messages: [{ role: system, content: Hi }] } }
  - { with: { presence_penalty: 1 }, warns: { presence_penalty: Ignored } }
  - { with: { response_format: { type: text } }, sends: { response_format: null } }
  - { call: responses.create, with: { store: true }, warns: { store: Ignored } }
  - { call: audio.transcriptions.create, with: { response_format: verbose_json }, warns: { response_format: Refused } }

replies:
  - call: audio.transcriptions.stream
    events:
      - { object: chat.completion.chunk, choices: [{ index: 0, delta: { content: "One " } }] }
      - { object: chat.completion.chunk, choices: [{ index: 0, delta: { content: two } }] }
      - { object: chat.completion.chunk, choices: [{ index: 0, delta: {} }] }
      - { object: chat.completion.chunk, choices: [] }
      - "[DONE]"
    gives: { /4/type: transcript.text.done, /4/text: One two, /5: null }

extras:
  - { of: ChatRequest, holds: { do_sample: false, chat_template_kwargs: { a: 1 } } }
  - { of: CompletionUsage, holds: { time_to_first_token: 0.5, total_latency: 1.5 } }
