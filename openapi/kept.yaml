overlay: 1.1.0
info: { title: What stays in the SDK whether or not upstream has it, version: "1" }
actions:
  # An empty schema changes nothing while upstream has the property, and leaves a field of any JSON when it has not.
  - description: Folding a chat stream copies these fields from the chunks to the reply.
    target: $.components.schemas['CreateChatCompletionResponse', 'CreateChatCompletionStreamResponse']
    update:
      properties: { moderation: {}, service_tier: {}, system_fingerprint: { type: string } }
  - description: Folding a completion stream copies this one.
    target: $.components.schemas.CreateCompletionResponse
    update:
      properties: { system_fingerprint: { type: string } }
