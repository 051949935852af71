overlay: 1.1.0
info: { title: vLLM, version: "1" }
actions:
  - description: "Documented: the API is under `/v1`, on port 8000 by default."
    target: $.servers[0]
    update: { url: "http://localhost:8000/v1" }

  - description: >-
      Documented: a bearer key is needed only if the server was started with one, and is read from `VLLM_API_KEY`.
    target: $
    update:
      x-backend:
        name: vllm
        title: vLLM
        env: { api-key: [VLLM_API_KEY], base-url: [VLLM_BASE_URL] }

  - description: >-
      Documented: chat, completions, Responses, embeddings, transcription, translation and the model list are served.
    target: >-
      $.paths.*[?@.operationId && @.operationId != 'createChatCompletion' && @.operationId != 'createCompletion'
      && @.operationId != 'createFim' && @.operationId != 'createResponse' && @.operationId != 'getResponse'
      && @.operationId != 'cancelResponse' && @.operationId != 'createEmbedding'
      && @.operationId != 'createTranscription' && @.operationId != 'createTranslation'
      && @.operationId != 'listModels']
    remove: true

  - description: "Documented: automatic tool choice is a server option, and `suffix` works only on some models."
    target: $
    update:
      x-backend:
        hints:
          - kind: invalid_request
            message: tool choice
            text: Start vLLM with `--enable-auto-tool-choice` and a `--tool-call-parser` that suits the model.
          - kind: invalid_request
            message: suffix
            text: vLLM takes a suffix only for models that it can render fill-in-the-middle prompts for.
          - { kind: model_not_found, text: Use a name from the model list. }

  - description: "Documented: `user` has no effect on chat."
    target: $.paths['/chat/completions'].post
    update:
      x-fields:
        user: { support: ignored }

  - description: "Documented: generation can finish with `abort`, `error` or `repetition`."
    target: >-
      $.components.schemas['CreateChatCompletionResponse', 'CreateChatCompletionStreamResponse',
      'CreateCompletionResponse'].properties.choices.items.properties.finish_reason..['enum']
    update: [abort, error, repetition]

  - description: "Documented: `finish_reason` can be null outside streams too."
    target: $.components.schemas.CreateChatCompletionResponse.properties.choices.items.properties.finish_reason
    update: { nullable: true }

  - description: "Documented: `system_fingerprint` can be null."
    target: >-
      $.components.schemas['CreateChatCompletionResponse', 'CreateChatCompletionStreamResponse',
      'CreateCompletionResponse'].properties.system_fingerprint
    update: { nullable: true }

  - description: "Documented: `annotations` and `function_call` can be null."
    target: $.components.schemas.ChatCompletionResponseMessage.properties['annotations', 'function_call']
    update: { nullable: true }

  - description: "Documented: the completion count and both details of usage can be null."
    target: >-
      $.components.schemas.CompletionUsage.properties['completion_tokens', 'completion_tokens_details',
      'prompt_tokens_details']
    update: { nullable: true }

  - description: "Documented: the `code` of an error is the HTTP status, as a number."
    target: $.components.schemas.Error.properties.code.anyOf
    update: [{ type: integer }]

  - description: >-
      Documented: chat and completions take more sampling settings, output constraints and scheduling fields.
    target: $.components.schemas['CreateChatCompletionRequest', 'CreateCompletionRequest']
    update:
      properties:
        top_k: { type: integer, x-doc: Sample from this many of the likeliest tokens. }
        min_p: { type: number, x-doc: Drop tokens whose probability is below this share of the likeliest one. }
        repetition_penalty: { type: number, x-doc: "Above 1, makes tokens that already appeared less likely." }
        length_penalty: { type: number, x-doc: How beam search weighs length. }
        use_beam_search: { type: boolean, x-doc: Search with beams instead of sampling. }
        min_tokens: { type: integer, x-doc: Generate at least this many tokens. }
        stop_token_ids: { type: array, items: { type: integer }, x-doc: Tokens that end the output. }
        allowed_token_ids: { type: array, items: { type: integer }, x-doc: The only tokens that may be generated. }
        ignore_eos: { type: boolean, x-doc: Keep generating past the end-of-sequence token. }
        skip_special_tokens: { type: boolean, x-doc: Leave special tokens out of the text. }
        include_stop_str_in_output: { type: boolean, x-doc: Keep the stop string in the text. }
        prompt_logprobs: { type: integer, x-doc: Report this many log probabilities for each prompt token. }
        return_token_ids: { type: boolean, x-doc: Report token ids beside the text. }
        truncate_prompt_tokens: { type: integer, x-doc: Cut the prompt down to this many tokens. }
        structured_outputs:
          $ref: "#/components/schemas/StructuredOutputs"
          x-doc: A constraint that the output must meet.
        priority: { type: integer, x-doc: Lower values are scheduled first. }
        request_id: { type: string, x-doc: Your own id for this call. }
        cache_salt: { type: string, x-doc: Shares the prefix cache only with calls that have the same salt. }
        vllm_xargs: { type: object, additionalProperties: true, x-doc: Arguments for server extensions. }

  - description: "Documented: chat takes settings for its template and for reasoning."
    target: $.components.schemas.CreateChatCompletionRequest
    update:
      properties:
        chat_template: { type: string, x-doc: A Jinja template to use in place of the default. }
        chat_template_kwargs: { type: object, additionalProperties: true, x-doc: Variables for the chat template. }
        add_generation_prompt: { type: boolean, x-doc: End the prompt with the start of an assistant turn. }
        continue_final_message: { type: boolean, x-doc: Continue the last message instead of starting another. }
        documents:
          type: array
          items: { type: object, additionalProperties: { type: string } }
          x-doc: Documents for a template that supports retrieval.
        echo: { type: boolean, x-doc: "Repeat the last message before the answer, if they have the same role." }
        bad_words: { type: array, items: { type: string }, x-doc: Words that must not be generated. }
        include_reasoning: { type: boolean, x-doc: Whether reasoning is returned. }
        thinking_token_budget: { type: integer, x-doc: The most tokens to spend on reasoning. }

  - description: "Documented: a stream can report usage in every chunk."
    target: $.components.schemas.ChatCompletionStreamOptions..[?@.properties.include_usage]
    update:
      properties:
        continuous_usage_stats: { type: boolean, x-doc: Put the usage so far in every chunk. }

  - description: "Documented: embeddings can cut their input and skip the final activation."
    target: $.components.schemas.CreateEmbeddingRequest
    update:
      properties:
        truncate_prompt_tokens: { type: integer, x-doc: Cut the prompt down to this many tokens. }
        use_activation: { type: boolean, x-doc: Whether the pooled vector goes through its activation. }

  - description: "Documented: an assistant message can carry its `reasoning` back."
    target: $.components.schemas.ChatCompletionRequestAssistantMessage
    update:
      properties:
        reasoning: { anyOf: [{ type: string }, { type: "null" }], x-doc: The reasoning that came with this turn. }

  - description: "Documented: reasoning comes in `reasoning`."
    target: $.components.schemas['ChatCompletionResponseMessage', 'ChatCompletionStreamResponseDelta']
    update:
      properties:
        reasoning:
          anyOf: [{ type: string }, { type: "null" }]
          x-doc: The model's reasoning, apart from its answer.

  - description: "Documented: choices say what stopped them, and can list their tokens."
    target: >-
      $.components.schemas['CreateChatCompletionResponse', 'CreateChatCompletionStreamResponse',
      'CreateCompletionResponse'].properties.choices.items
    update:
      properties:
        stop_reason:
          anyOf: [{ $ref: "#/components/schemas/StopReason" }, { type: "null" }]
          x-doc: The stop string or token that was met.
        token_ids:
          anyOf: [{ type: array, items: { type: integer } }, { type: "null" }]
          x-doc: The generated tokens, if asked for.

  - description: "Documented: chat can list the prompt's tokens."
    target: $.components.schemas['CreateChatCompletionResponse', 'CreateChatCompletionStreamResponse']
    update:
      properties:
        prompt_token_ids:
          anyOf: [{ type: array, items: { type: integer } }, { type: "null" }]
          x-doc: The tokens of the prompt, if asked for.

  - description: "Documented: chat can report the prompt's log probabilities."
    target: $.components.schemas.CreateChatCompletionResponse
    update:
      properties:
        prompt_logprobs:
          anyOf:
            - { type: array, items: { anyOf: [{ $ref: "#/components/schemas/PromptLogprobs" }, { type: "null" }] } }
            - { type: "null" }
          x-doc: One entry for each prompt token, if asked for.

  - description: "Documented: models report their origin and context size."
    target: $.components.schemas.Model
    update:
      properties:
        root: { anyOf: [{ type: string }, { type: "null" }], x-doc: Where the weights came from. }
        parent: { anyOf: [{ type: string }, { type: "null" }], x-doc: The base model of an adapter. }
        max_model_len: { anyOf: [{ type: integer }, { type: "null" }], x-doc: The context size. }

  - description: >-
      Documented: `structured_outputs` takes one constraint, such as a schema, a pattern, a list of choices or a
      grammar.
    target: $.components.schemas
    update:
      StructuredOutputs:
        type: object
        x-doc: A constraint on the output. Set one field.
        properties:
          json: { type: object, additionalProperties: true, x-doc: A JSON Schema to follow. }
          regex: { type: string, x-doc: A regular expression to match. }
          choice: { type: array, items: { type: string }, x-doc: The only answers allowed. }
          grammar: { type: string, x-doc: A grammar to follow. }
          json_object: { type: boolean, x-doc: Allow any JSON object. }
          structural_tag: { type: string, x-doc: "A structural tag specification, as JSON text." }
      StopReason: { x-doc: "A stop string, or the id of a stop token.", oneOf: [{ type: string }, { type: integer }] }
      PromptLogprobs:
        type: object
        additionalProperties: { $ref: "#/components/schemas/PromptLogprob" }
        x-doc: The candidates at one position, by token id.
      PromptLogprob:
        type: object
        x-doc: How likely one token was.
        properties:
          logprob: { type: number, x-doc: Its log probability. }
          rank: { anyOf: [{ type: integer }, { type: "null" }], x-doc: Its place among the candidates. }
          decoded_token: { anyOf: [{ type: string }, { type: "null" }], x-doc: Its text. }

  - description: "Documented: `/tokenize` is served at the root."
    target: $.paths
    update:
      /tokenize:
        post:
          operationId: tokenize
          x-doc: Splits a prompt or a conversation into the model's token ids.
          x-at-root: true
          x-repeatable: true
          requestBody:
            required: true
            content: { application/json: { schema: { $ref: "#/components/schemas/TokenizeRequest" } } }
          responses:
            "200":
              description: Success.
              content: { application/json: { schema: { $ref: "#/components/schemas/TokenizeReply" } } }

  - description: "Documented: tokenizing takes `prompt` or `messages`, and gives token ids and their count."
    target: $.components.schemas
    update:
      TokenizeRequest:
        type: object
        x-doc: What to split into tokens. Set `prompt` or `messages`.
        properties:
          model: { type: string, x-doc: The model whose tokenizer is used. }
          prompt: { type: string, x-doc: Plain text. }
          messages:
            type: array
            items: { $ref: "#/components/schemas/ChatCompletionRequestMessage" }
            x-doc: A conversation, which goes through the chat template.
          add_special_tokens: { type: boolean, x-doc: Add tokens such as the one that starts a sequence. }
          return_token_strs: { type: boolean, x-doc: Report the text of each token too. }
      TokenizeReply:
        type: object
        x-doc: The tokens of a prompt.
        required: [tokens]
        properties:
          tokens: { type: array, items: { type: integer }, x-payload: true, x-doc: "The token ids, in order." }
          count: { type: integer, x-doc: How many there are. }
          max_model_len: { type: integer, x-doc: The context size of the model. }
          token_strs:
            anyOf: [{ type: array, items: { type: string } }, { type: "null" }]
            x-doc: The text of each token, if asked for.

  - description: "Documented: `/rerank` is served at the root."
    target: $.paths
    update:
      /rerank:
        post:
          operationId: rerank
          x-doc: Scores documents by how well they answer a query.
          x-at-root: true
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
        required: [query, documents]
        properties:
          model: { type: string, x-doc: The reranking model. }
          query: { type: string, x-doc: What the documents should answer. }
          documents: { type: array, items: { type: string }, x-doc: The texts to score. }
          top_n: { type: integer, x-doc: Return only this many of the best. }
          return_documents: { type: boolean, x-doc: Send each document back with its score. }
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
          id: { type: string, x-doc: The id of this call. }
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
          prompt_tokens: { type: integer, x-doc: Tokens read. }
          total_tokens: { type: integer, x-doc: Tokens in all. }
      RerankDocument:
        type: object
        x-doc: A document sent back with its score.
        properties:
          text: { anyOf: [{ type: string }, { type: "null" }], x-doc: The text of the document. }
