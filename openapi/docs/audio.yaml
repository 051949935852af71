about: >-
  Turns text into speech, and recordings into text: a transcription keeps the language that was spoken, and a translation
  is always English. Speech and transcriptions can also be streamed as events. A custom voice takes two uploads, first the
  speaker's consent and then a sample.
example: |
  use openai_dialects::FileInput;
  use openai_dialects::audio::{SpeechRequest, TranscriptionRequest};

  let speech = SpeechRequest::new("gpt-4o-mini-tts", "The ferry leaves at noon.", "marin");
  client.audio().speech().create(&speech).await?.save("notice.mp3").await?;

  let recording = TranscriptionRequest::new(FileInput::path("notice.mp3"), "gpt-4o-transcribe").language("en");
  let transcript = client.audio().transcriptions().create(&recording).await?;
  println!("{}", transcript.text());

resources:
  audio: Speech from text, text from recordings, and custom voices.
  audio.speech: Texts read aloud, as an audio file or as a stream of events.
  audio.transcriptions: Recordings written down in the language that they are in.
  audio.translations: Recordings written down in English, whatever language they are in.
  audio.voice_consents: Recordings in which speakers agree to a custom voice. Only eligible customers have access.
  audio.voices: Custom voices, made from a sample of a real speaker. Only eligible customers have access.

operations:
  createSpeech: Reads a text aloud, and sends the audio as it is made.
  createTranscription: Writes down what a recording says, in the language that is spoken.
  createTranslation: Writes down in English what a recording says.
  createVoiceConsent: Uploads a speaker's recorded consent, which `voices().create` needs before it makes their voice.
  deleteVoiceConsent: Removes a speaker's recorded consent from the server.
  listVoiceConsents: Lists the consents that your organization can make custom voices with.
  getVoiceConsent: Fetches a consent's label, language and time of upload, but not its audio.
  updateVoiceConsent: Renames a consent. Its audio cannot be replaced.
  createVoice: Makes a custom voice from a sample, for speech and Realtime. Upload the speaker's consent first.
  deleteAudioVoices: Removes a custom voice. The recording of consent stays.
  createVoiceFromPrompt: Makes a custom voice from a description, with no recording. Its shape comes from the official Python client.

fields:
  start: Where it begins, in seconds into the recording.
  end: Where it stops, in seconds into the recording.
  duration: How long the uploaded recording is, in seconds.
  total_tokens: The sum of `input_tokens` and `output_tokens`.

types:
  SpeechRequest:
    $: A text to read aloud, with the voice and the audio format to use.
    model: A text-to-speech model, such as `gpt-4o-mini-tts`, `tts-1` or `tts-1-hd`.
    input: The words to say, in at most 4,096 characters.
    instructions: Says in plain words how the text should sound. The `tts-1` and `tts-1-hd` models do not support it.
    voice: A built-in voice's name, such as `marin`, or the id of a custom one in a `CustomVoice`.
    response_format: How the audio is encoded, and so which extension to save it with.
    speed: The pace, as a multiple of normal speech. Above 1 is faster.
    stream_format: Chooses between bare audio and events. Leave it unset, since `speech().stream` asks for events itself.
  VoiceChoice: Who speaks. A string names a built-in voice, and a custom voice goes by its id.
  CustomVoice:
    $: Picks one of your custom voices in place of a built-in one.
    id: The `id` that `audio().voices().create` returned.
  SpeechResponseFormat:
    $: How generated speech is encoded.
    pcm: Bare samples, with no file header.
    mulaw: The μ-law encoding of telephone audio. Groq adds this value.
    ogg: Audio in an Ogg container. Groq adds this value.
  SpeechStreamFormat:
    $: Whether speech arrives as bare audio or wrapped in events.
    sse: Server-sent events that carry base64 audio. The `tts-1` and `tts-1-hd` models cannot send them.
    audio: The bytes of the audio file itself.
  SpeechEvent: An event of streamed speech. Pieces of audio come first, and the token counts last.
  SpeechAudioDeltaEvent:
    $: The next piece of the speech that is being generated.
    audio: The piece, in base64. Decode each one, and join the bytes in order.
  SpeechAudioDoneEvent:
    $: Ends a speech stream, after the last piece of audio.
    usage: The tokens of the whole request. No earlier event counts them.
  SpeechAudioDoneEventUsage:
    $: The tokens that it took to read a text aloud.
    input_tokens: The size of the text that the model was given.
    output_tokens: The size of the speech that the model made.

  TranscriptionRequest:
    $: A recording to write down, with hints about what is in it.
    file: The recording, as FLAC, M4A, MP3, MP4, MPEG, MPGA, Ogg, WAV or WebM. Give it a name with the right extension.
    model: A speech-to-text model, such as `gpt-4o-transcribe` or `whisper-1`. For speaker labels, use `gpt-4o-transcribe-diarize`.
    language: What is spoken, as an ISO 639-1 code such as `en`. Naming it makes the transcript faster and more accurate.
    languages: ISO 639-1 codes of the languages that might be spoken, for `gpt-transcribe`.
    keywords: Terms that `gpt-transcribe` should listen for, such as names and jargon.
    prompt: Text in the recording's language, as a style to follow or as what was said just before. Not for `gpt-4o-transcribe-diarize`.
    response_format: The form of the transcript; `Transcription::text` reads any of them. `gpt-4o-transcribe` and its mini take only `json`.
    temperature: How random the sampling is, from 0 to 1. At 0 the server raises it by itself where the model is unsure.
    include: Asks for each token's log probability. It needs the `json` format, and `gpt-4o-transcribe` or its mini.
    timestamp_granularities: Asks for the times of words, of segments or of both. It needs the `verbose_json` format.
    stream: Leave it unset, and call `transcriptions().stream` to get events. The `whisper-1` model does not stream.
    chunking_strategy: Splits the recording at pauses; unset, it is taken whole. Past 30 seconds, `gpt-4o-transcribe-diarize` needs it.
    known_speaker_names: Up to four labels to use in place of `A`, `B` and so on, one for each of `known_speaker_references`.
    known_speaker_references: A clip of 2 to 10 seconds, as a data URL, for each of `known_speaker_names`.
  AudioResponseFormat:
    $: The form in which a transcript comes back. Not every model offers every form.
    json: An object with the text, read as a `PlainTranscription`.
    text: The words alone, with no JSON around them.
    srt: Subtitles in the SubRip format.
    verbose_json: The text with its language and timestamps, read as a `VerboseTranscription`.
    vtt: Subtitles in the WebVTT format.
    diarized_json: The text divided by speaker, read as a `DiarizedTranscription`. It is for `gpt-4o-transcribe-diarize`.
  TranscriptionInclude:
    $: Something that a transcript carries only on request.
    logprobs: How sure the model was of each token.
  TranscriptionTimestampGranularity:
    $: How finely a `verbose_json` transcript is timed.
    word: Times each word, which makes the request slower.
    segment: Times each stretch of speech, at no cost in speed.
  TranscriptionChunkingStrategy: How a recording is split before it is transcribed, by the server's settings or by your own.
  TranscriptionChunkingStrategyKeyword:
    $: Leaves it to the server where to split a recording.
    auto: Evens out the loudness, and then cuts where it detects no speech.
  VadConfig:
    $: Your own settings for the voice activity detection that splits a recording at its pauses.
    prefix_padding_ms: How many milliseconds to keep from before the speech starts, so that the first sound is not clipped.
    silence_duration_ms: How many milliseconds of quiet end a chunk. A low value may cut in the middle of a sentence.
    threshold: How loud audio must be to count as speech, from 0 to 1. Raise it for a noisy recording.
  Transcription: A transcript, in the form that was asked for. Its `text` method gives the words, whichever form that is.
  PlainTranscription:
    $: A transcript with no timestamps and no speaker labels.
    text: Everything that was said, as one string.
    languages: The languages that `gpt-transcribe` heard. It is empty if the model could not tell.
    logprobs: How sure the model was of each token. Present only if the request's `include` asked for it.
    usage: What is billed, in tokens or in seconds according to the model.
  TranscriptionLanguage:
    $: One of the languages that a transcription model heard.
    code: The language as a code, not as its name.
  PlainTranscriptionLogprob:
    $: One token of a transcript, and how sure the model was of it.
    token: The piece of text, which may be less than a word.
    logprob: The logarithm of its probability. Zero is certainty, and a lower value is more doubtful.
    bytes: The token as raw bytes, for when one character is spread over several tokens.
  PlainTranscriptionUsage: What a plain transcript is billed by, which is tokens for some models and seconds for others.
  TranscriptTextUsageTokens:
    $: What a transcription used, from a model that is priced by the token.
    input_tokens: The billed input, audio and text together.
    input_token_details: Splits `input_tokens` into audio and text.
    output_tokens: The size of the transcript that the model wrote.
  TranscriptInputTokenDetails:
    $: A transcription's input tokens, split into audio and text.
    text_tokens: The share of the input that was text, such as the prompt.
    audio_tokens: The share of the input that was the recording itself.
  TranscriptTextUsageDuration:
    $: What a transcription used, from a model that is priced by the length of the audio.
    seconds: The length of the audio that is billed, not the time that the request took.
  DiarizedTranscription:
    $: A transcript that says who spoke when, from the `diarized_json` format.
    task: Always `transcribe`, so there is no need to check it.
    text: The words of all the speakers, joined into one string.
    segments: The same words in stretches, each with its speaker and its times.
    usage: What is billed, in tokens or in seconds according to the model.
  TranscriptionTask: The job that produced a diarized transcript, which is always transcription.
  TranscriptionDiarizedSegment:
    $: A stretch of a recording in which one person speaks.
    id: Tells this segment from the transcript's others.
    text: What the speaker said between `start` and `end`.
    speaker: One of the request's `known_speaker_names`, or else a letter, starting from `A`.
  DiarizedTranscriptionUsage: What a transcript with speaker labels is billed by, either tokens or seconds.
  VerboseTranscription:
    $: A transcript with timestamps, from the `verbose_json` format.
    language: The language that is spoken in the recording.
    text: Everything that was said, as one string with no times in it.
    words: Each word with its times. Ask for them with `word` in `timestamp_granularities`.
    segments: The transcript in timed stretches, each with figures to judge its quality by.
    usage: How many seconds of audio are billed.
  TranscriptionWord:
    $: One word of a transcript, and when it was said.
    word: What was heard between `start` and `end`.
  TranscriptionSegment:
    $: A timed stretch of a transcript or a translation, with figures that show how far to trust it.
    id: A number that tells this segment from the reply's others.
    seek: The model's own offset into the audio. For a time in seconds, use `start`.
    text: The words for the audio between `start` and `end`.
    tokens: The same words, as ids in the model's vocabulary.
    temperature: The temperature that this segment was written at. The server may raise it from a requested 0.
    avg_logprob: The mean log probability of its tokens. Below -1, distrust the text.
    compression_ratio: How well the text compresses, which is high when it repeats itself. Above 2.4, distrust it.
    no_speech_prob: How likely it is that nobody speaks here. A high value with `avg_logprob` under -1 points to silence.
  TranscriptionEvent: An event of a streamed transcription, which ends with the whole text.
  TranscriptTextSegmentEvent:
    $: One speaker's stretch of a streamed transcript is finished. Only the `diarized_json` format sends it.
    $like: TranscriptionDiarizedSegment
    id: Matches the `segment_id` of the deltas that belong to this segment.
  TranscriptTextDeltaEvent:
    $: The next piece of a streamed transcript.
    delta: New text, to append to what came before.
    logprobs: How sure the model was of this piece's tokens. Present only if the request's `include` asked for it.
    segment_id: Which speaker's segment the text is part of. Only `gpt-4o-transcribe-diarize` sets it.
  TranscriptTextDeltaEventLogprob:
    $: One token of a streamed piece of transcript, and how sure the model was of it.
    $like: PlainTranscriptionLogprob
  TranscriptTextDoneEvent:
    $: Ends a streamed transcription, and repeats its text in full.
    $like: PlainTranscription
    text: The whole transcript, so the deltas need not be kept.
    usage: The tokens of the whole request. No earlier event counts them.
  TranscriptTextDoneEventLogprob:
    $: One token of a stream's final transcript, and how sure the model was of it.
    $like: PlainTranscriptionLogprob

  TranslationRequest:
    $: A recording to write down in English. No other target language can be chosen.
    $like: TranscriptionRequest
    model: A speech-to-text model that can translate. At OpenAI that is only `whisper-1`.
    prompt: English text, as a style to follow or as the translation of what was said just before.
    response_format: The form of the reply. `Translation::text` reads any of them.
  TranslationResponseFormat:
    $: The form in which a translation comes back.
    $like: AudioResponseFormat
    json: An object with the text, read as a `PlainTranslation`.
    verbose_json: The text with timed segments, read as a `VerboseTranslation`.
  Translation: A recording's words in English, in the form that was asked for. Its `text` method reads every form.
  PlainTranslation:
    $: A translation with no timestamps.
    text: Everything that was said, put into English.
  VerboseTranslation:
    $: A translation with timestamps, from the `verbose_json` format.
    language: Always `english`. It names the translation's language, not the recording's.
    text: The whole English text, with no times in it.
    segments: The English text in stretches, timed against the original recording.

  VoiceConsentRequest:
    $: A recording in which a speaker agrees to have a custom voice made.
    name: Your own label, to find the consent by in a list. It can be changed later.
    recording: The speaker saying the consent phrase, in up to 10 MiB of MP3, WAV, Ogg, AAC, FLAC, WebM or MP4.
    language: Which language the phrase is spoken in, as a BCP 47 tag such as `de-DE`.
  VoiceConsent:
    $: A speaker's stored consent to a custom voice. It does not hold the audio.
    $like: VoiceConsentRequest
    id: Pass it as `consent` to `voices().create`.
    name: Your own label for it, which `voice_consents().update` changes.
  VoiceConsentDeleted:
    $: Confirms that a speaker's consent was removed.
    id: The id that was passed to `voice_consents().delete`.
  VoiceConsentList:
    $: One page of your organization's voice consents.
    data: The consents on this page, without their audio.
  VoiceConsentUpdateRequest:
    $: A new label for a voice consent, which is all that can be changed.
    name: Replaces the label that was given at upload.
  VoiceRequest:
    $: A sample of a speaker, and their consent, to make a custom voice from.
    name: Your own label for the voice. Requests pick a custom voice by its id, not by this.
    audio_sample: The speech to imitate, in up to 10 MiB of MP3, WAV, Ogg, AAC, FLAC, WebM or MP4.
    consent: The `id` that `voice_consents().create` returned for this speaker.
  Voice:
    $: A voice made from your own sample, which speech and Realtime requests can use.
    id: Put it in a `CustomVoice` to speak with this voice.
    name: The label that it was created with. Requests pick the voice by `id`.
    prompt: The description that it was made from, if it was.
    type: Whether it was made from a recording or a description.
  VoiceDeleted:
    $: Confirms that a voice was removed.
    id: Which one is gone.
  VoiceType: What a custom voice was made from.
  VoiceFromPromptRequest:
    $: A voice to make from a description.
    name: A label for people.
    prompt: How it should sound.
    model: The model that makes it, or `auto`.
    script_hint: A hint at the text that it will speak.
