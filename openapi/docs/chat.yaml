about: >-
  Chat is the API that nearly every backend serves. A `ChatRequest` carries the whole conversation each time, and the
  model's next message comes back as a `ChatCompletion` or, from `chat().stream`, as one `ChatChunk` after another.
  `chat().parse` reads the answer into a Rust type, and `chat().run_tools` lets the model call your functions.
example: |
  use openai_dialects::chat::{ChatMessage, ChatRequest};

  let mut request = ChatRequest::new("gpt-4o-mini", ChatMessage::system("Answer briefly."));
  request.push("Which bird flies farthest?");
  let reply = client.chat().create(&request).await?;
  println!("{}", reply.text());

  request.push(reply.to_message());
  request.push("Where does it nest?");
  println!("{}", client.chat().create(&request).await?.text());

resources:
  chat: Conversations with a model, and the completions that `store` had the server keep.
  chat.messages: The messages of one stored completion.

operations:
  createChatCompletion: Asks a model for the next message of a conversation.
  deleteChatCompletion: Has the server forget a completion that was made with `store`.
  listChatCompletions:
    $: Lists the completions that were made with `store`. Others never appear.
    model: Keeps only the completions that this model wrote.
    metadata: Keeps only the completions that carry these labels, given as pairs of key and value.
  getChatCompletionMessages: Lists the messages of a completion, provided that it was made with `store`.
  getChatCompletion: Fetches an earlier completion again, provided that it was made with `store`.
  updateChatCompletion: Changes the labels of a completion that was made with `store`. Nothing else in it can change.

fields:
  prompt_cache_breakpoint: Ends a cacheable prefix of the prompt with this part. It lasts as `prompt_cache_options` says.
  system_fingerprint: Stands for the server's setup. When it changes, the same `seed` may give another answer.

types:
  ReasoningEffort:
    $: How long a reasoning model may think. Less is faster and spends fewer tokens. Most models take only some levels.
    none: Answers without thinking first.
    minimal: Thinks a little, less than at `low`.
    xhigh: Thinks longer than at `high`.
    max: The highest level, above `xhigh`.
    default: Groq's word for the model's usual amount. It is not one of OpenAI's levels.
  FunctionDefinition:
    $: A function of yours, as the model is told of it. The model only asks for calls, and your code runs them.
    description: Tells the model what the function is good for. It decides from this whether to call, and with what.
    name: What the model calls it by. OpenAI allows up to 64 ASCII letters, digits, `_` and `-`.
    parameters: The JSON Schema of the arguments. Unset, the function takes none.
    strict: Holds the arguments exactly to `parameters`, which must then keep to the strict subset of JSON Schema.
  ResponseFormatText: Asks for ordinary text, which is also what comes when no format is set.
  ResponseFormatJsonObject: Asks for valid JSON of any shape. A system or user message must ask for JSON too.
  ResponseFormatJsonSchema:
    $: Asks for JSON that fits a schema, which OpenAI calls Structured Outputs.
    json_schema: The schema with its name, and whether the model is held to it strictly.
  JsonSchemaFormat:
    $: A named JSON Schema for the model's answer.
    description: Tells the model what the answer is for, which helps it to fill the schema in.
    name: A label of your choice. OpenAI allows up to 64 ASCII letters, digits, `_` and `-`.
    schema: The JSON Schema that the answer should fit. `chat().parse` derives one from a Rust type.
    strict: Holds the answer exactly to `schema`, which must then keep to the strict subset of JSON Schema.
  ChatRequest:
    $: A conversation so far, and how the model should continue it.
    metadata: Your own labels, by which `chat().list` finds a stored completion. At most 16, with keys of up to 64 characters and values of up to 512.
    top_logprobs: How many of the likeliest tokens to report at each place in the answer. It needs `logprobs`.
    user: A lasting id for your end user. OpenAI has split its job between `safety_identifier` and `prompt_cache_key`.
    safety_identifier: Traces abuse to one of your end users. Send a hash, not a name or an address, of up to 64 characters.
    prompt_cache_key: Give requests that start alike the same key, and more of them will hit the prompt cache.
    prompt_cache_retention: The longest that the prompt may stay cached. Its successor, `prompt_cache_options.ttl`, sets the shortest.
    prompt_cache_options: Where the prompt is cut for caching, and how long it is kept. OpenAI takes it from `gpt-5.6` on.
    messages: The conversation, oldest first. A string stands for one message from the user.
    model: The model's name, as `models().list` gives it.
    service_tier: Trades price against speed. The reply's `service_tier` says which tier really served the call.
    modalities: The kinds of output to make. Unset, it is text alone. For speech, name `text` and `audio`, and set the field `audio`.
    verbosity: Steers the model to a terse or a full answer. For a hard limit, set `max_completion_tokens`.
    reasoning_effort: How long a reasoning model may think. Less is faster and spends fewer tokens.
    max_completion_tokens: The most tokens to generate, reasoning included. An answer that reaches it is cut, and finishes with `length`.
    frequency_penalty: Above zero, makes a token less likely each time it has been used, which curbs repetition.
    presence_penalty: Above zero, makes a token less likely once it has been used at all, which favours new topics.
    web_search_options: Has a model that can search the web do so. The pages that it cites are in the reply's `annotations`.
    response_format: Holds the answer to JSON or to a schema. `chat().parse` sets it from a Rust type.
    audio: The voice and encoding of a spoken answer. It must be set when `modalities` has `audio`.
    store: Has the server keep the completion, for `chat().retrieve`, `chat().list` and evals.
    moderation: Has a moderation model check the prompt and the answer in the same call. See the reply's `moderation`.
    stream: Leave this unset, and call `chat().stream` for a stream.
    stop: Text that ends the answer, and is left out of it. OpenAI takes up to four strings, and none for `o3` or `o4-mini`.
    logit_bias: What to add to the scores of some tokens, keyed by the model's token id. -100 bans a token, and 100 forces it.
    logprobs: Asks for the log probability of each generated token. They come in each choice's `logprobs`.
    max_tokens: The older name of `max_completion_tokens`.
    n: How many answers to generate. All of them are billed, and the reply's accessors read only the first.
    prediction: Text that the answer will mostly repeat, such as a file under edit. What matches is produced faster.
    seed: Makes sampling repeatable where the server can. Equal requests may still get different answers.
    stream_options: Options of a streamed call. Usage is asked for by default where the backend allows.
    tools: What the model may call. `chat().run_tools` adds its own.
    tool_choice: Allows, forces or forbids tool calls. Unset, the model decides. A string is a keyword, never a tool's name.
    parallel_tool_calls: Whether one reply may call several tools. Turn it off if each call needs the result of the last.
    function_call: The older form of `tool_choice`, which chooses among `functions`.
    functions: The older form of `tools`. A call then comes in the reply's `function_call`, not in `tool_calls`.
  PromptCacheRetention:
    $: The longest that a prompt may stay in the server's cache.
    in_memory: The ordinary, short retention. OpenAI's models from `gpt-5.5` on do not take it.
    24h: Extended retention, for up to a day.
  InputPromptCacheOptions:
    $: Where a prompt is cut for caching, and how long the prefixes are kept. One request writes at most four.
    ttl: The least time for which this request's prefixes stay cached. Unset, it is 30 minutes, the only choice so far.
    mode: Whether the server adds a breakpoint of its own to those that you mark. Unset, it does.
    comparison_response_id: An earlier response to compare with, to learn why the cache missed.
    prewarm: Fills the cache, and generates nothing.
  PromptCacheTtl:
    $: The least time for which a cached prefix is kept. The server may keep it longer.
    30m: Half an hour.
  PromptCacheMode:
    $: Who places the breakpoints at which a prompt is cached.
    implicit: The server places one, and also writes your last three.
    explicit: Only your last four are written. If you mark none, the cache is not used.
  ChatMessage: One turn of a conversation. `system`, `user`, `assistant` and `tool` each build one.
  DeveloperMessage:
    $: Instructions that outrank the user's, in the role that OpenAI's reasoning models use. A backend without it gets `system`.
    $like: SystemMessage
  ChatText: The content of a message that can hold only text, as one string or as parts.
  ChatPartText:
    $: A run of text among a message's parts.
    text: What the model reads at this place in the message.
  PromptCacheBreakpoint:
    $: Marks a part as the last of a prefix that the server should cache. The cut falls exactly there.
    mode: Says that you placed the breakpoint, not the server. `explicit` is the only value.
    ttl: The least time that this prefix is kept. Unset, the request's holds.
  SystemMessage:
    $: Instructions that outrank the user's, usually the first message of a conversation.
    content: How the model should behave. Only text goes here, so put images and files in a user's message.
    name: Lets the model tell apart several authors of instructions.
  UserMessage:
    $: What the user says or shows to the model.
    content: A string, or parts that mix text with images, audio and files, for a model that reads them.
    name: Lets the model tell apart several users in one conversation.
  UserContent: What a user's message holds, as one string or as parts of several kinds.
  UserPart: A piece of a user's message, such as text or an image.
  ChatPartImage:
    $: An image in a message, for a model that can see. `UserPart::image_path` builds one from a file.
    image_url: Where the image is, or the image itself as a data URL, and how closely to look at it.
  ChatPartImageUrl:
    $: The source of an image in a message, and how closely the model looks at it.
    url: An address that the server fetches, or a `data:` URL that holds the image in base64.
    detail: How closely the model looks. `low` spends fewer tokens, and may miss small things.
  ChatPartImageUrlDetail:
    $: How closely a model looks at an image, which decides what the image costs in tokens.
    auto: The server chooses.
  ChatPartAudio:
    $: A recording in a user's message, for a model that can hear. `UserPart::audio_path` builds one from a file.
    input_audio: The recording itself, which travels inside the request.
  ChatAudioInput:
    $: A recording in base64, with its format.
    data: The bytes of the audio file in plain base64, not as a data URL.
    format: How `data` was encoded before base64. OpenAI reads WAV and MP3.
  ChatAudioInputFormat: The file format of a recording that is sent to a chat model.
  ChatPartFile:
    $: A document in a user's message, such as a PDF. `UserPart::file_path` builds one from a file.
    file: The document's content, or the id of an earlier upload.
  ChatFileInput:
    $: A document for the model to read. Set `file_id`, or else `file_data` with `filename`.
    filename: The name that goes with `file_data`. An uploaded file needs none.
    file_data: The document itself in base64. `UserPart::file_bytes` encodes it for you.
    file_id: The id that `files().create` gave, in place of `file_data`.
  AssistantMessage:
    $: What the model said in an earlier turn. `to_message` on a reply builds one, and keeps what the backend needs back.
    content: The earlier answer. It may be unset only in a turn that calls a tool or a function.
    refusal: The words with which the model declined in that turn, if it did.
    name: Lets the model tell apart several assistants in one conversation.
    audio: Points to a spoken answer that the server still has, so that the sound need not be sent back.
    tool_calls: The calls that the model made in that turn. Follow the message with a `ToolMessage` for each.
    function_call: The older form of `tool_calls`, for one call. A `FunctionMessage` answers it.
  AssistantContent: What the model said in an earlier turn, as one string or as parts.
  AssistantPart: A piece of an earlier answer, either text or a refusal.
  ChatPartRefusal:
    $: A part of an earlier turn in which the model declined to answer.
    refusal: The words with which it declined, as that reply's `refusal` had them.
  AssistantMessageAudio:
    $: A reference to an earlier spoken answer.
    id: The `id` of that reply's `audio`. It works until the audio's `expires_at`.
  ChatToolCall: A call that the model wants made. Run it, and send the result in a `ToolMessage`.
  ChatFunctionCall:
    $: The model's request to run one of your functions.
    id: Pass it to `ChatMessage::tool` with the result, so that the model can pair the two.
    function: Which function to run, and with what arguments.
  CalledFunction:
    $: The name and the arguments in a call of a function.
    name: Which of the request's functions the model means. It can make one up, so expect others too.
    arguments: JSON text as the model wrote it. It may be malformed or stray from the schema, so check it before use.
  ChatCustomCall:
    $: The model's request to run a custom tool, whose input is free text.
    $like: ChatFunctionCall
    custom: Which tool to run, and on what text.
  CalledCustomTool:
    $: The name and the input in a call of a custom tool.
    name: Which of the request's custom tools the model means.
    input: The text that the model wrote for the tool, in the tool's `format`. It need not be JSON.
  AssistantMessageFunctionCall:
    $: A call that the model made in an earlier turn, in the form that came before tools.
    $like: CalledFunction
  ToolMessage:
    $: The result of one tool call. It follows the assistant's message that made the call. `new` takes the content before the id; `ChatMessage::tool_result` cannot mix them up.
    content: What the tool gave back, or how it failed, as text. Serialise structured data yourself.
    tool_call_id: The `id` of the call that this answers, from the reply's `tool_calls`.
  FunctionMessage:
    $: The result of a `function_call`, from before tools. New code sends a `ToolMessage`.
    content: What the function gave back, as text.
    name: Which function ran. Calls of this older kind have no id, so the name pairs them with their results.
  ServiceTier:
    $: A class of service, with its own price and speed. Each vendor takes only some of these.
    auto: Whichever tier the project is set to use.
    default: The ordinary price and speed. Groq and Gemini are sent their own words for it.
    flex: Cheaper and slower, for work that can wait.
    scale: Capacity that was bought in advance, under OpenAI's Scale Tier.
    priority: Faster, at a higher price.
    fast: Asks OpenAI for the same as `priority`, which is what the reply then says.
    standard: Gemini's word for the ordinary tier.
    on_demand: Groq's word for the ordinary tier.
    performance: A tier that only Groq has.
    standard_only: Mistral's word for keeping to the ordinary tier.
    provisioned: A tier that OpenRouter may report in a reply.
  ResponseModality:
    $: A kind of output that a chat model can be asked for.
    audio: Speech, in the voice and format that the request's `audio` names.
    image: Pictures. OpenRouter takes this, and OpenAI does not.
  Verbosity: How wordy an answer should be. It steers the model, and sets no limit.
  ChatWebSearchOptions:
    $: How a chat model searches the web before it answers.
    user_location: Roughly where the user is, so that the results suit the place.
    search_context_size: Roughly how much of the context window the search results may fill.
  ChatWebSearchOptionsUserLocation:
    $: The user's whereabouts, for a web search in chat.
    approximate: The place, no finer than a city. Give as much of it as you know.
  WebSearchLocation:
    $: A rough place that web search results should suit. Every field is optional.
    country: An ISO 3166-1 code of two letters, such as `NZ`.
    region: A state or province in plain words, such as `Otago`.
    city: A town's name in plain words, such as `Dunedin`.
    timezone: A zone's IANA name, such as `Pacific/Auckland`.
  WebSearchContextSize: Roughly how much of the context window the results of a web search may fill.
  ChatResponseFormat: The form that an answer must take, which is text, any JSON, or JSON that fits a schema.
  ChatAudioOptions:
    $: The voice and encoding of a spoken answer.
    voice: The name of a built-in voice, such as `coral`, or a custom voice given by its id.
    format: How the sound in the reply's `audio.data` is encoded.
  ChatAudioOptionsFormat:
    $: The encoding of a spoken answer.
    pcm16: Bare 16-bit samples, with no file header.
  ModerationOptions:
    $: Has a moderation model check a request's input and output as part of the call.
    model: Which moderation model does the check. It is not the model that answers.
    policy: Whether to block or only to score, for the input and the output separately.
  ModerationPolicy:
    $: What moderation does on each side of a call.
    input: What to do about the content that you send.
    output: What to do about the content that the model writes.
  ModerationConfig:
    $: What moderation does on one side of a call, the input or the output.
    mode: Whether flagged content is blocked or only scored.
  ModerationMode:
    $: What moderation does with the content that it checks.
    score: Reports the scores, and leaves the decision to you.
    block: Stops content that is flagged.
  Stop: One string or several at which generation ends. The string itself is left out of the text.
  PredictionContent:
    $: A guess at the answer, which speeds up the parts that turn out to match.
    content: The text that you expect back. Tokens of it that go unused are still billed as output.
  PredictionText: The text of a predicted answer, as one string or as parts.
  StreamOptions:
    $: What a stream carries besides the answer. It applies only to streamed calls.
    include_usage: Asks for a last chunk with the token counts. The client sets it by default where the backend allows.
    include_obfuscation: Pads chunks so that their sizes tell an eavesdropper nothing. OpenAI does unless this is false.
  ChatTool: Something that the model may call. `ChatTool::of` derives a function from a Rust type.
  ChatFunctionTool:
    $: A tool that the model calls with JSON arguments.
    function: What the model is told of it, which is its name, its purpose and the schema of its arguments.
  ChatCustomTool:
    $: A tool that the model calls with free text, such as code or a query, instead of JSON.
    custom: What the model is told of it, which is its name, its purpose and the form of its input.
  ChatCustomToolDefinition:
    $: The definition of a tool whose input is free text.
    name: What the model calls it by. It comes back in each `ChatCustomCall`.
    description: Tells the model what the tool is good for, and what to write to it.
    format: Can hold the input to a grammar. Unset, the model may write anything.
  ChatCustomToolFormat: What the model may write to a custom tool, either any text or text that fits a grammar.
  ChatTextFormat: Lets the model write any text to a custom tool.
  ChatGrammarFormat:
    $: Holds the input of a custom tool to a grammar.
    grammar: The rules that the input must fit, and the notation that they are in.
  ChatGrammar:
    $: A grammar for the input of a custom tool.
    definition: The rules as source text, in the notation that `syntax` names.
    syntax: Whether `definition` is a Lark grammar or a regular expression.
  ChatGrammarSyntax:
    $: The notation in which a custom tool's grammar is written.
    lark: A context-free grammar, as the Lark parser writes them.
    regex: One regular expression.
  ChatToolChoice: Whether the model may or must call tools, and which. `ChatToolChoice::function` forces one by name.
  ChatToolChoiceKeyword:
    $: A rule for tool calls that names no tool.
    none: The model answers in words, and calls nothing.
    auto: The model decides whether to call tools or to answer.
    required: The model must call at least one tool.
    any: Mistral's own word for a forced call of any tool.
  ChatAllowedToolsChoice:
    $: Limits the model to some of the request's tools, while `tools` itself stays the same.
    allowed_tools: Which tools remain, and whether one of them must be called.
  ChatAllowedTools:
    $: The tools that the model may use in this turn, out of all that the request defines.
    mode: Whether the model must call one of these, or may answer in words instead.
    tools: One JSON object for each, in the form in which `tool_choice` names a single tool.
  ChatAllowedToolsMode:
    $: Whether the model has to call one of the allowed tools.
    $like: ChatToolChoiceKeyword
  ChatNamedToolChoice:
    $: Makes the model call one particular function.
    function: Names the function, which `tools` must define.
  ChatNamedToolChoiceFunction:
    $: The function that the model is made to call.
    name: Must match the name of a function in the request's `tools`.
  ChatNamedToolChoiceCustom:
    $: Makes the model call one particular custom tool.
    custom: Names the custom tool, which `tools` must define.
  ChatCustomToolName:
    $: The custom tool that the model is made to call.
    name: Must match the name of a custom tool in the request's `tools`.
  ChatRequestFunctionCall: Whether the model may or must call one of `functions`. `ChatToolChoice` has replaced it.
  ChatRequestFunctionCallKeyword:
    $: Whether the model may call one of a request's `functions`.
    none: The model answers in words, and calls nothing.
    auto: The model decides whether to call a function or to answer.
  ChatFunctionCallOption:
    $: Makes the model call one of a request's `functions`. `ChatNamedToolChoice` has replaced it.
    name: Must match the name of an entry in the request's `functions`.
  ChatLegacyFunction:
    $: A function that the model may call, in the form that came before tools. New code uses a `ChatTool`.
    $like: FunctionDefinition
  ChatCompletion:
    $: The reply to a chat request. `text`, `tool_calls` and `usage` read the same on every backend.
    id: If the request set `store`, `chat().retrieve` takes this to fetch the completion again.
    choices: The answers. There is one unless `n` asked for more.
    created: When the server made it, in Unix seconds.
    model: The model that answered, which may be named more exactly than in the request.
    metadata: The labels of a stored completion, from its request or from `chat().update`.
    service_tier: The tier that really served the call, which may not be the one that was asked for.
    usage: The token counts as the server sent them. The method `usage()` reads them alike on every backend.
    moderation: What moderation found in the prompt and the answer, if the request set `moderation`.
  ChatChoice:
    $: One answer in a chat reply.
    finish_reason: Why the model stopped. `length` means that the answer was cut, and `tool_calls` that it awaits results.
    index: Which of the `n` answers this is, from 0.
    message: The answer itself, with any tool calls, reasoning or refusal.
    logprobs: How likely each generated token was, if the request set `logprobs`.
  FinishReason:
    $: Why the model stopped, in the server's own word. It compares with a string.
    stop: The model was done, or wrote one of the request's `stop` strings.
    length: The token limit cut the answer short.
    tool_calls: The model called tools, and awaits their results.
    content_filter: A filter withheld some or all of the answer.
    function_call: The model called one of the request's `functions`, the older form of tools.
    insufficient_system_resource: DeepSeek ran short of capacity, and cut the answer.
    model_length: Mistral's word for an answer that filled the model's context.
    error: Generation failed part of the way through, so the answer is not whole.
    load: Nothing was generated. Given no input, Ollama only loads the model.
    eos: Together's word for a model that was done, and wrote its end-of-sequence token.
    abort: vLLM broke the request off before the model was done.
    repetition: vLLM cut the answer because the model was repeating itself.
    end_turn: A word that xAI may use for a model that was done.
  ChatReplyMessage:
    $: What the model said. `to_message` turns it into a turn of the next request.
    content: The answer, as text or as parts, which `text()` joins. It may be absent when the model calls tools or refuses.
    refusal: The words with which the model declined, if it did. They come in place of `content`.
    tool_calls: What the model wants run. Send this message back, then a `ToolMessage` for each call.
    annotations: The web pages that the answer cites, if the model searched.
    function_call: The older form of `tool_calls`, which comes when the request used `functions`.
    audio: The spoken answer and its transcript, if the request's `modalities` had `audio`.
    reasoning_content: The model's reasoning, where the server uses this name. `reasoning_text()` finds it under any name.
    reasoning: The model's reasoning, where the server uses this name. `reasoning_text()` finds it under any name.
  ReplyContent: The content of a reply. Most servers send one string, but Mistral may send parts of text and thinking.
  ReplyPart: One part of a reply's content, which belongs either to the answer or to the reasoning.
  ReplyTextPart:
    $: A part of the answer, from a server that replies in parts.
    text: A run of the answer. `text()` on the reply joins them all.
  ReplyThinkingPart:
    $: A part of the model's reasoning, from a server that replies in parts.
    thinking: A run of the reasoning, which `reasoning_text()` reads and `text()` leaves out.
  ChatReplyMessageAnnotation:
    $: A note that ties a passage of the answer to a web page.
    url_citation: The page, and where in the answer it is cited.
  ChatReplyMessageAnnotationUrlCitation:
    $: A web page that the answer cites, and the place of the citation.
    end_index: Where the citation ends in the message's text. It counts characters, so do not slice a `str` by it.
    start_index: Where the citation starts in the message's text. It counts characters, so do not slice a `str` by it.
    url: The address of the page that the search found, to link to as the source.
    title: The page's own title, to show as the link's text.
  ChatReplyMessageFunctionCall:
    $: A call of one of the request's `functions`. With `tools`, a `ChatToolCall` comes instead.
    $like: CalledFunction
  ChatReplyMessageAudio:
    $: A spoken answer, with its words as text.
    id: Put it in an `AssistantMessage`'s `audio` to refer to this answer in a later turn.
    expires_at: When the server forgets the sound and `id` stops working, in Unix seconds.
    data: The sound in base64, encoded as the request's `audio.format` said.
    transcript: The words that are spoken in `data`.
  ChatLogprobs:
    $: How likely each token of an answer was.
    content: An entry for each token of the answer's text, in order.
    refusal: An entry for each token of the refusal, if the model declined.
  ChatTokenLogprob:
    $: One generated token, with its likelihood and its rivals.
    token: The token as text. It may hold only part of a character, which `bytes` gives exactly.
    logprob: The natural logarithm of its probability, so 0 is certain. OpenAI gives -9999 outside the 20 likeliest.
    bytes: The token's UTF-8 bytes, if it has any. Join those of neighbours to mend a character that was split.
    top_logprobs: The likeliest tokens at this place, up to as many as the request's `top_logprobs` asked for.
  ChatTokenLogprobTopLogprob:
    $: One of the likeliest tokens at a place in the answer, whether or not it was chosen.
    $like: ChatTokenLogprob
  CompletionUsage:
    $: The token counts of a chat or completion call, as the server sent them.
    completion_tokens: Tokens generated, over all choices. OpenAI counts reasoning in here, but some servers count it apart.
    prompt_tokens: Tokens read, which in a chat is the whole conversation and not just its last message.
    total_tokens: Tokens read and generated together.
    completion_tokens_details: How many of the generated tokens went to reasoning, audio and predictions.
    prompt_tokens_details: How many of the prompt's tokens were cached, and how many were text, audio or images.
  CompletionTokensDetails:
    $: What the generated tokens were spent on.
    accepted_prediction_tokens: Tokens of the request's `prediction` that the answer used.
    audio_tokens: Tokens of speech in a spoken answer.
    reasoning_tokens: Tokens spent on thinking, which are billed even where the reasoning is not shown.
    text_tokens: Generated tokens that were text and not sound.
    rejected_prediction_tokens: Tokens of the request's `prediction` that went unused. They are billed as output all the same.
  PromptTokensDetails:
    $: What the prompt's tokens were made of, and how the cache served them.
    audio_tokens: The share of `prompt_tokens` that recordings took.
    cached_tokens: The share of `prompt_tokens` that came from the prompt cache. `usage().cached` also looks in vendors' own fields.
    text_tokens: The share of `prompt_tokens` that text took.
    image_tokens: The share of `prompt_tokens` that images took.
    cache_write_tokens: Tokens that this call put into the prompt cache, for later calls to reuse.
  ChatModeration:
    $: What moderation found on each side of a chat call.
    input: The verdict on what you sent, or why none could be given.
    output: The verdict on what the model wrote, or why none could be given.
  ChatModerationInput: The outcome of moderating a chat's prompt, either verdicts or an error.
  ChatModerationResults:
    $: The verdicts of a moderation check that ran to its end.
    model: The moderation model that judged, not the chat model that answered.
    results: The verdicts. Look at `flagged` in each.
  ModerationVerdict:
    $: One verdict of moderation on a call's input or output.
    model: The moderation model that judged, not the model that answered.
    flagged: True if at least one of `categories` is.
    categories: For each kind of harm, by name, whether the content counts as that.
    category_scores: For each kind of harm, by name, a score to hold against a threshold of your own. Higher is likelier.
    category_applied_input_types: For each kind of harm, by name, whether its score took in text, images or both.
  ModerationInputType: A kind of content that a moderation score took into account.
  ChatModerationError:
    $: A moderation check that failed, and so says nothing of whether the content is safe.
    code: Names the failure, for a program to match on.
    message: Why the check could not be made, in words for a person.
  ChatModerationOutput: The outcome of moderating a chat's answer, either verdicts or an error.
  ChatChunk:
    $: One event of a chat stream. `text()` is what it adds to the answer.
    $like: ChatCompletion
    id: The id of the whole completion, so it does not tell one chunk from another.
    choices: What this chunk adds to each answer. A chunk that only reports usage has none.
    created: When the completion was begun, in Unix seconds. OpenAI repeats the same time in every chunk.
    obfuscation: Random padding that hides the chunk's true size. Ignore it, or turn it off in `stream_options`.
    usage: The token counts of the whole call, usually in the last chunk alone. A stream that breaks may never give them.
    moderation: What moderation found. It comes in one chunk of the stream, if the request set `moderation`.
  ChatChunkChoice:
    $: What one chunk adds to one of the answers.
    delta: Only what is new since the last chunk. The stream's `finish()` joins the pieces for you.
    logprobs: How likely this chunk's tokens were, if the request set `logprobs`.
    finish_reason: Why the model stopped. It is absent until this answer's last chunk.
    index: Which of the `n` answers this continues, from 0. Go by it, and not by the position in `choices`.
  ChatDelta:
    $: What a chunk adds to a message.
    content: More of the answer, as text or as parts, to append to what came before.
    function_call: More of a call in the older form, which comes when the request used `functions`.
    tool_calls: Pieces of tool calls. Those with the same `index` belong to one call.
    role: Who is speaking. It usually comes in the first chunk alone.
    refusal: More of the words with which the model declines.
    reasoning_content: More of the reasoning, where the server uses this name. `reasoning_text()` on the chunk finds it under any name.
    reasoning: More of the reasoning, where the server uses this name. `reasoning_text()` on the chunk finds it under any name.
    audio: More of a spoken answer. The stream's `finish()` joins the pieces.
  ChatDeltaFunctionCall:
    $: A piece of a streamed call of one of `functions`, the older form of tools.
    $like: ChatToolCallChunkFunction
  ChatToolCallChunk:
    $: A piece of a streamed tool call. The stream's `finish()` merges the pieces into whole calls.
    index: Which of the message's calls this piece belongs to. Pieces of several calls may alternate.
    id: The id that the call's result must name. It comes in the call's first piece.
    function: The function's name, more of its arguments, or both.
  ChatToolCallChunkFunction:
    $: What one piece of a streamed tool call says of the function.
    name: Which function the model calls. It comes in the call's first piece.
    arguments: A fragment of JSON text, which as a rule does not parse until all the fragments are joined.
  ChatDeltaRole: Who speaks in a streamed message, which in practice is the assistant.
  ChatChunkChoiceLogprobs:
    $: How likely each token in one chunk was.
    content: An entry for each token that this chunk adds to the answer.
    refusal: An entry for each token that this chunk adds to a refusal.
  ChatCompletionDeleted:
    $: The server's word that a stored completion is gone.
    id: The id that `chat().delete` was given, which no longer finds anything.
  ChatListOrder: Whether stored completions are listed from the oldest or from the newest.
  ChatCompletionList:
    $: A page of stored completions.
    data: This page's completions, each with its answers. `chat().messages(id).list` gives the messages of one.
    first_id: The id of the completion that opens this page. The list pages only forwards, by `last_id`.
  ChatMessageListOrder: Whether a stored completion's messages are listed from the first or from the last.
  ChatMessageList:
    $: A page of a stored completion's messages.
    data: This page's messages, oldest first unless `order` said otherwise.
    first_id: The id of the message that opens this page. The list pages only forwards, by `last_id`.
  ChatStoredMessage:
    $: One message of a stored completion.
    $like: ChatReplyMessage
    content: The message as one string. If it was sent in parts, see `content_parts`.
    tool_calls: The calls that the model made in this message, if any.
    id: Pass it as `after` to list the messages that follow this one.
    content_parts: The text and images of a message that was sent in parts. One that was sent as a string has none.
  ChatStoredMessageContentPart: A piece of a stored message, either text or an image.
  ChatUpdateRequest: New labels for a stored completion.
  ChatDeltaAudio:
    $: A piece of a spoken answer.
    id: Identifies the audio, for a later turn to refer to.
    data: More of the sound, in base64.
    expires_at: When the server forgets the audio, in Unix seconds. It comes in the last piece.
    transcript: More of the words.
