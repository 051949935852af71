overlay: 1.1.0
info: { title: Doc lines for what people use most, version: "1" }
actions:
  - description: Chat.
    target: $
    update:
      x-rust:
        docs:
          createChatCompletion: Asks a model for the next message of a conversation.
          ChatRequest: A conversation so far, and how the model should continue it.
          ChatRequest.model: The model's name, as the backend lists it.
          ChatRequest.messages: The conversation, oldest first. A string stands for one message from the user.
          ChatRequest.max_completion_tokens: The most tokens to generate. A backend that knows only `max_tokens` gets that.
          ChatRequest.max_tokens: The older name of `max_completion_tokens`.
          ChatRequest.temperature: How random the sampling is. Near zero, the likeliest token wins.
          ChatRequest.top_p: Samples from the likeliest tokens that together have this probability.
          ChatRequest.frequency_penalty: Makes a token less likely each time it has been used.
          ChatRequest.presence_penalty: Makes a token less likely once it has been used.
          ChatRequest.logit_bias: What to add to the scores of some tokens, by token id.
          ChatRequest.logprobs: Asks for the log probability of each generated token.
          ChatRequest.top_logprobs: How many rivals of each token to report. It needs `logprobs`.
          ChatRequest.n: How many answers to generate. The reply's accessors read the first.
          ChatRequest.seed: Makes sampling repeatable where the server can.
          ChatRequest.stop: Text that ends the answer, and is left out of it.
          ChatRequest.reasoning_effort: How long a reasoning model may think.
          ChatRequest.response_format: Holds the answer to JSON or to a schema. `chat().parse` sets it from a Rust type.
          ChatRequest.tools: What the model may call. `chat().run_tools` adds its own.
          ChatRequest.tool_choice: Allows, forces or forbids tool calls.
          ChatRequest.parallel_tool_calls: Whether one reply may call several tools.
          ChatRequest.store: Has the server keep the completion, for `chat().retrieve` and `chat().list`.
          ChatRequest.stream: Leave this unset, and call `chat().stream` for a stream.
          ChatRequest.stream_options: Options of a streamed call. Usage is asked for by default where the backend allows.
          ChatMessage: One turn of a conversation. `system`, `user`, `assistant` and `tool` each build one.
          UserPart: A piece of a user's message, such as text or an image.
          ChatTool: Something that the model may call.
          ChatToolCall: A call that the model wants made.
          ChatCompletion: The reply to a chat request. `text`, `tool_calls` and `usage` read the same on every backend.
          ChatCompletion.choices: The answers. There is one unless `n` asked for more.
          ChatCompletion.model: The model that answered, which may be named more exactly than in the request.
          ChatCompletion.usage: The token counts as the server sent them.
          ChatChoice: One answer in a chat reply.
          ChatReplyMessage: What the model said. `to_message` turns it into a turn of the next request.
          ChatChunk: One event of a chat stream.
          ChatChunk.choices: What this chunk adds to each answer. A chunk that only reports usage has none.
          ChatDelta: What a chunk adds to a message.
          FinishReason: Why the model stopped.
          CompletionUsage: The token counts of a chat or completion call.
          CompletionUsage.prompt_tokens: Tokens read.
          CompletionUsage.completion_tokens: Tokens generated.

  - description: Completions.
    target: $
    update:
      x-rust:
        docs:
          createCompletion: Continues a text.
          createFim: Writes the text that goes between a prefix and a suffix.
          CompletionRequest: A text for the model to continue.
          CompletionRequest.model: The model's name, as the backend lists it.
          CompletionRequest.prompt: The text so far.
          CompletionRequest.suffix: The text after the gap. `completions().fim` works on more backends.
          CompletionRequest.max_tokens: The most tokens to generate.
          CompletionRequest.temperature: How random the sampling is. Near zero, the likeliest token wins.
          CompletionRequest.stop: Text that ends the completion, and is left out of it.
          Completion: A continuation or, in a stream, a piece of one.

  - description: Embeddings and models.
    target: $
    update:
      x-rust:
        docs:
          createEmbedding: Turns texts into vectors. For many texts, use `bulk`.
          EmbeddingRequest: Texts to turn into vectors.
          EmbeddingRequest.model: The name of an embedding model.
          EmbeddingRequest.input: One text or several, as strings or token ids.
          EmbeddingRequest.dimensions: Asks for shorter vectors, from a model that can give them.
          EmbeddingRequest.encoding_format: How the vectors travel. They are read as `f32` either way.
          Embeddings: The reply to an embedding request. `vectors` gives them in the order of the inputs.
          Embedding: The vector of one input.
          Embedding.index: The position of its input in the request.
          listModels: Lists the models that this client can name in a request.
          retrieveModel: Looks up one model.
          Model: A model that the server offers.
          Model.id: The name to put in a request.

  - description: Responses.
    target: $
    update:
      x-rust:
        docs:
          createResponse: Asks a model to answer an input.
          getResponse: Fetches a response that the server has kept.
          cancelResponse: Stops a response that runs in the background.
          deleteResponse: Has the server forget a response.
          ResponseRequest: An input, and how the model should answer it. `with_input` is the usual constructor.
          ResponseRequest.model: The model's name, as the backend lists it.
          ResponseRequest.input: What the user says, or the items of a conversation.
          ResponseRequest.instructions: What a system message would say in chat.
          ResponseRequest.previous_response_id: Continues from a response that the server has kept.
          ResponseRequest.max_output_tokens: The most tokens to generate, counting those spent on reasoning.
          ResponseRequest.temperature: How random the sampling is. Near zero, the likeliest token wins.
          ResponseRequest.text: The form of the answer. `responses().parse` sets its format from a Rust type.
          ResponseRequest.tools: What the model may call. `responses().run_tools` adds its own.
          ResponseRequest.store: Whether the server keeps the response.
          ResponseRequest.background: Returns before the answer is ready. `responses().wait` fetches it.
          ResponseRequest.stream: Leave this unset, and call `responses().stream` for a stream.
          Response: The reply to a Responses request. `output_text()` gives the answer.
          Response.output: The messages, reasoning and tool calls, in the order in which they were made.
          Response.text: The form that was asked for, not the answer.
          Response.output_text: A field that few servers send. Call the method `output_text()` instead.
          Response.incomplete_details: Why it ended early, if it did.
          ResponseEvent: One event of a Responses stream.
          InputItem: One item of a conversation. `system`, `user`, `assistant` and `tool` each build one.
          OutputItem: One thing that the model made, such as a message or a tool call.

  - description: Files and batches.
    target: $
    update:
      x-rust:
        docs:
          createFile: Uploads a file.
          listFiles: Lists the uploaded files, a page at a time. `items()` walks every page.
          retrieveFile: Looks up a file's name, size and status.
          downloadFile: Downloads a file's content.
          deleteFile: Removes a file from the server.
          FileRequest: A file to upload.
          FileRequest.file: The content, from memory, a path or a reader.
          FileRequest.purpose: Which API will read it.
          FileObject: What the server knows of an uploaded file.
          FileObject.id: What other requests call it.
          createBatch: Starts a batch from an uploaded file of requests.
          retrieveBatch: Looks up how far a batch has come.
          cancelBatch: Asks the server to stop a batch.
          listBatches: Lists the batches, a page at a time. `items()` walks every page.
          BatchRequest: A batch to start.
          BatchRequest.input_file_id: The uploaded file of requests. `batches().writer` writes one.
          BatchRequest.endpoint: The route that every line of the file is for.
          BatchRequest.completion_window: How long the server may take, such as `24h`.
          Batch: Requests that the server works through in its own time.
          Batch.output_file_id: The file of replies, for `batches().results`.
          Batch.error_file_id: The file of failures, for `batches().results`.

  - description: Audio and images.
    target: $
    update:
      x-rust:
        docs:
          createSpeech: Reads a text aloud.
          createTranscription: Writes down what a recording says.
          createTranslation: Writes down in English what a recording says.
          SpeechRequest: A text to read aloud.
          SpeechRequest.input: The words to say.
          SpeechRequest.voice: A voice's name, or the id of a custom one.
          TranscriptionRequest: A recording to write down.
          TranscriptionRequest.file: The recording. Give it a name with the right extension.
          TranscriptionRequest.language: What is spoken, as a code such as `en`.
          TranscriptionRequest.response_format: The form of the transcript. `Transcription::text` reads any of them.
          Transcription: A transcript, in the form that was asked for.
          createImage: Draws images from a prompt.
          createImageEdit: Changes images as a prompt says.
          ImageRequest: Images to draw.
          ImageRequest.prompt: What to draw.
          ImageRequest.size: Width and height in pixels, such as `1024x1024`.
          ImagesResponse: The reply to an image request.
          Image: One image, as base64 or as a URL.

  - description: Beta Responses.
    target: $.paths['/responses?beta=true'].post
    update:
      x-doc: >-
        Asks for a response through the beta API. For several agents, add the header `openai-beta` with the value
        `responses_multi_agent=v1`.
