about: >-
  Live spoken conversation with a model, and live transcription and translation. The operations here make short-lived
  secrets for browsers and apps, start WebRTC calls, and answer or transfer SIP calls. With the feature `websocket`,
  `realtime().connect(model)` opens a session. Over WebRTC, write `RealtimeClientEvent` and read `RealtimeServerEvent`
  with serde.
example: |
  use openai_dialects::realtime::{RealtimeClientSecretRequest, RealtimeSessionConfig};

  let session = RealtimeSessionConfig::new().model("gpt-realtime").instructions("Take table bookings.");
  let request = RealtimeClientSecretRequest::new().session(session);
  let secret = client.realtime().client_secrets().create(&request).await?;
  // The browser connects with `secret.value`, and never sees your API key.
  println!("usable until {}", secret.expires_at);

resources:
  realtime: Live voice sessions, with their secrets and the control of calls.
  realtime.calls: Voice calls with a model, over WebRTC or by telephone over SIP.
  realtime.client_secrets: Short-lived keys with which a browser or an app connects, so that your API key stays on your server.
  realtime.sessions: Short-lived keys for conversations, with the beta protocol's flat settings. See also `client_secrets`.
  realtime.transcription_sessions: Short-lived keys for live transcription, with the beta protocol's flat settings.
  realtime.translations: Live interpreting, in which speech goes in and comes out in another language.
  realtime.translations.client_secrets: Short-lived keys with which a browser or an app opens a translation session.

operations:
  accept-realtime-call: Answers a ringing SIP call with these settings. Its id comes in the `realtime.call.incoming` webhook.
  create-realtime-call: Starts a WebRTC call from an SDP offer, and returns the SDP answer. The `Location` header holds the call's id.
  hangup-realtime-call: Disconnects a call that is under way, over either SIP or WebRTC.
  refer-realtime-call: Hands a SIP call that is under way to another number or address.
  reject-realtime-call: Turns a ringing SIP call away unanswered. Its id comes in the `realtime.call.incoming` webhook.
  create-realtime-client-secret: Makes a short-lived key to give a browser or an app. Its sessions start with your settings, which the app can override.
  create-realtime-session: Makes a short-lived key for a conversation, from settings in the beta protocol's flat form.
  create-realtime-transcription-session: Makes a short-lived key for a session that only transcribes, from settings in the beta protocol's flat form.
  create-realtime-translation-client-secret: Makes a short-lived key with which a browser or an app can have speech translated live.

fields:
  event_id: The server's own id for this event, unique to it and so useful in logs.
  response_id: The `id` from `response.created`. It tells apart the events of responses that run at the same time.
  output_index: Which item of the response's `output` this event is about.
  content_index: Which part of the item's `content` this event is about.
  previous_item_id: The item just before this one, to keep your copy of the conversation in order. Absent for the first.
  threshold: How loud audio must be to count as speech, from 0 to 1. The default is 0.5; a noisy room may need more.
  prefix_padding_ms: How many milliseconds are kept from before the speech starts. The default is 300.
  silence_duration_ms: How many milliseconds of quiet end a turn; the default is 500. Less is quicker, but may cut in on a pause.
  workflow_name: The title that the trace has in the dashboard.
  group_id: Traces that share it can be grouped and filtered together in the dashboard.
  include: Optional data for the server to add to its events, such as a transcript's log probabilities.
  server_label: Which MCP server this is about, by the `server_label` that you gave its tool.
  speed: The pace of speech, as a multiple of normal. It can change only between responses.
  truncation: What happens when the conversation outgrows the model's context. By default the oldest messages are dropped.
  reasoning: How hard the model thinks before it answers. Only for models that reason, such as `gpt-realtime-2`.
  parallel_tool_calls: Allows several tool calls at once. It needs a model that reasons, such as `gpt-realtime-2`.
  tracing: Records the session in the traces dashboard. Once on, it cannot be changed.

types:
  RealtimeSessionConfig:
    $: The settings of a live conversation, for a client secret, a call or a `session.update` event.
    output_modalities: Either `audio`, the default, which comes with a transcript, or `text`. It cannot be both.
    model: The model that listens and answers, such as `gpt-realtime`. A `session.update` cannot change it.
    instructions: The system prompt, which can steer the manner of speech as well as the words. Unset, the server uses its own.
    audio: The formats in both directions, the voice, transcription and turn detection.
    tools: The functions and MCP servers that the model may call. In an update, an empty list removes them all.
    tool_choice: Whether the model may, must or must not call a tool, or which one it has to call.
    max_output_tokens: Caps each response, tool calls included, at 1 to 4,096 tokens. The default, `inf`, is the model's own limit.
    prompt: A stored prompt template to use, with the values of its variables.
  RealtimeSessionConfigOutputModality:
    $: Whether a session is to answer in speech or in writing.
    text: Writing only, with no speech.
    audio: Speech, together with its transcript.
  RealtimeSessionConfigAudio:
    $: How a conversation is to listen and to speak.
    input: The user's side, with its format, noise filter, transcription and turn detection.
    output: The model's side, with its format, voice and pace.
  RealtimeSessionConfigAudioInput:
    $: How a conversation is to treat the user's audio.
    format: The encoding that audio must have when you append it to the input buffer.
    transcription: Has a second model write down the user's speech; off by default. The text may differ from what the main model heard.
    noise_reduction: Cleans the audio before turn detection and the model hear it, so that noise starts fewer turns.
    turn_detection: How the server tells that the user has finished. After `clear_turn_detection`, you commit audio and ask for responses.
  RealtimeAudioFormat: How a session's audio is encoded, as uncompressed PCM or in one of two telephone formats.
  RealtimeAudioFormatPcm:
    $: Uncompressed mono audio, in 16-bit samples at 24 kHz.
    rate: Samples per second. Only 24000 is accepted, so resample anything else.
  RealtimeAudioFormatPcmu: Telephone audio, in the μ-law variant of G.711.
  RealtimeAudioFormatPcma: Telephone audio, in the A-law variant of G.711.
  AudioTranscription:
    $: Which model writes down the user's speech in a live session, and the hints that it gets.
    model: A speech-to-text model, such as `gpt-4o-transcribe`. For speaker labels, use `gpt-4o-transcribe-diarize`.
    language: What is spoken, as an ISO 639-1 code such as `en`. Naming it makes the transcript faster and more accurate.
    languages: ISO 639-1 codes of the languages that might be spoken. For `gpt-transcribe` and `gpt-live-transcribe`.
    keywords: Terms to listen for, such as names and jargon. For `gpt-transcribe` and `gpt-live-transcribe`.
    prompt: A hint, as keywords for `whisper-1` or as prose for `gpt-4o-transcribe`. Not for `gpt-realtime-whisper` or diarizing.
    delay: Holds text back for longer, to get more of it right. Only `gpt-realtime-whisper` takes it.
  AudioTranscriptionDelay:
    $: How long live transcription waits before it gives text, which trades speed for accuracy.
    minimal: The shortest wait, for the quickest text.
    xhigh: The longest wait, one step above `high`.
  RealtimeSessionConfigInputNoiseReduction:
    $: Turns on a noise filter for the user's audio in a conversation.
    type: Whether the filter is tuned for a microphone near the mouth or across the room.
    strength: How much noise is taken out. A higher value takes out more.
  NoiseReductionType:
    $: The kind of microphone that a noise filter is tuned for.
    near_field: One close to the mouth, as on a headset.
    far_field: One at a distance, as in a laptop or a meeting room.
  RealtimeTurnDetection: How the server decides that the user has finished speaking, from silence or from what was said.
  RealtimeServerVad:
    $: Finds turns by loudness, so that a long enough silence ends one.
    create_response: Has the model answer by itself when a turn ends. With `interrupt_response` off, that can fail while it is still answering.
    interrupt_response: Cancels the conversation's running response as soon as the user starts to speak.
    idle_timeout_ms: Has the model speak up after this many milliseconds of silence, counted from when its last answer finished playing.
  RealtimeSemanticVad:
    $: Finds turns with a model that judges whether the user sounds finished. It is more natural, but can be slower.
    $like: RealtimeServerVad
    eagerness: How soon a pause is taken for the end of a turn. The longest wait runs from 2 seconds (`high`) to 8 (`low`).
    create_response: Has the model answer by itself when a turn ends. If false, send `response.create` yourself.
  RealtimeSemanticVadEagerness:
    $: How long semantic turn detection lets the user hesitate.
    low: Waits up to 8 seconds.
    medium: Waits up to 4 seconds.
    high: Waits up to 2 seconds.
    auto: The same as `medium`.
  RealtimeSessionConfigAudioOutput:
    $: How the model is to sound in a conversation.
    format: The encoding of the bytes in the model's audio deltas.
    voice: A built-in voice's name, such as `marin`, or a custom voice's id. It is fixed once the model has spoken in the session.
  RealtimeSessionConfigInclude:
    $: Optional data to ask for in a conversation's events.
    item.input_audio_transcription.logprobs: How sure the transcription model was of each token of the user's speech.
  RealtimeSessionConfigTracing: Turns on tracing for a conversation, with the server's labels or with yours.
  RealtimeSessionConfigTracingKeyword:
    $: Asks for a trace under the server's default labels.
    auto: The server picks the trace's name, group and metadata.
  RealtimeSessionConfigTracingOptions:
    $: Your own labels to file a conversation's trace under.
    metadata: Any JSON of your own, to filter traces by in the dashboard.
  RealtimeSessionConfigTool: A function or an MCP server to offer the model for a whole session.
  RealtimeFunctionTool:
    $: A function in your own code that the model may ask for during a live conversation.
    name: What the model calls it by. It comes back in the `function_call` item.
    description: Tells the model when to use the function, and what to say to the user meanwhile.
    parameters: A JSON Schema for the arguments that the model writes.
  RealtimeSessionConfigToolChoice: Sets a session's rule for tool use, as a mode or as one tool that must be called.
  RealtimeReasoning:
    $: How much a Realtime model that reasons may think before it answers.
    effort: Limits the thinking. Less of it brings the answer sooner.
  RealtimeReasoningEffort:
    $: A level of thinking for a Realtime model, from `minimal` up to `xhigh`.
    xhigh: The most thinking, one step above `high`.
  RealtimeSessionConfigMaxOutputTokens: The cap to put on each of a session's responses, as 1 to 4,096 tokens or as `inf`.
  RealtimeSessionConfigMaxOutputTokensKeyword:
    $: Lifts a session's cap on the length of responses.
    inf: As many tokens as the model can write.
  RealtimeTruncation: What to drop when a conversation outgrows the model's context. Each cut also spoils the prompt cache for a turn.
  RealtimeTruncationKeyword:
    $: Turns the dropping of old messages on or off.
    auto: Drops the oldest messages when the context is full. This is the default.
    disabled: Drops nothing, so a conversation that is too long gets errors.
  RealtimeTruncationRetentionRatio:
    $: Drops more than is needed when the context fills, so that cuts are rarer and the cache lasts longer.
    retention_ratio: How full a cut leaves the context, not counting instructions. At 0.7, three tenths of the limit are free again.
    token_limits: Makes cuts start earlier, to hold down cost. Unset, the model's own limit applies.
  RealtimeTruncationTokenLimits:
    $: A size of your own at which a conversation starts to lose old messages.
    post_instructions: The most tokens to keep, besides instructions and tool definitions. It must leave room in the context for the output.

  RealtimeCallRequest:
    $: A WebRTC offer, and the settings of the session that is to answer it.
    sdp: The offer from the caller's peer connection, as SDP text. The reply is the matching answer.
    session: The model, instructions and audio settings that the call starts with.
  RealtimeCallReferRequest:
    $: Where to transfer a SIP call.
    target_uri: The destination, as a `tel:` or `sip:` URI. It is sent in the `Refer-To` header.
  RealtimeCallRejectRequest:
    $: What to tell a SIP caller who is turned away.
    status_code: A SIP status, not an HTTP one, such as 486 for busy. Unset, the caller gets 603, which is Decline.

  RealtimeClientSecretRequest:
    $: How long a client secret is to last, and how its sessions are to start.
    expires_after: How long the secret can open sessions, which is ten minutes if unset. One that is open may run on.
    session: The starting settings of every session that the secret opens. The connecting app can override them.
  RealtimeClientSecretExpiresAfter:
    $: The time for which a client secret can open sessions, as many as it likes.
    anchor: The moment that `seconds` counts from. There is only one choice, so it can stay unset.
    seconds: The secret's lifetime. It does not limit the length of a session that has begun.
  RealtimeClientSecretExpiresAfterAnchor:
    $: The moment from which a client secret's lifetime is counted.
    created_at: When the secret was made.
  RealtimeClientSecretRequestSession: The kind of session that a secret is to open, a conversation or transcription alone, with its settings.
  RealtimeTranscriptionConfig:
    $: The settings of a session that writes down live speech and never answers.
    audio: The format, model and turn detection for the speech that you send.
  RealtimeTranscriptionConfigAudio:
    $: How a transcription session is to listen. It has no output side.
    input: The format, noise filter, transcription model and turn detection.
  RealtimeTranscriptionConfigAudioInput:
    $: How a transcription session is to treat the audio that it gets.
    $like: RealtimeSessionConfigAudioInput
    transcription: The model that writes the text, with hints such as the language.
    turn_detection: How the server cuts speech into turns. With `gpt-realtime-whisper`, turn it off by `clear_turn_detection`.
  RealtimeTranscriptionConfigNoiseReduction:
    $: Turns on a noise filter for the audio of a transcription session.
    $like: RealtimeSessionConfigInputNoiseReduction
    strength: How much noise is taken out. A higher value takes out more.
  RealtimeTranscriptionConfigInclude:
    $: Optional data to ask for in a transcription session's events.
    $like: RealtimeSessionConfigInclude
  RealtimeClientSecret:
    $: A short-lived key for a browser or an app, with the settings that its sessions start from.
    value: The secret itself. Hand it to the app, which connects with it in place of an API key.
    expires_at: When it stops opening sessions, in Unix seconds. One that is already open may run on.
    session: The settings as the server took them, with its defaults filled in.
  RealtimeClientSecretSession: The session that a new secret opens, either a conversation or transcription alone.
  RealtimeSessionInfo:
    $: The settings in force in a live conversation, as the server reports them.
    $like: RealtimeSessionConfig
    id: The server's name for this session, which starts with `sess_`.
    expires_at: When the session runs out, in Unix seconds.
    instructions: The system prompt that goes before every response. It is the server's own if you set none.
    tools: The functions and MCP servers that the model may call, unless a response brings its own.
    prompt: The stored prompt template that the session uses, with the values of its variables.
  RealtimeSessionInfoOutputModality:
    $: Whether a session answers in speech or in writing.
    $like: RealtimeSessionConfigOutputModality
  RealtimeSessionInfoAudio:
    $: How a conversation listens and speaks, as the server reports it.
    $like: RealtimeSessionConfigAudio
  RealtimeSessionInfoAudioInput:
    $: How a conversation treats the user's audio, as the server reports it.
    $like: RealtimeSessionConfigAudioInput
    transcription: How a second model writes down the user's speech. Absent while that is off, as it is by default.
    noise_reduction: The filter that cleans audio before turn detection and the model hear it. Absent while it is off.
    turn_detection: How the server tells that the user has finished. Without it, you commit audio and ask for responses.
  AudioTranscriptionInfo:
    $: The transcription settings in force in a live session. It holds no transcript.
    model: The speech-to-text model that writes down the user's audio.
    language: The language that the model was told to expect, not one that it detected.
    languages: The ISO 639-1 codes that the model was given as candidates.
    prompt: The hint that the transcription model gets. Absent if none was set.
  RealtimeSessionInfoInputNoiseReduction:
    $: The noise filter that a conversation applies to the user's audio.
    $like: RealtimeSessionConfigInputNoiseReduction
    strength: How much noise is taken out. A higher value takes out more.
  RealtimeSessionInfoAudioOutput:
    $: How the model sounds in a conversation, as the server reports it.
    $like: RealtimeSessionConfigAudioOutput
    voice: The name of the voice that speaks. It is fixed once the model has produced audio.
  RealtimeSessionInfoInclude:
    $: Optional data that a conversation adds to its events.
    $like: RealtimeSessionConfigInclude
  RealtimeSessionInfoTracing: How a conversation is being traced, with the server's labels or with yours.
  RealtimeSessionInfoTracingKeyword:
    $: Shows that a conversation is traced under the server's default labels.
    $like: RealtimeSessionConfigTracingKeyword
  RealtimeSessionInfoTracingOptions:
    $: The labels that a conversation's trace is filed under.
    $like: RealtimeSessionConfigTracingOptions
  RealtimeSessionInfoTool: A function or an MCP server that a session offers the model.
  RealtimeSessionInfoToolChoice: The rule for tool use that a session follows, a mode or one tool that must be called.
  RealtimeSessionInfoMaxOutputTokens: The cap in force on each of a session's responses, as a number of tokens or as `inf`.
  RealtimeSessionInfoMaxOutputTokensKeyword:
    $: Shows that a session puts no cap of its own on responses.
    $like: RealtimeSessionConfigMaxOutputTokensKeyword
  RealtimeTranscriptionInfo:
    $: The settings in force in a session that only transcribes.
    $like: RealtimeSessionInfo
    object: Always `realtime.transcription_session`, which tells it from a conversation.
    audio: The format, model and turn detection for the speech that you send.
  RealtimeTranscriptionInfoInclude:
    $: Optional data that a transcription session adds to its events.
    $like: RealtimeSessionConfigInclude
  RealtimeTranscriptionInfoAudio:
    $: How a transcription session listens, as the server reports it.
    $like: RealtimeTranscriptionConfigAudio
  RealtimeTranscriptionInfoAudioInput:
    $: How a transcription session treats its audio, as the server reports it.
    $like: RealtimeSessionInfoAudioInput
    transcription: The model that writes the text, with the hints that it was given.
    turn_detection: How the server cuts speech into turns. Always absent with `gpt-realtime-whisper`, which cannot do that.
  RealtimeTranscriptionInfoNoiseReduction:
    $: The noise filter that a transcription session applies.
    $like: RealtimeSessionConfigInputNoiseReduction
    strength: How much noise is taken out. A higher value takes out more.
  RealtimeTranscriptionInfoTurnDetection:
    $: The loudness and the silence by which a transcription session finds turns.
    type: The method, for which `server_vad` is the only value here. It goes by loudness.

  RealtimeSessionRequest:
    $: A conversation's settings in the beta protocol's flat form. The current form is `RealtimeSessionConfig`.
    $like: RealtimeSessionConfig
    client_secret: A key that the server issues, although the spec lists it in the request. Leave it unset.
    modalities: The kinds of output allowed. With `text` alone, the model does not speak.
    voice: A built-in voice's name, such as `marin`, or a custom voice's id. It is fixed once the model has spoken in the session.
    input_audio_format: How the audio that you send is encoded. Use `pcm16`, or for telephone audio `g711_ulaw` or `g711_alaw`.
    output_audio_format: How the model's speech is encoded. Use `pcm16`, or for telephone audio `g711_ulaw` or `g711_alaw`.
    input_audio_transcription: Has a second model write down the user's speech; off by default. The text may differ from what the main model heard.
    turn_detection: Has the server end the user's turn after a silence, and then answer.
    tools: The functions that the model may ask your code to run.
    tool_choice: Whether the model may call a function (`auto`), must (`required`) or must not (`none`), or which one to call.
    temperature: How random the sampling is, from 0.6 to 1.2. The default is 0.8.
    max_response_output_tokens: Caps each response, tool calls included, at 1 to 4,096 tokens. The default, `inf`, is the model's own limit.
  RealtimeSessionClientSecret:
    $: A short-lived key for a beta conversation. The server issues it, so there is no need to build one.
    value: The key itself, which a browser or an app connects with in place of an API key.
    expires_at: When the key stops working, in Unix seconds. That is a minute after it is issued.
  RealtimeSessionRequestModality: A kind of output to allow in a beta conversation.
  RealtimeSessionInputAudioTranscription:
    $: Turns on transcripts of the user's speech in a beta conversation.
    model: A speech-to-text model, such as `whisper-1`, which runs beside the one that answers.
  RealtimeSessionRequestTracing: Turns on tracing for a beta conversation, with the server's labels or with yours.
  RealtimeSessionRequestTracingKeyword:
    $: Asks for a beta conversation's trace under the server's default labels.
    $like: RealtimeSessionConfigTracingKeyword
  RealtimeSessionRequestTracingOptions:
    $: Your own labels to file a beta conversation's trace under.
    $like: RealtimeSessionConfigTracingOptions
  RealtimeSessionTurnDetection:
    $: The loudness and the silence by which a beta conversation is to find turns.
    $like: RealtimeTranscriptionInfoTurnDetection
  RealtimeSessionTool:
    $: A function in your own code to offer the model in a beta conversation.
    $like: RealtimeFunctionTool
  RealtimeSessionRequestMaxTokens: The cap to put on each response of a beta conversation, as 1 to 4,096 tokens or as `inf`.
  RealtimeSessionRequestMaxTokensKeyword:
    $: Lifts a beta conversation's cap on the length of responses.
    $like: RealtimeSessionConfigMaxOutputTokensKeyword
  RealtimeSessionReply:
    $: The conversation that `sessions().create` set up. Its key has no field here, so look for `client_secret` in `extra`.
    $like: RealtimeSessionInfo
    object: Always `realtime.session`, which tells it from a transcription session.
    output_modalities: The kinds of output allowed. With `text` alone, the model does not speak.
    turn_detection: How the server tells that the user has finished. The same settings have a second place, under `audio.input`.
    tools: The functions that the model may ask your code to run.
    tool_choice: Whether the model may call a function (`auto`), must (`required`) or must not (`none`), or which one to call.
  RealtimeSessionReplyInclude:
    $: Optional data that a session from `sessions().create` adds to its events.
    $like: RealtimeSessionConfigInclude
  RealtimeSessionReplyOutputModality: A kind of output that a session from `sessions().create` allows.
  RealtimeSessionReplyAudio:
    $: How a session from `sessions().create` listens and speaks.
    $like: RealtimeSessionConfigAudio
  RealtimeSessionReplyAudioInput:
    $: How a session from `sessions().create` treats the user's audio.
    $like: RealtimeSessionInfoAudioInput
  RealtimeSessionReplyInputNoiseReduction:
    $: The noise filter of a session from `sessions().create`.
    $like: RealtimeSessionConfigInputNoiseReduction
  RealtimeSessionReplyInputTurnDetection:
    $: How a session from `sessions().create` finds turns, as given among its audio settings.
    $like: RealtimeTranscriptionInfoTurnDetection
  RealtimeSessionReplyAudioOutput:
    $: How the model sounds in a session from `sessions().create`.
    $like: RealtimeSessionInfoAudioOutput
  RealtimeSessionReplyTracing: How a session from `sessions().create` is traced, with the server's labels or with yours.
  RealtimeSessionReplyTracingKeyword:
    $: Shows that a session from `sessions().create` is traced under the default labels.
    $like: RealtimeSessionConfigTracingKeyword
  RealtimeSessionReplyTracingOptions:
    $: The labels on the trace of a session from `sessions().create`.
    $like: RealtimeSessionConfigTracingOptions
  RealtimeSessionReplyTurnDetection:
    $: How a session from `sessions().create` finds turns, as given at the top level of the reply.
    $like: RealtimeTranscriptionInfoTurnDetection
  RealtimeSessionReplyMaxOutputTokens: The cap on each response of a session from `sessions().create`, as tokens or as `inf`.
  RealtimeSessionReplyMaxOutputTokensKeyword:
    $: Shows that a session from `sessions().create` puts no cap of its own on responses.
    $like: RealtimeSessionConfigMaxOutputTokensKeyword
  RealtimeTranscriptionSessionRequest:
    $: A transcription session's settings in the beta protocol's flat form.
    turn_detection: Has the server cut the speech into turns at silences, and transcribe each one.
    input_audio_noise_reduction: Cleans the audio before turn detection and the model hear it, so that noise starts fewer turns.
    input_audio_format: The encoding that audio must have when you append it to the input buffer.
    input_audio_transcription: The model that writes the text, with hints such as the language.
  RealtimeTranscriptionSessionRequestTurnDetection: The loudness and the silence by which a beta transcription session is to find turns.
  RealtimeTranscriptionAudioNoiseReduction:
    $: Turns on a noise filter for the audio of a beta transcription session.
    $like: RealtimeSessionConfigInputNoiseReduction
  RealtimeTranscriptionAudioFormat:
    $: The encoding of the audio that you send to a beta transcription session.
    pcm16: Uncompressed mono at 24 kHz, in little-endian samples of 16 bits.
    g711_ulaw: Telephone audio, in the μ-law variant of G.711.
    g711_alaw: Telephone audio, in the A-law variant of G.711.
  RealtimeTranscriptionSessionInclude:
    $: Optional data to ask for in a beta transcription session's events.
    $like: RealtimeSessionConfigInclude
  RealtimeTranscriptionSession:
    $: The settings in force in a beta transcription session, with its key if it was just made over HTTP.
    client_secret: The key to hand to the app. It is in the reply of `transcription_sessions().create`, but not in events.
    modalities: The kinds of output allowed. With `text` alone, there is no audio.
    input_audio_format: The encoding that your audio must have, which is `pcm16` or one of the two G.711 formats.
    input_audio_transcription: The model that writes the text, with the hints that it was given.
    turn_detection: How the server cuts speech into turns. Without it, you commit the audio yourself.
  RealtimeTranscriptionSessionClientSecret:
    $: A short-lived key with which a browser or an app opens a beta transcription session.
    $like: RealtimeSessionClientSecret
    expires_at: When the key stops working, in Unix seconds. It lasts only minutes, so make it just before it is needed.
  RealtimeTranscriptionSessionModality: A kind of output that a beta transcription session lists as allowed.
  RealtimeTranscriptionSessionTurnDetection:
    $: The loudness and the silence by which a beta transcription session finds turns.
    $like: RealtimeTranscriptionInfoTurnDetection

  RealtimeTranslationClientSecretRequest:
    $: How long a secret for live translation is to last, and how its sessions are to start.
    $like: RealtimeClientSecretRequest
    session: The model and the target language that the secret's sessions start with.
  RealtimeTranslationClientSecretExpiresAfter:
    $: The time for which a secret can open translation sessions, as many as it likes.
    $like: RealtimeClientSecretExpiresAfter
  RealtimeTranslationClientSecretAnchor:
    $: The moment from which a translation secret's lifetime is counted.
    $like: RealtimeClientSecretExpiresAfterAnchor
  RealtimeTranslationConfig:
    $: The settings of a session that interprets speech as it comes, into both audio and text.
    model: The model that translates. It is fixed for the life of the session.
    audio: The target language, and how the speaker's audio is filtered and transcribed.
  RealtimeTranslationConfigAudio:
    $: The source side and the target side of a new translation session.
    input: The speaker's side, with its noise filter and its optional transcript.
    output: The listener's side, which holds the target language.
  RealtimeTranslationConfigAudioInput:
    $: How a new translation session is to treat the speaker's audio.
    transcription: Adds a transcript in the original language. The translation is made from the audio either way.
    noise_reduction: Filters the speaker's audio before it is translated. `clear_noise_reduction` turns that off.
  RealtimeTranslationConfigTranscription:
    $: Asks a new translation session for a transcript in the speaker's own language.
    model: The speech-to-text model behind the `session.input_transcript.delta` events.
  RealtimeTranslationConfigNoiseReduction:
    $: Turns on a noise filter in a new translation session.
    $like: RealtimeSessionConfigInputNoiseReduction
    strength: How much noise is taken out. A higher value takes out more.
  RealtimeTranslationConfigAudioOutput:
    $: What a new translation session is to translate into.
    language: The language to translate into, for both the speech and its transcript.
  RealtimeTranslationClientSecret:
    $: A short-lived key for live translation, with the settings that its sessions start from.
    $like: RealtimeClientSecret
  RealtimeTranslationSession:
    $: The settings in force in a live translation, as the server reports them.
    $like: RealtimeTranslationConfig
    id: The server's name for this session, which starts with `sess_`.
    expires_at: When the session runs out, in Unix seconds.
  RealtimeTranslationSessionAudio:
    $: The source side and the target side of a translation session, as the server reports them.
    $like: RealtimeTranslationConfigAudio
  RealtimeTranslationSessionAudioInput:
    $: How a translation session treats the speaker's audio.
    transcription: Present if the session also sends a transcript in the original language.
    noise_reduction: Present if the speaker's audio is filtered before it is translated.
  RealtimeTranslationSessionTranscription:
    $: How a translation session writes down the speaker's own words.
    $like: RealtimeTranslationConfigTranscription
  RealtimeTranslationSessionNoiseReduction:
    $: The noise filter that a translation session applies.
    $like: RealtimeSessionConfigInputNoiseReduction
    strength: How much noise is taken out. A higher value takes out more.
  RealtimeTranslationSessionAudioOutput:
    $: What a translation session translates into.
    language: The language that the speech and its transcript come out in. A `session.update` can switch it.

  RealtimeLogProb:
    $: One token of a live transcript, and how sure the model was of it.
    token: The piece of text, which may be less than a word.
    logprob: The logarithm of its probability. Zero is certainty, and a lower value is more doubtful.
    bytes: The token as raw bytes, for when one character is spread over several tokens.
  RealtimeConversationItem: An entry in a live conversation's history, such as a message, a tool call or a call's result.
  RealtimeSystemMessage:
    $: A note to the model in the middle of a conversation. For a large change of behavior, update the instructions instead.
    id: What later events know the item by. Choose your own, or leave it unset and the server makes one.
    status: How far the item has come. It only informs, and setting it changes nothing.
    content: The note, in parts that can only be text.
  RealtimeSystemMessageStatus:
    $: How far a system message has come, which does not affect the conversation.
    incomplete: It stopped before its end.
  RealtimeSystemMessageContent:
    $: A piece of text in a system message.
    text: What the model should know from here on. It is not spoken to the user.
  RealtimeUserMessage:
    $: Something that the user said, typed or showed.
    $like: RealtimeSystemMessage
    content: The message's parts, each of them text, audio or an image.
  RealtimeUserMessageStatus:
    $: How far a user's message has come, which does not affect the conversation.
    $like: RealtimeSystemMessageStatus
  RealtimeUserMessageContent:
    $: One part of a user's message. Its `type` says which of the other fields apply.
    type: Says whether the part is in `text`, `audio` or `image_url`.
    text: What the user typed, in an `input_text` part.
    audio: The speech of an `input_audio` part, in base64. It must be in the session's input format, by default 24 kHz PCM.
    image_url: The picture of an `input_image` part, as a `data:` URI that holds a PNG or a JPEG.
    detail: How closely the model looks at an image. Here `auto` means `high`.
    transcript: The words of an `input_audio` part, kept for your reference. The model does not see them.
  RealtimeUserMessageContentType: Whether a part of a user's message is text, audio or an image.
  RealtimeUserMessageContentDetail:
    $: How closely a Realtime model looks at an image.
    auto: The same as `high`.
  RealtimeAssistantMessage:
    $: Something that the model said or wrote. One that you add yourself cannot hold audio.
    $like: RealtimeSystemMessage
    content: The answer's parts, which are speech or text according to the output modality.
  RealtimeAssistantMessageStatus:
    $: How far the model has come with a message.
    $like: RealtimeSystemMessageStatus
  RealtimeAssistantMessageContent:
    $: One part of the model's message, either text or speech with its transcript.
    type: Says whether to read `text`, or `audio` and `transcript`.
    text: The written answer, in an `output_text` part. For speech, read `transcript`.
    audio: The speech, as base64 in the session's output format. Most events omit it; `conversation.item.retrieve` fetches it.
    transcript: The words that were spoken, which come with every audio part.
  RealtimeAssistantMessageContentType: Whether a part of the model's message is written or spoken.
  RealtimeFunctionCall:
    $: The model asks your code to run a function. Answer with a `RealtimeFunctionCallOutput`.
    $like: RealtimeSystemMessage
    call_id: Copy it into the `function_call_output` item that carries the result. It is not the item's `id`.
    name: Which of your functions to run, by the `name` of its tool.
    arguments: JSON text that the model wrote. Parse and check it before you use it.
  RealtimeFunctionCallStatus:
    $: How far the model has come with writing a function call. It says nothing about running it.
    $like: RealtimeSystemMessageStatus
  RealtimeFunctionCallOutput:
    $: The result of a function that the model asked for. Add it, and send `response.create` to have the model go on.
    $like: RealtimeSystemMessage
    call_id: The `call_id` of the `function_call` item that this answers.
    output: What the model is told. It need not be JSON, and it may be empty.
  RealtimeFunctionCallOutputStatus:
    $: How far a function's result has come, which does not affect the conversation.
    $like: RealtimeSystemMessageStatus
  RealtimeMcpApprovalResponse:
    $: Your yes or no to an MCP call that is waiting for approval.
    id: An id that you choose for this answer. Unlike a message, it must have one.
    approval_request_id: The `id` of the `RealtimeMcpApprovalRequest` that this decides.
    approve: True lets the call run, and false refuses it.
    reason: Why you allowed or refused the call, if you want that on record.
  RealtimeMcpListTools:
    $: The tools that an MCP server said it has, as an item of the conversation.
    id: Matches the `item_id` of the `mcp_list_tools` events that track the listing.
    tools: Each tool's name and the schema of its input, as the MCP server gave them.
  RealtimeMcpToolCall:
    $: A call that the API makes to an MCP server for the model, with its outcome. Your code runs nothing.
    id: Matches the `item_id` of the `response.mcp_call` events that track the call.
    name: Which tool was called, as the MCP server lists it.
    arguments: What the model passed to the tool, as JSON text.
    approval_request_id: The `id` of the request for approval, if the call needed one.
    output: What the tool returned. If it is absent, the call is still running or `error` says what went wrong.
    error: Present if the call failed, whether in HTTP, in the protocol or in the tool.
  RealtimeMcpToolCallError: Why an MCP call failed, by the layer where it went wrong.
  RealtimeMcpProtocolError:
    $: An MCP call failed in the protocol, rather than in the tool.
    code: The protocol's error number, which is not an HTTP status.
    message: What went wrong in the exchange, in words for a log.
  RealtimeMcpToolExecutionError:
    $: An MCP tool was reached, but failed while it ran.
    message: The failure in words. This kind of error has no code.
  RealtimeMcpHttpError:
    $: The HTTP request to an MCP server failed.
    code: The HTTP status of the request to the MCP server, not of your own connection.
    message: What went wrong with the request, in words for a log.
  RealtimeMcpApprovalRequest:
    $: An MCP call that waits for your consent. Answer with a `RealtimeMcpApprovalResponse`.
    id: Pass it as `approval_request_id` in your answer.
    name: Which tool will run if you approve.
    arguments: What the tool would be given, as JSON text. Look it over before you approve.

  RealtimeConversationItemCreate:
    $: Adds a message, a function call or a result to the conversation. It does not make the model answer.
    event_id: An id of your choice. If this event causes an error, the error names it.
    previous_item_id: The item to insert after, or `root` for the very start. Unset, it goes last. An unknown id is an error.
    item: What to add. An assistant's message cannot hold audio here.
  RealtimeConversationItemDelete:
    $: Takes an item out of the history, so that later responses do not see it.
    $like: RealtimeConversationItemCreate
    item_id: The `id` of the item to remove. One that is not in the conversation is an error.
  RealtimeConversationItemRetrieve:
    $: Asks for the server's copy of an item, with the audio that other events leave out.
    $like: RealtimeConversationItemCreate
    item_id: The `id` of the item to fetch. One that is not in the conversation is an error.
  RealtimeConversationItemTruncate:
    $: Cuts the model's speech back to what the user heard before interrupting. It also deletes the transcript.
    $like: RealtimeConversationItemCreate
    item_id: The message that was playing. It must be one of the model's.
    content_index: Which part of the message to cut. Always pass 0.
    audio_end_ms: How many milliseconds to keep, which is how many you played. More than the audio has is an error.
  RealtimeClientEvent: Anything that you send to a live session. Write it as JSON with serde, onto a connection of your own.
  RealtimeInputAudioBufferAppend:
    $: Sends the next piece of the user's audio, which waits in a buffer until it is committed. No event confirms it.
    $like: RealtimeConversationItemCreate
    audio: Up to 15 MiB, as base64 in the session's input format. Small pieces let turn detection react sooner.
  RealtimeInputAudioBufferClear:
    $: Throws away the user's audio that has not been committed yet.
    $like: RealtimeConversationItemCreate
  RealtimeOutputAudioBufferClear:
    $: Silences the model at once on a WebRTC or SIP call. Send `response.cancel` first.
    $like: RealtimeConversationItemCreate
  RealtimeInputAudioBufferCommit:
    $: Makes the buffered audio a user's message, without asking for an answer. Turn detection does this for you. An empty buffer is an error.
    $like: RealtimeConversationItemCreate
  RealtimeResponseCancel:
    $: Stops a response that is being generated. If none is, the server sends an error and the session goes on.
    $like: RealtimeConversationItemCreate
    response_id: Which response to stop. Unset, it is the one that is writing to the session's conversation.
  RealtimeResponseCreate:
    $: Asks the model to answer now. With turn detection, the server does so by itself after each turn.
    $like: RealtimeConversationItemCreate
    response: Settings for this response alone. Unset, the session's apply.
  RealtimeResponseConfig:
    $: Settings that replace the session's for one response.
    output_modalities: Either `audio`, which comes with a transcript, or `text`, for this response alone.
    instructions: A system prompt that replaces the session's for this response.
    audio: The format and the voice of this response's speech.
    tools: What the model may call in this response, in place of the session's tools.
    tool_choice: Whether this response may, must or must not call a tool, or which one it has to call.
    max_output_tokens: Caps this response, tool calls included, at 1 to 4,096 tokens. With `inf`, the model's own limit applies.
    conversation: With `none`, the output stays out of the history, and can run beside other responses. The default, `auto`, adds it.
    metadata: Up to 16 labels that come back on the response, and so tell simultaneous ones apart.
    prompt: A stored prompt template for this response, with the values of its variables.
    input: What the model sees in place of the conversation. An empty list gives it no history at all.
  RealtimeResponseConfigOutputModality:
    $: Whether one response is to be spoken or written.
    $like: RealtimeSessionConfigOutputModality
  RealtimeResponseConfigAudio:
    $: Audio settings for one response, which cover only the model's side.
    output: The format and the voice, in place of the session's.
  RealtimeResponseConfigAudioOutput:
    $: How the model is to sound in one response.
    $like: RealtimeSessionConfigAudioOutput
  RealtimeResponseConfigTool: A tool to offer the model for one response only.
  RealtimeResponseConfigToolChoice: Sets one response's rule for tool use, as a mode or as one tool that must be called.
  RealtimeResponseConfigMaxOutputTokens: The cap to put on one response, as 1 to 4,096 tokens or as `inf`.
  RealtimeResponseConfigMaxOutputTokensKeyword:
    $: Lifts the cap on one response's length.
    $like: RealtimeSessionConfigMaxOutputTokensKeyword
  RealtimeSessionUpdate:
    $: Changes the settings of an open session. The model cannot change, nor can the voice once it has spoken.
    event_id: An id of your choice. An error that this event causes names it, but `session.updated` does not.
    session: Only the fields that you set change. An empty string clears the instructions, and an empty list the tools.
  RealtimeSessionUpdateConfig: The settings to change, in the form for a conversation or for transcription alone.
  RealtimeTranscriptionSessionUpdate:
    $: Changes the settings of an open transcription session, in the beta protocol's flat form.
    $like: RealtimeConversationItemCreate
    session: The new settings, which the server confirms with `transcription_session.updated`.

  RealtimeResponse:
    $: One turn of the model's in a live conversation, with what it produced and what that cost.
    id: Comes back as `response_id` in the response's events, and `response.cancel` takes it.
    status: Check it in `response.done`, which is sent whether or not the response succeeded.
    status_details: Says why a response was cancelled, was cut short or failed.
    output: The messages and tool calls that the model produced, without their audio bytes.
    metadata: The labels that `response.create` was given, to match this response with its request.
    audio: The format and the voice of the speech. The sound itself comes in delta events.
    usage: The tokens that are billed. Earlier turns count again as input, so it grows with the conversation.
    conversation_id: The conversation that the output joins. Absent if the request set `conversation` to `none`.
    output_modalities: Whether the answer is speech with a transcript, or text alone.
    max_output_tokens: The cap that applied to this response, tool calls included.
  RealtimeResponseStatus:
    $: Whether a live response is still running, or else how it ended.
    cancelled: The user spoke over it, or you sent `response.cancel`.
    failed: An error stopped it, which `status_details` describes.
    incomplete: The token cap or the safety filter cut it short.
  RealtimeResponseStatusDetails:
    $: Why a live response ended as it did.
    type: Repeats the response's `status`, and so says whether to read `reason` or `error`.
    reason: What stopped a response that is `cancelled` or `incomplete`.
    error: Present only for a response that is `failed`.
  RealtimeResponseStatusDetailsType:
    $: The way in which a live response ended.
    $like: RealtimeResponseStatus
    failed: An error stopped it, which `error` describes.
  RealtimeResponseStatusDetailsReason:
    $: What stopped a live response before its end.
    turn_detected: The user started to speak, which cancelled it.
    client_cancelled: You sent `response.cancel`.
    max_output_tokens: It reached its cap, and is incomplete.
    content_filter: The safety filter cut it off, and it is incomplete.
  RealtimeResponseStatusDetailsError:
    $: The error that made a live response fail.
    type: The broad class of the failure, which `code` narrows down.
    code: A name for the exact failure, to match on. Not every error has one.
    message: The cause, for a person.
  RealtimeResponseAudio:
    $: The audio settings that a live response was made with.
    output: The format and the voice that applied, whether from the session or from the request.
  RealtimeResponseAudioOutput:
    $: How the model sounds in a live response, as the server reports it.
    $like: RealtimeSessionInfoAudioOutput
  RealtimeResponseUsage:
    $: The tokens that one live response is billed for. Transcribing the user's speech is billed apart.
    total_tokens: The sum of `input_tokens` and `output_tokens`.
    input_tokens: All that the model took in, earlier turns and cached tokens included.
    output_tokens: All that the model produced, speech and text together.
    input_token_details: Splits the input into text, audio and images, and says how much was cached.
    output_token_details: Splits the output into text and audio.
  RealtimeResponseInputTokenDetails:
    $: A live response's input tokens, by kind.
    cached_tokens: How many came from the cache of earlier turns. They are part of `input_tokens`, not an addition.
    text_tokens: The share of the input that was text, such as the instructions.
    image_tokens: The share of the input that was pictures in the user's messages.
    audio_tokens: The share of the input that was speech, from this turn and earlier ones.
    cached_tokens_details: Splits `cached_tokens` into text, audio and images.
  RealtimeResponseCachedTokensDetails:
    $: A live response's cached input tokens, by kind.
    text_tokens: The share of `cached_tokens` that was text.
    image_tokens: The share of `cached_tokens` that was pictures.
    audio_tokens: The share of `cached_tokens` that was speech.
  RealtimeResponseOutputTokenDetails:
    $: A live response's output tokens, by kind.
    text_tokens: The share of `output_tokens` that was text.
    audio_tokens: The share of `output_tokens` that was speech.
  RealtimeResponseOutputModality:
    $: Whether a live response is spoken or written.
    $like: RealtimeSessionConfigOutputModality
  RealtimeResponseMaxOutputTokens: The cap that applied to a live response, as a number of tokens or as `inf`.
  RealtimeResponseMaxOutputTokensKeyword:
    $: Shows that only the model's own limit applied to a response.
    $like: RealtimeSessionConfigMaxOutputTokensKeyword

  RealtimeConversationCreated:
    $: The session's conversation exists. It comes just after `session.created`.
    conversation: Names the history that items and responses will be added to.
  RealtimeConversation:
    $: Names a session's conversation, without any of its items.
    id: Comes back as `conversation_id` on the responses that are added to it.
    object: Always `realtime.conversation`, so there is no need to check it.
  RealtimeConversationItemAdded:
    $: An item has joined the conversation, from you, from committed audio or from the model.
    item: The item without its audio. One that the model has only begun has no content yet.
  RealtimeConversationItemCreated:
    $: An item was made in the conversation, at your request, from committed audio or by a response.
    item: The new item. Keep its `id` to retrieve, truncate or delete it later.
  RealtimeConversationItemDeleted:
    $: Confirms a `conversation.item.delete`.
    item_id: The item that is gone. Drop it from your own copy of the history too.
  RealtimeConversationItemDone:
    $: An item of the conversation has its final content.
    item: The whole item but for its audio, which `conversation.item.retrieve` fetches.
  RealtimeConversationItemRetrieved:
    $: Answers a `conversation.item.retrieve` with the server's copy of the item.
    item: The item with its audio. A user's speech is as it was after noise reduction and turn detection.
  RealtimeConversationItemTruncated:
    $: Confirms that the model's speech was cut back, and its transcript removed.
    item_id: The model's message that `conversation.item.truncate` named.
    audio_end_ms: How many milliseconds of the speech remain in the history.
  RealtimeErrorEvent:
    $: Something went wrong, on your side or the server's. The session usually stays open, so log it and go on.
    event_id: The id of this report itself. The id of the event that caused it is in `error`.
    error: What went wrong, and which of your events caused it, if one did.
  RealtimeError:
    $: What went wrong in a live session.
    type: The broad class, such as `invalid_request_error` for your mistake or `server_error` for the server's.
    code: A name for the exact failure, to match on. Not every error has one.
    message: An explanation for people. In code, match on `type` and `code` instead.
    param: The field at fault, when the error is about one.
    event_id: The id that you gave the event at fault. Absent if the error is not about one of yours.
  RealtimeServerEvent: Anything that a live session sends. Read each JSON frame of your own connection into it with serde.
  RealtimeTranscriptionCompleted:
    $: The transcript of a user's turn is ready. It may come before or after the model's answer to that turn.
    item_id: The user's message that holds the audio. Match on it, rather than on the order of events.
    transcript: The whole turn as a separate model heard it, so only a guide to what the answering model understood.
    languages: The languages that `gpt-transcribe` heard. It is empty if the model could not tell.
    logprobs: How sure the model was of each token. Ask for it in the session's `include`.
    usage: What the transcript cost, at the transcription model's prices and not the Realtime model's.
  RealtimeTranscriptionCompletedUsage: What a live transcript is billed by, which is tokens for some models and seconds for others.
  RealtimeTranscriptionDelta:
    $: The next piece of the transcript of a user's turn.
    $like: RealtimeTranscriptionCompleted
    delta: New text, to append to the earlier pieces with the same `item_id`.
  RealtimeTranscriptionFailed:
    $: A user's turn could not be transcribed. Unlike an `error` event, it says which item is affected.
    item_id: The user's message that is left without a transcript.
    error: Why the transcription model gave no text.
  RealtimeTranscriptionFailedError:
    $: Why a user's turn could not be transcribed.
    $like: RealtimeError
    type: The broad class of the failure, which `code` narrows down.
  RealtimeInputAudioBufferCleared: Confirms that the user's uncommitted audio was thrown away, as you asked.
  RealtimeInputAudioBufferCommitted:
    $: The buffered audio is becoming a user's message, at your request or through turn detection.
    item_id: The id that the message will have. The events of its transcript carry the same one.
  RealtimeInputAudioBufferDtmfEventReceived:
    $: The caller pressed a key on their telephone. Only SIP calls send it.
    event: The key, which is a digit, `*`, `#` or a letter from `A` to `D`.
    received_at: When the key press reached the server, as a Unix timestamp.
  RealtimeInputAudioBufferSpeechStarted:
    $: Turn detection hears the user begin to speak. This is the moment to stop playing the model's audio.
    audio_start_ms: Where the turn begins, in milliseconds into all the audio that you have sent. It takes in `prefix_padding_ms`.
    item_id: The id that the user's message will get when the speech stops, unless you commit the audio first.
  RealtimeInputAudioBufferSpeechStopped:
    $: Turn detection finds that the user has finished, and their audio becomes a message.
    audio_end_ms: Where the turn ends, in milliseconds into the session. It takes in the silence that ended it.
    item_id: The id of the coming message, as `input_audio_buffer.speech_started` announced it.
  RealtimeRateLimitsUpdated:
    $: What is left of your rate limits, sent as each response begins.
    rate_limits: One entry for each limit. Tokens set aside for this response's output already count as used.
  RealtimeRateLimit:
    $: The state of one rate limit during a live session.
    name: What `limit` and `remaining` count, either requests or tokens.
    limit: The whole allowance, in the unit that `name` gives.
    remaining: How much of the allowance can still be used before it is renewed.
    reset_seconds: How long until the allowance is renewed, counted from now. It can have a fraction.
  RealtimeRateLimitName: Whether a rate limit counts requests or tokens.
  RealtimeResponseAudioDelta:
    $: The next piece of the model's speech. It comes faster than it plays, so queue it.
    item_id: The message that is being spoken. Pass it to `conversation.item.truncate` if the user interrupts.
    delta: Audio in the output format, as base64. Decode each piece, and play them in order.
  RealtimeResponseAudioDone:
    $: No more audio will come for this part, whether it was finished or cut short. You may still be playing it.
    item_id: The message whose speech has ended. `conversation.item.retrieve` fetches its whole audio.
  RealtimeResponseAudioTranscriptDelta:
    $: The next words of what the model is saying, for captions.
    item_id: The model's message that this belongs to, as `response.output_item.added` announced it.
    delta: New text, to append to the transcript so far.
  RealtimeResponseAudioTranscriptDone:
    $: The transcript of the model's speech has ended, even if the response was cut short.
    $like: RealtimeResponseAudioTranscriptDelta
    transcript: All the deltas joined. After an interruption it may hold more than the user heard.
  RealtimeResponseContentPartAdded:
    $: The model has begun a part of its message, which deltas will fill.
    $like: RealtimeResponseAudioTranscriptDelta
    part: The part as it starts, which shows whether text or audio follows.
  RealtimeAddedPart:
    $: A part of the model's message, as it is when it begins.
    type: Says whether to read `text`, or `audio` and `transcript`.
    text: The written answer, in a `text` part. For speech, read `transcript`.
    audio: Speech as base64, only in an `audio` part. For playback, use the audio deltas.
    transcript: The words that are spoken, only in an `audio` part.
  RealtimeAddedPartType: Whether a part that has just begun is spoken or written.
  RealtimeResponseContentPartDone:
    $: A part of the model's message has ended, even if the response was cut short.
    $like: RealtimeResponseAudioTranscriptDelta
    part: The part with its final text or transcript.
  RealtimeDonePart:
    $: A part of the model's message, as it is when it ends.
    $like: RealtimeAddedPart
  RealtimeDonePartType: Whether a part that has ended was spoken or written.
  RealtimeResponseCreated:
    $: The model has begun a response. This comes before any of its output.
    response: The response while it is `in_progress`. Keep its `id` to follow it or cancel it.
  RealtimeResponseDone:
    $: A response is over. It is sent however that came about, so check the status.
    response: The final status, the usage and every output item, without audio bytes.
  RealtimeResponseFunctionCallArgumentsDelta:
    $: The next piece of the arguments that the model is writing for one of your functions.
    item_id: The `function_call` item that is being written. To answer it, use `call_id` instead.
    call_id: Copy it into the `function_call_output` item that carries the result.
    delta: A fragment of JSON text, which does not parse until all are joined.
  RealtimeResponseFunctionCallArgumentsDone:
    $: The model has stopped writing a function's arguments. It is also sent for a response that was cut short.
    $like: RealtimeResponseFunctionCallArgumentsDelta
    name: Which of your functions to run, by the `name` of its tool.
    arguments: All the deltas joined, as JSON text. It may be unfinished if the response was cut short.
  RealtimeResponseOutputItemAdded:
    $: A response has begun a message or a tool call.
    item: The item as it starts. Later events fill it, and name it by `item_id`.
  RealtimeResponseOutputItemDone:
    $: A response's message or tool call has ended, even if it was cut short.
    item: The item in its final form, to replace what you built from deltas.
  RealtimeResponseTextDelta:
    $: The next piece of a written answer. The words of a spoken one come as transcript deltas instead.
    $like: RealtimeResponseAudioTranscriptDelta
    delta: New text, to append to the part so far.
  RealtimeResponseTextDone:
    $: A written part of the answer has ended, even if the response was cut short.
    $like: RealtimeResponseAudioTranscriptDelta
    text: The part's whole text, so the deltas need not be kept.
  RealtimeSessionCreated:
    $: The session is open. This is the first event on every connection.
    session: The settings that it starts with, defaults included. Send `session.update` to change them.
  RealtimeCreatedSession: The starting settings of a session, which is a conversation or transcription alone.
  RealtimeSessionUpdated:
    $: Confirms a `session.update`. One that is refused gets an `error` event instead.
    session: All the settings now in force, not only those that changed.
  RealtimeUpdatedSession: The settings of a conversation or a transcription session, after an update.
  RealtimeOutputAudioBufferStarted: The model's speech has begun to flow to the caller. Only WebRTC and SIP calls send it.
  RealtimeOutputAudioBufferStopped: The last of a response's speech has gone out, after `response.done`. Only WebRTC and SIP calls send it.
  RealtimeOutputAudioBufferCleared: Queued speech was dropped, because the user interrupted or you asked. Only WebRTC and SIP calls send it.
  RealtimeInputAudioBufferTimeoutTriggered:
    $: The user has been silent for `idle_timeout_ms`. The server commits the silence, and the model speaks up.
    audio_start_ms: Where the silence begins, in milliseconds into all the audio that you have sent.
    audio_end_ms: Where the timeout struck, in milliseconds into all the audio that you have sent.
    item_id: The user's message that the silent audio becomes.
  RealtimeTranscriptionSegment:
    $: A stretch of the user's audio, written down with its speaker and its times.
    item_id: The user's message that holds the audio, which may have several segments.
    text: What the speaker said between `start` and `end`.
    id: Tells this segment from the item's others.
    speaker: The label that the model gave this voice, to group segments by who spoke.
    start: Where the segment begins in the audio, in seconds rather than milliseconds.
    end: Where the segment stops in the audio, in seconds rather than milliseconds.
  RealtimeMcpListToolsInProgress:
    $: The API is asking an MCP server which tools it has.
    item_id: The `mcp_list_tools` item, whose `server_label` says which MCP server this is about.
  RealtimeMcpListToolsCompleted:
    $: An MCP server has said which tools it has.
    item_id: The `mcp_list_tools` item that holds the tools.
  RealtimeMcpListToolsFailed:
    $: An MCP server's tools could not be listed. The event gives no reason.
    $like: RealtimeMcpListToolsInProgress
  RealtimeResponseMcpCallArgumentsDelta:
    $: The next piece of the arguments that the model is writing for an MCP tool.
    item_id: The `mcp_call` item, which names the server and the tool.
    delta: A fragment of JSON text, which does not parse until all are joined.
    obfuscation: Present when the server obfuscated this delta. It is no part of the arguments.
  RealtimeResponseMcpCallArgumentsDone:
    $: The model has finished writing an MCP tool's arguments. The API makes the call, not your code.
    $like: RealtimeResponseMcpCallArgumentsDelta
    arguments: All the deltas joined, as the JSON text that the tool gets.
  RealtimeResponseMcpCallInProgress:
    $: The API has called an MCP tool, and is waiting for its result.
    $like: RealtimeResponseMcpCallArgumentsDelta
  RealtimeResponseMcpCallCompleted:
    $: An MCP tool has returned without an error.
    item_id: The `mcp_call` item whose `output` holds the result.
  RealtimeResponseMcpCallFailed:
    $: A call to an MCP tool went wrong. The reason is in the item, not in this event.
    item_id: The `mcp_call` item whose `error` says why.
  RealtimeTranscriptionSessionUpdated:
    $: Confirms a `transcription_session.update`. One that is refused gets an `error` event instead.
    session: The settings now in force. Here they come without a `client_secret`.

  RealtimeTranslationClientEvent: Anything that you send to a translation session. Write it as JSON with serde, onto a connection of your own.
  RealtimeTranslationSessionUpdate:
    $: Changes the target language, the transcription or the noise filter of an open translation session.
    $like: RealtimeConversationItemCreate
    session: The settings to change. The model is not among them.
  RealtimeTranslationUpdate:
    $: The settings that can still change once a translation session is open.
    $like: RealtimeTranslationConfig
  RealtimeTranslationUpdateAudio:
    $: Changes to the source side or the target side of a translation session.
    $like: RealtimeTranslationConfigAudio
  RealtimeTranslationUpdateAudioInput:
    $: Changes how an open translation session treats the speaker's audio.
    $like: RealtimeTranslationConfigAudioInput
  RealtimeTranslationUpdateTranscription:
    $: Asks an open translation session for a transcript in the speaker's own language.
    $like: RealtimeTranslationConfigTranscription
  RealtimeTranslationUpdateNoiseReduction:
    $: Turns on or retunes the noise filter of an open translation session.
    $like: RealtimeSessionConfigInputNoiseReduction
    strength: How much noise is taken out. A higher value takes out more.
  RealtimeTranslationUpdateAudioOutput:
    $: Switches an open translation session to another target language.
    $like: RealtimeTranslationConfigAudioOutput
  RealtimeTranslationInputAudioAppend:
    $: Sends the next piece of speech to translate. Send the silences too, since the model does not notice a gap in sending.
    $like: RealtimeConversationItemCreate
    audio: Base64 of little-endian 16-bit mono samples at 24 kHz; no other format is taken. Pieces of 200 ms work best.
  RealtimeTranslationSessionClose:
    $: Ends a translation session after the audio that it already has. Keep reading until `session.closed`.
    $like: RealtimeConversationItemCreate
  RealtimeTranslationServerEvent: Anything that a translation session sends. Read each JSON frame of your own connection into it with serde.
  RealtimeTranslationSessionCreated:
    $: The translation session is open. This is the first event on the connection.
    $like: RealtimeSessionCreated
  RealtimeTranslationSessionUpdated:
    $: Confirms a translation session's `session.update`. One that is refused gets an `error` event instead.
    $like: RealtimeSessionUpdated
  RealtimeTranslationSessionClosed: The translation session has ended, and no more output will come.
  RealtimeTranslationInputTranscriptDelta:
    $: The speaker's next words, in their own language. It is sent only if input transcription is on.
    delta: New text, to append exactly as it is. Put no space between the pieces.
    elapsed_ms: Lines the text up with the audio, in steps of 200 milliseconds. Several deltas can have the same value.
  RealtimeTranslationOutputTranscriptDelta:
    $: The next words of the translation, for captions.
    $like: RealtimeTranslationInputTranscriptDelta
  RealtimeTranslationOutputAudioDelta:
    $: The next piece of the translated speech.
    delta: Base64 of 16-bit PCM samples. Pieces differ in length, so decode and queue each one whole.
    sample_rate: How many samples to play each second.
    channels: How many channels `delta` holds, where 1 is mono.
    format: What the bytes of `delta` are once decoded from base64. Only `pcm16` is defined.
    elapsed_ms: Lines the audio up with the transcripts, in milliseconds. It is not unique to this event.
  RealtimeTranslationOutputAudioDeltaFormat:
    $: The encoding of translated speech.
    pcm16: Uncompressed samples of 16 bits.
  RealtimeResponseItemReference:
    $: Puts an item of the session in a response's input.
    id: Which item.
