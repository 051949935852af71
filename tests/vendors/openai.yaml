addresses:
  - { is: "https://api.openai.com/v1" }

requests:
  - { call: evals.runs.cancel, path: /v1/evals/e/runs/r/cancel }
  - { call: realtime.sessions.create, headers: { openai-beta: assistants=v2 } }
  # It would misread reasoning that Bedrock encrypted.
  - call: responses.create
    with:
      input:
        - { type: reasoning, id: rs_0123456789, summary: [], encrypted_content: rsn_abc }
        - { type: reasoning, id: rs_0123456789, summary: [], encrypted_content: smry_abc }
    sends: { /input/0/encrypted_content: null, /input/1/encrypted_content: null }
    warns: { "input[type=reasoning]": LeftOut }
