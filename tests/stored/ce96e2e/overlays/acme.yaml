overlay: 1.1.0
info: { title: Acme's gateway, version: "1" }
actions:
  - description: Each site runs its own gateway, under `/llm/v1`.
    target: $.servers[0]
    update: { url: /llm/v1 }
  - description: It needs a key, and bills a team.
    target: $
    update:
      x-backend:
        name: acme
        title: Acme
        key-required: true
        env: { api-key: [ACME_API_KEY], base-url: [ACME_BASE_URL] }
        settings:
          team: { about: The team that pays., env: [ACME_TEAM], header: Acme-Team }
  - description: Only chat and the model list are served.
    target: >-
      $.paths.*[?@.operationId && @.operationId != 'createChatCompletion' && @.operationId != 'listModels']
    remove: true
  - description: The token cap is `max_output`, and `seed` has no effect.
    target: $.paths['/chat/completions'].post
    update:
      x-fields:
        max_completion_tokens: { rename: max_output }
        seed: { support: ignored }
  - description: Chat takes a priority.
    target: $.components.schemas.CreateChatCompletionRequest
    update:
      properties:
        priority: { type: string, enum: [low, high], x-doc: Which queue the request joins. }
  - description: A reply says what it cost.
    target: $.components.schemas.CreateChatCompletionResponse
    update:
      properties:
        cost_cents: { type: integer }

  - description: The gateway prices a chat request, lists a team's budgets, and redacts text as a stream.
    target: $.paths
    update:
      /quote:
        post:
          operationId: quote
          x-repeatable: true
          requestBody:
            content:
              application/json: { schema: { $ref: "#/components/schemas/CreateChatCompletionRequest" } }
          responses:
            "200":
              description: The price.
              content:
                application/json:
                  schema: { type: object, required: [cents], properties: { cents: { type: integer } } }
      /teams/{team}/budgets:
        get:
          operationId: listBudgets
          parameters:
            - { in: path, name: team, required: true, schema: { type: string } }
            - { in: query, name: year, schema: { type: integer } }
          responses:
            "200":
              description: The budgets.
              content:
                application/json:
                  schema:
                    type: object
                    required: [data]
                    properties: { data: { type: array, items: { $ref: "#/components/schemas/Budget" } } }
      /redact:
        post:
          operationId: redact
          requestBody:
            content:
              application/json:
                schema:
                  type: object
                  required: [input]
                  properties:
                    input: { oneOf: [{ type: string }, { type: array, items: { type: string } }] }
          responses:
            "200":
              description: The text without names.
              content:
                application/json: { schema: { $ref: "#/components/schemas/Redacted" } }
                text/event-stream: { schema: { $ref: "#/components/schemas/Redacted" } }
  - description: What those operations answer with.
    target: $.components.schemas
    update:
      Budget: { type: object, required: [id], properties: { id: { type: string } } }
      Redacted: { type: object, required: [text], properties: { text: { type: string } } }
