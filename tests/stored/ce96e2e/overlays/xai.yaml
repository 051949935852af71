overlay: 1.1.0
info: { title: xAI, version: "1" }
actions:
  - description: "Documented: the API is at `https://api.x.ai/v1`."
    target: $.servers[0]
    update: { url: "https://api.x.ai/v1" }

  - description: "Unconfirmed: a bearer key is needed, and is read from `XAI_API_KEY`."
    target: $
    update:
      x-backend:
        name: xai
        title: xAI
        key-required: true
        env: { api-key: [XAI_API_KEY], base-url: [XAI_BASE_URL] }

  - description: "Documented: chat, completions, Responses, embeddings, images, models and files are served."
    target: >-
      $.paths.*[?@.operationId && @.operationId != 'createChatCompletion' && @.operationId != 'createCompletion'
      && @.operationId != 'createResponse' && @.operationId != 'getResponse' && @.operationId != 'deleteResponse'
      && @.operationId != 'listInputItems' && @.operationId != 'Compactconversation'
      && @.operationId != 'createEmbedding' && @.operationId != 'createImage' && @.operationId != 'createImageEdit'
      && @.operationId != 'listModels' && @.operationId != 'retrieveModel' && @.operationId != 'listFiles'
      && @.operationId != 'createFile' && @.operationId != 'retrieveFile' && @.operationId != 'deleteFile'
      && @.operationId != 'downloadFile']
    remove: true

  - description: "Unconfirmed: reasoning models reject `stop` and the two penalties."
    target: $
    update:
      x-backend:
        hints:
          - kind: invalid_request
            message: penalty
            text: xAI's reasoning models may not take `frequency_penalty`, `presence_penalty` or `stop`.

  - description: "Unconfirmed: `stop` is a list, and `logit_bias` is not supported."
    target: $.paths['/chat/completions'].post
    update:
      x-fields:
        stop: { as-list: true }
        logit_bias: { support: ignored }

  - description: "Unconfirmed: embeddings may not come as base64, so it is not asked for."
    target: $.paths['/embeddings'].post
    update:
      x-fields:
        encoding_format: { default: null }

  - description: "Unconfirmed: generation can finish with `end_turn`."
    target: >-
      $.components.schemas['CreateChatCompletionResponse',
      'CreateChatCompletionStreamResponse'].properties.choices.items.properties.finish_reason..['enum']
    update: [end_turn]

  - description: "Unconfirmed: `finish_reason` can be null outside streams too."
    target: $.components.schemas.CreateChatCompletionResponse.properties.choices.items.properties.finish_reason
    update: { nullable: true }

  - description: "Documented: errors can lack `type`, `param` and `code`."
    target: $.components.schemas.Error..required[?@ == 'type' || @ == 'param' || @ == 'code']
    remove: true

  - description: "Documented: the `code` of an error can be a number."
    target: $.components.schemas.Error.properties.code.anyOf
    update: [{ type: integer }]

  - description: >-
      Unconfirmed: chat takes settings for live search, which may have been retired in favour of Responses tools.
    target: $.components.schemas.CreateChatCompletionRequest
    update:
      properties:
        search_parameters:
          $ref: "#/components/schemas/SearchParameters"
          x-doc: Whether and how to search before answering.

  - description: "Unconfirmed: reasoning comes in `reasoning_content`."
    target: $.components.schemas['ChatCompletionResponseMessage', 'ChatCompletionStreamResponseDelta']
    update:
      properties:
        reasoning_content:
          anyOf: [{ type: string }, { type: "null" }]
          x-doc: The model's reasoning, apart from its answer.

  - description: "Unconfirmed: replies list the sources that they cite."
    target: $.components.schemas['CreateChatCompletionResponse', 'CreateChatCompletionStreamResponse']
    update:
      properties:
        citations:
          anyOf: [{ type: array, items: { type: string } }, { type: "null" }]
          x-doc: The URLs of the sources used.

  - description: "Unconfirmed: usage includes the cost and the number of sources."
    target: $.components.schemas.CompletionUsage
    update:
      properties:
        cost_in_usd_ticks: { type: integer, x-doc: "What the call cost, at ten billion ticks to the US dollar." }
        num_sources_used: { type: integer, x-doc: How many search sources were read. }

  - description: "Unconfirmed: live search has a mode, a range of dates and a limit."
    target: $.components.schemas
    update:
      SearchParameters:
        type: object
        x-doc: Whether and how to search before answering.
        properties:
          mode: { $ref: "#/components/schemas/SearchMode", x-doc: When to search. }
          sources: { type: array, items: { $ref: "#/components/schemas/SearchSource" }, x-doc: Where to search. }
          from_date: { type: string, x-doc: "The earliest date, as YYYY-MM-DD." }
          to_date: { type: string, x-doc: "The latest date, as YYYY-MM-DD." }
          max_search_results: { type: integer, x-doc: The most results to read. }
          return_citations: { type: boolean, x-doc: Whether the reply lists its sources. }
      SearchMode: { type: string, enum: [auto, "on", "off"], x-doc: When to search. }
      SearchSource:
        type: object
        x-doc: A place to search. Its own settings go beside `type`.
        required: [type]
        properties:
          type: { type: string, x-doc: "The kind of source, such as `web`, `news` or `x`." }
