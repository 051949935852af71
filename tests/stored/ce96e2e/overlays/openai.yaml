overlay: 1.1.0
info: { title: OpenAI, version: "1" }
actions:
  - description: "Documented: the key is in `OPENAI_API_KEY`, and admin operations use the one in `OPENAI_ADMIN_KEY`."
    target: $
    update:
      x-backend:
        name: openai
        title: OpenAI
        rust-name: OpenAi
        key-required: true
        env: { api-key: [OPENAI_API_KEY], admin-key: [OPENAI_ADMIN_KEY], base-url: [OPENAI_BASE_URL] }

  - description: "Documented: two optional headers choose the organization and the project."
    target: $
    update:
      x-backend:
        settings:
          organization:
            about: The organization that calls are billed to.
            env: [OPENAI_ORG_ID]
            header: OpenAI-Organization
          project: { about: The project that calls belong to., env: [OPENAI_PROJECT_ID], header: OpenAI-Project }

  - description: "Unconfirmed: chat rejects fields that it does not know."
    target: $.paths['/chat/completions'].post
    update: { x-unknown-fields: refused }
