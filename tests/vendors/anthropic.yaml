addresses:
  - { is: "https://api.anthropic.com/v1" }

requests:
  - with: { messages: [{ role: assistant, refusal: I cannot. }] }
    sends: { messages: [{ role: assistant, content: I cannot. }] }
  - with: { messages: [{ role: assistant, content: Well., refusal: I cannot. }] }
    sends: { messages: [{ role: assistant, content: "Well.\n\nI cannot." }] }
  - with: { messages: [{ role: assistant, content: [{ type: text, text: Well. }], refusal: I cannot. }] }
    sends: { /messages/0/content/1: { type: text, text: I cannot. }, /messages/0/refusal: null }

replies:
  - call: models.list
    pages: [{ data: [{ id: a }], has_more: true, last_id: a }, { data: [{ id: b }], has_more: false }]
    gives: { /1/id: b }
    paths: [/v1/models, "/v1/models?after_id=a"]
  - call: models.list
    body: { data: [{ id: m, created_at: "1970-01-02T00:00:00Z" }], has_more: false }
    gives: { /0/created: 86400 }
  - { call: models.retrieve, body: { id: m, created_at: "1970-01-02T00:00:00Z" }, gives: { created: 86400 } }

extras:
  - { of: Model, holds: { max_input_tokens: 9, max_tokens: 8, capabilities: { a: {} } } }
