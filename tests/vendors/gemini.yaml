addresses:
  - { is: "https://generativelanguage.googleapis.com/v1beta/openai" }

errors:
  - { status: 429, error: { message: Over the spending cap, status: RESOURCE_EXHAUSTED }, kind: quota }
  - { status: 400, message: Corrupted thought signature., hint: placeholder }
  - { status: 400, message: Function call is missing a thought_signature, hint: placeholder }

requests:
  - with: { messages: [{ role: assistant, refusal: I cannot. }] }
    sends: { messages: [{ role: assistant, content: I cannot. }] }
  - with: { messages: [{ role: assistant, content: [{ type: thinking, thinking: Hm }], refusal: I cannot. }] }
    sends: { /messages/0/content: I cannot. }
    warns: { "messages[role=assistant].content[type=thinking]": LeftOut }
