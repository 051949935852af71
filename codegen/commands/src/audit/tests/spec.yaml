# Stands for OpenAI's spec.
openapi: 3.1.0
info: { title: Small, version: "1" }
servers: [{ url: "https://api.small.example/v1" }]
paths:
  /chat/completions:
    post:
      operationId: chat
      requestBody:
        content: { application/json: { schema: { $ref: "#/components/schemas/ChatRequest" } } }
      responses:
        "200":
          description: An answer.
          content:
            application/json: { schema: { $ref: "#/components/schemas/Answer" } }
            text/event-stream: { schema: { $ref: "#/components/schemas/Chunk" } }
  /speech:
    post:
      operationId: speak
      requestBody:
        content:
          application/json:
            schema: { type: object, properties: { input: { type: string }, voice: { type: string } } }
      responses:
        "200": { description: Audio., content: { audio/mpeg: {} } }
  /files:
    get:
      operationId: listFiles
      parameters: [{ in: query, name: after, schema: { type: string } }]
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema:
                type: object
                properties: { data: { type: array, items: { $ref: "#/components/schemas/File" } } }
    post:
      operationId: upload
      requestBody:
        content:
          multipart/form-data:
            schema:
              type: object
              properties: { file: { type: string, format: binary }, tags: { type: array, items: { type: string } } }
      responses:
        "200": { description: It., content: { application/json: { schema: { $ref: "#/components/schemas/File" } } } }
  /files/{file_id}:
    delete:
      operationId: deleteFile
      responses:
        "204": { description: Gone. }
components:
  schemas:
    ChatRequest:
      allOf:
        - { $ref: "#/components/schemas/Sampling" }
        - type: object
          properties:
            model: { type: string }
            messages: { type: array, items: { $ref: "#/components/schemas/Message" } }
            effort: { type: string, enum: [low, high], default: low }
            stream: { type: boolean }
    Sampling:
      type: object
      properties:
        seed: { anyOf: [{ type: integer }, { type: "null" }] }
        stop: { oneOf: [{ type: string }, { type: array, items: { type: string } }] }
    Message:
      oneOf:
        - { type: object, properties: { role: { const: developer }, text: { type: string } } }
        - { type: object, properties: { role: { const: user }, text: { type: string }, name: { type: string } } }
    Answer:
      type: object
      properties:
        text: { type: string }
        tokens: { type: integer }
        ending: { type: string, enum: [stop, length] }
    Chunk:
      type: object
      properties: { delta: { type: string } }
    File:
      type: object
      properties: { id: { type: string }, bytes: { type: integer } }
