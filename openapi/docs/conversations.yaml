about: >-
  Keeps a history on the server, so that each Responses request need send only what is new. Name the conversation in a
  request, and the server puts its items before your input, and adds the turn to it afterwards. You can also read, add
  and remove items yourself. Asking for answers takes the feature `responses` too.
example: |
  use openai_dialects::conversations::ConversationRequest;
  use openai_dialects::responses::ResponseRequest;

  let conversation = client.conversations().create(&ConversationRequest::new()).await?;
  for question in ["Name a wading bird.", "Where does it nest?"] {
      let request = ResponseRequest::with_input("gpt-5", question).conversation(conversation.id.clone());
      println!("{}", client.responses().create(&request).await?.output_text());
  }

resources:
  conversations: Histories that the server keeps, for Responses requests to go on from.
  conversations.items: The messages, tool calls and results that one conversation holds.

operations:
  createConversation: Starts a conversation, either empty or with up to 20 items.
  deleteConversation: Removes a conversation, but does not delete the items that were in it.
  createConversationItems: Adds up to 20 items to a conversation, without asking a model to answer them.
  deleteConversationItem: Takes one item out of a conversation, and returns the conversation and not the item.
  listConversationItems: Lists a conversation's history, newest first unless `order` says otherwise.
  getConversationItem: Fetches one message, tool call or other item of a conversation.
  getConversation: Looks up a conversation's labels and age. Its history comes from `items(id).list`.
  updateConversation: Sets a conversation's `metadata`, the only thing that this call can change.

parameters:
  include: Asks for details that items otherwise leave out, such as search results or log probabilities.

types:
  ConversationRequest:
    $: A conversation to start, with any labels and opening items.
    items: What the history begins with, such as a developer message. At most 20; add more with `items(id).create`.
    safety_identifier: A stable id for your user, by which abuse is traced.
  ConversationDetails:
    $: A history that the server keeps. This is only its id and labels; the items are listed separately.
    id: Pass it as a request's `conversation` to go on talking, or to `conversations().items` to read the history.
  ConversationDeleted:
    $: The server's word that a conversation is gone.
    id: Which conversation was removed. Requests can no longer go on from it.
  ConversationItemRequest:
    $: Items to add to a conversation's history.
    items: What later responses in the conversation will see. At most 20 in one call.
  ConversationItemList:
    $: One page of a conversation's items, or those that were just added to it.
    data: The messages, tool calls and results, with the ids that `retrieve` and `delete` take.
  ConversationItem: One entry in a conversation's history, such as a message, a tool call or its result.
  ConversationItemListOrder:
    $: Which end of a conversation a listing starts from.
    asc: Oldest first, as a transcript reads.
    desc: Newest first, which is what you get unless you ask.
  ConversationUpdateRequest: New labels for a conversation. Its items are changed through `conversations().items`.
