addresses:
  - { is: "http://localhost:8080/v1" }
  - { named: llama-server, given: "http://box", is: "http://box/v1" }

requests:
  - { call: completions.fim, base: /v1, path: /infill, sends: { input_suffix: b } }
  # JSON mode gets a schema where that overrides nothing.
  - with: { response_format: { type: json_object } }
    sends: { response_format: { type: json_object, schema: { type: object } } }
  - with: { response_format: { type: json_object, schema: { required: [a] } } }
    sends: { response_format: { type: json_object, schema: { required: [a] } } }
  - with: { response_format: { type: json_object }, tools: [{ type: function, function: { name: f } }] }
    sends: { response_format: { type: json_object } }
  - with: { response_format: { type: json_object } }
    fields: { grammar: 'root ::= "{}"' }
    sends: { response_format: { type: json_object } }
  - with: { response_format: { type: json_object } }
    fields: { json_schema: { required: [a] } }
    sends: { response_format: { type: json_object } }
  - { with: { response_format: { type: text } }, sends: { response_format: { type: text } } }
  - { sends: { response_format: null } }
  - { call: audio.transcriptions.create, with: { response_format: text }, warns: { response_format: Refused } }

replies:
  - call: completions.fim
    body: { choices: [{ text: middle, finish_reason: stop }] }
    gives: { /choices/0/text: middle }

errors:
  - { status: 500, message: image input is not supported, kind: invalid_request }
  - status: 500
    message: input (702 tokens) is too large to process. increase the physical batch size
    hint: "`-ub`"
    no_hint: "`-np`"
  - { status: 400, message: request (9 tokens) exceeds the available context size, hint: "`-np`" }
