overlay: 1.1.0
info: { title: OpenAI, version: "1" }
x-extends: [openai-models, realtime-sockets, responses-socket]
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

  - description: >-
      Documented: regions such as `eu.api.openai.com` serve the same API, and so do the hosts for client certificates.
    target: $
    update:
      x-backend:
        hosts: ["*.api.openai.com"]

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

  - description: "Unconfirmed: nothing shows that an unknown key inside a message is refused."
    target: $.paths['/chat/completions'].post['x-history']
    remove: true

  - description: "Documented: a message has no place for other vendors' reasoning."
    target: $.paths['/chat/completions'].post
    update:
      x-rules:
        - { path: "messages[role=assistant].reasoning", leave-out: true }
        - { path: "messages[role=assistant].reasoning_content", leave-out: true }
        - { path: "messages[role=assistant].reasoning_details", leave-out: true }
        - { path: "messages[role=assistant].extra_content", leave-out: true }
        - { path: "messages[role=assistant].tool_calls[].extra_content", leave-out: true }

  - description: "Documented: chat has no part for audio or video at a URL."
    target: $.paths['/chat/completions'].post
    update:
      x-rules:
        - { path: "messages[].content[]", support: refused, only: [audio_url, video_url] }
