overlay: 1.1.0
info: { title: Which fields are the answer and which are secret, version: "1" }
actions:
  - description: A reply without its choices is no answer.
    target: $.components.schemas['CreateChatCompletionResponse', 'CreateCompletionResponse'].properties.choices
    update: { x-payload: required }
  - description: Nor is one without its output.
    target: $.components.schemas.Response..properties.output
    update: { x-payload: required }
  - description: Nor is a list without its data.
    target: $.components.schemas[?@.required[?@ == 'data'] && @.properties.data.type == 'array'].properties.data
    update: { x-payload: required }
  - description: What is retrieved later is useless without its id.
    target: $.components.schemas['Model', 'OpenAIFile', 'Batch', 'VideoResource'].properties.id
    update: { x-payload: required }
  - description: An embedding is its vector.
    target: $.components.schemas.Embedding.properties.embedding
    update: { x-payload: required, x-coerce: vector }
  - description: A transcript is its text.
    target: >-
      $.components.schemas['CreateTranscriptionResponseJson', 'CreateTranscriptionResponseVerboseJson',
      'CreateTranscriptionResponseDiarizedJson', 'CreateTranslationResponseJson',
      'CreateTranslationResponseVerboseJson'].properties.text
    update: { x-payload: required }
  - description: A moderation is its results.
    target: $.components.schemas.CreateModerationResponse.properties.results
    update: { x-payload: required }

  - description: The way from a chat or completion reply to its text and tool calls must hold the right types.
    target: >-
      $.components.schemas['CreateChatCompletionResponse', 'CreateChatCompletionStreamResponse',
      'CreateCompletionResponse'].properties.choices.items.properties['message', 'delta', 'text']
    update: { x-payload: true }
  - description: A chunk may have no choices, but not something else in their place.
    target: $.components.schemas.CreateChatCompletionStreamResponse.properties.choices
    update: { x-payload: true }
  - description: The same goes for messages and tool calls.
    target: >-
      $.components.schemas['ChatCompletionResponseMessage', 'ChatCompletionStreamResponseDelta',
      'ChatCompletionMessageToolCall', 'ChatCompletionMessageToolCallChunk']..properties['content', 'tool_calls',
      'function', 'name', 'arguments']
    update: { x-payload: true }
  - description: And for the items and events of a response.
    target: >-
      $.components.schemas['OutputMessage', 'OutputTextContent', 'FunctionToolCall', 'ResponseTextDeltaEvent',
      'ResponseFunctionCallArgumentsDeltaEvent', 'ResponseOutputItemAddedEvent', 'ResponseOutputItemDoneEvent',
      'ResponseCompletedEvent', 'ResponseIncompleteEvent'].properties['content', 'text', 'name', 'arguments',
      'delta', 'item', 'response']
    update: { x-payload: true }
  - description: A stored conversation that is read back must not lose its history to one malformed message.
    target: $.components.schemas.CreateChatCompletionRequest..properties.messages
    update: { x-payload: true }
  - description: Nor must one for Responses.
    target: $.components.schemas.CreateResponse..properties.input
    update: { x-payload: true }
  - description: Nor must a compacted one.
    target: $.components.schemas.CompactResource.properties.output
    update: { x-payload: true }
  - description: Some servers send a tool call's arguments as an object.
    target: >-
      $.components.schemas['ChatCompletionMessageToolCall', 'ChatCompletionMessageToolCallChunk', 'FunctionToolCall',
      'ResponseFunctionCallArgumentsDoneEvent']..properties.arguments
    update: { x-coerce: json-text }
  - description: A prompt may be null, but a completion request is nothing without one.
    target: $.components.schemas.CreateCompletionRequest.properties.prompt
    update: { x-payload: true }
  - description: Other requests are nothing without their input.
    target: >-
      $.components.schemas['CreateEmbeddingRequest', 'CreateModerationRequest', 'CreateSpeechRequest',
      'CreateImageRequest'].properties['input', 'prompt']
    update: { x-payload: true }

  # A missing field that is no `Option` reads as a blank, unless it is an `id` or payload. Here that would mislead.
  - description: A realtime event is what it adds to the conversation.
    target: >-
      $.components.schemas[?@.properties.event_id].properties['delta', 'audio', 'text', 'transcript', 'arguments']
    update: { x-payload: true }
  - description: An event of a run is its data.
    target: $.components.schemas..[?@.properties.event && @.properties.data].properties.data
    update: { x-payload: true }
  - description: So is a webhook.
    target: $.components.schemas[?@.required[?@ == 'data'] && @.properties.data.type == 'object'].properties.data
    update: { x-payload: true }
  - description: A thread's message is its text.
    target: $.components.schemas.MessageContentTextObject..properties['text', 'value']
    update: { x-payload: true }
  - description: A grade is its number.
    target: $.components.schemas.RunGraderResponse.properties.reward
    update: { x-payload: true }
  - description: A deletion is whether it happened.
    target: $.components.schemas[?@.required[?@ == 'deleted']].properties.deleted
    update: { x-payload: true }

  - description: Credentials stay out of `Debug` output.
    target: $.components.schemas..properties['authorization', 'client_secret', 'headers', 'sip_headers']
    update: { x-secret: true }
  - description: So do new keys and secrets, which are shown only once.
    target: >-
      $.components.schemas['AdminApiKeyCreateResponse', 'ProjectServiceAccountApiKey',
      'ServiceAccountApiKeyBody', 'RealtimeCreateClientSecretResponse',
      'RealtimeTranslationClientSecretCreateResponse', 'ContainerNetworkPolicyDomainSecretParam']..properties.value
    update: { x-secret: true, x-payload: true }

  - description: >-
      Many servers imitate these operations, and each leaves out other fields. So every field that their replies reach
      is an `Option`, but for required payload, constants and lists.
    target: $
    update:
      x-rust:
        optional-replies:
          [createChatCompletion, createCompletion, createFim, createResponse, createEmbedding, listModels,
           retrieveModel, createImage, createTranscription, createSpeech, createTranslation, deleteModel, listFiles,
           createFile, retrieveFile, deleteFile, downloadFile, createBatch, listBatches, retrieveBatch, cancelBatch,
           getResponse, cancelResponse, Getinputtokencounts, createModeration, createVideo, GetVideo, deleteResponse,
           listInputItems, Compactconversation, createImageEdit]

  - description: What a user types into a sign-in form is a secret, whatever the field.
    target: $.components.schemas.AgentBrowserAuthenticationSubmitParam.properties.fields.items.properties.value
    update: { x-secret: true }
  - description: The server never gives back an environment's setup commands, which often hold a credential.
    target: $.components.schemas.AgentSetupCommandParam.properties.command
    update: { x-secret: true }
  - description: Nor the content of its inline files.
    target: $.components.schemas.AgentHostedEnvironmentFileParam..properties.data
    update: { x-secret: true }
  - description: The same goes for a file that is added later.
    target: $.paths['/agents/environments/{environment_id}/files'].post.requestBody..properties.data
    update: { x-secret: true }
