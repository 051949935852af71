addresses:
  - { is: "https://api.groq.com/openai/v1" }

requests:
  - { call: audio.speech.create, fields: { stream_format: sse }, warns: { stream_format: Ignored } }
  - with: { safety_identifier: u, prompt_cache_key: k, prompt_cache_retention: 24h, prompt_cache_options: {} }
    warns:
      safety_identifier: Ignored
      prompt_cache_key: Ignored
      prompt_cache_retention: Ignored
      prompt_cache_options: Ignored
  - with: { audio: { voice: v, format: mp3 }, modalities: [audio], verbosity: low }
    warns: { audio: Ignored, modalities: Ignored, verbosity: Ignored }
  - with: { moderation: { model: m }, prediction: { type: content, content: a } }
    warns: { moderation: Ignored, prediction: Ignored }
  - { with: { web_search_options: {} }, warns: { web_search_options: Ignored }, loses: [tools] }
  - { fields: { stream_options: { include_usage: true }, compound_custom: {} } }
  - { with: { reasoning_effort: default } }
  - { with: { reasoning_effort: minimal }, warns: { reasoning_effort: Refused } }
  - call: audio.transcriptions.create
    with: { timestamp_granularities: [word, segment] }
    sends: { "timestamp_granularities[]": [word, segment] }

replies:
  - { call: files.list, body: { data: [{ id: a }] }, gives: { /0/id: a, /1: null }, paths: [/openai/v1/files] }

errors:
  - call: chat.stream
    events: [{ choices: [{ index: 0, delta: { content: a } }] }, { choices: [], x_groq: { error: over_capacity } }]
    kind: unavailable

extras:
  - of: ChatRequest
    holds:
      compound_custom:
        models: { answering_model: a, reasoning_model: r }
        tools: { enabled_tools: [wolfram_alpha], wolfram_settings: { authorization: k } }
