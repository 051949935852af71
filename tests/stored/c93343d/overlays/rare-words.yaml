overlay: 1.1.0
info: { title: The words that the other overlays here do not use, version: "1" }
x-extends: [reranking, realtime-sockets]
actions:
  - description: "Documented: the server is made up."
    target: $.servers[0]
    update: { url: "https://rare.example/v1" }
  - description: "Documented: it has these names, variables, headers and errors."
    target: $
    update:
      x-backend:
        name: rare
        title: Rare
        rust-name: RareWords
        aliases: [rare-alias]
        hosts: ["*.rare.example"]
        versions: [Rare 1.0]
        lacks: [/organization]
        env: { api-key: [RARE_API_KEY], admin-key: [RARE_ADMIN_KEY], base-url: [RARE_BASE_URL] }
        settings:
          space: { about: The space that pays., field: rare_space_id }
        headers:
          request-id: [rare-request-id]
          limit-requests: [rare-limit-requests]
          remaining-requests: [rare-remaining-requests]
          reset-requests: [rare-reset-requests]
          limit-tokens: [rare-limit-tokens]
          remaining-tokens: [rare-remaining-tokens]
          reset-tokens: [rare-reset-tokens]
        errors:
          - { kind: model_not_found, phrase: has left us, subject: rare engine }
          - { kind: quota, phrase: spent, and: rare budget }
        hints:
          - { kind: endpoint_not_found, odd-base-url: true, text: A rare hint. }
      x-rust:
        types: { "submitJob:request": RareOrder }
        prefixes: { Draft: Rare }
        variants: { RareInput.Text: RareLine }
  - description: "Documented: chat has these rules."
    target: $.paths['/chat/completions'].post
    update:
      x-headers: { rare-fixed-header: "1" }
      x-rules:
        - { path: seed, as-text: true }
        - { path: stop, as-list: true }
        - { path: tools, omit-empty: true }
        - { path: user, when: { streaming: true, pinned: false }, rename: rare_streaming_user }
        - { path: reasoning_effort, values: { minimal: rare_low }, changes-meaning: true }
        - { path: response_format.json_schema.schema, without-keywords: [rareKeyword] }
        - { path: response_format, when: { model: [rare-json*] }, answer-by: json }
        - { path: response_format, when: { model: [rare-tool*] }, answer-by: tool }
        - path: top_p
          when: { fields: { temperature: set, tools: empty, model: { like: [rare-like*] } } }
          unless: { fields: { user: { unlike: [rare-unlike*] } } }
          support: refused
      x-reply:
        /created: { from: /rare_time, decode: time }
        /usage/completion_tokens_details/reasoning_tokens: { from: /usage/total_tokens, minus: [/usage/rare_seen] }
  - description: "Documented: vectors come as bytes."
    target: $.paths['/embeddings'].post
    update:
      x-reply:
        /data/*/embedding: { from: /data/*/rare_bytes, decode: int8 }
  - description: "Documented: files come in one page."
    target: $.paths['/files'].get
    update: { x-paging: none }
  - description: "Documented: batches have a cursor."
    target: $.paths['/batches'].get
    update:
      x-paging: { cursor: { parameter: rare_cursor, field: rare_next } }
  - description: "Documented: `n` is at most 4."
    target: $.components.schemas.CreateChatCompletionRequest..properties.n
    x-export-only: true
    update: { maximum: 4 }
  - description: "Documented: a job has this form."
    target: $.components.schemas
    update:
      DraftJob:
        type: object
        x-doc: A rare job.
        required: [id]
        properties:
          id: { type: string }
          status: { type: string, enum: [rare_waiting, rare_done] }
          text: { type: string, x-payload: true }
          steps: { type: integer, x-payload: required }
          ticket: { type: string, x-secret: true }
          options: { type: string, x-coerce: json-text }
          place: { type: array, items: { type: number }, x-coerce: vector }
      RareInput:
        oneOf: [{ type: string }, { type: array, items: { type: string } }]
      RareProgress: { type: object }
  - description: "Documented: an event of a job has the form of the job."
    target: $.components.schemas.RareProgress
    copy: $.components.schemas.DraftJob
  - description: "Documented: an event has a type too."
    target: $.components.schemas.RareProgress.properties
    update:
      type: { type: string }
  - description: "Documented: it runs jobs."
    target: $.paths
    update:
      /jobs:
        post:
          operationId: submitJob
          x-rust-name: rare_submit
          x-doc: Submits a rare job.
          x-repeatable: true
          x-lasting-fields: [rare_keep]
          x-unknown-fields: refused
          x-history: ["rare_earlier[]"]
          x-stream-switch: { rare_live: true }
          x-stream-folds: false
          x-stream-ends: [rare.finished]
          x-text-reply: { when: format, in: [rare_plain], field: text }
          requestBody:
            content:
              application/json:
                schema:
                  type: object
                  required: [input]
                  properties:
                    input: { $ref: "#/components/schemas/RareInput" }
                    format: { type: string }
                    rare_keep: { type: boolean }
                    rare_live: { type: boolean }
                    rare_earlier: { type: array, items: { $ref: "#/components/schemas/DraftJob" } }
          responses:
            "200":
              description: The job.
              content:
                application/json: { schema: { $ref: "#/components/schemas/DraftJob" } }
                text/event-stream: { schema: { $ref: "#/components/schemas/RareProgress" } }
      /jobs/{id}:
        get:
          operationId: getJob
          x-wait: { while: [rare_waiting], until: [rare_done], status-optional: true }
          parameters: [{ in: path, name: id, required: true, schema: { type: string } }]
          responses:
            "200":
              description: The job.
              content:
                application/json: { schema: { $ref: "#/components/schemas/DraftJob" } }
      /jobs/{id}/film:
        get:
          operationId: getFilm
          x-gives-media: true
          parameters: [{ in: path, name: id, required: true, schema: { type: string } }]
          responses:
            "200":
              description: The film.
              content:
                video/mp4: { schema: { type: string, format: binary } }
  - description: "Documented: it has the socket of Responses."
    target: $.paths
    update:
      /responses#socket:
        get: { operationId: connectResponses, x-rust-name: responses.connect, x-shared: true, x-socket: true }
