about: >-
  The events of Realtime's earlier, beta protocol, whose audio settings are flat fields such as `voice` and `modalities`.
  The SDK opens no socket: write and read the events with serde, over a connection of your own. No enum gathers the beta
  events, so look at a frame's `type` to choose the struct. An event that the stable protocol has in the same form
  has the stable type, and the others start with `RealtimeBeta`. For new code, use the `realtime` family.
example: |
  use openai_dialects::realtime_beta::{RealtimeBetaResponseCreate, RealtimeBetaResponseConfig};
  use openai_dialects::realtime_beta::RealtimeInputAudioBufferCommitted;

  let settings = RealtimeBetaResponseConfig::new().instructions("Greet the caller.");
  let outgoing = serde_json::to_string(&RealtimeBetaResponseCreate::new().response(settings))?;
  println!("send on your socket: {outgoing}");

  let incoming = r#"{"type": "input_audio_buffer.committed", "event_id": "e7", "item_id": "turn_3"}"#;
  let committed: RealtimeInputAudioBufferCommitted = serde_json::from_str(incoming)?;
  println!("the user's turn is item {}", committed.item_id);

types:
  RealtimeBetaResponseConfig:
    modalities: The kinds of output allowed in this response. With `text` alone, the model does not speak.
    voice: A built-in voice's name, or a custom voice's id. It is fixed once the model has spoken in the session.
    output_audio_format: How this response's speech is encoded, in place of the session's format.
    temperature: How random the sampling is, from 0.6 to 1.2. The default is 0.8.
  RealtimeBetaResponseConfigModality: A kind of output that one beta response may use.
  RealtimeBetaResponseConfigOutputAudioFormat:
    $: The encoding to ask for in one beta response's speech.
    $like: RealtimeSessionOutputAudioFormat
  RealtimeBetaResponseConfigTool:
    name: What the model calls it by. It comes back in the `function_call` item.
    description: Tells the model when to use the function, and what to say to the user meanwhile.
    parameters: A JSON Schema for the arguments that the model writes.
  RealtimeBetaResponse:
    voice: The name of the voice that speaks this response, such as `alloy`.
    modalities: The kinds of output that were allowed. Where both are listed, the model chose one.
    output_audio_format: How to decode the bytes in this response's audio deltas.
    temperature: How random the sampling was, from 0.6 to 1.2.
  RealtimeBetaResponseModality: A kind of output that a beta response was allowed.
  RealtimeBetaResponseOutputAudioFormat:
    $: The encoding that a beta response's speech came in.
    $like: RealtimeSessionOutputAudioFormat
  RealtimeSession:
    $: The settings in force on a beta connection, which the server reports at the start and after each update.
    id: The server's name for this session, which starts with `sess_`.
    modalities: The kinds of output allowed. With `text` alone, the model does not speak.
    model: The Realtime model that answers, as distinct from the one that transcribes the user.
    instructions: The system prompt that goes before every response. The server has its own for when you set none.
    voice: The name of the voice that speaks. It is fixed once the model has produced audio.
    input_audio_format: The encoding that audio must have when you append it to the input buffer.
    output_audio_format: How to decode the bytes in the model's audio deltas.
    input_audio_transcription: How a second model writes down the user's speech. Absent while that is off, as it is at first.
    turn_detection: How the server tells that the user has finished. Without it, you ask for each response yourself.
    input_audio_noise_reduction: The filter that cleans audio before turn detection and the model hear it. Absent while it is off.
    speed: The pace of speech, as a multiple of normal. It can change only between responses.
    tracing: How the session is recorded in the traces dashboard. Once on, it cannot be changed.
    tools: The functions that the model may ask your code to run.
    tool_choice: Whether the model may call a function (`auto`), must (`required`) or must not (`none`), or which one to call.
    temperature: How random the sampling is, from 0.6 to 1.2. Audio models do best at the default.
    max_response_output_tokens: Caps each response, tool calls included, at 1 to 4,096 tokens. The default, `inf`, is the model's own limit.
    expires_at: When the session runs out, in Unix seconds.
    prompt: The stored prompt template that the session uses, with the values of its variables.
    include: Optional data that the server adds to its events, such as a transcript's log probabilities.
  RealtimeSessionModality: A kind of output that a beta session allows.
  RealtimeSessionInputAudioFormat:
    $: The encoding of the audio that you send to a beta session.
    $like: RealtimeSessionOutputAudioFormat
    pcm16: Uncompressed mono at 24 kHz, in little-endian samples of 16 bits.
  RealtimeSessionOutputAudioFormat:
    $: The encoding of the speech that a beta session sends back.
    pcm16: Uncompressed samples of 16 bits, at 24 kHz.
    g711_ulaw: Telephone audio, in the μ-law variant of G.711.
    g711_alaw: Telephone audio, in the A-law variant of G.711.
  RealtimeSessionInputAudioNoiseReduction:
    $: The noise filter that a beta session applies to the user's audio.
    type: Whether the filter is tuned for a microphone near the mouth or across the room.
  RealtimeSessionTracing: How a beta session is traced, with the server's labels or with yours.
  RealtimeSessionTracingKeyword: Shows that a beta session is traced under the server's default labels.
  RealtimeSessionTracingOptions:
    $: The labels that a beta session's trace is filed under.
    workflow_name: The title that the trace has in the dashboard.
    group_id: Traces that share it can be grouped and filtered together in the dashboard.
    metadata: Any JSON of your own, to filter traces by in the dashboard.
  RealtimeSessionMaxResponseOutputTokens: A beta session's cap on each response, as a number of tokens or as `inf`.
  RealtimeSessionMaxResponseOutputTokensKeyword:
    $: Shows that a beta session puts no cap of its own on responses.
    inf: As many tokens as the model can write.
  RealtimeSessionInclude:
    $: Optional data that a beta session adds to its events.
    item.input_audio_transcription.logprobs: How sure the transcription model was of each token of the user's speech.
  RealtimeBetaTranscriptionSessionCreated:
    $: A beta session that only transcribes has begun.
    event_id: The server's own id for this event, unique to it and so useful in logs.
    session: The settings that it starts with. Send `transcription_session.update` to change them.
