types:
  ErrorResponse:
    $: The body of a failed call, in OpenAI's form. The client reads it into the error that the call returns.
    error: What went wrong, and which part of the request was at fault.
  ErrorObject:
    $: A failure as OpenAI describes it, in the body of a reply or in an event of a stream.
    code: Names the exact cause, for a program to match on. Not every error has one.
    message: What went wrong, in words for a person. Match on `code` or `type`, and not on this.
    param: The request's field that was at fault, if the error is about one.
    type: The broad class of the failure, such as `invalid_request_error`. `code` is finer.
  ExpiryAnchor:
    $: The moment from which a lifetime is counted. Each kind of resource takes only one of these.
    created_at: Counts from when it was made, however much it is used. Files, batch results and ChatKit sessions take this.
    last_active_at: Counts from its last use, so each use puts the end off. Vector stores and containers take this.
  CacheBreakpointMode:
    $: How a breakpoint of the prompt cache was placed.
    explicit: The request marked it, and the server did not choose it.
  InputTextContent:
    $: A run of text for the model to read, among the parts of a message or of a tool's result.
    text: What the model reads at this place. In an eval or a grader, it may hold templates such as `{{item.question}}`.
    prompt_cache_breakpoint: Ends a cacheable prefix of the prompt with this part. It lasts as `prompt_cache_options` says.
  PromptCacheBreakpointConfig:
    $: Marks a part of the input as the last of a prefix that the server should cache. The cut falls exactly there.
    mode: Says that you placed the breakpoint, not the server. `explicit` is the only value.
    ttl: The least time that this prefix is kept. Unset, the request's holds.
