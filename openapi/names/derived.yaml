overlay: 1.1.0
info: { title: What variants and the backends' own types are named from, version: "1" }
actions:
  - description: >-
      A derived name starts with the spec's name for a type, unless that has a shorter form here. A change here can rename
      types in users' own backends. To name a shared type, edit `types.yaml`.
    target: $
    update:
      x-rust:
        prefixes:
          ChatCompletion: Chat
          ChatCompletionRequestMessageContentPart: ChatPart
          RealtimeBetaClientEvent: RealtimeBetaClient
          RealtimeBetaServerEvent: RealtimeBetaServer
          RealtimeClientEvent: RealtimeClient
          RealtimeServerEvent: RealtimeServer
          RealtimeServerEventConversationItemInputAudio: RealtimeServerInputAudio
          RunStepDeltaStepDetails: RunStepDelta
        derive-from:
          - InlineSkillSourceParam.media_type
          - CreateTranscriptionResponseDiarizedJson.task
          - Error
          - Error-2
          - ConversationParam-2
          - ImageRefParam-2
          - MessagePhase-2
          - GrammarSyntax1
          - BetaMultiAgentAction1
          - RealtimeClientEvent
          - RealtimeServerEvent
          - CreateChatCompletionRequest
          - CreateChatCompletionRequest.response_format
          - CreateChatCompletionRequest.tools
          - CreateChatCompletionResponse
          - CreateChatCompletionResponse.choices
          - CreateChatCompletionResponse.choices.logprobs
          - CreateChatCompletionStreamResponse
          - CreateChatCompletionStreamResponse.choices
          - ChatCompletionList
          - ChatCompletionDeleted
          - ChatCompletionResponseMessage
          - ChatCompletionStreamResponseDelta
          - ChatCompletionStreamOptions
          - ChatCompletionRequestMessage
          - ChatCompletionRequestDeveloperMessage
          - ChatCompletionRequestSystemMessage
          - ChatCompletionRequestUserMessage
          - ChatCompletionRequestUserMessage.content
          - ChatCompletionRequestUserMessageContentPart
          - ChatCompletionRequestAssistantMessage
          - ChatCompletionRequestAssistantMessage.content
          - ChatCompletionRequestAssistantMessageContentPart
          - ChatCompletionRequestToolMessage
          - ChatCompletionRequestFunctionMessage
          - ChatCompletionTool
          - CustomToolChatCompletions
          - ChatCompletionToolChoiceOption
          - ChatCompletionMessageToolCalls
          - ChatCompletionMessageToolCall
          - ChatCompletionMessageToolCall.function
          - ChatCompletionMessageCustomToolCall
          - ChatCompletionMessageToolCallChunk
          - ResponseFormatJsonSchema.json_schema
          - ChatCompletionRequestMessageContentPartAudio.input_audio
          - ChatCompletionRequestMessageContentPartFile.file
          - CompletionUsage.completion_tokens_details
          - CompletionUsage.prompt_tokens_details
          - StopConfiguration
          - CreateCompletionRequest
          - CreateCompletionRequest.prompt
          - CreateCompletionResponse
          - CreateEmbeddingRequest
          - CreateEmbeddingRequest.input
          - CreateEmbeddingResponse
          - ListModelsResponse
          - CreateResponse
          - ResponseStreamEvent
          - InputParam
          - FunctionCallOutputItemParam
          - FunctionCallOutputItemParam.output
          - BetaResponseStreamEvent
          - CreateFileRequest
          - OpenAIFile
          - CreateImageRequest
          - CreateImageEditRequest
          - CreateImageVariationRequest
          - CreateModerationRequest
          - CreateModerationRequest.input.OtherItem
          - CreateSpeechRequest
          - CreateSpeechResponseStreamEvent
          - CreateTranscriptionRequest
          - CreateTranscriptionResponseJson
          - CreateTranscriptionResponseVerboseJson
          - CreateTranscriptionResponseDiarizedJson
          - CreateTranscriptionResponseStreamEvent
          - createTranscription:reply
          - CreateTranslationRequest
          - CreateTranslationResponseJson
          - CreateTranslationResponseVerboseJson
          - createTranslation:reply
          - VideoResource

  - description: Variants whose derived names say too much.
    target: $
    update:
      x-rust:
        variants:
          ResponseEvent.Response*: ""
          BetaResponseEvent.Response*: ""
          Transcription.PlainTranscription: Plain
          Transcription.VerboseTranscription: Verbose
          Transcription.DiarizedTranscription: Diarized
          Translation.PlainTranslation: Plain
          Translation.VerboseTranslation: Verbose
