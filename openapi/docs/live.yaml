about: >-
  Spoken conversations with a Live model, which hands harder tasks to Responses, to a decision or to your own code. These
  methods start a session over WebRTC, and control SIP calls. The events of Live's WebSockets have types here, but the SDK
  does not open those sockets.
example: |
  use openai_dialects::live::{LiveMediaSessionConfig, LiveSessionRequest, LiveWebrtcTransport};

  let offer = LiveWebrtcTransport::new("the browser's SDP offer");
  let request = LiveSessionRequest::new(LiveMediaSessionConfig::new("gpt-live-1"), offer);
  let started = client.live().sessions().create(&request).await?;
  println!("answer the browser with {}", started.transport.sdp);

resources:
  live: Spoken conversations with a Live model, over WebRTC or SIP.
  live.sessions: Starts, answers, transfers and ends Live sessions.

operations:
  createLive: Starts a session over WebRTC. Send your SDP offer, and give the reply's answer to the peer connection.
  acceptLiveSessions: Answers an incoming SIP call with this model and these settings. SIP settles the audio format, so set none.
  downloadLiveSessionsRecording: Downloads the recording of a stored session.
  forkLiveSessions: Continues a stored session as a new one, on a new WebRTC connection.
  hangupLiveSessions: Ends the session's SIP call.
  referLiveSessions: Hands a SIP call over to another destination.
  rejectLiveSessions: Turns down an incoming SIP call, with a SIP status from 300 to 699.

fields:
  acknowledgement_delay_ms: How long the model waits before it tells the user that it is working on the task.
  audio: The voice, and for a WebSocket the format. They cannot change later.
  call_id: Ties a call to its result.
  client: What a browser on WebRTC may send and receive.
  client_event_id: The `event_id` of your event that this one answers, if you gave one.
  content: Its text, or its parts.
  delegation: Who does the tasks that the model hands off. Unset, your application does.
  delegation_id: The delegation that it belongs to, if any.
  end_ms: Where it ends in the session, in milliseconds.
  event_id: Identifies the event. On one that you send it is optional, and comes back as `client_event_id`.
  id: Identifies the item within the session.
  input: Up to 128 messages of text, which the conversation starts from.
  instructions: How the model is to speak, and when to delegate. Rules for the task go in the backend's own instructions.
  item_id: The item's `id`.
  max_output_tokens: The most tokens of each delegated response.
  model: The Live model.
  name: A label of your own, which comes back with the answer.
  namespace: The namespace that the tool is in.
  parallel_tool_calls: Whether it may call several tools in one response.
  phase: Whether it is commentary on the way, or the final answer.
  questions: What to ask, in order.
  reasoning: How hard the backend's model thinks.
  safety_identifier: A stable id for your user, by which abuse is traced.
  service_tier: The tier in which the delegated requests run.
  session: The session's settings, with the server's defaults filled in.
  session_id: The session that it concerns.
  speech_eagerness: How soon the model speaks when the user pauses.
  start_ms: Where it begins in the session, in milliseconds.
  status: Whether it is whole.
  store: Whether the session is kept, so that it can be forked and its recording downloaded.
  text: The words themselves.
  tool_choice: Whether it must call a tool, and which.
  tools: What the backend's model can call.
  triggers: Questions that are put to a decision as the transcript grows, at most one set for each side.

types:
  LiveAudioFormat: How audio is encoded on a Live WebSocket.
  LivePcmFormat:
    $: Mono 16-bit samples, little-endian, with no header.
    rate: Samples in a second, 16000 or 24000.
  LivePcmaFormat:
    $: Mono G.711 A-law, with no header.
    rate: Samples in a second, which is 8000.
  LivePcmuFormat:
    $: Mono G.711 μ-law, with no header.
    rate: Samples in a second, which is 8000.
  LiveClientConfig:
    $: What an untrusted browser may do in a WebRTC session. It is fixed at the start.
    data_channel: The events that it may send and get.
  LiveClientDelegation: Your application does the tasks that the model hands off.
  LiveClientEvent: What you can send on a Live session's own WebSocket.
  LiveCommentaryAppendEvent:
    $: Gives the model something to tell the user.
    content: What to pass on, in up to 500 tokens.
    delegation_id: The delegation of yours that it answers, or `None` for the session as a whole.
  LiveCommentaryAppendedEvent: Your commentary was taken. The model may say it in other words.
  LiveSidebandClientEvent: What you can send on a socket that is attached to a running session.
  LiveDtmfSendEvent:
    $: Presses a key on a SIP call.
    event: "The key: a digit, `A` to `D`, `*` or `#`."
  LiveSidebandServerEvent: What arrives on a socket that is attached to a running session.
  LiveSessionPausedEvent: The model has paused after a silence. The connection stays.
  LiveSessionResumedEvent: Speech has woken the model, and it is listening.
  LiveForkServerEvent: What arrives on the WebSocket of a forked session.
  LiveWebrtcSession:
    $: A new session, with the answer to your WebRTC offer.
    session: Names the session.
    transport: The SDP answer, for the peer connection's remote description.
  LiveForkedSession:
    $: A forked session, with the answer to your WebRTC offer.
    session: Names the new session.
    transport: The SDP answer, for the peer connection's remote description.
  LiveSessionReference:
    $: Names a new Live session.
    id: Pass it, whole, to the calls that control the session.
  LiveWebrtcTransport:
    $: One side's description of a WebRTC connection.
    sdp: The offer in a request, or the answer in a reply. An offer must have audio.
  LiveCustomVoice:
    $: Names a voice of your own.
    id: The id that `audio().voices()` gave it.
  LiveDataChannelConfig:
    $: The events that a browser's data channel may carry. An attached socket is not held to it.
    allowed_client_events: The types that it may send. Unset, all.
    allowed_server_events: The events that it gets. Unset, all.
  LiveAllowedClientEvents: All of the client's events, or those of the listed types.
  LiveAllowedServerEvents: All of the server's events, or the listed ones.
  LiveAllEvents: Stands for every type of event.
  DecisionItemStatus: Whether a call or its result in a decision's input is whole.
  LiveServiceTier: The tier in which a Live session's delegated requests run.
  LiveTranscriptEventType: Whose side of the transcript sets off a decision.
  LiveInitialItemStatus: Whether a message of the opening history was whole. Only its text is used either way.
  LiveDecisionText: A message's text, as one string or in parts.
  LiveDecisionAssistantContent: What the assistant said, as one string or in parts.
  LiveDecisionUserContent: What the user gave, as one string or in parts.
  LiveDecisionInstructions: A question's wording, as one string or in parts.
  LiveDecisionToolOutput: What a tool gave, as one string or in parts.
  DecisionValue: One of a question's choices. The string `"true"` and the boolean are different ones.
  LiveDecisionAssistantPart: A part of what the assistant said.
  LiveDecisionRefusal:
    $: The assistant declined.
    refusal: The words in which it did.
  LiveOutputText: Text that the assistant wrote.
  LiveDecisionAssistantMessage: A message from the assistant, for later decisions to read.
  LiveDecisionChoiceOption:
    $: One answer that a question allows.
    value: What comes back if it is chosen.
    description: When it is the right one.
  LiveDecisionCreateEvent:
    $: Has the session's questions answered now.
    event_id: An id of your own, which the session takes only once.
  LiveDecisionDeveloperMessage: A message from the developer, for later decisions to read.
  LiveDecisionEvent:
    $: A decision that a delegation or a trigger asked for.
    event: The decision's own event.
    source_event_id: The piece of transcript that set it off, if a trigger did.
    source_event_type: Whose transcript that was.
    trigger_id: Identifies this firing of the trigger, if there was one.
  LiveDecisionCompleted:
    $: A decision has been made.
    decision: Its answers and usage.
  LiveDecisionInputText: Text for a decision to read.
  LiveDecisionItemCreateEvent:
    $: Adds an item for later decisions to read. The Live model does not see it.
    item: What to add.
  LiveDecisionItem: A message, a call or a result for later decisions to read.
  LiveDecisionCustomCall:
    $: A call of a custom tool, for later decisions to read.
    input: What the tool was given.
    name: Which tool was called.
  LiveDecisionCustomOutput:
    $: A custom tool's result, for later decisions to read.
    output: What the tool gave.
  LiveDecisionFunctionCall:
    $: A call of a function, for later decisions to read.
    arguments: The arguments, as JSON text.
    name: Which function was called.
  LiveDecisionFunctionOutput:
    $: A function's result, for later decisions to read.
    output: What the function gave.
  LiveDecisionItemCreatedEvent:
    $: An item for later decisions has been added.
    item: The item, with its id.
  LiveDecisionStoredItem: An item that the session keeps for its decisions.
  LiveDecisionStoredCustomCall:
    $: A kept call of a custom tool.
    input: What the tool was given.
    name: Which tool was called.
  LiveDecisionStoredCustomOutput:
    $: A kept result of a custom tool.
    output: What the tool gave.
  LiveDecisionStoredFunctionCall:
    $: A kept call of a function.
    arguments: The arguments, as JSON text.
    name: Which function was called.
  LiveDecisionStoredFunctionOutput:
    $: A kept result of a function.
    output: What the function gave.
  LiveDecisionToolOutputPart: A part of a tool's result, text or an image.
  LiveDecisionItemDeleteEvent: Takes an item away from later decisions.
  LiveDecisionItemDeletedEvent: An item has been taken away from later decisions.
  LiveDecisionQuestion: A question that a Live session puts to a decision.
  LiveDecisionQuestionChoice:
    $: Asks which of some answers fits.
    choices: The answers to choose from.
    instructions: The question.
  LiveDecisionQuestionPredicate:
    $: Asks how likely something is to be true.
    instructions: The question.
  LiveDecisionQuestionScore:
    $: Asks where something stands on a scale.
    instructions: The question.
    levels: The steps of the scale, in order.
  LiveDecisionQuestionScoreLevel:
    $: One step of a question's scale.
    label: What it is called.
    description: What belongs on it.
  LiveDecisionInstructionPart: A part of a question, which is text, an image or JSON.
  LiveDecisionStoredAssistantMessage: A kept message from the assistant.
  LiveDecisionStoredDeveloperMessage: A kept message from the developer.
  LiveDecisionStoredSystemMessage: A kept system message.
  LiveDecisionStoredUserMessage: A kept message from the user.
  LiveDecisionSystemMessage: A system message, for later decisions to read.
  LiveDecisionTrigger:
    $: Has questions answered as one side's transcript grows.
    decisions: What to ask.
    event_type: Whose transcript to watch.
  LiveTriggerQuestions: The questions that a trigger asks about the transcript and the kept items.
  LiveDecisionUserPart: A part of a user's message, which is text, an image or JSON.
  LiveDecisionImage:
    $: An image for a decision to look at.
    image_url: A data URL, or a public address.
    detail: How closely the model looks. Unset, `auto`.
  LiveDecisionJson:
    $: JSON for a decision to read.
    data: An object, or a list of them.
  LiveDecisionJsonData: One JSON object, or several.
  LiveDecisionUserMessage: A message from the user, for later decisions to read.
  LiveDecisionsDelegationConfig:
    $: The decision that answers what the Live model hands off.
    model: The model that decides.
  LiveDecisionsUpdate:
    $: Changes to the decision that answers what the Live model hands off.
    model: The model that decides.
  LiveDelegationCreatedEvent:
    $: The model has handed off a task.
    delegation: Which delegation it is, and who got it.
    offset_ms: When in the session that was, in milliseconds.
  LiveDelegationInfo:
    $: A task that the model handed off, without its text.
    id: Pass it as `delegation_id` with what you send back.
    target: Who got the task.
    response_id: The response that works on it, if Responses got it.
  LiveDelegationTarget: Who does a task that the Live model handed off.
  LiveError:
    $: What went wrong in a Live session.
    code: The cause, for a program.
    message: The cause, for a person.
    type: The kind of error.
    param: The field that was at fault.
  LiveErrorEvent:
    $: Something went wrong, such as an event of yours that was refused.
    error: The cause.
  LiveForkClientEvent: What you can send on the WebSocket of a forked session.
  LiveForkSessionConfig:
    $: What a fork on a WebSocket changes. The rest, and always the model, is the stored session's.
    audio: The format on the new socket.
    delegation: Changes to the Responses backend, if the stored session had one.
  LiveForkSessionConfigAudio:
    $: The audio of a fork on a WebSocket.
    format: How it is encoded.
  LiveForkResponsesDelegation:
    $: Changes to the Responses backend of a session that is forked.
    responses: The settings to change.
  LiveForkSessionStartEvent:
    $: Starts a fork, once its socket is open.
    session: What to change. Leave it empty to change nothing.
  LiveFunctionTool:
    $: A function of yours that the backend's model can call.
    name: What the model calls it by.
    description: Tells the model what it does, and when to use it.
    parameters: The JSON Schema of its arguments.
    strict: Whether the arguments must fit the schema exactly.
  LiveInfoEvent:
    $: A notice from the server, which is no error.
    code: What it is about, for a program.
    message: What it is about, for a person.
  LiveInitialItem: One message of the history that a session starts from.
  LiveInitialDeveloperMessage:
    $: A message from the developer in the opening history.
    content: Exactly one part of text.
  LiveInitialUserMessage:
    $: A message from the user in the opening history.
    content: Exactly one part of text.
  LiveInitialAssistantMessage:
    $: A message from the assistant in the opening history.
    content: Exactly one part of text.
  LiveInitialAssistantPart: The text of an assistant's opening message, under either tag.
  LiveInitialAssistantText: What the assistant said before the session.
  LiveInitialText: What the user or the developer said before the session.
  LiveInputAudioAppendEvent:
    $: Sends more of the user's audio, on a session's own WebSocket. Nothing acknowledges it.
    audio: Raw samples in the session's format, in base64.
  LiveInputAudioMuteEvent: Has the model hear silence in place of the user.
  LiveInputAudioMutedEvent: The model now hears silence. An attached socket still gets the audio.
  LiveInputAudioUnmuteEvent: Lets the model hear the user again.
  LiveInputAudioUnmutedEvent: The model hears the user again.
  LiveInputTranscriptDeltaEvent:
    $: More of what the user said, as text. It marks no turns.
    delta: The text to append.
  LiveInstructionsAppendEvent:
    $: Adds to the model's instructions while the session runs.
    content: The new instructions, in up to 500 tokens.
    delegation_id: The delegation of yours that they concern, or `None` for the session as a whole.
  LiveInstructionsAppendedEvent: Your new instructions were taken.
  LiveTool: A tool of a Live session's Responses backend.
  LiveCustomTool: Gives the backend a custom tool. Its settings go in `extra`.
  LiveMcpTool:
    $: Gives the backend the tools of an MCP server.
    allowed_callers: Whether the model calls them itself, from code, or both.
    allowed_tools: The server's tools that it may call.
    authorization: The token for the server. No event shows it.
    connector_id: A built-in connector, which newer models do not take.
    defer_loading: Whether the model learns of them only through tool search.
    headers: More headers for each request.
    require_approval: Which calls wait for approval.
    server_description: Tells the model what the server is for.
    server_label: Your name for the server.
    server_url: The server's address.
    tunnel_id: A tunnel to the server, in place of an address.
  LiveMcpAllowedTools: The tools of an MCP server that may be called, by name or by a filter.
  LiveMcpToolFilter:
    $: Picks some of an MCP server's tools.
    read_only: Keeps only those that say they change nothing.
    tool_names: Keeps only those with these names.
  LiveMcpApproval: "Which MCP calls wait for approval: all, none, or those that a filter picks."
  LiveMcpApprovalFilter:
    $: Says tool by tool whether a call waits for approval.
    always: The tools that wait.
    never: The tools that do not.
  LiveMcpApprovalMode: Whether every MCP call waits for approval, or none does.
  LiveNamespaceTool: Gives the backend a group of tools. Its settings go in `extra`.
  LiveShellTool:
    $: Gives the backend a shell, in a container or on your machine.
    environment: Where its commands run.
  LiveShellEnvironment: Where the backend's shell runs.
  LiveNewContainer:
    $: Has the server make a container for the shell.
    file_ids: Uploaded files to copy in.
    memory_limit: How much memory it has.
    network_policy: What it may reach.
    skills: The skills to install.
  LiveNetworkPolicy: What the shell's container may reach.
  LiveNetworkPolicyAllowlist:
    $: The container reaches only some domains.
    allowed_domains: Which ones.
  LiveNetworkPolicyDisabled: The container has no network.
  LiveSkill: A skill for the shell's container, by reference or as an archive.
  LiveSkillInline:
    $: A skill that is sent as a ZIP archive.
    description: What it does.
    name: What it is called.
    source: The archive.
  LiveSkillInlineSource:
    $: A skill's ZIP archive.
    data: Its bytes, in base64.
    media_type: Always `application/zip`.
  LiveSkillReference:
    $: Names a stored skill.
    skill_id: The id that `skills().create` gave it.
    version: A version's number, or `latest`.
  LiveContainerReference:
    $: Has the shell run in a container that exists.
    container_id: The id that `containers().create` gave it.
  LiveLocalShell:
    $: You run the commands, and send back what they print.
    skills: The skills that are on your machine.
  LiveLocalShellSkill:
    $: A skill on your machine.
    description: What it does.
    name: What it is called.
    path: The directory that it is in.
  LiveToolSearchTool: Lets the backend's model look up the tools whose loading is deferred.
  LiveMediaSessionConfigAudio:
    $: The audio of a session on WebRTC or SIP, which settle the format themselves.
    output: The voice and its volume.
  LiveMediaSessionConfig:
    $: The settings that a session on WebRTC starts with.
    idle_timeout_s: The seconds of silence after which the model pauses. It needs a `wake_policy`.
    wake_policy: Has the model start only once someone speaks.
  LiveWakePolicy:
    $: Has the model start once the microphone picks up speech.
    vad_threshold: How sure it must be that it is speech, from 0 to 1. Unset, 0.5.
  LiveMediaSessionForkConfig:
    $: What a fork on WebRTC changes. The model, the voice and the conversation are the stored session's.
    delegation: Changes to the Responses backend.
  LiveOutputAudioDeltaEvent:
    $: More of the model's speech. Play the pieces in the order that they come.
    delta: "Raw samples in base64: in the session's format, or 24 kHz PCM on an attached socket."
  LiveOutputAudioFixturePlayEvent:
    $: Plays a recording of yours to the user, while the model waits.
    audio: Mono 16-bit samples at 24 kHz with no header, in base64.
  LiveOutputAudioFixturePlayedEvent: Your recording has been sent out, and the model goes on.
  LiveOutputAudioFixturePlayingEvent: Your recording was taken, and will play.
  LiveOutputTranscriptDeltaEvent:
    $: More of what the model said, as text. It marks no turns.
    delta: The text to append.
  LiveResponseCreateEvent: Has the Responses backend answer, or go on once it has your tools' results.
  LiveResponseEvent:
    $: Passes on an event of the Responses backend.
    event: That event. A response in it has its input, tools and output left out.
  LiveResponseItemCreateEvent:
    $: Adds an item to the Responses backend's conversation.
    item: A message, or a tool's result.
  LiveBackendConfig:
    $: The Responses model that does what the Live model hands off.
    model: The backend's model.
    instructions: What the backend's model is told. The Live model does not see it.
    text: How much it writes.
    include_input_audio: Whether it gets the user's last turn as audio too. This is fixed at the start.
  LiveApplyPatchTool: Stands for the tool that applies patches.
  LiveCodeInterpreterTool: Stands for the code interpreter.
  LiveComputerTool: Stands for the tool that uses a computer.
  LiveCustomToolChoice:
    $: Picks one of the backend's custom tools.
    name: Which one.
  LiveFileSearchTool: Stands for file search.
  LiveFunctionChoice:
    $: Picks one of the backend's functions.
    name: Which one.
  LiveImageGenerationTool: Stands for the tool that makes images.
  LiveMcpToolChoice:
    $: Picks a tool of an MCP server.
    name: Which tool.
    server_label: Which server.
  LiveProgrammaticToolCalling: Stands for calling tools from code that the model writes.
  LiveBackendReasoning:
    $: How the backend's model reasons.
    effort: How hard it thinks.
    summary: How it sums up its reasoning.
  LiveBackendReasoningEffort: How hard the backend's model thinks.
  LiveBackendReasoningSummary: How fully the backend's reasoning is summed up.
  LiveShellChoice: Picks the backend's shell.
  LiveBackendText:
    $: How the backend's model writes.
    verbosity: How much it writes. That does not change how the Live model speaks.
  LiveToolChoice: Whether the backend's model must call a tool, and which.
  LiveToolChoiceAllowedTools:
    $: Holds the backend's model to some of its tools.
    tools: Those that it may call.
    mode: Whether it must call one.
  LiveAllowedTool: One of the tools that the backend's model is held to.
  LiveWebSearchTool: Stands for web search.
  LiveWebSearchPreviewTool: Stands for the older form of web search.
  LiveBackendUpdate:
    $: Changes to a session's Responses backend. What is unset stays as it is.
    model: The backend's model from now on.
    instructions: What the backend's model is told from now on.
    text: How much it writes.
  LiveServerEvent: What arrives on a Live session's own WebSocket.
  LiveServerEventSelector:
    $: Picks a kind of event that a browser may get.
    type: The Live event's type.
    response_event: The inner event's type, which goes with `response.event` and no other.
  LiveReflectedAudioEvent:
    $: The user's audio, passed on to an attached socket even while it is muted.
    audio: Mono 16-bit samples at 24 kHz, in base64.
  LiveCallAnsweredEvent: An outgoing SIP call has been picked up.
  LiveDtmfReceivedEvent:
    $: The caller has pressed a key.
    event: Which key.
  LiveLegacyDtmfSentEvent:
    $: The older form of the news that your key was sent.
    event: Which key.
  LiveDtmfSentEvent:
    $: The key that you pressed has gone out on the call.
    event: Which key.
  LiveCallFailedEvent:
    $: An outgoing SIP call could not be set up.
    error: The cause.
  LiveCallError:
    $: Why a SIP call could not be set up.
    code: The cause, for a program.
    message: The cause, for a person.
    param: The field that was at fault, if any was.
  LiveCallRingingEvent: An outgoing SIP call is ringing.
  LiveSessionCloseEvent: Asks for the session to end. `session.closed` follows.
  LiveSessionClosedEvent:
    $: The session has ended.
    reason: Why.
    usage: All that it used.
  LiveCloseReason: Why a Live session ended.
  LiveSessionConfig: The settings that a session on a WebSocket starts with.
  LiveSession:
    $: A Live session's settings, with the server's defaults filled in.
    id: Pass it to attach a socket, to fork the session or to download its recording.
    expires_at: When it ends at the latest, in Unix seconds.
    status: Always `active`, even in the event that closes it.
  LiveSessionStatus: The one status that a Live session reports.
  LiveSessionAudio:
    $: The audio of a Live session.
    output: The voice and its volume.
    format: How it is encoded, on a WebSocket.
  LiveAudioOutput:
    $: How the Live model sounds.
    gain_db: How much louder or softer, from -12 to 12 decibels.
    voice: A built-in voice or your own. Unset, `marin`.
  LiveVoice: A built-in voice by its name, or one of your own.
  LiveDelegation: Who does the tasks that the Live model hands off.
  LiveDecisionsDelegation:
    $: A decision answers what the model hands off.
    decisions: Its model and questions.
  LiveResponsesDelegation:
    $: A Responses model does what the Live model hands off.
    responses: Its model, instructions and tools.
  LiveSessionStartEvent:
    $: Starts a session. Send it first, and wait for `session.started`.
    session: The settings to start with.
  LiveSessionStartedEvent: The session has started, and takes other events.
  LiveSessionChanges:
    $: Changes to a running session's delegation and triggers.
    delegation: Changes to the delegation, whose kind must stay.
    triggers: The triggers, in place of all before.
  LiveDelegationUpdate: Changes to a session's delegation, of the kind that it has.
  LiveDelegationUpdateDecisions:
    $: Changes to a delegation to decisions.
    decisions: The settings to change.
  LiveDelegationUpdateResponses:
    $: Changes to a delegation to Responses.
    responses: The settings to change.
  LiveSessionUpdateEvent:
    $: Changes a running session's delegation or triggers.
    session: What to change.
  LiveSessionUpdatedEvent: Your changes were taken.
  LiveSessionUsage:
    $: The time that a session is billed for so far. Each report replaces the last.
    seconds: All of it, in whole seconds.
    active_seconds: The part in which the model was listening.
    paused_seconds: The part that is billed for pauses.
    video_seconds: The time with video, which is billed on top.
  LiveSessionUsageUpdatedEvent:
    $: Tells what the session has used so far, without the backend's tokens.
    usage: The running total.
    context_window: How full the model's context is.
  LiveContextUsage:
    $: How full the Live model's context is.
    usage_ratio: The share in use. It falls after a compaction.
  LiveSpeechEagerness: How soon the Live model speaks when the user pauses.
  LiveThinkingAppendEvent:
    $: Gives the model something to know, and not to say at once. It may still say it later.
    content: What it should know, in up to 500 tokens.
    delegation_id: The delegation of yours that it concerns, or `None` for the session as a whole.
  LiveThinkingAppendedEvent: What you gave the model to know was taken.
  LiveSessionAcceptRequest:
    $: How to answer an incoming SIP call.
    session: The model and its settings.
  LiveSipSessionConfig: The settings that a session on SIP starts with.
  LiveSessionRequest:
    $: A session to start over WebRTC.
    session: The model and its settings.
    transport: Your SDP offer.
  LiveSessionForkRequest:
    $: How to continue a stored session over WebRTC.
    transport: Your SDP offer.
    session: What to change.
  LiveSessionReferRequest:
    $: Where to send a SIP call.
    target_uri: A `tel:` or `sip:` URI.
  LiveSessionRejectRequest:
    $: How to turn down a SIP call.
    status_code: The SIP status that the caller gets, from 300 to 699.
