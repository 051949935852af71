addresses:
  - { named: kimi, is: "https://api.moonshot.ai/v1" }
  - { env: { MOONSHOT_API_KEY: k }, key: k }

requests:
  - with: { messages: [{ role: assistant, refusal: I cannot. }] }
    sends: { messages: [{ role: assistant, content: I cannot. }] }
  - { base: /coding/v1, path: /coding/v1/chat/completions }
  - { with: { max_completion_tokens: 9 }, sends: { max_completion_tokens: 9, max_tokens: null } }
  - { with: { messages: [{ role: developer, content: Hi }] }, sends: { messages: [{ role: system, content: Hi }] } }
  # A turn with calls needs reasoning only while the model thinks.
  - with:
      thinking: { type: enabled }
      messages: [{ role: assistant, tool_calls: [{ id: a, type: function, function: { name: f, arguments: "{}" } }] }]
    sends: { /messages/0/reasoning_content: " " }
  - with:
      thinking: { type: disabled }
      messages: [{ role: assistant, tool_calls: [{ id: a, type: function, function: { name: f, arguments: "{}" } }] }]
    sends: { /messages/0/reasoning_content: null }
  - { call: chat.parse, sends: { /response_format/type: json_schema } }

replies:
  - call: chat.parse
    body: { choices: [{ message: { content: '{"hour": 12}' }, finish_reason: stop }] }
    gives: { hour: 12 }

errors:
  - { status: 400, message: Refused, headers: { x-trace-id: r1 }, request_id: r1 }
  - { status: 400, error: { type: invalid_request_error, message: Input token length too long }, kind: context_length }
  - { status: 400, error: { type: content_filter, message: Refused }, kind: content_filter }
  - { status: 429, error: { type: exceeded_current_quota_error, message: Refused }, kind: quota }
  - { status: 429, error: { type: engine_overloaded_error, message: Refused }, kind: unavailable }
  - { status: 400, message: invalid temperature, hint: unset }
