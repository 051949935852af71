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

  - description: "Documented: the official client 3.77.0 has these names for the regions, and these base URLs."
    target: $
    update:
      x-backend:
        settings:
          data_residency:
            about: >-
              The region whose host gets every call: `us`, `eu`, `ae`, `au`, `in`, `jp` or `global`. It is an error together
              with a base URL.
            urls:
              global: https://api.openai.com/v1
              us: https://us.api.openai.com/v1
              eu: https://eu.api.openai.com/v1
              ae: https://ae.api.openai.com/v1
              au: https://au.api.openai.com/v1
              in: https://in.api.openai.com/v1
              jp: https://jp.api.openai.com/v1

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

  - description: "Documented: the official client 3.77.0 opens Live's three sockets here."
    target: $.paths
    update:
      /live/sessions#socket:
        get: { operationId: connectLive, x-rust-name: live.connect, x-shared: true, x-socket: true }
      /live/sessions/{session_id}/attach:
        get:
          operationId: connectLiveSideband
          x-rust-name: live.connect_sideband
          x-shared: true
          x-socket: true
          parameters: [{ name: session_id, in: path, required: true, schema: { type: string } }]
      /live/sessions/{session_id}/fork#socket:
        get:
          operationId: connectLiveFork
          x-rust-name: live.connect_fork
          x-shared: true
          x-socket: true
          parameters: [{ name: session_id, in: path, required: true, schema: { type: string } }]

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

  - description: >-
      Documented: the official client says that OpenAI has ended image variations (12 May 2026), Assistants and threads
      (26 August), videos (24 September), evals (30 November) and self-serve fine-tuning (15 December). Their methods
      stay until the spec drops them, and a call that is refused says so.
    target: $
    update:
      x-backend:
        hints:
          - path: /images/variations
            text: OpenAI ended image variations on 12 May 2026. Use `images().edit` with a prompt.
          - { path: /assistants, text: OpenAI ended Assistants on 26 August 2026. Use `responses()`. }
          - { path: /threads, text: OpenAI ended threads on 26 August 2026. Use `conversations()`. }
          - { path: /videos, text: OpenAI ended its video API on 24 September 2026. }
          - { path: /evals, text: OpenAI ended its evals API on 30 November 2026. }
          - { path: /fine_tuning, text: OpenAI ended self-serve fine-tuning on 15 December 2026. }

  - description: >-
      Documented: the official client marks two more as deprecated. `completions()` lost its base models on 28 September
      2026, and `audio().translations()` is to end on 26 February 2027.
    target: $
    update:
      x-backend:
        hints:
          - path: /completions
            kind: model_not_found
            text: OpenAI ended the base models of this endpoint on 28 September 2026. Use `chat()`.
          - path: /audio/translations
            status: 410
            text: OpenAI announced the end of this endpoint for 26 February 2027. Use a Realtime translation session.
