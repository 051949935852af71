overlay: 1.1.0
info: { title: What the official client has ahead of the spec and is no plain addition, version: "1" }
# The other lines under `left` in `ahead.json` need nothing here. `overlays/openai.yaml` has the deprecations, and another
# erratum the moved route of an eval run. A filter's number is sent as an integer if it is whole. The `name` that the last
# event of a call's arguments has lost is an `Option`.
actions:
  - description: A voice can be made from a description. That is a second form of the body, so it is a method of its own.
    target: $
    update:
      paths:
        /audio/voices#prompt:
          post:
            operationId: createVoiceFromPrompt
            x-rust-name: audio.voices.create_from_prompt
            requestBody:
              required: true
              content:
                multipart/form-data: { schema: { $ref: "#/components/schemas/VoicePromptRequest" } }
            responses:
              "200":
                content:
                  application/json: { schema: { $ref: "#/components/schemas/VoiceResource" } }
      components:
        schemas:
          VoicePromptRequest:
            type: object
            required: [type, name, prompt]
            properties:
              type: { type: string, enum: [prompt] }
              name: { type: string }
              prompt: { type: string }
              model: { type: string }
              script_hint: { type: string }

  - description: The client lists a session's user message twice, and the second is a narrower form of the first.
    target: >-
      $.paths['/agents/sessions'].post.requestBody..properties.input..anyOf[?@['$ref'] ==
      '#/components/schemas/AgentSessionInputMessageParam']
    remove: true
  - description: Its assistant message takes a list of either kind of text, which only the elements tell apart.
    target: $.components.schemas.AgentSessionCreateAssistantMessageParam.properties.content.anyOf[?@.items]
    remove: true
  - description: So it takes one list of both.
    target: $.components.schemas.AgentSessionCreateAssistantMessageParam.properties.content.anyOf
    update:
      - type: array
        items:
          anyOf:
            - $ref: "#/components/schemas/AgentSessionCreateInputTextParam"
            - $ref: "#/components/schemas/AgentOutputText"

  - description: The client has one set of fields for both bodies of an image edit. These go only with JSON.
    target: $.components.schemas.CreateImageEditRequest.properties['images', 'previous_request_id', 'store']
    remove: true
  - description: And this is a file, so it goes only with the form.
    target: $.components.schemas.EditImageBodyJsonParam.properties.markup
    remove: true
  - description: An edit that continues a stored one has no images. They stay an argument, and an empty list is left out.
    target: $.paths['/images/edits'].post
    update:
      x-rules: [{ path: images, omit-empty: true }]

  - description: The client lists two kinds of function among an update's tools. One is only for the inside of a namespace.
    target: >-
      $.components.schemas['ToolDefinitionParam', 'BetaToolDefinitionParam'].anyOf[?@['$ref'] ==
      '#/components/schemas/FunctionToolParam' || @['$ref'] == '#/components/schemas/BetaFunctionToolParam']
    remove: true
