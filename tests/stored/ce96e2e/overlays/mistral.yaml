overlay: 1.1.0
info: { title: Mistral, version: "1" }
actions:
  - description: "Documented: the API is at `https://api.mistral.ai/v1`."
    target: $.servers[0]
    update: { url: "https://api.mistral.ai/v1" }

  - description: "Documented: a bearer key is needed, and is read from `MISTRAL_API_KEY`."
    target: $
    update:
      x-backend:
        name: mistral
        title: Mistral
        key-required: true
        env: { api-key: [MISTRAL_API_KEY], base-url: [MISTRAL_BASE_URL] }

  - description: "Recorded: the request id is in `mistral-correlation-id`."
    target: $
    update:
      x-backend:
        headers: { request-id: [mistral-correlation-id] }

  - description: >-
      Documented: chat, fill-in-the-middle, Responses, embeddings, moderations, transcription, models and files are
      served in OpenAI's shapes or near them.
    target: >-
      $.paths.*[?@.operationId && @.operationId != 'createChatCompletion' && @.operationId != 'createCompletion'
      && @.operationId != 'createFim' && @.operationId != 'createResponse' && @.operationId != 'Getinputtokencounts'
      && @.operationId != 'createEmbedding' && @.operationId != 'createModeration'
      && @.operationId != 'createTranscription' && @.operationId != 'listModels' && @.operationId != 'retrieveModel'
      && @.operationId != 'deleteModel' && @.operationId != 'listFiles' && @.operationId != 'createFile'
      && @.operationId != 'retrieveFile' && @.operationId != 'deleteFile' && @.operationId != 'downloadFile']
    remove: true

  - description: "Documented: some models accept only tool-call ids of nine letters or digits."
    target: $
    update:
      x-backend:
        hints:
          - kind: invalid_request
            message: tool call id
            text: >-
              Some Mistral models need tool-call ids of exactly nine letters or digits, so rewrite ids that came from
              another backend.

  - description: "Documented: chat rejects fields that it does not know, inside messages too."
    target: $.paths['/chat/completions'].post
    update: { x-unknown-fields: refused }

  - description: >-
      Documented: the token cap is `max_tokens`, the seed is `random_seed`, and there is no `developer` role.
    target: $.paths['/chat/completions'].post
    update:
      x-fields:
        max_completion_tokens: { rename: max_tokens }
        seed: { rename: random_seed }
        "messages[].role": { values: { developer: system } }

  - description: "Documented: several of OpenAI's chat fields are unknown, and so rejected."
    target: $.paths['/chat/completions'].post
    update:
      x-fields:
        user: { support: refused }
        logit_bias: { support: refused }
        store: { support: refused }
        modalities: { support: refused }
        audio: { support: refused }
        verbosity: { support: refused }
        safety_identifier: { support: refused }
        functions: { support: refused }
        function_call: { support: refused }
        "messages[role=user].name": { support: refused }
        "messages[role=assistant].name": { support: refused }
        "messages[role=assistant].refusal": { support: refused }

  - description: "Documented: the service tiers are `auto`, `priority`, `fast` and `standard_only`."
    target: $.paths['/chat/completions'].post
    update:
      x-fields:
        service_tier: { support: refused, only: [default, flex, scale] }

  - description: "Documented: `service_tier` can be `standard_only`."
    target: $.components.schemas.ServiceTier..['enum']
    update: [standard_only]

  - description: "Documented: `tool_choice` can be `any`."
    target: $.components.schemas.ChatCompletionToolChoiceOption..['enum']
    update: [any]

  - description: "Recorded: a stream reports usage unasked."
    target: "$.paths['/chat/completions', '/completions', '/completions#fim'].post"
    update:
      x-fields:
        stream_options.include_usage: { stream-default: null }

  - description: "Documented: completions are served at `/fim/completions`, where the seed is `random_seed`."
    target: "$.paths['/completions', '/completions#fim'].post"
    update:
      x-route: /fim/completions
      x-fields:
        seed: { rename: random_seed }

  - description: "Documented: completions lack OpenAI's penalties, log probabilities and several choices."
    target: $.paths['/completions'].post
    update:
      x-fields:
        best_of: { support: refused }
        echo: { support: refused }
        frequency_penalty: { support: refused }
        presence_penalty: { support: refused }
        logit_bias: { support: refused }
        logprobs: { support: refused }
        "n": { support: refused }
        user: { support: refused }

  - description: "Documented: completion choices have no `text` or `logprobs`."
    target: $.components.schemas.CreateCompletionResponse..required[?@ == 'text' || @ == 'logprobs']
    remove: true

  - description: "Documented: completion choices are shaped like those of chat."
    target: $.components.schemas.CreateCompletionResponse.properties.choices.items
    update:
      properties:
        message:
          $ref: "#/components/schemas/ChatCompletionResponseMessage"
          x-doc: The completion, in a whole reply.
        delta: { $ref: "#/components/schemas/ChatCompletionStreamResponseDelta", x-doc: "The next piece, in a stream." }

  - description: "Recorded: cached tokens can come as `usage.num_cached_tokens`."
    target: "$.paths['/chat/completions', '/completions', '/completions#fim'].post"
    update:
      x-reply:
        /usage/prompt_tokens_details/cached_tokens: /usage/num_cached_tokens

  - description: "Documented: embeddings take `dimensions` as `output_dimension`, and have no `user`."
    target: $.paths['/embeddings'].post
    update:
      x-fields:
        dimensions: { rename: output_dimension }
        user: { support: refused }

  - description: "Unconfirmed: embeddings may not come as base64, so it is not asked for."
    target: $.paths['/embeddings'].post
    update:
      x-fields:
        encoding_format: { default: null }

  - description: "Documented: transcription has no `response_format` or `prompt`."
    target: $.paths['/audio/transcriptions'].post
    update:
      x-fields:
        response_format: { support: ignored, except: [json] }
        prompt: { support: ignored }

  - description: "Documented: files can have the purpose `ocr`."
    target: $.components.schemas['CreateFileRequest', 'OpenAIFile'].properties.purpose..['enum']
    update: [ocr]

  - description: "Recorded: choices have no `logprobs`."
    target: $.components.schemas.CreateChatCompletionResponse..required[?@ == 'logprobs']
    remove: true

  - description: "Documented: a choice can lack `message`."
    target: $.components.schemas.CreateChatCompletionResponse..required[?@ == 'message']
    remove: true

  - description: "Recorded: messages have no `refusal`."
    target: $.components.schemas.ChatCompletionResponseMessage..required[?@ == 'refusal']
    remove: true

  - description: "Recorded: `tool_calls` is null when there are none."
    target: $.components.schemas.ChatCompletionResponseMessage.properties.tool_calls
    update: { nullable: true }

  - description: "Recorded: tool calls have no `type`."
    target: $.components.schemas.ChatCompletionMessageToolCall..required[?@ == 'type']
    remove: true

  - description: "Documented: chunks can lack `object` and `created`."
    target: $.components.schemas.CreateChatCompletionStreamResponse..required[?@ == 'object' || @ == 'created']
    remove: true

  - description: "Documented: generation can finish with `model_length` or `error`."
    target: >-
      $.components.schemas['CreateChatCompletionResponse', 'CreateChatCompletionStreamResponse',
      'CreateCompletionResponse'].properties.choices.items.properties.finish_reason..['enum']
    update: [model_length, error]

  - description: "Recorded: `content` can be a list of text and thinking parts."
    target: >-
      $.components.schemas['ChatCompletionResponseMessage',
      'ChatCompletionStreamResponseDelta'].properties.content.anyOf
    update: [{ type: array, items: { $ref: "#/components/schemas/ChatCompletionRequestAssistantMessageContentPart" } }]

  - description: "Documented: errors are not wrapped in `error`."
    target: $.components.schemas.ErrorResponse..required[?@ == 'error']
    remove: true

  - description: "Documented: an assistant message can carry its thinking parts back."
    target: $.components.schemas.ChatCompletionRequestAssistantMessageContentPart.oneOf
    update: [{ $ref: "#/components/schemas/ThinkingPart" }]

  - description: "Documented: a final assistant message can be the start of the answer."
    target: $.components.schemas.ChatCompletionRequestAssistantMessage
    update:
      properties:
        prefix: { type: boolean, x-doc: Make the answer start with this message. }

  - description: "Recorded: tool calls have an `index` outside streams too."
    target: $.components.schemas.ChatCompletionMessageToolCall
    update:
      properties:
        index: { type: integer, x-doc: The position of this call in its message. }

  - description: "Documented: a tool result can name its tool."
    target: $.components.schemas.ChatCompletionRequestToolMessage
    update:
      properties:
        name: { type: string, x-doc: The tool that gave this result. }

  - description: "Documented: chat takes more sampling settings, a safety prompt and a prompt mode."
    target: $.components.schemas.CreateChatCompletionRequest
    update:
      properties:
        top_k: { type: integer, x-doc: Sample from this many of the likeliest tokens. }
        repetition_penalty: { type: number, x-doc: "Above 1, makes tokens that already appeared less likely." }
        min_tokens: { type: integer, x-doc: Generate at least this many tokens. }
        safe_prompt: { type: boolean, x-doc: Put Mistral's safety prompt before the conversation. }
        prompt_mode: { type: string, x-doc: "Chooses a built-in system prompt, such as `reasoning`." }

  - description: "Documented: completions take a least length."
    target: $.components.schemas['CreateCompletionRequest', 'FimRequest']
    update:
      properties:
        min_tokens: { type: integer, x-doc: Generate at least this many tokens. }

  - description: "Documented: embeddings can be quantised."
    target: $.components.schemas.CreateEmbeddingRequest
    update:
      properties:
        output_dtype: { $ref: "#/components/schemas/OutputDtype", x-doc: The number type of the vectors. }

  - description: "Documented: transcription can fetch its audio, label speakers and favour words."
    target: $.components.schemas.CreateTranscriptionRequest
    update:
      properties:
        file_url: { type: string, x-doc: "Where to fetch the audio, in place of `file`." }
        file_id: { type: string, x-doc: "An uploaded file, in place of `file`." }
        diarize: { type: boolean, x-doc: Label who is speaking. }
        context_bias: { type: array, items: { type: string }, x-doc: Words to favour. }

  - description: "Documented: usage counts cached tokens and audio."
    target: $.components.schemas.CompletionUsage
    update:
      properties:
        num_cached_tokens: { anyOf: [{ type: integer }, { type: "null" }], x-doc: Prompt tokens taken from the cache. }
        prompt_audio_seconds: { anyOf: [{ type: integer }, { type: "null" }], x-doc: Seconds of audio in the prompt. }

  - description: "Documented: models report their abilities, context size and aliases."
    target: $.components.schemas.Model
    update:
      properties:
        capabilities:
          type: object
          additionalProperties: { type: boolean }
          x-doc: What the model can do, by name.
        max_context_length: { type: integer, x-doc: The context size. }
        aliases: { type: array, items: { type: string }, x-doc: Other names for the model. }
        deprecation: { anyOf: [{ type: string }, { type: "null" }], x-doc: When the model is deprecated. }

  - description: "Documented: a thinking part holds text parts, and can be signed."
    target: $.components.schemas
    update:
      ThinkingPart:
        type: object
        x-doc: Reasoning from an earlier answer.
        required: [type, thinking]
        properties:
          type: { type: string, enum: [thinking], x-doc: Always `thinking`. }
          thinking:
            type: array
            items: { $ref: "#/components/schemas/ChatCompletionRequestMessageContentPartText" }
            x-doc: The reasoning, as text parts.
          closed: { type: boolean, x-doc: Whether the reasoning is finished. }
          signature: { anyOf: [{ type: string }, { type: "null" }], x-doc: An opaque value to send back unchanged. }
      OutputDtype:
        type: string
        enum: [float, int8, uint8, binary, ubinary]
        x-doc: The number type of an embedding.
