about: >-
  The beta form of the Responses API, in which the model can hand work to subagents that the server runs. For several
  agents, set `multi_agent` on the request, and send the header `openai-beta` with
  `openai_beta("responses_multi_agent=v1")` on the call. It has the types of Responses, and with them the accessors,
  `parse` and the tool loop. An item's `agent` tells whose it is, and `output_text()` leaves out what subagents say.
example: |
  use openai_dialects::responses_beta::{BetaMultiAgentOptions, ResponseRequest};

  let request = ResponseRequest::with_input("gpt-5", "Compare three ways to store solar power.")
      .multi_agent(BetaMultiAgentOptions::new(true));
  let response = client.responses_beta().create(&request).openai_beta("responses_multi_agent=v1").await?;
  println!("{}", response.output_text());

resources:
  responses_beta: A model's answers through the beta API, which can put several agents to work on one.
  responses_beta.input_items: What the model was given for one stored beta response.

fields:
  agent_name: The agent's canonical name. Group items by it to follow one agent's work.
  author: Which agent sent the message. Both ends are agents, so this is not your user.
  recipient: Which agent the message is addressed to.
  call_id: Pairs an agent's action with its result, which carries the same value. It is not the item's `id`.
  encrypted_content: Ciphertext that only the server opens, as it runs the model. Pass it on unchanged.
  start_index: Where the citation begins in the text, counted in characters, not bytes.
  end_index: Where the citation ends in the text, counted in characters, not bytes.
  stream_id: Which lane of the WebSocket this came on. Absent unless multiplexing is turned on.

types:
  BetaAgentTag: Tells which agent of a multi-agent run an item or event came from.
  BetaAgentMessage:
    $: What one agent told another during a response. It is no part of the answer to the user.
    id: The server's name for this message. Keep it when you send the message back as input.
    content: What was said, in parts. Expect it to be encrypted, so that you can pass it on but not read it.
  BetaAgentMessageContent: A part of a message between agents, as the server returns it.
  BetaEncryptedContent: A sealed part of a message, which the model can read and you cannot.
  BetaMultiAgentCall:
    $: A step that one agent takes to direct others, such as starting one. The server carries it out.
    id: The server's name for this item. To find the step's result, match on `call_id` instead.
    action: Which step it is, and so what `arguments` holds.
    arguments: The step's details, as JSON text that the model wrote.
  BetaMultiAgentAction:
    $: A way in which one agent directs others.
    spawn_agent: Starts a subagent.
    interrupt_agent: Breaks off what an agent is doing.
    list_agents: Asks which agents there are.
    send_message: Tells another agent something.
    followup_task: Gives an existing agent further work.
    wait_agent: Pauses to hear from another agent.
  BetaMultiAgentCallOutput:
    $: What came of a `BetaMultiAgentCall`, as the server told the agent that made it.
    id: The server's name for this item. To find the step that it answers, match on `call_id` instead.
    action: Repeats the call's action, so that the result can be read by itself.
    output: What the calling agent was told, in text parts. It is not the answer to the user.
  BetaInputAgentTag: Tells which agent an input item came from. Keep it on items that you send back.
  BetaInputAgentMessage:
    $: A message from one agent to another, sent back as input.
    id: Keep the server's value when you send the message back. It may be left out.
    content: What was said, as text, images or sealed parts. Keep the sealed ones as they came.
  BetaInputAgentMessageContent: A part of a message between agents as you send it, which is text, an image or ciphertext.
  BetaInputEncryptedContent: A sealed part of an agent's message, sent back for the model to read.
  BetaInputMultiAgentCall:
    $: An earlier step by which one agent directed others, sent back as input.
    $like: BetaMultiAgentCall
    id: Keep the server's value when you send the step back. It may be left out.
  BetaMultiAgentActionKind:
    $: The way in which an agent directed others, in an item that you send back.
    $like: BetaMultiAgentAction
  BetaInputMultiAgentCallOutput:
    $: The result of an earlier step between agents, sent back as input.
    $like: BetaMultiAgentCallOutput
    id: Keep the server's value when you send the result back. It may be left out.
  BetaMultiAgentOutputText:
    $: Text in the result of a step between agents, as you send it back.
    text: What the calling agent was told. Copy it from the server's item.
    annotations: The web pages and files that the text cites. Leave it out if there are none.
  BetaMultiAgentOutputTextAnnotation: A citation of a file or a web page, in an agent's result that you send back.
  BetaInputFileCitation:
    $: Names a file that an agent's result draws on.
    index: Where the cited file stands in the list of files.
    file_id: The cited upload, by the id that `files().retrieve` takes.
    filename: The cited file's name, which is needed as well as its id.
  BetaInputUrlCitation:
    $: Ties a stretch of an agent's result to the web page that it draws on.
    url: The address of the page that backs that stretch of text.
    title: The cited page's title, which is needed as well as its address.
  BetaInputContainerFileCitation:
    $: Ties a stretch of an agent's result to a file in a container.
    container_id: The container that holds the file, by the id that `containers().files` takes.
    file_id: Names the file within its container. It goes together with `container_id`.
    filename: What the file is called in the container, which is needed as well as its id.
  BetaMultiAgentOptions:
    $: Whether the model may hand work to subagents, and to how many at a time.
    enabled: True lets the model start subagents for this response. The server runs them, not your code.
    max_concurrent_subagents: How many may work at once, at any depth and not counting the root agent. Unset, it is 3.
  BetaResponseInjectCreatedEvent:
    $: Confirms that a running response has taken in every item of a `BetaResponseInjectEvent`.
    response_id: Repeats the `response_id` that you sent, to tell which response now has the items.
  BetaResponseInjectEvent:
    $: Hands items to a response that is still running, over a WebSocket. Either all are taken or none.
    response_id: Which running response gets the items, by the id from its `response.created` event.
    input: For now, the outputs of your own tools that an agent is waiting for. At most 16,384 items.
  BetaResponseInjectFailedEvent:
    $: Reports that a response took none of the items of a `BetaResponseInjectEvent`, and hands them back.
    response_id: Repeats the `response_id` that you sent, to tell which response did not take the items.
    input: Your items as you sent them, so that you can put them in another request.
    error: Whether the response was already over or could not be found.
  BetaResponseInjectFailedEventError:
    $: Why items could not be handed to a running response.
    code: Branch on it to decide whether to send the items again in a new request.
    message: The cause in words, for a log or a person.
  BetaResponseInjectFailedEventErrorCode:
    $: What kept a response from taking injected items.
    response_already_completed: The items came too late. Send them as the input of a new response.
    response_not_found: The server found no response with that id.
  BetaResponsesClientEvent: A message that you send over a Responses WebSocket, to start a response or to add to a running one.
