overlay: 1.1.0
info: { title: Open WebUI, version: "1" }
actions:
  - description: "Recorded: the API is under `/api`, on port 8080 unless the server was told otherwise."
    target: $.servers[0]
    update: { url: "http://localhost:8080/api" }

  - description: "Recorded: a bearer key is needed, and this client reads it from `OPEN_WEBUI_API_KEY`."
    target: $
    update:
      x-backend:
        name: open-webui
        title: Open WebUI
        key-required: true
        env: { api-key: [OPEN_WEBUI_API_KEY], base-url: [OPEN_WEBUI_BASE_URL] }

  - description: >-
      Recorded: `/api/v1` serves the same as `/api`, while `/ollama/v1` and `/openai` each lead to one kind of
      connection.
    target: $
    update:
      x-backend:
        base-paths: { replaced: [/api/v1], pinned: [/ollama/v1, /openai], otherwise-root: true }

  - description: "Recorded: chat, completions, embeddings, the model list and the creation of Responses are served."
    target: >-
      $.paths.*[?@.operationId && @.operationId != 'createChatCompletion' && @.operationId != 'createCompletion'
      && @.operationId != 'createFim' && @.operationId != 'createResponse' && @.operationId != 'createEmbedding'
      && @.operationId != 'listModels']
    remove: true

  - description: >-
      Recorded: API keys and most routes under `/openai` are off by default, and model names need their tag.
    target: $
    update:
      x-backend:
        hints:
          - kind: permission
            message: API key is not enabled
            text: >-
              API keys are off by default. Start Open WebUI with ENABLE_API_KEYS=true, or turn them on in its admin
              settings.
          - kind: authentication
            message: API key is not enabled
            text: >-
              API keys are off by default. Start Open WebUI with ENABLE_API_KEYS=true, or turn them on in its admin
              settings.
          - kind: permission
            message: passthrough is disabled
            text: >-
              Start Open WebUI with ENABLE_OPENAI_API_PASSTHROUGH=true, or for an Ollama model end the base URL in /api.
          - kind: endpoint_not_found
            message: passthrough is disabled
            text: >-
              Start Open WebUI with ENABLE_OPENAI_API_PASSTHROUGH=true, or for an Ollama model end the base URL in /api.
          - { kind: authentication, text: Use an API key from your account settings in Open WebUI. }
          - kind: model_not_found
            text: >-
              Give an Ollama model with its tag, such as NAME:latest. Completions and Responses reach only Ollama models
              unless the base URL ends in /openai.
          - kind: invalid_request
            message: does not support insert
            text: >-
              This model's template takes no suffix. Use a code model that does, or write the tokens yourself in a raw
              completion.

  - description: "Recorded: completions are served under `/ollama/v1`, not under `/api`."
    target: "$.paths['/completions', '/completions#fim'].post"
    update: { x-route: /ollama/v1/completions, x-at-root: true }

  - description: "Recorded: Responses are served under `/ollama/v1`, not under `/api`."
    target: $.paths['/responses'].post
    update: { x-route: /ollama/v1/responses, x-at-root: true }

  - description: "Recorded: under `/api`, sampling settings reach an Ollama model only through `params`."
    target: $.paths['/chat/completions'].post
    update:
      x-fields:
        temperature: { copy: params.temperature, skip-when-pinned: true }
        top_p: { copy: params.top_p, skip-when-pinned: true }
        seed: { copy: params.seed, skip-when-pinned: true }

  - description: "Recorded: an Ollama model needs the cap as `max_tokens` and the `developer` role as `system`."
    target: $.paths['/chat/completions'].post
    update:
      x-fields:
        max_completion_tokens: { rename: max_tokens }
        "messages[].role": { values: { developer: system } }

  - description: "Recorded: under `/api`, `stop` fails unless it is a list."
    target: $.paths['/chat/completions'].post
    update:
      x-fields:
        stop: { as-list: true, skip-when-pinned: true }

  - description: "Recorded: `/ollama/v1` rejects an assistant message that has no `content`."
    target: $.paths['/chat/completions'].post
    update:
      x-fields:
        "messages[role=assistant].content": { default: "" }

  - description: >-
      Recorded: under `/api`, `n`, `logprobs`, `tool_choice`, `reasoning_effort` and JSON mode do not reach an Ollama
      model.
    target: $.paths['/chat/completions'].post
    update:
      x-fields:
        "n": { support: ignored, except: [1], skip-when-pinned: true }
        logprobs: { support: ignored, only: [true], skip-when-pinned: true }
        tool_choice: { support: ignored, except: [auto], skip-when-pinned: true }
        reasoning_effort: { support: ignored, skip-when-pinned: true }
        response_format: { support: ignored, only: [json_object], skip-when-pinned: true }

  - description: "Recorded: under `/api`, embeddings from an Ollama model are always floats of full length."
    target: $.paths['/embeddings'].post
    update:
      x-fields:
        encoding_format: { support: ignored, only: [base64], default: null, skip-when-pinned: true }
        dimensions: { support: ignored, skip-when-pinned: true }

  - description: "Recorded: Ollama, which serves completions, ignores `echo`, `logprobs`, `n` and `logit_bias`."
    target: $.paths['/completions'].post
    update:
      x-fields:
        echo: { support: ignored, only: [true], skip-when-pinned: true }
        logprobs: { support: ignored, skip-when-pinned: true }
        logit_bias: { support: ignored, skip-when-pinned: true }
        "n": { support: ignored, except: [1], skip-when-pinned: true }

  - description: "Recorded: Ollama, which serves Responses, ignores `previous_response_id`."
    target: $.paths['/responses'].post
    update:
      x-fields:
        previous_response_id: { support: ignored, skip-when-pinned: true }

  - description: >-
      Recorded: `/ollama/api/generate` with `raw: true` continues a prompt without the model's chat template, and
      streams JSON lines.
    target: $.paths
    update:
      /ollama/api/generate:
        post:
          operationId: rawCompletion
          x-doc: Continues a prompt exactly as written, without the model's chat template.
          x-at-root: true
          x-repeatable: true
          x-shared: true
          x-rust-name: completions.raw
          x-fields:
            raw: { default: true }
            stream: { default: false }
          requestBody:
            required: true
            content: { application/json: { schema: { $ref: "#/components/schemas/CreateCompletionRequest" } } }
          responses:
            "200":
              description: Success.
              content:
                application/json: { schema: { $ref: "#/components/schemas/CreateCompletionResponse" } }
                application/x-ndjson: { schema: { $ref: "#/components/schemas/CreateCompletionResponse" } }

  - description: "Documented: a raw completion takes its token cap and sampling settings under `options`."
    target: $.paths['/ollama/api/generate'].post
    update:
      x-fields:
        max_tokens: { rename: options.num_predict }
        temperature: { rename: options.temperature }
        top_p: { rename: options.top_p }
        seed: { rename: options.seed }
        frequency_penalty: { rename: options.frequency_penalty }
        presence_penalty: { rename: options.presence_penalty }
        stop: { rename: options.stop, as-list: true }

  - description: "Documented: a raw completion has no use for OpenAI's other completion fields."
    target: $.paths['/ollama/api/generate'].post
    update:
      x-fields:
        best_of: { support: ignored, except: [1] }
        "n": { support: ignored, except: [1] }
        echo: { support: ignored, only: [true] }
        logit_bias: { support: ignored }
        stream_options: { support: ignored }
        suffix: { support: ignored }
        user: { support: ignored }

  - description: "Documented: a raw completion reads `logprobs` as a flag, so OpenAI's count does not fit."
    target: $.paths['/ollama/api/generate'].post
    update:
      x-fields:
        logprobs: { support: refused }

  - description: "Documented: a raw completion answers in Ollama's own shape, which is read as an ordinary completion."
    target: $.paths['/ollama/api/generate'].post
    update:
      x-reply:
        /choices/0/text: /response
        /choices/0/finish_reason: /done_reason
        /usage/prompt_tokens: /prompt_eval_count
        /usage/completion_tokens: /eval_count

  - description: "Recorded: messages have no `refusal`."
    target: $.components.schemas.ChatCompletionResponseMessage..required[?@ == 'refusal']
    remove: true

  - description: "Recorded: a chat without messages only loads the model, and finishes with `load`."
    target: >-
      $.components.schemas.CreateChatCompletionResponse.properties.choices.items.properties.finish_reason..['enum']
    update: [load]

  - description: "Recorded: completion choices have no `logprobs`."
    target: $.components.schemas.CreateCompletionResponse..required[?@ == 'logprobs']
    remove: true

  - description: "Recorded: embeddings come without `usage`."
    target: $.components.schemas.CreateEmbeddingResponse..required[?@ == 'usage']
    remove: true

  - description: "Recorded: the model list has no `object`."
    target: $.components.schemas.ListModelsResponse..required[?@ == 'object']
    remove: true

  - description: "Recorded: the usage of a Response has no `cache_write_tokens`."
    target: $.components.schemas.ResponseUsage..required[?@ == 'cache_write_tokens']
    remove: true

  - description: "Recorded: Open WebUI's own errors have no `error` object."
    target: $.components.schemas.ErrorResponse..required[?@ == 'error']
    remove: true

  - description: "Recorded: Open WebUI's own errors are under `detail`."
    target: $.components.schemas.ErrorResponse
    update:
      properties:
        detail: { $ref: "#/components/schemas/ErrorDetail", x-doc: What went wrong. }

  - description: "Recorded: an error passed on from another server can lack `param`."
    target: $.components.schemas.Error..required[?@ == 'param']
    remove: true

  - description: "Recorded: an error passed on from another server can have a number as its `code`."
    target: $.components.schemas.Error.properties.code.anyOf
    update: [{ type: integer }]

  - description: "Recorded: chat takes model settings under `params`, and for Ollama models under `options`."
    target: $.components.schemas.CreateChatCompletionRequest
    update:
      properties:
        params: { $ref: "#/components/schemas/ModelParams", x-doc: Settings that reach every kind of connection. }
        options:
          type: object
          additionalProperties: true
          x-doc: Native options for an Ollama model, passed on as given.

  - description: "Recorded: reasoning comes in `reasoning_content`."
    target: $.components.schemas['ChatCompletionResponseMessage', 'ChatCompletionStreamResponseDelta']
    update:
      properties:
        reasoning_content:
          anyOf: [{ type: string }, { type: "null" }]
          x-doc: The model's reasoning, apart from its answer.

  - description: "Recorded: usage from an Ollama model includes timings."
    target: $.components.schemas.CompletionUsage
    update:
      properties:
        total_duration: { type: integer, x-doc: Nanoseconds for the whole call. }
        load_duration: { type: integer, x-doc: Nanoseconds spent loading the model. }
        prompt_eval_duration: { type: integer, x-doc: Nanoseconds spent reading the prompt. }
        eval_duration: { type: integer, x-doc: Nanoseconds spent generating. }

  - description: "Recorded: models have a display name and say how they are connected."
    target: $.components.schemas.Model
    update:
      properties:
        name: { type: string, x-doc: The name shown in the web app. }
        connection_type: { type: string, x-doc: Whether the connection is `local` or `external`. }
        loaded: { type: boolean, x-doc: Whether an Ollama model is in memory. }

  - description: "Recorded: `detail` is a message, a list of faults or the error object of the server behind."
    target: $.components.schemas
    update:
      ModelParams:
        type: object
        x-doc: Settings that reach every kind of connection.
        properties:
          temperature: { type: number, x-doc: How random sampling is. }
          top_p: { type: number, x-doc: Sample from the likeliest tokens that add up to this probability. }
          seed: { type: integer, x-doc: Makes sampling repeatable. }
      ErrorDetail:
        x-doc: A message, a list of faults in the request, or the error of the server behind.
        oneOf:
          - { type: string }
          - { type: array, items: { $ref: "#/components/schemas/ValidationFault" } }
          - { $ref: "#/components/schemas/Error" }
      ValidationFault:
        type: object
        x-doc: One fault in a request.
        properties:
          type: { type: string, x-doc: The kind of fault. }
          loc: { type: array, items: { $ref: "#/components/schemas/PathStep" }, x-doc: The way to the faulty value. }
          msg: { type: string, x-doc: What is wrong with it. }
      PathStep: { x-doc: A key or a position., oneOf: [{ type: string }, { type: integer }] }
