overlay: 1.1.0
info: { title: Where OpenAI's spec disagrees with its API or its own examples, version: "1" }
actions:
  - description: Legacy completions stream, in chunks of the plain reply's shape.
    target: $.paths['/completions'].post.responses['200'].content
    update:
      text/event-stream: { schema: { $ref: "#/components/schemas/CreateCompletionResponse" } }
  - description: A completion chunk has no finish reason until the last.
    target: $.components.schemas.CreateCompletionResponse.properties.choices.items.properties.finish_reason
    update: { nullable: true }
  - description: A stored response can be streamed again.
    target: $.paths['/responses/{response_id}'].get.responses['200'].content
    update:
      text/event-stream: { schema: { $ref: "#/components/schemas/ResponseStreamEvent" } }
  - description: So can a beta response, which has the same `stream` parameter.
    target: $.paths['/responses/{response_id}?beta=true'].get.responses['200'].content
    update:
      text/event-stream: { schema: { $ref: "#/components/schemas/BetaResponseStreamEvent" } }
  - description: Runs stream.
    target: >-
      $.paths['/threads/runs', '/threads/{thread_id}/runs',
      '/threads/{thread_id}/runs/{run_id}/submit_tool_outputs'].post.responses['200'].content
    update:
      text/event-stream: { schema: { $ref: "#/components/schemas/AssistantStreamEvent" } }
  - description: A file's content is its bytes, not a JSON string.
    target: >-
      $.paths['/files/{file_id}/content', '/containers/{container_id}/files/{file_id}/content'].get.responses['200']
    update:
      content:
        application/octet-stream: { schema: { type: string, format: binary } }
  - description: These deletions answer with an object.
    target: >-
      $.paths['/responses/{response_id}', '/responses/{response_id}?beta=true', '/containers/{container_id}',
      '/containers/{container_id}/files/{file_id}'].delete.responses['200']
    update:
      content:
        application/json: { schema: { $ref: "#/components/schemas/Deletion" } }
  - description: The object that those deletions answer with.
    target: $.components.schemas
    update:
      Deletion:
        x-doc: Confirms that something was deleted.
        type: object
        properties: { id: { type: string }, object: { type: string }, deleted: { type: boolean } }
  - description: An embedding comes as base64 when that was asked for.
    target: $.components.schemas.Embedding.properties.embedding
    update: { type: [array, string] }
  - description: >-
      An empty page has no first or last id, and the official client does not count on `has_more` either.
    target: >-
      $.components.schemas[?@.properties.data.type == 'array'].required[?@ == 'first_id' || @ == 'last_id'
      || @ == 'has_more']
    remove: true
  - description: The completion window is a choice, although OpenAI offers only one.
    target: $..properties.completion_window.enum
    remove: true
  - description: The marker that ends a run's stream is text, not a choice.
    target: $.components.schemas.DoneEvent.properties.data.enum
    remove: true
  - description: The official client cancels an eval run at a route of its own.
    target: $.paths['/evals/{eval_id}/runs/{run_id}'].post
    update: { x-route: "/evals/{eval_id}/runs/{run_id}/cancel" }
  - description: The official client marks evals and threads as deprecated.
    target: $.paths.*[?@.operationId && @.tags[?@ == 'Evals' || @ == 'Assistants']]
    update: { deprecated: true }
  - description: Its segments or words make a transcript verbose, even where a server gives no language or duration.
    target: >-
      $.components.schemas['CreateTranscriptionResponseVerboseJson',
      'CreateTranslationResponseVerboseJson'].required[?@ == 'language' || @ == 'duration']
    remove: true
  - description: >-
      A checkpoint's permissions need an admin key, as their descriptions say. The official client sends its API key,
      which then has to be one.
    target: >-
      $.paths['/fine_tuning/checkpoints/{fine_tuned_model_checkpoint}/permissions',
      '/fine_tuning/checkpoints/{fine_tuned_model_checkpoint}/permissions/{permission_id}'][?@.operationId]
    update:
      security: [{ AdminApiKeyAuth: [] }, { ApiKeyAuth: [] }]
  - description: The output of a local shell call requires a `call_id` that it does not declare.
    target: $.components.schemas['LocalShellToolCallOutput', 'BetaLocalShellToolCallOutput'].properties
    update: { call_id: { type: string } }
  - description: The official client does not send that one, so it stays optional.
    target: >-
      $.components.schemas['LocalShellToolCallOutput', 'BetaLocalShellToolCallOutput'].required[?@ == 'call_id']
    remove: true
  - description: Null turns off these settings of a realtime session, as their descriptions say.
    target: >-
      $.components.schemas['RealtimeSessionCreateRequestGA',
      'RealtimeTranscriptionSessionCreateRequestGA'].properties.audio.properties.input.properties['transcription',
      'noise_reduction']
    update: { nullable: true }
  - description: And these, of an older session.
    target: >-
      $.components.schemas.RealtimeSessionCreateRequest.properties['input_audio_transcription', 'turn_detection',
      'tracing']
    update: { nullable: true }
  - description: And these, of an older transcription session.
    target: >-
      $.components.schemas.RealtimeTranscriptionSessionCreateRequest.properties['input_audio_noise_reduction',
      'turn_detection']
    update: { nullable: true }
