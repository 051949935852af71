overlay: 1.1.0
info: { title: Azure OpenAI, version: "1" }
actions:
  - description: "Documented: each resource has its own host, with the API under `/openai/v1`."
    target: $.servers[0]
    update: { url: /openai/v1 }

  - description: "Documented: an API key is not sent as a bearer token."
    target: $.components.securitySchemes.ApiKeyAuth
    remove: true

  - description: "Documented: an API key goes in the `api-key` header."
    target: $.components.securitySchemes
    update: { ApiKeyAuth: { type: apiKey, in: header, name: api-key } }

  - description: >-
      Documented: the endpoint is in `AZURE_OPENAI_ENDPOINT`, with a key in `AZURE_OPENAI_API_KEY` or an Entra token in
      `AZURE_OPENAI_AD_TOKEN`.
    target: $
    update:
      x-backend:
        name: azure
        title: Azure OpenAI
        key-required: true
        env:
          api-key: [AZURE_OPENAI_API_KEY]
          bearer-token: [AZURE_OPENAI_AD_TOKEN]
          base-url: [AZURE_OPENAI_ENDPOINT]

  - description: >-
      Documented: a dated `api-version` selects the older URLs under `/openai`, where inference routes name a
      deployment.
    target: $
    update:
      x-backend:
        base-paths: { replaced: [/openai] }
        settings:
          api_version:
            about: The API version. A dated one selects the URLs that name a deployment.
            env: [OPENAI_API_VERSION]
            query: api-version
          deployment:
            about: The deployment named in URLs under a dated API version. The default is the request's model.
            from-field: model
        layouts:
          - setting: api_version
            except: [v1, preview]
            path: /openai
            routes:
              createChatCompletion: "/deployments/{deployment}/chat/completions"
              createCompletion: "/deployments/{deployment}/completions"
              createEmbedding: "/deployments/{deployment}/embeddings"
              createTranscription: "/deployments/{deployment}/audio/transcriptions"
              createTranslation: "/deployments/{deployment}/audio/translations"
              createSpeech: "/deployments/{deployment}/audio/speech"
              createImage: "/deployments/{deployment}/images/generations"
              createImageEdit: "/deployments/{deployment}/images/edits"

  - description: "Recorded: the request id is in `apim-request-id`."
    target: $
    update:
      x-backend:
        headers: { request-id: [apim-request-id, x-request-id] }

  - description: "Documented: `model` names a deployment, and some routes need a particular API version."
    target: $
    update:
      x-backend:
        hints:
          - { kind: model_not_found, text: "On Azure, `model` is the name of a deployment in this resource." }
          - kind: endpoint_not_found
            text: "Check the API version: audio needs `preview` or a dated version, and older dates lack newer routes."

  - description: >-
      Unconfirmed: most of the API is served, but not moderations, administration, ChatKit, skills, custom voices, image
      variations or provenance checks.
    target: >-
      $.paths.*[?@.operationId && @.operationId != 'listAssistants' && @.operationId != 'createAssistant'
      && @.operationId != 'getAssistant' && @.operationId != 'modifyAssistant' && @.operationId != 'deleteAssistant'
      && @.operationId != 'createSpeech' && @.operationId != 'createTranscription'
      && @.operationId != 'createTranslation' && @.operationId != 'createBatch' && @.operationId != 'listBatches'
      && @.operationId != 'retrieveBatch' && @.operationId != 'cancelBatch' && @.operationId != 'listChatCompletions'
      && @.operationId != 'createChatCompletion' && @.operationId != 'getChatCompletion'
      && @.operationId != 'updateChatCompletion' && @.operationId != 'deleteChatCompletion'
      && @.operationId != 'getChatCompletionMessages' && @.operationId != 'createCompletion'
      && @.operationId != 'ListContainers' && @.operationId != 'CreateContainer' && @.operationId != 'RetrieveContainer'
      && @.operationId != 'DeleteContainer' && @.operationId != 'CreateContainerFile'
      && @.operationId != 'ListContainerFiles' && @.operationId != 'RetrieveContainerFile'
      && @.operationId != 'DeleteContainerFile' && @.operationId != 'RetrieveContainerFileContent'
      && @.operationId != 'createConversationItems' && @.operationId != 'listConversationItems'
      && @.operationId != 'getConversationItem' && @.operationId != 'deleteConversationItem'
      && @.operationId != 'createEmbedding' && @.operationId != 'listEvals' && @.operationId != 'createEval'
      && @.operationId != 'getEval' && @.operationId != 'updateEval' && @.operationId != 'deleteEval'
      && @.operationId != 'getEvalRuns' && @.operationId != 'createEvalRun' && @.operationId != 'getEvalRun'
      && @.operationId != 'cancelEvalRun' && @.operationId != 'deleteEvalRun'
      && @.operationId != 'getEvalRunOutputItems' && @.operationId != 'getEvalRunOutputItem'
      && @.operationId != 'listFiles' && @.operationId != 'createFile' && @.operationId != 'deleteFile'
      && @.operationId != 'retrieveFile' && @.operationId != 'downloadFile' && @.operationId != 'runGrader'
      && @.operationId != 'validateGrader' && @.operationId != 'listFineTuningCheckpointPermissions'
      && @.operationId != 'createFineTuningCheckpointPermission'
      && @.operationId != 'deleteFineTuningCheckpointPermission' && @.operationId != 'createFineTuningJob'
      && @.operationId != 'listPaginatedFineTuningJobs' && @.operationId != 'retrieveFineTuningJob'
      && @.operationId != 'cancelFineTuningJob' && @.operationId != 'listFineTuningJobCheckpoints'
      && @.operationId != 'listFineTuningEvents' && @.operationId != 'pauseFineTuningJob'
      && @.operationId != 'resumeFineTuningJob' && @.operationId != 'createImageEdit' && @.operationId != 'createImage'
      && @.operationId != 'listModels' && @.operationId != 'retrieveModel' && @.operationId != 'deleteModel'
      && @.operationId != 'create-realtime-call' && @.operationId != 'accept-realtime-call'
      && @.operationId != 'hangup-realtime-call' && @.operationId != 'refer-realtime-call'
      && @.operationId != 'reject-realtime-call' && @.operationId != 'create-realtime-client-secret'
      && @.operationId != 'create-realtime-session' && @.operationId != 'create-realtime-transcription-session'
      && @.operationId != 'create-realtime-translation-client-secret' && @.operationId != 'createResponse'
      && @.operationId != 'getResponse' && @.operationId != 'deleteResponse' && @.operationId != 'cancelResponse'
      && @.operationId != 'listInputItems' && @.operationId != 'createThread' && @.operationId != 'createThreadAndRun'
      && @.operationId != 'getThread' && @.operationId != 'modifyThread' && @.operationId != 'deleteThread'
      && @.operationId != 'listMessages' && @.operationId != 'createMessage' && @.operationId != 'getMessage'
      && @.operationId != 'modifyMessage' && @.operationId != 'deleteMessage' && @.operationId != 'listRuns'
      && @.operationId != 'createRun' && @.operationId != 'getRun' && @.operationId != 'modifyRun'
      && @.operationId != 'cancelRun' && @.operationId != 'listRunSteps' && @.operationId != 'getRunStep'
      && @.operationId != 'submitToolOuputsToRun' && @.operationId != 'createUpload' && @.operationId != 'cancelUpload'
      && @.operationId != 'completeUpload' && @.operationId != 'addUploadPart' && @.operationId != 'listVectorStores'
      && @.operationId != 'createVectorStore' && @.operationId != 'getVectorStore'
      && @.operationId != 'modifyVectorStore' && @.operationId != 'deleteVectorStore'
      && @.operationId != 'createVectorStoreFileBatch' && @.operationId != 'getVectorStoreFileBatch'
      && @.operationId != 'cancelVectorStoreFileBatch' && @.operationId != 'listFilesInVectorStoreBatch'
      && @.operationId != 'listVectorStoreFiles' && @.operationId != 'createVectorStoreFile'
      && @.operationId != 'getVectorStoreFile' && @.operationId != 'deleteVectorStoreFile'
      && @.operationId != 'updateVectorStoreFileAttributes' && @.operationId != 'retrieveVectorStoreFileContent'
      && @.operationId != 'searchVectorStore' && @.operationId != 'createConversation'
      && @.operationId != 'getConversation' && @.operationId != 'deleteConversation'
      && @.operationId != 'updateConversation' && @.operationId != 'createVideo' && @.operationId != 'ListVideos'
      && @.operationId != 'CreateVideoCharacter' && @.operationId != 'GetVideoCharacter'
      && @.operationId != 'CreateVideoEdit' && @.operationId != 'CreateVideoExtend' && @.operationId != 'GetVideo'
      && @.operationId != 'DeleteVideo' && @.operationId != 'RetrieveVideoContent'
      && @.operationId != 'CreateVideoRemix' && @.operationId != 'Getinputtokencounts'
      && @.operationId != 'Compactconversation']
    remove: true

  - description: "Documented: a chunk can hold filter results alone, in a choice with no `delta`."
    target: $.components.schemas.CreateChatCompletionStreamResponse..required[?@ == 'delta']
    remove: true

  - description: "Unconfirmed: errors can lack `type` and `param`."
    target: $.components.schemas.Error..required[?@ == 'type' || @ == 'param']
    remove: true

  - description: "Unconfirmed: the `type` of an error can be null."
    target: $.components.schemas.Error.properties.type
    update: { nullable: true }

  - description: "Documented: chat takes data sources and details of the end user."
    target: $.components.schemas.CreateChatCompletionRequest
    update:
      properties:
        data_sources:
          type: array
          items: { $ref: "#/components/schemas/DataSource" }
          x-doc: Stores to ground the answer in.
        user_security_context:
          $ref: "#/components/schemas/UserSecurityContext"
          x-doc: Who the call is made for, for threat detection.

  - description: "Documented: under a dated version, embeddings take `input_type`."
    target: $.components.schemas.CreateEmbeddingRequest
    update:
      properties:
        input_type: { type: string, x-doc: What the input will be used for. }

  - description: "Recorded: chat reports what the content filter found in the prompt."
    target: $.components.schemas['CreateChatCompletionResponse', 'CreateChatCompletionStreamResponse']
    update:
      properties:
        prompt_filter_results:
          type: array
          items: { $ref: "#/components/schemas/PromptFilterResult" }
          x-doc: What the filter found in each prompt.

  - description: "Recorded: each choice reports what the content filter found in it."
    target: >-
      $.components.schemas['CreateChatCompletionResponse',
      'CreateChatCompletionStreamResponse'].properties.choices.items
    update:
      properties:
        content_filter_results:
          $ref: "#/components/schemas/ContentFilterResults"
          x-doc: What the filter found in this choice.

  - description: "Documented: the asynchronous filter says which part of a stream it has checked."
    target: $.components.schemas.CreateChatCompletionStreamResponse.properties.choices.items
    update:
      properties:
        content_filter_offsets:
          $ref: "#/components/schemas/ContentFilterOffsets"
          x-doc: The text that the results apply to.

  - description: "Recorded: a Response lists its filter results."
    target: $.components.schemas.Response
    update:
      properties:
        content_filters:
          anyOf: [{ type: array, items: { $ref: "#/components/schemas/ContentFilter" } }, { type: "null" }]
          x-doc: What the filter found in the input and the output.

  - description: "Unconfirmed: an error for a filtered prompt gives the findings under `innererror`."
    target: $.components.schemas.Error
    update:
      properties:
        innererror: { $ref: "#/components/schemas/InnerError", x-doc: The cause in more detail. }

  - description: "Recorded: filter results give a severity or a detection for each category."
    target: $.components.schemas
    update:
      PromptFilterResult:
        type: object
        x-doc: What the filter found in one prompt.
        properties:
          prompt_index: { type: integer, x-doc: The position of the prompt. }
          content_filter_results: { $ref: "#/components/schemas/ContentFilterResults", x-doc: The findings. }
      ContentFilterResults:
        type: object
        x-doc: Findings by category.
        properties:
          hate: { $ref: "#/components/schemas/SeverityResult", x-doc: Hateful content. }
          sexual: { $ref: "#/components/schemas/SeverityResult", x-doc: Sexual content. }
          violence: { $ref: "#/components/schemas/SeverityResult", x-doc: Violent content. }
          self_harm: { $ref: "#/components/schemas/SeverityResult", x-doc: Content about self-harm. }
          jailbreak: { $ref: "#/components/schemas/DetectionResult", x-doc: Attempts to get around the instructions. }
          protected_material_text: { $ref: "#/components/schemas/DetectionResult", x-doc: Known protected text. }
          protected_material_code: { $ref: "#/components/schemas/DetectionResult", x-doc: Known protected code. }
      SeverityResult:
        type: object
        x-doc: A finding that has degrees.
        properties:
          filtered: { type: boolean, x-doc: Whether the content was blocked. }
          severity: { $ref: "#/components/schemas/Severity", x-doc: How severe it is. }
      Severity: { type: string, enum: [safe, low, medium, high], x-doc: How severe a finding is. }
      DetectionResult:
        type: object
        x-doc: A finding that is either made or not.
        properties:
          filtered: { type: boolean, x-doc: Whether the content was blocked. }
          detected: { type: boolean, x-doc: Whether it was found. }
      ContentFilterOffsets:
        type: object
        x-doc: Positions in the filtered text.
        properties:
          check_offset: { type: integer, x-doc: How far the text has been checked. }
          start_offset: { type: integer, x-doc: Where the findings start. }
          end_offset: { type: integer, x-doc: Where they end. }
      ContentFilter:
        type: object
        x-doc: One pass of the filter over a Response.
        properties:
          blocked: { type: boolean, x-doc: Whether the content was blocked. }
          source_type: { type: string, x-doc: Whether the prompt or the completion was checked. }
          content_filter_results: { $ref: "#/components/schemas/ContentFilterResults", x-doc: The findings. }
          content_filter_offsets:
            $ref: "#/components/schemas/ContentFilterOffsets"
            x-doc: The text that they apply to.

  - description: "Unconfirmed: each data source has a `type` and the `parameters` of that type."
    target: $.components.schemas
    update:
      InnerError:
        type: object
        x-doc: The detailed cause of an error.
        properties:
          code: { type: string, x-doc: The name of the cause. }
          content_filter_result: { $ref: "#/components/schemas/ContentFilterResults", x-doc: What the filter found. }
      DataSource:
        type: object
        x-doc: A store to ground an answer in.
        required: [type, parameters]
        properties:
          type: { type: string, x-doc: "The kind of store, such as `azure_search`." }
          parameters: { type: object, additionalProperties: true, x-doc: The settings for that kind of store. }
      UserSecurityContext:
        type: object
        x-doc: Who a call is made for.
        properties:
          application_name: { type: string, x-doc: The calling application. }
          end_user_id: { type: string, x-doc: The Entra id of the user. }
          end_user_tenant_id: { type: string, x-doc: The tenant of the user. }
          source_ip: { type: string, x-doc: The address of the user. }
