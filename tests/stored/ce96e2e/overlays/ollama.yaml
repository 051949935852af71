overlay: 1.1.0
info: { title: Ollama, version: "1" }
actions:
  - description: "Recorded: the API is under `/v1`, on port 11434."
    target: $.servers[0]
    update: { url: "http://localhost:11434/v1" }

  - description: "Recorded: no key is checked, though one in `OLLAMA_API_KEY` is sent for the sake of proxies."
    target: $
    update:
      x-backend:
        name: ollama
        title: Ollama
        env: { api-key: [OLLAMA_API_KEY], base-url: [OLLAMA_BASE_URL] }

  - description: >-
      Recorded: chat, completions, embeddings, models and the creation of Responses are served, and routes for images
      and transcription exist but were not tried.
    target: >-
      $.paths.*[?@.operationId && @.operationId != 'createChatCompletion' && @.operationId != 'createCompletion'
      && @.operationId != 'createFim' && @.operationId != 'createResponse' && @.operationId != 'createEmbedding'
      && @.operationId != 'listModels' && @.operationId != 'retrieveModel' && @.operationId != 'createImage'
      && @.operationId != 'createTranscription']
    remove: true

  - description: >-
      Recorded: a model must be pulled first, `suffix` needs a model that supports it, and a full queue gives 503.
    target: $
    update:
      x-backend:
        hints:
          - { kind: model_not_found, text: Fetch the model with `ollama pull`; `ollama list` shows those installed. }
          - kind: invalid_request
            message: does not support insert
            text: >-
              This model's template takes no suffix. Use a code model that does, or write the tokens yourself in a raw
              completion.
          - { kind: endpoint_not_found, text: The base URL should end in /v1. }
          - kind: unavailable
            status: 503
            text: If the queue is full, send fewer calls at once or raise OLLAMA_MAX_QUEUE.

  - description: >-
      Recorded: only `max_tokens` caps a reply, and a `developer` message can be lost unless it is sent as `system`.
    target: $.paths['/chat/completions'].post
    update:
      x-fields:
        max_completion_tokens: { rename: max_tokens }
        "messages[].role": { values: { developer: system } }

  - description: "Recorded: `tool_choice`, `n` and `logit_bias` have no effect on chat."
    target: $.paths['/chat/completions'].post
    update:
      x-fields:
        tool_choice: { support: ignored, except: [auto] }
        "n": { support: ignored, except: [1] }
        logit_bias: { support: ignored }

  - description: "Recorded: a `reasoning_effort` of `minimal` is rejected."
    target: $.paths['/chat/completions'].post
    update:
      x-fields:
        reasoning_effort: { support: refused, only: [minimal] }

  - description: "Recorded: `echo`, `logprobs`, `n` and `logit_bias` have no effect on completions."
    target: $.paths['/completions'].post
    update:
      x-fields:
        echo: { support: ignored, only: [true] }
        logprobs: { support: ignored }
        logit_bias: { support: ignored }
        "n": { support: ignored, except: [1] }

  - description: "Recorded: `previous_response_id` has no effect."
    target: $.paths['/responses'].post
    update:
      x-fields:
        previous_response_id: { support: ignored }

  - description: >-
      Recorded: `/api/generate` with `raw: true` continues a prompt without the model's chat template, and streams JSON
      lines.
    target: $.paths
    update:
      /api/generate:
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
    target: $.paths['/api/generate'].post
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
    target: $.paths['/api/generate'].post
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
    target: $.paths['/api/generate'].post
    update:
      x-fields:
        logprobs: { support: refused }

  - description: "Documented: a raw completion answers in Ollama's own shape, which is read as an ordinary completion."
    target: $.paths['/api/generate'].post
    update:
      x-reply:
        /choices/0/text: /response
        /choices/0/finish_reason: /done_reason
        /usage/prompt_tokens: /prompt_eval_count
        /usage/completion_tokens: /eval_count

  - description: "Recorded: choices can lack `logprobs`."
    target: $.components.schemas['CreateChatCompletionResponse', 'CreateCompletionResponse']..required[?@ == 'logprobs']
    remove: true

  - description: "Recorded: messages have no `refusal`."
    target: $.components.schemas.ChatCompletionResponseMessage..required[?@ == 'refusal']
    remove: true

  - description: "Recorded: an empty prompt only loads the model, and finishes with `load`."
    target: $.components.schemas.CreateCompletionResponse.properties.choices.items.properties.finish_reason..['enum']
    update: [load]

  - description: "Recorded: the usage of a Response has no `cache_write_tokens`."
    target: $.components.schemas.ResponseUsage..required[?@ == 'cache_write_tokens']
    remove: true

  - description: "Recorded: a Response has null usage until it ends."
    target: $.components.schemas.Response..properties.usage
    update: { nullable: true }

  - description: "Recorded: the event that ends a function call's arguments has no `name`."
    target: $.components.schemas.ResponseFunctionCallArgumentsDoneEvent..required[?@ == 'name']
    remove: true

  - description: "Recorded: reasoning comes in `reasoning`."
    target: $.components.schemas['ChatCompletionResponseMessage', 'ChatCompletionStreamResponseDelta']
    update:
      properties:
        reasoning:
          anyOf: [{ type: string }, { type: "null" }]
          x-doc: The model's reasoning, apart from its answer.

  - description: "Recorded: tool calls have an `index` outside streams too."
    target: $.components.schemas.ChatCompletionMessageToolCall
    update:
      properties:
        index: { type: integer, x-doc: The position of this call in its message. }
