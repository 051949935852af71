overlay: 1.1.0
info: { title: Fields that OpenAI's own examples leave out or give another type, version: "1" }
actions:
  - description: A fine-tuning job may have no hyperparameters or seed.
    target: $.components.schemas.FineTuningJob.required[?@ == 'hyperparameters' || @ == 'seed']
    remove: true
  - description: Its error may be an object of nulls.
    target: $.components.schemas.FineTuningJob.properties.error..required[?@ == 'code' || @ == 'message']
    remove: true
  - description: A group may have no type.
    target: $.components.schemas['GroupResponse', 'ProjectGroup'].required[?@ == 'group_type']
    remove: true
  - description: A thread's message may have no status.
    target: $.components.schemas.MessageObject.required[?@ == 'status']
    remove: true
  - description: A run may have no instructions.
    target: $.components.schemas.RunObject.properties.instructions
    update: { nullable: true }
  - description: A vector store may come with little but its id.
    target: >-
      $.components.schemas.VectorStoreObject.required[?@ == 'file_counts' || @ == 'name' || @ == 'status' || @
      == 'usage_bytes']
    remove: true
  - description: So may a file in one.
    target: $.components.schemas.VectorStoreFileObject.required[?@ == 'status' || @ == 'usage_bytes']
    remove: true
  - description: A list of videos may not say whether there is more.
    target: $.components.schemas.VideoListResource.required[?@ == 'has_more']
    remove: true
  - description: A ChatKit session may come with only some of its settings.
    target: >-
      $.components.schemas.ChatSessionResource.required[?@ == 'chatkit_configuration' || @ == 'client_secret'
      || @ == 'expires_at' || @ == 'id' || @ == 'rate_limits' || @ == 'user']
    remove: true
  - description: Its workflow may have no tracing.
    target: $.components.schemas.ChatkitWorkflow.required[?@ == 'tracing']
    remove: true
  - description: A ChatKit thread may come with little but its id.
    target: $.components.schemas.ThreadResource.required[?@ == 'created_at' || @ == 'status' || @ == 'user']
    remove: true
  - description: An eval run that has not failed has no error.
    target: $.components.schemas.EvalRun.properties.error
    update: { nullable: true }
  - description: Nor has a sample that did not fail.
    target: $.components.schemas.EvalRunOutputItem.properties.sample.properties.error
    update: { nullable: true }
  - description: An eval run may have no data source.
    target: $.components.schemas.EvalRun.required[?@ == 'data_source']
    remove: true
  - description: A realtime session may have no client secret.
    target: >-
      $.components.schemas['RealtimeSessionCreateRequest',
      'RealtimeTranscriptionSessionCreateResponse'].required[?@ == 'client_secret']
    remove: true
  - description: A grader's token usage may be an object of counts.
    target: $.components.schemas.RunGraderResponse.properties.metadata.properties.token_usage.anyOf
    update: [{ type: object, additionalProperties: { type: integer } }]
  - description: A search for one query gives it back as a string.
    target: $.components.schemas.VectorStoreSearchResultsPage.properties.search_query
    update: { type: [string, array] }
