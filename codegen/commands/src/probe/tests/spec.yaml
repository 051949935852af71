# The parts of OpenAI's document that the probe reads, cut down.
openapi: 3.1.0
servers: [{ url: "https://api.example/v1" }]
paths:
  /chat/completions:
    post:
      operationId: createChatCompletion
      x-fields: { stream_options.include_usage: { stream-default: true } }
      responses:
        "200":
          content:
            application/json: { schema: { $ref: "#/components/schemas/Chat" } }
            text/event-stream: { schema: { $ref: "#/components/schemas/Chunk" } }
  /completions:
    post: { operationId: createCompletion, x-fields: { stream_options.include_usage: { stream-default: true } } }
  /completions#fim:
    post: { operationId: createFim, x-fields: { stream_options.include_usage: { stream-default: true } } }
  /embeddings: { post: { operationId: createEmbedding, x-fields: { encoding_format: { default: base64 } } } }
  /responses: { post: { operationId: createResponse } }
  /models: { get: { operationId: listModels } }
  /models/{model}: { get: { operationId: retrieveModel } }
components:
  schemas:
    Chat:
      type: object
      required: [id, created, choices]
      properties:
        id: { type: string }
        created: { type: integer }
        choices:
          type: array
          items:
            type: object
            required: [finish_reason]
            properties: { finish_reason: { type: string, enum: [stop, length] } }
    Chunk:
      allOf:
        - { type: object, required: [id, choices] }
        - properties:
            usage:
              anyOf: [{ type: object, required: [total], properties: { total: { type: integer } } }, { type: "null" }]
            part:
              oneOf:
                - { required: [type, text], properties: { type: { enum: [answer] }, text: { type: string } } }
                - { required: [type, text], properties: { type: { enum: [thought] }, text: { type: string } } }
    ErrorResponse:
      type: object
      required: [error]
      properties: { error: { $ref: "#/components/schemas/Error" } }
    Error:
      type: object
      required: [message, param, code]
      properties:
        message: { type: string }
        param: { anyOf: [{ type: string }, { type: "null" }] }
        code: { anyOf: [{ type: string }, { type: "null" }] }
