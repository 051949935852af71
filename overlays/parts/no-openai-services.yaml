overlay: 1.1.0
info: { title: For a backend without the services that only OpenAI runs, version: "1" }
actions:
  - description: >-
      Unconfirmed: no source shows managed agents, their vaults, Live, decisions, safety alerts, webhook endpoints,
      voices made from a prompt or the deletion of a voice.
    target: $
    update:
      x-backend:
        lacks: [/agents, /vaults, /live, /decisions, /safety, /webhook_endpoints, /webhook_event_types,
          deleteAudioVoices, createVoiceFromPrompt]
