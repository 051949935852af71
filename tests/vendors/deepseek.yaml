addresses:
  - { is: "https://api.deepseek.com" }
  - { given: "http://box/gw/anthropic/v1", is: "http://box/gw" }

requests:
  - { call: completions.fim, path: /beta/completions, sends: { suffix: b } }
  - { call: completions.fim, base: /v1, path: /beta/completions }
  - { call: completions.fim, base: /beta, path: /beta/completions }
  - { call: files.retrieve, path: /files/f }
  - { call: files.create, with: { purpose: user_data } }
  - { call: files.create, with: { purpose: text_recognition } }
  - { call: files.create, with: { purpose: vision }, warns: { purpose: Refused } }

replies:
  - { headers: { x-deepseek-request-id: r1 }, request_id: r1 }
  - call: completions.fim
    body: { choices: [{ text: middle, finish_reason: stop }] }
    gives: { /choices/0/text: middle }

errors:
  - { status: 400, message: "The supported API model names are a, b", kind: model_not_found }
  - { status: 400, message: "tool_choice: unknown variant", no_hint: thinking }
