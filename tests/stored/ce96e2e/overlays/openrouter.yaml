overlay: 1.1.0
info: { title: OpenRouter, version: "1" }
actions:
  - description: "Documented: the API is at `https://openrouter.ai/api/v1`."
    target: $.servers[0]
    update: { url: "https://openrouter.ai/api/v1" }

  - description: "Documented: a bearer key is needed, and is read from `OPENROUTER_API_KEY`."
    target: $
    update:
      x-backend:
        name: openrouter
        title: OpenRouter
        key-required: true
        env: { api-key: [OPENROUTER_API_KEY], base-url: [OPENROUTER_BASE_URL] }

  - description: "Documented: optional headers credit calls to an app."
    target: $
    update:
      x-backend:
        settings:
          app_url: { about: The address of the app that calls are credited to., header: HTTP-Referer }
          app_title: { about: The name of that app., header: X-OpenRouter-Title }
          app_categories:
            about: The categories of that app, with commas between them.
            header: X-OpenRouter-Categories

  - description: >-
      Documented: the request id is in `X-Generation-Id`, and one set of rate-limit headers comes with a 429.
    target: $
    update:
      x-backend:
        headers:
          request-id: [x-generation-id]
          limit-requests: [x-ratelimit-limit]
          remaining-requests: [x-ratelimit-remaining]
          reset-requests: [x-ratelimit-reset]

  - description: >-
      Documented: chat, embeddings, speech, transcription, image generation, files, the model list and the creation of
      Responses are served, and perhaps still completions.
    target: >-
      $.paths.*[?@.operationId && @.operationId != 'createChatCompletion' && @.operationId != 'createCompletion'
      && @.operationId != 'createResponse' && @.operationId != 'createEmbedding' && @.operationId != 'createSpeech'
      && @.operationId != 'createTranscription' && @.operationId != 'createImage' && @.operationId != 'listModels'
      && @.operationId != 'listFiles' && @.operationId != 'createFile' && @.operationId != 'retrieveFile'
      && @.operationId != 'deleteFile' && @.operationId != 'downloadFile']
    remove: true

  - description: "Documented: status 503 means that no provider meets the routing rules."
    target: $
    update:
      x-backend:
        hints:
          - kind: unavailable
            status: 503
            text: No provider may meet the routing rules; loosen `provider` or list fallback `models`.

  - description: "Documented: images are generated at `/images`."
    target: $.paths['/images/generations'].post
    update: { x-route: /images }

  - description: "Documented: a stream reports usage unasked."
    target: $.paths['/chat/completions', '/completions'].post
    update:
      x-fields:
        stream_options.include_usage: { stream-default: null }

  - description: "Documented: Responses keep no state, and reject `store: true` and `previous_response_id`."
    target: $.paths['/responses'].post
    update:
      x-fields:
        store: { support: refused, only: [true] }
        previous_response_id: { support: refused }

  - description: "Documented: generation can finish with `error`."
    target: >-
      $.components.schemas['CreateChatCompletionResponse',
      'CreateChatCompletionStreamResponse'].properties.choices.items.properties.finish_reason..['enum']
    update: [error]

  - description: "Recorded: `service_tier` can be `provisioned`."
    target: $.components.schemas.ServiceTier..['enum']
    update: [provisioned]

  - description: "Documented: `modalities` can include `image`."
    target: $.components.schemas.ResponseModalities..['enum']
    update: [image]

  - description: "Recorded: `system_fingerprint` can be null."
    target: >-
      $.components.schemas['CreateChatCompletionResponse',
      'CreateChatCompletionStreamResponse'].properties.system_fingerprint
    update: { nullable: true }

  - description: "Recorded: a tool call can lack `arguments`."
    target: $.components.schemas.ChatCompletionMessageToolCall..required[?@ == 'arguments']
    remove: true

  - description: "Documented: the model list and its entries have no `object`, and entries no `owned_by`."
    target: $.components.schemas['Model', 'ListModelsResponse']..required[?@ == 'object' || @ == 'owned_by']
    remove: true

  - description: "Documented: embeddings can lack `index`."
    target: $.components.schemas.Embedding..required[?@ == 'index']
    remove: true

  - description: "Documented: embeddings can come without `usage`."
    target: $.components.schemas.CreateEmbeddingResponse..required[?@ == 'usage']
    remove: true

  - description: "Documented: errors have no `type` or `param`."
    target: $.components.schemas.Error..required[?@ == 'type' || @ == 'param']
    remove: true

  - description: "Documented: the `code` of an error is the HTTP status, as a number."
    target: $.components.schemas.Error.properties.code.anyOf
    update: [{ type: integer }]

  - description: "Documented: an error can describe the provider's own failure."
    target: $.components.schemas.Error
    update:
      properties:
        metadata:
          anyOf: [{ $ref: "#/components/schemas/ErrorMetadata" }, { type: "null" }]
          x-doc: More about the failure.

  - description: "Documented: chat takes routing rules, reasoning settings and more sampling settings."
    target: $.components.schemas.CreateChatCompletionRequest
    update:
      properties:
        provider: { $ref: "#/components/schemas/ProviderPreferences", x-doc: Which providers may serve the call. }
        models: { type: array, items: { type: string }, x-doc: "Models to fall back on, in order." }
        reasoning:
          $ref: "#/components/schemas/ReasoningOptions"
          x-doc: How much the model reasons, and whether that is returned.
        top_k: { type: integer, x-doc: Sample from this many of the likeliest tokens. }
        min_p: { type: number, x-doc: Drop tokens whose probability is below this share of the likeliest one. }
        top_a: { type: number, x-doc: Drop tokens below this multiple of the square of the highest probability. }
        repetition_penalty: { type: number, x-doc: "Above 1, makes tokens that already appeared less likely." }
        plugins:
          type: array
          items: { $ref: "#/components/schemas/Plugin" }
          x-doc: Steps that OpenRouter runs around the model, such as web search.
        cache_control: { $ref: "#/components/schemas/CacheControl", x-doc: Asks the provider to cache the prompt. }
        session_id: { type: string, x-doc: Groups related calls. }

  - description: "Documented: embeddings take routing rules and an input type."
    target: $.components.schemas.CreateEmbeddingRequest
    update:
      properties:
        provider: { $ref: "#/components/schemas/ProviderPreferences", x-doc: Which providers may serve the call. }
        input_type: { type: string, x-doc: What the input will be used for. }

  - description: "Documented: reasoning comes as text in `reasoning`, and in full in `reasoning_details`."
    target: $.components.schemas['ChatCompletionResponseMessage', 'ChatCompletionStreamResponseDelta']
    update:
      properties:
        reasoning:
          anyOf: [{ type: string }, { type: "null" }]
          x-doc: The model's reasoning, apart from its answer.
        reasoning_details:
          type: array
          items: { $ref: "#/components/schemas/ReasoningDetail" }
          x-doc: The reasoning in full, to send back unchanged.

  - description: "Documented: an assistant message must carry its `reasoning_details` back unchanged."
    target: $.components.schemas.ChatCompletionRequestAssistantMessage
    update:
      properties:
        reasoning: { anyOf: [{ type: string }, { type: "null" }], x-doc: The reasoning that came with this turn. }
        reasoning_details:
          type: array
          items: { $ref: "#/components/schemas/ReasoningDetail" }
          x-doc: The reasoning in full, to send back unchanged.

  - description: "Documented: a message can hold generated images."
    target: $.components.schemas.ChatCompletionResponseMessage
    update:
      properties:
        images:
          type: array
          items: { $ref: "#/components/schemas/GeneratedImage" }
          x-doc: The images that the model made.

  - description: "Recorded: tool calls have an `index` outside streams too."
    target: $.components.schemas.ChatCompletionMessageToolCall
    update:
      properties:
        index: { type: integer, x-doc: The position of this call in its message. }

  - description: "Recorded: replies name the provider that served them."
    target: $.components.schemas['CreateChatCompletionResponse', 'CreateChatCompletionStreamResponse']
    update:
      properties:
        provider: { type: string, x-doc: The provider that served the call. }

  - description: "Recorded: choices keep the provider's own finish reason."
    target: >-
      $.components.schemas['CreateChatCompletionResponse',
      'CreateChatCompletionStreamResponse'].properties.choices.items
    update:
      properties:
        native_finish_reason:
          anyOf: [{ type: string }, { type: "null" }]
          x-doc: The provider's own word for why generation ended.

  - description: "Documented: usage includes the cost."
    target: $.components.schemas.CompletionUsage
    update:
      properties:
        cost: { anyOf: [{ type: number }, { type: "null" }], x-doc: "What the call cost, in credits." }
        cost_details:
          anyOf: [{ $ref: "#/components/schemas/CostDetails" }, { type: "null" }]
          x-doc: What the provider charged.
        is_byok: { type: boolean, x-doc: Whether your own key for the provider was used. }

  - description: "Documented: models report their name, context size, prices and parameters."
    target: $.components.schemas.Model
    update:
      properties:
        name: { type: string, x-doc: The name to show to people. }
        context_length: { anyOf: [{ type: integer }, { type: "null" }], x-doc: The context size. }
        pricing: { $ref: "#/components/schemas/Pricing", x-doc: What the model costs. }
        supported_parameters: { type: array, items: { type: string }, x-doc: The request fields that it honours. }

  - description: "Documented: providers can be ordered, allowed or excluded, and filtered by price and data policy."
    target: $.components.schemas
    update:
      ProviderPreferences:
        type: object
        x-doc: Which providers may serve a call.
        properties:
          order: { type: array, items: { type: string }, x-doc: "Providers to try first, in order." }
          only: { type: array, items: { type: string }, x-doc: Use no providers but these. }
          ignore: { type: array, items: { type: string }, x-doc: Never use these providers. }
          allow_fallbacks: { type: boolean, x-doc: Whether others may step in when the preferred ones fail. }
          require_parameters: { type: boolean, x-doc: Use only providers that honour every field sent. }
          data_collection:
            $ref: "#/components/schemas/DataCollection"
            x-doc: Whether providers that store prompts may be used.
          zdr: { type: boolean, x-doc: Use only providers that retain no data. }
          quantizations: { type: array, items: { type: string }, x-doc: "The weight formats allowed, such as `fp8`." }
          sort: { $ref: "#/components/schemas/ProviderSort", x-doc: What to rank providers by. }
          max_price: { $ref: "#/components/schemas/MaxPrice", x-doc: The most to pay. }
      DataCollection: { type: string, enum: [allow, deny], x-doc: Whether providers may store prompts. }
      ProviderSort: { type: string, enum: [price, throughput, latency], x-doc: What providers are ranked by. }
      MaxPrice:
        type: object
        x-doc: Price limits in US dollars.
        properties:
          prompt: { type: number, x-doc: For a million prompt tokens. }
          completion: { type: number, x-doc: For a million generated tokens. }
          image: { type: number, x-doc: For an image. }
          request: { type: number, x-doc: For a call. }
      ReasoningOptions:
        type: object
        x-doc: How much a model reasons.
        properties:
          effort: { $ref: "#/components/schemas/ReasoningEffort", x-doc: A named level. }
          max_tokens: { type: integer, x-doc: "The most tokens to spend, in place of `effort`." }
          summary: { type: string, x-doc: How detailed a summary to return. }
          exclude: { type: boolean, x-doc: "Reason, but do not return the reasoning." }
          enabled: { type: boolean, x-doc: Turn reasoning on with default settings. }
      ReasoningDetail:
        type: object
        x-doc: One piece of reasoning.
        properties:
          type: { type: string, x-doc: "`reasoning.text`, `reasoning.summary`, `reasoning.encrypted` or another kind." }
          text: { anyOf: [{ type: string }, { type: "null" }], x-doc: The reasoning as text. }
          signature: { anyOf: [{ type: string }, { type: "null" }], x-doc: The proof that the text is unchanged. }
          summary: { type: string, x-doc: A summary of the reasoning. }
          data: { type: string, x-doc: "The reasoning, encrypted." }
          id: { anyOf: [{ type: string }, { type: "null" }], x-doc: The id of this piece. }
          index: { type: integer, x-doc: Its position among the pieces. }
          format: { anyOf: [{ type: string }, { type: "null" }], x-doc: The provider's format for it. }
      Plugin:
        type: object
        x-doc: A step run around the model. Its own settings go beside these fields.
        required: [id]
        properties:
          id: { type: string, x-doc: "The name of the plugin, such as `web`." }
          enabled: { type: boolean, x-doc: False turns off a plugin that is on by default. }
      CacheControl:
        type: object
        x-doc: A request to cache the prompt.
        required: [type]
        properties:
          type: { type: string, enum: [ephemeral], x-doc: Always `ephemeral`. }
          ttl: { type: string, x-doc: "How long to keep it, such as `1h`." }
      GeneratedImage:
        type: object
        x-doc: An image that a model made.
        properties:
          image_url: { $ref: "#/components/schemas/ImageLocation", x-doc: Where it is. }
      ImageLocation:
        type: object
        x-doc: Where an image is.
        properties:
          url: { type: string, x-doc: "A URL, often a data URL." }
      CostDetails:
        type: object
        x-doc: What a provider charged.
        properties:
          upstream_inference_cost: { anyOf: [{ type: number }, { type: "null" }], x-doc: For the whole call. }
          upstream_inference_prompt_cost: { anyOf: [{ type: number }, { type: "null" }], x-doc: For the prompt. }
          upstream_inference_completions_cost: { anyOf: [{ type: number }, { type: "null" }], x-doc: For the output. }
      Pricing:
        type: object
        x-doc: Prices in US dollars, as decimal text.
        properties:
          prompt: { type: string, x-doc: For a prompt token. }
          completion: { type: string, x-doc: For a generated token. }
          image: { type: string, x-doc: For an image. }
          request: { type: string, x-doc: For a call. }
      ErrorMetadata:
        type: object
        x-doc: More about a failure.
        properties:
          error_type: { type: string, x-doc: OpenRouter's name for the cause. }
          provider_name: { anyOf: [{ type: string }, { type: "null" }], x-doc: The provider that failed. }
          raw: { x-doc: The provider's error as it came. }

  - description: "Documented: `/rerank` scores documents against a query."
    target: $.paths
    update:
      /rerank:
        post:
          operationId: rerank
          x-doc: Scores documents by how well they answer a query.
          x-repeatable: true
          requestBody:
            required: true
            content: { application/json: { schema: { $ref: "#/components/schemas/RerankRequest" } } }
          responses:
            "200":
              description: Success.
              content: { application/json: { schema: { $ref: "#/components/schemas/RerankReply" } } }

  - description: "Documented: reranking takes a query and documents, and gives a score for each document."
    target: $.components.schemas
    update:
      RerankRequest:
        type: object
        x-doc: A query and the documents to score against it.
        required: [model, query, documents]
        properties:
          model: { type: string, x-doc: The reranking model. }
          query: { type: string, x-doc: What the documents should answer. }
          documents: { type: array, items: { type: string }, x-doc: The texts to score. }
          top_n: { type: integer, x-doc: Return only this many of the best. }
          provider: { $ref: "#/components/schemas/ProviderPreferences", x-doc: Which providers may serve the call. }
      RerankReply:
        type: object
        x-doc: The scored documents.
        required: [results]
        properties:
          results:
            type: array
            items: { $ref: "#/components/schemas/RerankResult" }
            x-payload: true
            x-doc: One entry for each document returned.
          model: { type: string, x-doc: The model that scored them. }
          usage: { $ref: "#/components/schemas/RerankUsage", x-doc: What the call consumed. }
      RerankResult:
        type: object
        x-doc: The score of one document.
        required: [index, relevance_score]
        properties:
          index: { type: integer, x-payload: true, x-doc: The position of the document in the request. }
          relevance_score: { type: number, x-payload: true, x-doc: Higher is more relevant. }
          document:
            anyOf: [{ $ref: "#/components/schemas/RerankDocument" }, { type: "null" }]
            x-doc: The document itself, if it was returned.
      RerankUsage:
        type: object
        x-doc: What a reranking call consumed.
        properties:
          search_units: { type: integer, x-doc: Searches billed. }
          cost: { type: number, x-doc: "What the call cost, in credits." }
          total_tokens: { type: integer, x-doc: Tokens in all. }
      RerankDocument:
        type: object
        x-doc: A document sent back with its score.
        properties:
          text: { anyOf: [{ type: string }, { type: "null" }], x-doc: The text of the document. }
