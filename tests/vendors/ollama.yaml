addresses:
  - { is: "http://localhost:11434/v1" }
  - { given: "localhost:9", is: "http://localhost:9/v1" }
  - { given: "127.0.0.1", is: "http://127.0.0.1:11434/v1" }
  - { given: "[::1]:9/v1/", is: "http://[::1]:9/v1" }
  - { given: ":11434", is: "http://localhost:11434/v1" }
  - { given: "::1", is: "http://[::1]:11434/v1" }
  - { given: " HTTP://localhost:9/v1/chat/completions/\n", is: "http://localhost:9/v1" }
  - { given: "http://localhost:9/proxy/v2#top", is: "http://localhost:9/proxy/v2" }
  - { given: "http://box/api/chat", is: "http://box/v1" }
  - { given: "http://box/v1/models", is: "http://box/v1" }
  - { given: example.invalid/v1, error: no scheme }
  - { given: "ftp://localhost/v1", error: must be http or https }
  - { given: "http://localhost:port", error: port }

requests:
  - with: { messages: [{ role: assistant, refusal: I cannot. }] }
    sends: { messages: [{ role: assistant, content: I cannot. }] }
  - with: { messages: [{ role: assistant, content: [{ type: refusal, refusal: I cannot. }] }] }
    sends: { /messages/0/content: [{ type: text, text: I cannot. }] }
  - with: { messages: [{ role: assistant, content: Hi, function_call: { name: f, arguments: "{}" }, audio: { id: a } }] }
    warns: { "messages[role=assistant].function_call": Ignored, "messages[role=assistant].audio": Ignored }
    loses: [history]
  - call: responses.create
    with: { input: [{ role: developer, content: Hi }, { type: message, role: developer, content: [] }] }
    sends: { /input/0/role: system, /input/1/role: system }
  - { call: completions.fim, path: /v1/completions, sends: { suffix: b } }
  - { with: { reasoning_effort: minimal } }
  - { call: responses.create, with: { tool_choice: auto, truncation: auto } }
  - call: responses.create
    with: { tool_choice: required, parallel_tool_calls: false }
    warns: { tool_choice: Ignored, parallel_tool_calls: Ignored }
  - call: responses.create
    with: { metadata: { a: b }, store: true, background: true }
    warns: { metadata: Ignored, store: Ignored, background: Ignored }
  - { call: responses.create, with: { conversation: c }, warns: { conversation: Ignored }, loses: [history] }
  - { call: images.edit_json, fields: { image: "data:," }, sends: { image: "data:," } }
  # It would misread reasoning that Bedrock encrypted.
  - call: responses.create
    with:
      input:
        - { type: reasoning, id: rs_0123456789, summary: [], encrypted_content: rsn_abc }
        - { type: reasoning, id: rs_0123456789, summary: [], encrypted_content: smry_abc }
    sends: { /input/0/encrypted_content: null, /input/1/encrypted_content: null }
    warns: { "input[type=reasoning].encrypted_content": LeftOut }

replies:
  - call: completions.fim
    body: { choices: [{ text: middle, finish_reason: stop }] }
    gives: { /choices/0/text: middle }

errors:
  - { status: 503, message: server busy. maximum pending requests exceeded, hint: queue }
  - { status: 503, message: The upstream is away, no_hint: queue }
  - with: { reasoning_effort: minimal }
    status: 400
    message: "invalid reasoning value: 'minimal'"
    hint: "`low` for `minimal`"
  - { call: images.generate, status: 404, body: 404 page not found, hint: 0.32.6 }
  - { call: images.edit, status: 400, message: "invalid character '-' in numeric literal", hint: edit_json }
  - { call: images.edit_json, status: 400, message: image is required, hint: '.field("image"' }
