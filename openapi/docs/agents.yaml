about: >-
  Agents that OpenAI runs for you. A session holds the conversation, and runs each turn to its end, with a sandbox if you
  give it one. You send it input as events, read its stream, and answer the calls of your own functions. This is a beta,
  and each call sends its header.
example: |
  use openai_dialects::agents::{AgentSessionEvent, AgentSessionRequest};

  let request = AgentSessionRequest::new().agent_id("agent_123").input("Tidy up the changelog.");
  let mut events = client.agents().sessions().stream(&request).await?;
  while let Some(event) = events.next().await {
      match event? {
          AgentSessionEvent::TurnOutputTextDelta(piece) => print!("{}", piece.delta),
          AgentSessionEvent::Idle(_) | AgentSessionEvent::Failed(_) => break,
          _ => {}
      }
  }

resources:
  agents: Saved agents, and under them the sessions, environments and stores that they work with.
  agents.automations: Input that is delivered to an agent on a schedule.
  agents.automations.invocations: The record of each delivery of one automation.
  agents.environments: The sandboxes in which agents run commands and keep files.
  agents.environments.files: The files in one running environment.
  agents.environments.templates: Saved settings from which hosted environments are made.
  agents.history_stores: Collections of past sessions that an agent can search.
  agents.history_stores.sessions: The sessions that one history store covers.
  agents.memory_stores: Collections of notes that outlast a session.
  agents.memory_stores.notes: The notes in one memory store.
  agents.sessions: Conversations with an agent, which the server runs turn by turn.
  agents.sessions.artifacts: The files that one session's turns have published.
  agents.sessions.events: What goes into one session, and what comes out of it.
  agents.sessions.items: The history of one session's root agent.
  agents.sessions.outcome_evaluations: The gradings of a session's work against one outcome.
  agents.sessions.subagents: The agents that were spawned within one session.
  agents.sessions.subagents.items: The history of one subagent.
  agents.sessions.subagents.turns: The turns that one subagent has taken.
  agents.sessions.subagents.turns.items: What happened in one turn of a subagent.
  agents.sessions.traces: The traces of one session's turns, in OpenTelemetry's JSON.
  agents.sessions.turns: The turns of one session.
  agents.sessions.turns.items: What happened in one turn of the root agent.

operations:
  createAgents: Saves an agent's model, instructions and tools for sessions to start from. It holds no credentials.
  listAgents: Lists the project's saved agents.
  retrieveAgents: Fetches a saved agent's settings.
  updateAgents: Changes a saved agent's settings.
  deleteAgents: Removes a saved agent.
  createAgentsAutomations: Saves an automation, which is active from then on. Nothing is delivered until it is due.
  listAgentsAutomations:
    $: Lists the project's automations.
    session_id: Keeps those that deliver to this existing session, whether you or the agent made them.
  retrieveAgentsAutomations: Fetches an automation's schedule, target and status.
  updateAgentsAutomations: Changes the fields that you set. A new `target` or `metadata` replaces the old one whole.
  deleteAgentsAutomations: Removes an automation, so that it delivers no more. The session that it targets stays.
  pauseAgentsAutomations: Holds back scheduled deliveries. A session that is running goes on.
  resumeAgentsAutomations: Lets scheduled deliveries go on. One that runs once needs a time in the future, unless a delivery is pending.
  createAgentsAutomationsInvocations: Queues a delivery now, and leaves the schedule as it is.
  listAgentsAutomationsInvocations: Lists the automation's deliveries, each with its outcome.
  retrieveAgentsAutomationsInvocations: Fetches how one delivery went.
  createAgentsEnvironments: Starts a hosted environment ahead of the session that will use it. It needs access to the prewarming beta.
  listAgentsEnvironments:
    $: Lists the caller's hosted environments. It needs access to the prewarming beta.
    type: Which kind of hosting to list. Unset, it is `openai_hosted`.
  retrieveAgentsEnvironments: Fetches whether an environment is connected, and what is installed in it.
  createAgentsEnvironmentsFiles: Writes a file into the environment, over any at that path, and wakes a suspended sandbox. Do it between turns.
  listAgentsEnvironmentsFiles:
    $: Lists the files that a connected environment has now.
    page: Resumes from the previous reply's `next`. The other parameters must stay the same.
    path: Keeps only what is in this directory of the workspace, given as an absolute path.
    order: Sorts by path, rising with `asc` and falling with `desc`.
  createAgentsEnvironmentsTemplates: Saves the settings of an environment. No reply shows its setup commands or the values of its variables.
  listAgentsEnvironmentsTemplates: Lists the templates, without their confidential parts.
  retrieveAgentsEnvironmentsTemplates: Fetches a template, without its confidential parts.
  updateAgentsEnvironmentsTemplates: Changes a template's settings.
  deleteAgentsEnvironmentsTemplates: Removes a template, and the confidential values that were stored with it.
  createAgentsHistoryStores: Makes an empty history store.
  listAgentsHistoryStores: Lists the history stores.
  retrieveAgentsHistoryStores: Fetches a history store's name and labels.
  updateAgentsHistoryStores: Renames a history store, or changes its labels.
  deleteAgentsHistoryStores: Removes a history store. The sessions in it stay.
  listAgentsHistoryStoresSessions: Lists the sessions that have been enrolled in the store.
  createAgentsMemoryStores: Makes an empty memory store.
  listAgentsMemoryStores: Lists the memory stores.
  retrieveAgentsMemoryStores: Fetches a memory store, without its notes.
  updateAgentsMemoryStores: Changes a memory store's settings.
  createAgentsMemoryStoresNotes: Adds a note to the store.
  listAgentsMemoryStoresNotes: Lists the store's notes.
  retrieveAgentsMemoryStoresNotes: Fetches a note, with its current revision.
  updateAgentsMemoryStoresNotes: Rewrites a note.
  deleteAgentsMemoryStoresNotes:
    $: Removes a note from the store.
    expected_revision: The revision that you last read, which guards against deleting a note that has changed since.
  createAgentsSessions: Starts a session with an agent, and its first turn if you give input.
  listAgentsSessions:
    $: Lists the sessions, each with its status.
    agent_id: Keeps the sessions whose root agent is this one.
    fleet_id: The official client keeps it only for the sake of its older releases.
  retrieveAgentsSessions: Fetches a session's status, and what it is waiting for.
  updateAgentsSessions: Changes a session's tools, vaults, labels or model settings. The model's take effect from the next turn.
  deleteAgentsSessions: Removes a session, which may stop a running turn. If that turn prevents it, cancel the turn and try again.
  retrieveAgentsSessionsSubagents: Fetches one of the session's subagents.
  listAgentsSessionsSubagents: Lists every subagent of the session, at any depth, open or closed.
  listAgentsSessionsSubagentsItems: Lists the subagent's own history, over all its turns.
  retrieveAgentsSessionsSubagentsTurns: Fetches the state of one of the subagent's turns.
  listAgentsSessionsSubagentsTurns: Lists the subagent's turns, with those that it took after being resumed.
  listAgentsSessionsSubagentsTurnsItems: Lists the messages and calls of the subagent's turn.
  retrieveAgentsSessionsArtifacts: Fetches an artifact's path and size. `content` downloads it.
  deleteAgentsSessionsArtifacts: Removes an artifact. The file that it was made from stays.
  listAgentsSessionsArtifacts:
    $: Lists the files that finished turns in a hosted environment have published.
    environment_id: Keeps the artifacts that came from this environment.
  contentAgentsSessionsArtifacts: Downloads an artifact, which works even once its environment has expired.
  listAgentsSessionsItems: Lists the root agent's history, with its messages to and from subagents. Their own histories are under `subagents`.
  retrieveAgentsSessionsOutcomeEvaluations: Fetches one evaluation as it stands.
  listAgentsSessionsOutcomeEvaluations: Lists the outcome's evaluations by turn, finished or not.
  createAgentsSessionsEvents: Sends the session input, such as a message, a tool's result or a cancellation. Success means that it was accepted, not that it is done.
  streamAgentsSessionsEvents:
    $: Gives the session's events as they happen. Open it before you send input, so that you miss none.
    include_obfuscation: Whether events are padded to hide their size. Unset, they are.
  listAgentsSessionsTraces: Lists the traces that are ready, one for each turn of the root agent. A page ends early rather than pass 16 MiB.
  retrieveAgentsSessionsTurns: Fetches a turn's status, times, usage and error.
  listAgentsSessionsTurns: Lists the session's turns in the order of their creation.
  listAgentsSessionsTurnsItems: Lists the messages and calls of the root agent's turn.

parameters:
  Idempotency-Key: A value of your own that is the same each time you repeat this request, so that it takes effect once.
  page: Resumes from the previous reply's `next`, which even an empty page may have.
  metadata: Keeps only those that have all these labels, exactly.

fields:
  access_programs: The cyber access program that the turns run under.
  allowed_tools: The server's tools that the agent may call. Without the list it may call all.
  args: The program's arguments.
  call_id: Ties a function's call to its result.
  capability_directories: The directories in which the agent finds capabilities.
  command: The program that starts the server.
  compaction: How the context is compacted once it is full.
  connection_origin: Whether the connection is made from OpenAI's network or from the session's environment.
  container_size: How much processor and memory the sandbox has.
  content_index: The part's place in the message.
  credential_id: The vault's credential for this server. It can be left out if just one matches the address.
  cwd: The directory that it runs in.
  data: The items on this page.
  default_environment: The environment that a session gets unless it names another.
  desktop: Whether the sandbox has a desktop and a browser.
  env: Environment variables for the agent. No reply shows their values.
  env_vars: The names of the environment's variables that the process inherits.
  environment: The environment as it stood at that moment.
  environment_id: The environment that it concerns.
  environment_template_id: A template to start from. What you set here overrides it, but cannot widen its network access.
  evaluation: The evaluation as it stands.
  event_id: Identifies the event. One that is delivered again has the same id.
  experimental: Features that are still on trial.
  expires_after: How long the session may sit idle before it expires.
  files: The files that are there before the agent starts.
  id: Identifies it in later calls and events.
  instructions: Text of your own, which is added after the agent's built-in instructions.
  item_id: The item that it concerns.
  model: The model that the agent runs on.
  multi_agent: Whether the agent can spawn subagents, and how many at once.
  network: What the sandbox may reach.
  next: Pass it as `page` to get the following page.
  obfuscation: Random padding that hides the event's size. Ignore it.
  outcome_id: The outcome that it concerns.
  output_index: The item's place in the turn's output.
  packages: The packages that are installed before the setup commands run.
  path: The file's absolute path in the environment.
  phase: Whether the message is commentary on the way, or the final answer.
  plugins: The plugins that are installed.
  prompt_cache_options: How long the prompt cache keeps what the turns put in it.
  reasoning: How hard the model thinks, and whether it sums that up.
  recipient_agent_id: The agent that the request is for.
  request_id: Identifies the approval request, and goes back with the answer to it.
  request_metadata: Values that go with each request to the server.
  review: Whether actions that need approval are reviewed automatically.
  revision: The note's current revision, which an update or a deletion names.
  sender_agent_id: The agent that made the request.
  server_label: Your name for the MCP server, by which its calls are marked.
  server_url: The MCP server's address.
  service_tier: The tier in which the agent's model requests run.
  session: The session as it stood at that moment.
  session_id: The session that it belongs to.
  setup_commands: Commands that run in order before the agent starts. No reply shows yours.
  size_bytes: The file's size, in bytes.
  skills: The skills that are installed.
  spend_control: The most that the session may cost.
  status: How far it has come.
  subagent: The subagent as it stood at that moment.
  summary_index: The part's place in the summary.
  text: The form and the length of the agent's answers.
  tools: What the agent can call.
  transport: How the MCP server is reached.
  turn: The turn as it stood at that moment.
  turn_id: The turn that it belongs to.
  updated_at: When it last changed, in Unix seconds.
  vault_ids: The vaults whose credentials the session may use.
  workspace_directory: The absolute path of the project's directory in the environment.

types:
  Agent:
    $: A saved agent, either the project's own or one that OpenAI has published.
    name: A label for people.
    id: Give it to a session as `agent_id`.
  AgentDefaultEnvironment: The environment that an agent's sessions get by default.
  AgentDefaultHostedEnvironment:
    $: A fresh sandbox at OpenAI for each session.
    skills: The skills by reference. Absent if any was sent as an archive.
    setup_commands: The commands of an agent that OpenAI has published. Absent for your own.
  AgentDefaultSkill:
    $: Names a stored skill of an agent's default environment.
    skill_id: The skill's id.
    version: A version's number, or `latest`. Absent for the default one.
  AgentContainerSize: How much processor and memory a hosted sandbox has.
  AgentServiceTier: The tier in which an agent's model requests run.
  AgentMcpConnectionOrigin: Where the connection to an MCP server is made from.
  AgentReasoningEffort: How hard an agent's model thinks.
  AgentEnvironmentStatus: How far an environment is from being usable.
  AgentNetworkAccess: Whether a sandbox reaches all of the network, none of it, or some domains.
  AgentApprovalDecision: The answer to a request for approval. `cancel` dismisses the request, and the turn goes on.
  AgentSignInSubmitAction: Marks a sign-in form as filled in.
  AgentSignInCancelAction: Marks a sign-in form as dismissed.
  AgentReviewMode: Whether a session's actions are reviewed automatically.
  AgentWebSearchMode: Whether a search uses the live web or a cache, or is off.
  AgentWebSearchContextSize: How much of what a search found the model gets to read.
  AgentAutomationPauseReason: Why the server paused an automation.
  CyberAccessProgram: The program under which a request may do security work. The Daybreak ones need access.
  AgentOutcomeCriteria: What a session's work is graded against, as text or as text with images.
  AgentAutomation: A schedule that delivers input to an agent, again and again or once.
  AgentAutomationAgentConfig: The agent that an automation's new sessions run, without any credentials.
  AgentAutomationCreatedBy: Who made an automation.
  AgentAutomationCreatedByAgent:
    $: An agent made the automation, to wake itself.
    session_id: The session that made it, and that it delivers to.
    tool_call_id: The call by which it was made.
  AgentAutomationCreatedByDeveloper: The automation was made through the API.
  AgentAutomationDeleted:
    $: Confirms that an automation was removed.
    id: Which one is gone.
  AgentAutomationEnvironment: The environment that an automation's new sessions get.
  AgentAutomationHostedEnvironment:
    $: A hosted environment as an automation has it. A setting that is absent comes from the template.
    environment_id: An existing environment. Absent if each session gets a new one.
  AgentAutomationSelfHostedEnvironment:
    $: An environment of your own, as an automation has it.
    environment_id: An existing registration. Absent if each session gets its own.
  AgentAutomationInvocation:
    $: One delivery that an automation made, or tried to.
    automation_id: The automation that it came from.
    source: Whether the schedule or a call set it off.
    status: How the delivery went. `completed` says nothing of the agent's work.
    error: Why it failed for good.
    scheduled_at: When it was due, in Unix seconds. Absent for one that you asked for.
    session_id: The session that got it, once there is one.
    skip_reason: Why it was left out.
  AgentAutomationSkipReason: Why a scheduled delivery was left out.
  AgentAutomationInvocationStatus: How an automation's delivery went.
  AgentAutomationInvocationList: One page of an automation's deliveries.
  AgentAutomationInvocationSource: What set off a delivery.
  AgentScheduledInvocation:
    $: The schedule set off the delivery.
    automation: The automation as it was then, without its confidential values.
  AgentManualInvocation: A call to the API set off the delivery.
  AgentAutomationList: One page of the project's automations.
  AgentAutomationTarget: Where an automation delivers.
  AgentAutomationNewSession:
    $: Each delivery starts a session of its own.
    environment: The environment of each session.
    input: The messages that each session starts with.
    agent_id: The saved agent to run, in place of `agent`.
    agent: The agent to run, in place of `agent_id`.
  AgentAutomationExistingSession:
    $: Each delivery goes to the same session.
    instructions: What the agent is told each time.
    session_id: The session that gets them.
  InputAgentAutomationTarget: Where a new or changed automation is to deliver.
  InputAgentAutomationNewSession:
    $: Has each delivery start a session of its own.
    environment: The environment of each session.
    input: What each session starts with.
    agent_id: A saved agent to run. Set this or `agent`.
    agent: An agent to run. Set this or `agent_id`.
  InputAgentAutomationAgent: The agent for an automation's sessions, given in full.
  AgentSignInCancel:
    $: Declines to fill in a sign-in form.
    action: Always `cancel`.
  AgentSignInSubmit:
    $: Fills in the sign-in form that the agent's browser has met.
    fields: What the user typed, for up to six fields.
    action: Always `submit`.
    selected_option: The way of signing in that the user chose. It is needed if the request offered any.
  AgentSignInValue:
    $: What the user typed into one field.
    field_id: The field's `id` in the request.
    value: The text to enter. Treat it as a secret, whatever the field.
  AgentBrowserOriginAccess:
    $: Answers the browser's request to visit an origin.
    decision: Whether it may.
  AgentCloseSubagentCallItem: An agent's call to close a subagent.
  AgentCommandExecutionItem:
    $: A command that the agent ran in its environment.
    command: The command line.
    output: What it printed.
    duration_ms: How long it ran, in milliseconds.
    exit_code: Its exit status, once it has ended.
  AgentCompaction:
    $: How an agent's context is compacted.
    async: Always false, as the agent waits for compaction.
  AgentContent: A part of what one agent tells another.
  AgentEncryptedContent:
    $: A part of a message between agents that you cannot read.
    encrypted_content: The sealed text.
  InputAgentCompaction:
    $: Settings for compacting an agent's context.
    async: It is accepted and has no effect.
  InputAgentDefaultEnvironment: The environment that an agent's sessions are to get by default.
  InputAgentDefaultHostedEnvironment: Has OpenAI start a sandbox like this for each session.
  InputAgentExperimental:
    $: Turns on features that are still on trial.
    time_awareness: Whether the model is told the time now and then. Unset, it is not.
  AgentCreateSubagentCallItem:
    $: An agent's call to spawn a subagent.
    agent_id: The agent that asked for it.
    content: The subagent's task.
    model: The model that was asked for.
    reasoning_effort: The effort that was asked for.
  AgentDeleted:
    $: Confirms that a saved agent was removed.
    id: Which one is gone.
  AgentEnvironment: Where a session's agent runs commands, if anywhere.
  AgentHostedEnvironment: A session's sandbox at OpenAI.
  AgentSelfHostedEnvironment:
    $: A session's environment on a machine of yours.
    remote_url: The address that `codex exec-server --remote` takes to connect the machine.
  AgentEnvironmentFile: A file that is in an environment, or on its way there.
  AgentEnvironmentFileList: One page of an environment's files.
  AgentEnvironmentInfo:
    $: An environment, with what is installed in it and none of its secrets.
    status: Whether it can be used yet.
    type: Whether OpenAI hosts it, or you do.
  AgentEnvironmentHosting: Who hosts an environment.
  AgentEnvironmentInfoList: One page of hosted environments.
  AgentEnvironmentNone: The agent has no sandbox.
  InputAgentEnvironment: Where a new session's agent is to run commands, if anywhere.
  InputAgentHostedEnvironment:
    $: Asks for a sandbox at OpenAI, new or prewarmed.
    environment_id: A prewarmed environment to use. It goes with no other setting.
  InputAgentSelfHostedEnvironment: Says that you will connect a machine of your own.
  AgentEnvironmentTemplate:
    $: Saved settings, from which each session gets a fresh sandbox.
    name: A label for people.
  AgentEnvironmentTemplateDeleted:
    $: Confirms that a template was removed.
    id: Which one is gone.
  AgentDesktop:
    $: Whether a sandbox has a desktop.
    enabled: True for a desktop, with a proxy for its browser.
  AgentEnvironmentTemplateFile: A file that a template puts in each sandbox.
  AgentEnvironmentTemplateFileInline: A template's file that was sent as bytes, which no reply shows.
  AgentEnvironmentTemplateList: One page of environment templates.
  AgentNetwork:
    $: What a sandbox may reach once it is set up.
    access: All of the network, none, or some domains.
    allowed_domains: The domains that it may reach, if access is `restricted`.
  AgentPackages:
    $: The packages in a sandbox.
    npm: Those from npm, installed globally.
    python: Those for Python.
    system: Those of the operating system.
  AgentEnvironmentTemplateSkill: A skill that a template puts in each sandbox.
  AgentExperimental:
    $: The features on trial that an agent has.
    time_awareness: Whether the model is told the time now and then.
  AgentFunctionCallItem:
    $: The agent's call of one of your functions.
    arguments: The arguments, as JSON.
    name: Which function it calls.
  AgentFunctionCallOutput: What a function gave, as text or as parts.
  AgentFunctionCallStatus: How far a call of a tool has come.
  AgentHostedFile: A file that a session's sandbox started with.
  AgentHostedInlineFile:
    $: A file of the sandbox that was sent as bytes.
    id: Identifies it within the session.
  AgentFileReference:
    $: Has an uploaded file copied into the sandbox.
    file_id: The id that `files().create` gave it.
  AgentHostedUploadedFile:
    $: A file of the sandbox that was copied from an upload.
    id: Identifies it within the session.
    file_id: The upload that it came from.
  InputAgentHostedFile: A file to put in a sandbox, by reference or as bytes.
  InputAgentInlineFile:
    $: A file for the sandbox, sent with the request.
    data: Its content, in base64.
    path: Where it goes, as an absolute path under `/workspace`.
  AgentHostedPlugin:
    $: A plugin that was installed from a ZIP archive.
    description: What it says that it does.
    name: What it calls itself.
  InputAgentHostedPlugin:
    $: A plugin to install, sent as a ZIP archive.
    description: The description that its `.codex-plugin/plugin.json` has.
    name: The name that the same file has.
    source: The archive.
  AgentHostedSkill: A skill that is installed in a sandbox.
  AgentHostedSkillInline:
    $: A skill that was sent as an archive, which no reply shows.
    description: The description in its `SKILL.md`.
    name: The name in its `SKILL.md`.
  InputAgentHostedSkill: A skill to install, by reference or as an archive.
  InputAgentHostedSkillInline:
    $: A skill to install, sent as a ZIP archive.
    description: The description that its `SKILL.md` has.
    name: The name that the same file has.
    source: The archive.
  AgentHostedSkillReference:
    $: A stored skill, as it was installed for a session.
    description: What it says that it does.
    name: What it calls itself.
    skill_id: The stored skill.
    version: The version that was installed.
  AgentSkillReference:
    $: Names a stored skill, which is looked up each time that a session starts.
    skill_id: The id that `skills().create` gave it.
    version: A version's number, or `latest`.
  AgentInlineCapabilitySource:
    $: The ZIP archive of a skill or a plugin.
    data: Its bytes, in base64.
    media_type: Always `application/zip`.
  AgentInputContent: A part of what you tell an agent.
  AgentInputImage:
    $: An image for an agent to look at.
    image_url: Its address, or a data URL.
  AgentInputText:
    $: Text for an agent to read.
    text: The words themselves.
  AgentInterruptSubagentCallItem: An agent's call to stop a subagent's turn, which leaves the subagent open.
  AgentList: One page of saved agents.
  AgentMcpCallItem:
    $: The agent's call of a tool on an MCP server.
    arguments: What the tool was given.
    error: What the tool said went wrong.
    name: Which tool it calls.
    output: What the tool gave.
  AgentMcpTransport: How a session reaches an MCP server.
  AgentMcpTransportHttp: An MCP server that a session reaches over HTTP.
  InputAgentMcpTransport: How a session is to reach an MCP server.
  InputAgentMcpTransportHttp:
    $: Reaches an MCP server over HTTP, with any credentials.
    authorization: The value that authorizes the requests.
    headers: More headers for each request.
  InputAgentMcpTransportStdio:
    $: Runs an MCP server as a process, with any variables.
    env: Variables to set for the process.
  AgentMcpTransportStdio: An MCP server that runs as a process in the environment.
  AgentMemoryNote:
    $: A note in a memory store, with its text.
    content: The note's text.
    path: Where it is in the store.
  AgentMemoryNoteDeleted:
    $: Confirms that a note was removed.
    id: Which one is gone.
  AgentMemoryNoteMetadata:
    $: A note in a memory store, without its text.
    path: Where it is in the store.
  AgentMemoryNoteMetadataList: One page of a store's notes, without their text.
  AgentMemoryStore:
    $: A collection of notes that outlast a session.
    name: A label for people.
  AgentMemoryStoreList: One page of memory stores.
  AgentHistoryStore:
    $: A collection of past sessions that an agent can search.
    name: A label for people.
  AgentHistoryStoreList: One page of history stores.
  AgentHistoryStoreDeleted:
    $: Confirms that a history store was removed.
    id: Which one is gone.
  AgentSubagentConfig:
    $: Whether an agent can have subagents.
    enabled: True if it gets the tools for them.
    max_concurrent_subagents: How many may run at once. Unset, six may.
  AgentOneTimeAutomation:
    $: An automation that delivers once.
    created_by: Who made it.
    name: A label for people.
    run_at: When it is due, in Unix seconds.
    status: Whether it is still to run. `completed` says nothing of the agent's work.
    target: Where it delivers.
    pause_reason: Why it is paused, if the server paused it.
  AgentOneTimeAutomationStatus: Whether a one-time automation is still to run.
  AgentOutcomeEvaluation:
    $: One grading of a turn against the session's outcome.
    iteration: Which attempt at the outcome it graded.
    usage: The tokens that the grading itself used.
    error: Why the grading failed.
    feedback: What the grader said of the work.
    verdict: Whether the work passed.
  AgentOutcomeEvaluationStatus: How far an evaluation has come.
  AgentOutcomeEvaluationVerdict: Whether a turn's work met the outcome, or needs another try.
  AgentOutcomeEvaluationError:
    $: Why an evaluation failed.
    code: The cause, for a program.
    message: The cause, for a person.
  AgentOutcomeEvaluationList: One page of an outcome's evaluations.
  AgentCommandOutputDeltaEvent:
    $: A running command has printed more.
    delta: What it has printed since the last event.
  AgentOutputItem: Something that an agent produced in a turn.
  AgentSignInRequestItem:
    $: The history's record that the browser asked for a sign-in. It holds no credentials.
    request: The form that was to be filled in.
  AgentRecordedSignInForm:
    $: A sign-in form, as the history has it.
    fields: The form's inputs.
    options: The ways of signing in. Empty for a plain form.
    credential_origin: The origin that the values are typed into.
    reason: Why the agent asks.
  AgentComputerUseCallItem:
    $: One step that the agent took with its browser or desktop.
    output: Its last screenshot, if screenshots are on and it took one.
    title: The model's own words for what it did.
  AgentScreenshot:
    $: What the agent's screen showed.
    image_url: A JPEG, as a data URL.
  AgentSignInField:
    $: One input of a sign-in form.
    id: Goes back as `field_id`, with what the user typed.
    label: What to show beside it.
    required: Whether it must have a value.
    type: How to show it, such as `email` or `password`.
  AgentSignInOption:
    $: One way of signing in.
    id: Goes back as `selected_option`.
    field_ids: The form's inputs that it uses.
    label: What to call it for the user.
  AgentOutputItemStatus: Whether an item is whole, cut short or still being made.
  AgentOutputText:
    $: Text that an agent wrote.
    text: The words themselves.
  AgentPeriodicAutomation:
    $: An automation that delivers on a recurring schedule.
    created_by: Who made it.
    expression: The schedule, in cron's notation.
    name: A label for people.
    status: Whether it is delivering.
    target: Where it delivers.
    timezone: The time zone that the schedule is read in.
    pause_reason: Why it is paused, if the server paused it.
  AgentPeriodicAutomationStatus: Whether a recurring automation is delivering.
  SavedAgentTool: A tool of a saved agent.
  SavedAgentToolMcp:
    $: A saved agent's MCP server, with no credentials of its own.
    required: Whether the server must be up before the first turn.
  InputSavedAgentTool: A tool to save with an agent.
  InputSavedAgentToolMcp:
    $: An MCP server to save with an agent. Its credentials belong in a vault.
    required: Whether the server must be up before the first turn.
  SavedAgentMcpTransport: How a saved agent reaches an MCP server.
  SavedAgentMcpTransportHttp:
    $: An MCP server that a saved agent reaches over HTTP.
    headers: Headers for each request, none of them secret.
  InputSavedAgentMcpTransport: How a saved agent is to reach an MCP server.
  InputSavedAgentMcpTransportHttp:
    $: Has a saved agent reach an MCP server over HTTP.
    headers: Headers for each request. Put no secret here.
  InputSavedAgentMcpTransportStdio: Has a saved agent run an MCP server as a process.
  AgentReasoning:
    $: How an agent's model reasons.
    effort: How hard it thinks. Absent, the model chooses.
    summary: How it sums up its reasoning. Absent, it does not.
  AgentReasoningSummary: How fully an agent's reasoning is summed up.
  AgentReasoningItem:
    $: A stretch of the agent's reasoning.
    summary: What the model says of it.
  AgentResumeSubagentCallItem: An agent's call to open a closed subagent again.
  AgentSendSubagentInputCallItem:
    $: An agent's call to send input to another.
    content: What it sends.
  AgentSession:
    $: A conversation with an agent, which the server keeps and runs.
    agent: The agent, with the settings that it has here.
    environment: Where the agent runs commands.
    last_active_at: When it was last in use, in Unix seconds.
    required_actions: What you must answer before it can go on.
    spend_control: What it has cost, and the most that it may.
    status: Whether it is idle, working or waiting.
    usage: The tokens that it and its subagents have used, as far as they are known.
    error: Why it failed.
    outcome: What its work is graded against.
  AgentSessionConfig:
    $: The agent of one session.
    id: Identifies the agent in items and turns.
    name: What the saved agent was called when the session began.
  AgentSessionOutcome:
    $: The goal that a session's turns are graded against.
    input: The criteria.
    max_iterations: The most gradings that it gets.
    model: The model that grades.
    remaining_iterations: How many gradings are left.
  AgentRequiredAction: Something that a session waits for you to do.
  AgentComputerUseApprovalAction:
    $: The browser needs the user to sign in, or to allow an origin.
    request: What to show the user.
  AgentComputerUsePrompt: What the agent's browser asks of the user.
  AgentSignInForm:
    $: A sign-in form that waits for the user.
    fields: The inputs to show. Treat whatever is typed as a secret.
    options: The ways of signing in. Empty for a plain form.
    credential_origin: The origin that the values will be typed into.
    reason: Why the agent asks.
  AgentOriginAccessPrompt:
    $: The browser asks whether it may visit an origin.
    origin: Where it wants to go.
    reason: Why, if it says.
  AgentReconnectAction: The session needs its environment to be connected again.
  AgentFunctionCallAction:
    $: The session needs you to run a function and send its result.
    arguments: The arguments, as JSON.
    name: Which function to run.
  AgentMcpApprovalAction:
    $: The session needs your approval to call an MCP tool.
    request: The call that it wants to make.
  AgentMcpApprovalPrompt:
    $: An MCP call that waits for approval.
    arguments: What the tool would be given, if that is known.
    message: The question to show the user.
    name: Which tool it is, if that is known.
  AgentSpending:
    $: What a session has cost, and the most that it may.
    consumed: Whole US cents spent so far, with its subagents, if that is known.
    limit: The limit in US cents. Absent if there is none.
  AgentSessionStatus: Whether a session is ready for input, working, or held up.
  AgentSessionArtifact:
    $: A file that a finished turn published. It never changes.
    path: Where the file was in the environment.
    environment_id: The environment that it came from.
  AgentSessionArtifactDeleted:
    $: Confirms that an artifact was removed.
    id: Which one is gone.
  AgentSessionArtifactList: One page of a session's artifacts.
  AgentSessionAssistantMessage:
    $: A message that the agent wrote.
    content: Its parts.
  AgentSessionBudgetConsumedEvent:
    $: The session's spending has passed a share of its limit.
    spend_control: The limit as it was then.
    threshold_percentage: The highest share that it has newly passed, in percent.
  AgentBudget:
    $: A session's limit, at the time of an event.
    limit: The amount, in US cents.
    currency: Always `usd`.
  AgentBudgetCurrency: What a session's limit is counted in.
  AgentSessionBudgetReachedEvent: The session has paused, as it has spent all that it may.
  AgentAccessPrograms:
    $: The access programs of a session's turns.
    cyber: The program for security work. Unset, the model's default holds.
  AgentSeedText:
    $: Text in a message that a session starts with.
    text: The words themselves.
  InputAgentPromptCacheOptions:
    $: Sets how a session's turns use the prompt cache.
    ttl: The least time that a new entry is kept. Unset, 30 minutes.
  AgentSpendLimit:
    $: Caps what a session may cost.
    limit: The cap in US cents, or `None` for no cap.
  AgentSessionCreatedEvent: The session exists.
  AgentSessionDeleted:
    $: Confirms that a session was removed. Its data may be cleared up later.
    id: Which one is gone.
  AgentEnvironmentConnectedEvent: The session's environment has connected.
  AgentEnvironmentDisconnectedEvent: The session has lost its connection to the environment.
  AgentEnvironmentExpiredEvent: A suspended sandbox has expired, and so has its checkpoint.
  AgentEnvironmentFailedEvent: The session's environment has failed.
  AgentEnvironmentPendingEvent: The session's environment is being set up.
  AgentEnvironmentReadyEvent: The session's sandbox is set up, and can connect.
  AgentEnvironmentResetEvent:
    $: The sandbox was replaced. The conversation stays, but its files and processes are lost.
    reset_count: How many times that has happened. A repeat of the event has the same count.
  AgentEnvironmentState:
    $: How a session's environment stands.
    status: Whether it can be used.
    type: Who hosts it.
    error: What went wrong in setting it up.
  AgentEnvironmentStateError:
    $: Why an environment could not be set up.
    code: The cause, for a program.
    message: The cause, for a person.
    type: The kind of error.
  AgentEnvironmentSuspendedEvent: An idle sandbox was saved to a checkpoint and stopped.
  AgentSessionError:
    $: What went wrong in a session.
    message: The cause, for a person.
    type: The kind of error.
    code: The cause, for a program.
    param: The request's field that was at fault.
  AgentSessionErrorEvent:
    $: A turn or the whole session has failed.
    error: What went wrong.
  AgentSessionEvent: Something that has happened in a session.
  AgentOutcomeClearedEvent: The session's outcome has been taken away.
  AgentEvaluationCompletedEvent: An evaluation has reached its verdict.
  AgentEvaluationFailedEvent: An evaluation has ended in an error.
  AgentEvaluationHeartbeatEvent: An evaluation is still running.
  AgentEvaluationInterruptedEvent: An evaluation was stopped before its verdict.
  AgentEvaluationStartedEvent: An evaluation has begun.
  AgentOutcomeSetEvent: The session has an outcome, whose evaluations can now be listed.
  AgentSessionExpiration:
    $: How long a session may sit idle.
    minutes: How many minutes without use end it.
    anchor: The moment that they count from.
  AgentSessionExpirationAnchor: The moment from which a session's idle time counts.
  AgentSessionExpiredEvent: The session has expired, and the stream is about to close.
  AgentSessionFailedEvent: The session has failed.
  AgentSessionIdleEvent: The session has no turn running, and is ready for input.
  AgentSessionInProgressEvent: The session has begun to work on a turn.
  AgentUserMessage:
    $: A message from the user to an agent.
    content: Its text and images.
  AgentSessionInput: Something that you send to a session.
  AgentCancelInput: Stops the turn that is running.
  AgentClearOutcomeInput: Takes the outcome away, and stops its evaluations. The agent works on.
  AgentComputerUseApprovalInput:
    $: Answers what the agent's browser asked.
    response: The user's answer.
  AgentComputerUseAnswer: The user's answer to a sign-in form, or to a request for an origin.
  AgentMcpApprovalInput:
    $: Answers a request to call an MCP tool.
    response: The user's answer.
  AgentMcpApprovalAnswer:
    $: Whether an MCP call may go ahead.
    decision: To allow it, refuse it, or dismiss the question.
  AgentMessageInput:
    $: Adds messages from the user, and starts a turn.
    input: The messages, in order.
  AgentSetOutcomeInput:
    $: Gives this turn and later ones an outcome, in place of any before.
    outcome: What to grade the work against.
  InputAgentOutcome:
    $: A goal against which each successful turn of the root agent is graded.
    input: The criteria.
    max_iterations: The most gradings that it gets, from 1 to 10.
    model: The model that grades.
  AgentToolResultInput:
    $: Gives the agent the result of a function that it called.
    success: Whether the function worked.
    output: What it gave, if it worked.
    error: What went wrong, if it did not.
  AgentSessionItem: One entry of a session's history.
  AgentExchangeItem:
    $: A message from one agent to another.
    content: Its parts.
    recipient_agent_id: The id or the name of the agent that got it.
    sender_agent_id: The id or the name of the agent that sent it.
  AgentSignInResultItem:
    $: The history's record that a sign-in request was answered. It does not show that signing in worked.
    response: The answer, without what was typed.
  AgentSignInResult: How a sign-in request was answered.
  AgentSignInSubmitted:
    $: The user filled in the form.
    action: Always `submit`.
    selected_option: The way of signing in that was chosen, if there was a choice.
  AgentSignInCancelled:
    $: The user dismissed the form.
    action: Always `cancel`.
  AgentFunctionOutputItem:
    $: The result that you gave for a function's call.
    output: What the function gave, if it worked.
    error: What went wrong, if it did not.
  AgentSessionItemList: One page of an agent's history.
  AgentHistorySessionList: One page of the sessions in a history store.
  AgentSessionMessage:
    $: A message in a session's history, the user's or the agent's.
    content: Its parts.
    role: Who wrote it.
    id: Identifies it. Some old messages from the user have none.
  AgentSessionMessageRole: Who wrote a message in a session.
  AgentSessionMessageContent: A part of a message in a session's history.
  AgentPromptCacheOptions:
    $: How a session or a turn uses the prompt cache.
    ttl: The least time that a new entry is kept.
  AgentSessionRequiresActionEvent: The session waits for you. Its `required_actions` say what for.
  AgentSessionSubagentActiveEvent: A closed subagent has been opened again.
  AgentSessionSubagentClosedEvent: A subagent has been closed.
  AgentSessionSubagentCreatedEvent: A subagent has been spawned.
  AgentSessionTrace:
    $: The trace of one turn of the root agent.
    id: The turn's id, which `after` takes.
    otlp: An OpenTelemetry `ExportTraceServiceRequest` in JSON, with the spans that are ready so far.
  AgentSessionTraceList: One page of a session's traces.
  AgentTurnCancelledEvent:
    $: A turn was cancelled.
    usage: The tokens that the root agent used in it, if they are known.
  AgentTurnCompletedEvent:
    $: A turn has finished well.
    usage: The tokens that the root agent used in it, if they are known.
  AgentContentPartAddedEvent:
    $: A message has gained a part, whose text is still to come.
    part: The part as it begins.
  AgentContentPartDoneEvent:
    $: A part of a message is whole.
    part: The finished part.
  AgentTurnCreatedEvent: A turn exists, and may not have started yet.
  AgentTurnError:
    $: Why a turn failed.
    code: The cause, for a program.
    message: The cause, for a person.
  AgentTurnErrorCode: The kinds of failure that end a turn.
  AgentTurnFailedEvent:
    $: A turn has failed.
    usage: The tokens that the root agent used in it, if they are known.
  AgentTurnInProgressEvent: A turn has started to run.
  AgentItemAddedEvent:
    $: A turn has gained an item.
    item: The item as it begins.
    output_index: Its place in the turn's output, if the agent produced it.
  AgentItemDoneEvent:
    $: An item of the agent's is whole.
    item: The finished item.
  AgentTextDeltaEvent:
    $: More of the agent's text has come.
    delta: The text to append.
  AgentTextDoneEvent:
    $: A part's text is whole.
    text: All of it.
  AgentSummaryPartAddedEvent:
    $: A summary of reasoning has gained a part.
    part: The part as it begins.
  AgentSummaryPartDoneEvent:
    $: A part of a summary of reasoning has ended.
    part: The finished part.
    status: It is there only if the summary was cut short.
  AgentSummaryPartDoneEventStatus: Marks a summary that was cut short.
  AgentSummaryTextDeltaEvent:
    $: More of a summary of reasoning has come.
    delta: The text to append.
  AgentSummaryTextDoneEvent:
    $: The text of a summary's part is whole.
    text: All of it.
  AgentSetupCommand:
    $: A command that runs in a sandbox before the agent starts.
    command: The shell's command line.
    cwd: The absolute directory that it runs in. Unset, `/workspace`.
  AgentSubagent:
    $: An agent that another has spawned within a session.
    opened_at: When it was spawned, in Unix seconds.
    parent_agent_id: The agent that spawned it.
    status: Whether it can still be given work.
    instructions: Its first task. Images and audio may be mere placeholders.
    name: The nickname that it was given.
    usage: The tokens of its own turns, without those of its subagents.
    closed_at: When it was closed, in Unix seconds. Absent while it is open.
  AgentSubagentStatus: Whether a subagent can still be given work.
  AgentSubagentList: One page of a session's subagents.
  AgentSummaryText:
    $: A part of a summary of reasoning.
    text: The words themselves.
  InputAgentNetwork:
    $: Sets what a sandbox may reach.
    access: All of the network, none, or some domains.
    allowed_domains: The only domains that it may reach, with `restricted`.
    blocked_domains: The domains that it may not reach, with `restricted`. Set this or `allowed_domains`.
  InputAgentPackages:
    $: The packages to install in a sandbox.
    npm: Those from npm, installed globally.
    python: Those for Python.
    system: Those of the operating system.
  AgentTextConfig:
    $: How an agent writes its answers.
    format: Plain text, or JSON that fits a schema.
    verbosity: How much it writes.
  AgentTextFormat: Whether an agent answers in plain text or in JSON.
  AgentTextFormatJsonSchema:
    $: Has the agent answer in JSON.
    schema: The JSON Schema that the answer fits.
  AgentPlainTextFormat: Has the agent answer in ordinary text.
  InputAgentTextConfig:
    $: Sets how an agent writes its answers.
    format: Plain text, or JSON that fits a schema. Unset, plain text.
    verbosity: How much it writes. Unset, `medium`.
  AgentTokenUsage:
    $: The tokens that a session or a turn has used, as far as they are known.
    input_tokens: How many the model read.
    input_tokens_details: How many of those were cached.
    output_tokens: How many it wrote.
    output_tokens_details: How many of those were reasoning.
    total_tokens: Both together.
  AgentTokenUsageInputTokensDetails:
    $: What an agent's input tokens were made of.
    cached_tokens: Those that came from the prompt cache.
  AgentTokenUsageOutputTokensDetails:
    $: What an agent's output tokens were made of.
    reasoning_tokens: Those that went on reasoning.
  AgentTool: A tool of a session's agent.
  AgentToolMcp:
    $: An MCP server whose tools a session's agent has.
    required: Whether the server must be up before the first turn.
  AgentToolAutomations: Lets the agent schedule its own waking.
  AgentToolComputerUse:
    $: The agent can use a browser in its hosted sandbox.
    include_screenshots: Whether its steps come with screenshots.
  InputAgentToolComputerUse:
    $: Lets the agent use a browser in its hosted sandbox.
    include_screenshots: Whether its steps come with screenshots. Unset, they do not.
  AgentToolFunction:
    $: A function of yours that the agent can call.
    defer_loading: Whether the model learns of it only through tool search.
    description: What the model is told that it does.
    name: What the model calls it by.
    parameters: The JSON Schema of its arguments.
    async: Whether the agent goes on without waiting for the result.
  InputAgentToolFunction:
    $: Gives the agent a function of yours to call.
    defer_loading: Whether the model learns of it only through tool search.
    description: Tells the model what it does, and when to use it.
    name: What the model calls it by.
    parameters: The JSON Schema of its arguments.
    async: Whether the agent goes on without waiting for the result.
  AgentToolHistory:
    $: Lets the agent search and read past sessions.
    store_id: The history store that has them.
  AgentToolMemory:
    $: The agent can keep notes in a memory store.
    instructions: What the agent is told of this store.
    store_id: The store that has the notes.
    memory_store_id: An older name for `store_id`.
  InputAgentToolMemory:
    $: Lets the agent keep notes in a memory store.
    instructions: What to tell the agent of this store.
    store_id: An existing store to share. Unset, the session gets a new one.
  InputAgentTool: A tool to give a session's agent.
  InputAgentToolMcp:
    $: Gives the agent the tools of an MCP server.
    required: Whether the server must be up before the first turn.
  AgentProgrammaticToolCalling:
    $: Whether code that the model writes can call its tools.
    enabled: True if it can.
  InputAgentProgrammaticToolCalling:
    $: Lets code that the model writes call its tools.
    enabled: Set it to false to forbid that.
  AgentToolSearch: Lets the model look up the functions whose loading is deferred.
  AgentToolWebSearch:
    $: The agent can search the web.
    context_size: How much of the results the model reads.
    mode: Whether the results are live or cached.
    allowed_domains: The only domains that it searches, if there is a list.
    location: Roughly where the user is.
  AgentToolWebSearchLocation:
    $: Roughly where the user is, so that results suit the place.
    city: The city, by name.
    country: The country's ISO code of two letters.
    region: The region or state, by name.
    timezone: The time zone, by its IANA name.
  InputAgentToolWebSearch:
    $: Lets the agent search the web.
    context_size: How much of the results the model reads. Unset, `medium`.
    mode: Whether the results are live or cached. Unset, `live`.
    allowed_domains: The only domains to search.
    location: Roughly where the user is.
  AgentTurn:
    $: One run of an agent, from its input to its answer.
    agent_id: The agent that took it.
    error: Why it failed.
    completed_at: When it ended, in Unix seconds.
    started_at: When it began to run, in Unix seconds.
    subagent_id: The subagent that took it. Absent for the root agent's.
    usage: The tokens used, as far as they are known. A root turn counts its subagents' too.
  AgentTurnStatus: How far a turn has come.
  AgentTurnList: One page of turns.
  AgentWaitForSubagentsCallItem:
    $: An agent's call to wait until subagents have results.
    recipient_agent_ids: The agents that it waits for.
  AgentWebSearchAction: What the agent did on the web.
  AgentWebSearchActionFindInPage:
    $: The agent looked for text in a page.
    pattern: What it looked for.
    url: The page's address.
  AgentWebSearchActionOpenPage:
    $: The agent opened a page.
    url: The page's address.
  AgentUnlistedWebAction: The agent did something else on the web.
  AgentWebSearchQuery:
    $: The agent ran a search.
    queries: What it asked, if it asked several things.
    query: What it asked, if it asked one.
  AgentWebSearchCallItem:
    $: The agent's use of web search.
    action: What it did.
  AgentRequest:
    $: An agent to save.
    name: A label for people.
  AgentAutomationRequest: A schedule to make, recurring or for one time.
  AgentOneTimeAutomationRequest:
    $: Asks for one delivery at a given time.
    name: A label for people.
    run_at: When it is due, in Unix seconds.
    target: Where to deliver.
  AgentPeriodicAutomationRequest:
    $: Asks for deliveries on a recurring schedule.
    expression: The schedule, in cron's notation.
    name: A label for people.
    target: Where to deliver.
    timezone: The time zone to read the schedule in.
  AgentEnvironmentRequest:
    $: A hosted environment to start ahead of its session.
    environment: What to put in it.
    vault_ids: Up to ten vaults whose credentials it may use.
  AgentPrewarmedEnvironment: The settings of a sandbox that is started ahead of its session.
  AgentEnvironmentFileRequest: A file to write into an environment, by reference or as bytes.
  AgentEnvironmentFileCopy:
    $: Has an uploaded file copied into the environment.
    file_id: The id that `files().create` gave it.
  AgentEnvironmentFileBytes:
    $: A file for the environment, sent with the request.
    data: Its content, in base64.
  AgentEnvironmentTemplateRequest:
    $: The settings of an environment, to save as a template.
    name: A label for people.
  AgentHistoryStoreRequest:
    $: A history store to make.
    name: A label for people.
  AgentMemoryStoreRequest:
    $: A memory store to make.
    name: A label for people.
  AgentMemoryNoteRequest:
    $: A note to add to a memory store.
    content: The note's text.
    path: Where it goes in the store.
  AgentSessionRequest:
    $: A session to start.
    input: What its first turn starts from. A string is one message from the user. A session without an environment needs it.
    agent_id: A saved agent to run.
    agent: An agent given in full, or changes to the saved one for this session alone.
    environment: Where the agent runs commands. Unset, its default environment.
    events: An outcome, a message, or both in that order. Give the message here or in `input`.
    stream_options: Settings for the events, if the call streams.
    stream: "The method sets it: `stream` gives events, and `create` the session."
  InputAgentSessionConfig:
    $: The agent for one session, in full or as changes to a saved one.
    id: A saved agent's id, where this is that agent as it was fetched. Then set no `agent_id`.
    name: It has no effect, and lets a fetched agent be sent as it is.
    updated_at: It has no effect, and lets a fetched agent be sent as it is.
  InputAgentSubagentConfig:
    $: Sets whether a session's agent can have subagents.
    enabled: True to give it the tools for them.
    max_concurrent_subagents: How many may run at once. Unset, six may.
  AgentAutomationMessage:
    $: A message from the user that an automation's sessions start with.
    content: Its text and images.
  AgentSeed: What a session starts from, as one message's text or as a history.
  AgentSeedItem: One entry of the history that a session starts from.
  AgentSeedFunctionCall:
    $: A call that was made before the session. Its result, if any, comes after it.
    arguments: The arguments, as JSON text.
    name: Which function was called.
  AgentSeedFunctionOutput:
    $: The result of a call that was made before the session.
    output: What the function gave.
  AgentSeedUserMessage:
    $: A message from the user that a session starts with.
    content: Its text, or its parts.
  AgentSeedUserMessageContent: The text or the parts of a user's opening message.
  AgentSeedDeveloperMessage:
    $: A message from the developer that a session starts with.
    content: Its text, or its parts.
  AgentSeedDeveloperMessageContent: The text or the parts of a developer's opening message.
  AgentSeedAssistantMessage:
    $: An earlier answer that a session starts with.
    content: Its text, or its parts.
  AgentSeedAssistantMessageContent: The text or the parts of an earlier answer.
  AgentSeedAssistantPart: A part of an earlier answer.
  AgentStreamOptions:
    $: Settings for a session's stream of events.
    include_obfuscation: Whether events are padded to hide their size. Unset, they are.
  AgentSessionEventRequest:
    $: Input for a session.
    events: What to send it, in order.
  AgentEnvironmentListType: The kind of hosting whose environments are listed.
  AgentSessionPage: One page of the project's sessions.
  AgentTurnItemList: One page of a turn's items.
  AgentUpdateRequest:
    $: Changes to a saved agent. What is unset stays as it is.
    name: A new label.
    tools: The agent's tools, in place of all that it had.
  AgentAutomationUpdateRequest:
    $: Changes to an automation. What is unset stays as it is.
    name: A new label.
    expression: A new schedule, for a recurring one.
    run_at: A new time in Unix seconds, for a one-time one that has not come due.
    target: A whole new target, of the same kind.
    timezone: A new time zone, for a recurring one.
  AgentEnvironmentTemplateUpdateRequest:
    $: Changes to a template. Each field that is set replaces the old one whole.
    name: A new label.
  AgentHistoryStoreUpdateRequest:
    $: Changes to a history store.
    name: A new label.
  AgentMemoryStoreUpdateRequest:
    $: Changes to a memory store.
    name: A new label.
  AgentMemoryNoteUpdateRequest:
    $: A note's new text.
    content: The text, in place of the old.
    expected_revision: The revision that you last read, which guards against overwriting a later change.
  AgentSessionUpdateRequest:
    $: Changes to a session. What is unset stays as it is.
    agent: Changes to its model and tools.
    vault_ids: The vaults that it may use, in place of those before.
  AgentSessionConfigUpdate:
    $: Changes to a running session's agent.
    model: The model for later turns.
    tools: The agent's tools, in place of all that it had.
  AgentReasoningUpdate:
    $: A change to how hard a session's model thinks.
    effort: The effort for later turns.
