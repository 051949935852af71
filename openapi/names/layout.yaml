overlay: 1.1.0
info: { title: Rust names, version: "1" }
actions:
  - description: Accessors and methods follow the official clients. Most come from the path alone.
    target: $
    update:
      x-rust:
        resources:
          /chat/completions: chat
          /organization: admin
          /organization/admin_api_keys: admin.api_keys
          /projects: admin.projects
          /fine_tuning/alpha/graders: fine_tuning.graders
          data_retention: resource
          spend_limit: resource
          speech: resource
          input_tokens: action
        families: { threads: assistants, content_provenance_checks: content-provenance }
        # Of the families that use a type, the first in this list has it in its folder.
        homes: [files, uploads, audio, images, chat, completions, vector-stores, containers, responses, conversations,
          assistants, realtime, fine-tuning, evals]
        methods:
          createImage: images.generate
          createImageEdit: images.edit
          createImageVariation: images.create_variation
          createSpeech: audio.speech.create
          createThreadAndRun: threads.create_and_run
          submitToolOuputsToRun: threads.runs(thread_id).submit_tool_outputs
          cancelEvalRun: evals.runs(eval_id).cancel
          listFilesInVectorStoreBatch: vector_stores.file_batches(vector_store_id).list_files
          listFineTuningEvents: fine_tuning.jobs.list_events
          CreateVideoEdit: videos.edit
          CreateVideoExtend: videos.extend
          Getinputtokencounts: responses.count_input_tokens
          beta_Getinputtokencounts: responses_beta.count_input_tokens
          usage-costs: admin.usage.costs
          usage-audio-speeches: admin.usage.audio_speeches
          usage-audio-transcriptions: admin.usage.audio_transcriptions
          usage-code-interpreter-sessions: admin.usage.code_interpreter_sessions
          usage-completions: admin.usage.completions
          usage-embeddings: admin.usage.embeddings
          usage-file-search-calls: admin.usage.file_search_calls
          usage-images: admin.usage.images
          usage-moderations: admin.usage.moderations
          usage-vector-stores: admin.usage.vector_stores
          usage-web-search-calls: admin.usage.web_search_calls
          retrieve-project-hosted-tool-permissions: admin.projects.hosted_tool_permissions(project_id).retrieve
          update-project-hosted-tool-permissions: admin.projects.hosted_tool_permissions(project_id).update
          update-project-model-permissions: admin.projects.model_permissions(project_id).update

  - description: A Response tells why it ended in chat's words, so its family needs that enum too.
    target: $.components.schemas
    update:
      ResponseFinishReason: { type: string, enum: [stop, length, tool_calls, content_filter] }

  - description: Schemas that no operation reaches.
    target: $
    update:
      x-rust:
        roots:
          core: { received: [Error] }
          realtime:
            sent: [RealtimeClientEvent*, RealtimeTranslationClientEvent]
            received: [RealtimeServerEvent*, RealtimeTranslationServerEvent]
          responses: { sent: [ResponsesClientEventResponseCreate], received: [ResponseWsError, ResponseFinishReason] }
          responses-beta:
            sent: [BetaResponsesClientEvent]
            received: [BetaResponseInjectCreatedEvent, BetaResponseInjectFailedEvent, BetaResponseWsError]
          realtime-beta: { sent: [RealtimeBetaClientEvent*], received: [RealtimeBetaServerEvent*] }

  - description: >-
      The beta of Responses is the stable API with additions, so both use one set of types. The beta of Realtime is an
      older protocol, which shares a type only where it says nothing that the stable one cannot.
    target: $
    update:
      x-rust:
        twins:
          responses-beta: { of: responses, widens: true }
          realtime-beta: { of: realtime }

  - description: The spec describes this backend's API, so it loses whatever upstream removes.
    target: $
    update:
      x-rust: { upstream: openai }

  - description: These stand for whatever server is behind them, so they alone keep no family that upstream drops.
    target: $
    update:
      x-rust: { proxies: [compatible, litellm] }
