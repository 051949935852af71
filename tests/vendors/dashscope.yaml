addresses:
  - { named: qwen, is: "https://dashscope-intl.aliyuncs.com/compatible-mode/v1" }
  - env: { DASHSCOPE_HTTP_BASE_URL: "http://localhost/api/v1", DASHSCOPE_API_KEY: k }
    is: "http://localhost/compatible-mode/v1"
    key: k

requests:
  - { path: /compatible-mode/v1/chat/completions }
  - { base: /api/v1, path: /compatible-mode/v1/chat/completions }
  - { call: embeddings.rerank, base: /compatible-mode/v1, path: /compatible-api/v1/reranks }
  - { with: { max_completion_tokens: 9 }, sends: { max_tokens: 9, max_completion_tokens: null } }
  - { with: { messages: [{ role: developer, content: Hi }] }, sends: { messages: [{ role: system, content: Hi }] } }
  - { call: embeddings.create, sends: { encoding_format: float } }
  - with:
      response_format: { type: json_schema, json_schema: { name: a, schema: { type: object } } }
      tool_choice: required
  - { call: chat.parse, sends: { /response_format/type: json_object } }

replies:
  - call: chat.parse
    body: { choices: [{ message: { content: '{"hour": 12}' }, finish_reason: stop }] }
    gives: { hour: 12 }

errors:
  - { status: 429, error: { code: insufficient_quota, message: You exceeded your current quota }, kind: rate_limit }
  - { status: 429, error: { code: insufficient_quota, message: Free allocated quota exceeded. }, kind: quota }
  - { status: 429, error: { code: PostpaidBillOverdue, message: The postpaid bill is overdue. }, kind: quota }
  - { status: 400, error: { code: Arrearage, message: Access denied }, kind: quota }
  - { error: { code: limit_burst_rate, message: Refused }, kind: rate_limit }
  - { status: 400, error: { code: data_inspection_failed, message: Refused }, kind: content_filter }
  - status: 400
    error: { code: invalid_parameter_error, message: "Range of input length should be [1, 9]" }
    kind: context_length
  - { status: 401, message: Incorrect API key provided., hint: region }
  - { status: 400, message: tool_choice cannot be required in thinking mode, hint: enable_thinking }

extras:
  - { of: ChatRequest, holds: { enable_thinking: false, search_options: { forced_search: true } } }
