# What holds for every family. A family's own lines win over these.

# A type or operation whose name in the spec has one of these takes the sentences of the one without it.
twin-marks: [Beta, beta_]

# After the arguments of `new`, a type declares these fields first.
leading-fields: [id, model, messages, input, instructions, prompt, name, role, status, choices, output, data, content,
  text, message, delta, usage, max_completion_tokens, max_output_tokens, max_tokens, temperature, tools, tool_choice,
  tool_calls, response_format, reasoning, reasoning_effort, previous_response_id, conversation, stop, error]

# The address of a resource's page follows from its chain of accessors in the official clients.
reference:
  url: https://developers.openai.com/api/reference/resources/
  separator: /subresources/
  chains:
    admin: admin.organization
    admin.api_keys: admin.organization.admin_api_keys
    admin.webhook_endpoints: admin.organization.webhooks
    agents: beta.agents
    assistants: beta.assistants
    chat: chat.completions
    chatkit: beta.chatkit
    chatkit.threads.items: beta.chatkit.threads
    fine_tuning.graders: fine_tuning.alpha.graders
    realtime.sessions: realtime
    realtime.transcription_sessions: realtime
    responses_beta: beta.responses
    threads: beta.threads
    vaults: beta.agents.vaults
    videos.characters: videos
    webhook_endpoints: webhooks

fields:
  agent: Which agent it came from, when the response runs several.
  created_at: When it was made, in Unix seconds.
  deleted: True once the server has removed it.
  first_id: The id of this page's first item. A list that has `before` takes it to page backwards.
  has_more: Whether another page follows. `items()` on the call walks them all.
  last_id: The id of this page's last item, which `after` takes to get the next page.
  metadata: Your own labels, which the server stores and gives back. It takes 16, with keys of 64 characters and values of 512.
  sequence_number: The event's place in its stream. Use it to order events, or to resume after a break.
  temperature: How random the sampling is. Near zero, the likeliest token wins.
  top_p: Samples from the likeliest tokens that together have this probability. Change this or `temperature`, not both.

parameters:
  after: Starts the page after the item with this id, usually the previous page's `last_id`.
  before: Ends the page before the item with this id, to page backwards.
  limit: The most items on one page. It does not cap `items()`, which walks every page.
  openai-beta: The beta features to turn on. `responses_multi_agent=v1` lets a response run several agents.
  order: Lists the oldest first with `asc`, and the newest first with `desc`.
