about: >-
  Quick answers to questions about an input, with no text to parse. A question asks for a probability, a choice among
  values or a place on a scale, and one request can hold many.
example: |
  use openai_dialects::decisions::{DecisionAnswer, DecisionPredicateQuestion, DecisionRequest};

  let question = DecisionPredicateQuestion::new("Does the customer want a refund?");
  let request = DecisionRequest::new("It came broken, and I want my money back.", "gpt-6-luna", [question]);
  if let Some(DecisionAnswer::Predicate(answer)) = client.decisions().create(&request).await?.answers.first() {
      println!("{}", answer.probability);
  }

resources:
  decisions: Quick answers to questions that classify or score an input.

operations:
  createDecisions: Answers one or more questions about an input, each by a choice, a score or a probability.

fields:
  call_id: Ties a call to its result.
  confidence: How sure the model is of this answer.
  content: Its text, or its parts.
  detail: How closely the model looks. Unset, `auto`.
  id: An id of your own for the item.
  image_url: A data URL, or a public address. A file's id will not do.
  instructions: The question.
  name: The question's label, if you gave it one.
  namespace: The namespace that the tool is in.
  probability: How likely it is, from 0 to 1.
  prompt_cache_breakpoint: Ends a cached prefix right after this part.
  status: Whether it is whole.
  text: The words themselves.

types:
  Decision:
    $: The answers to your questions about one input.
    answers: One for each question, in the same order. Any of them may be a refusal.
    model: The model that answered.
    usage: The tokens that it took.
  DecisionAnswer: The answer to one question.
  DecisionChoiceAnswer:
    $: The choice that the model made.
    choice: The value that it chose.
    probabilities: How likely it found each choice.
  DecisionChoiceProbability:
    $: How likely one choice is.
    value: Which choice.
  DecisionPredicateAnswer: How likely the model finds a statement to be true.
  DecisionRefusal: The model declined this question, and may have answered the others.
  DecisionScoreAnswer:
    $: Where the model put the input on a scale.
    probabilities: How likely it found each level.
    score: The place on the scale.
  DecisionLevelProbability:
    $: How likely one level of a scale is.
    label: Which level.
    value: The level's number.
  DecisionUsage:
    $: The tokens that a decision took.
    input_tokens: How many the model read.
    input_tokens_details: How many of those touched the cache.
    output_tokens: How many it wrote.
    output_tokens_details: How many of those were reasoning.
    total_tokens: Both together.
  DecisionUsageInputTokensDetails:
    $: How a decision's input used the prompt cache.
    cache_write_tokens: The tokens that were put in it.
    cached_tokens: The tokens that came from it.
  DecisionUsageOutputTokensDetails:
    $: What a decision's output tokens were made of.
    reasoning_tokens: Those that went on reasoning.
  DecisionToolOutputPart: A part of a tool's result, text or an image.
  DecisionInputImage: An image in a decision's input.
  DecisionInputJson:
    $: JSON that the model reads as text.
    data: An object or a list of them, up to 32 levels deep.
  DecisionInputJsonData: One JSON object, or several.
  DecisionInputPart: A part of a user's message, which is text, an image or JSON.
  DecisionInputText: Text in a decision's input.
  DecisionPromptCacheBreakpoint:
    $: Marks where a prefix ends that is to be cached.
    mode: Always `explicit`.
  DecisionQuestionInputImage: An image in a question.
  DecisionQuestionInputPart: A part of a question, which is text, an image or JSON.
  DecisionQuestionInputText: Text in a question.
  DecisionRequest:
    $: Questions to answer about one input.
    input: What they are about, as text or as a conversation.
    model: A model that makes decisions.
    questions: From 1 to 400 of them.
    prompt_cache_key: Requests with the same key share a prompt cache.
    prompt_cache_options: How the prompt is cached.
    safety_identifier: A stable id for your user, by which abuse is traced.
  DecisionInput: What a decision is about, as text or as a conversation.
  DecisionInputItem: A message, a call or a result in a decision's input.
  DecisionCustomCall:
    $: A call of a custom tool, in a decision's input.
    input: What the tool was given.
    name: Which tool was called.
  DecisionCustomOutput:
    $: A custom tool's result, in a decision's input.
    output: What the tool gave.
  DecisionFunctionCall:
    $: A call of a function, in a decision's input.
    arguments: The arguments, as JSON text.
    name: Which function was called.
  DecisionFunctionOutput:
    $: A function's result, in a decision's input.
    output: What the function gave.
  DecisionToolOutput: What a tool gave, as one string or in parts.
  DecisionUserMessage: A message from the user, in a decision's input.
  DecisionUserMessageContent: What the user gave, as one string or in parts.
  DecisionDeveloperMessage: A message from the developer, in a decision's input.
  DecisionSystemMessage: A system message, in a decision's input.
  DecisionText: A message's text, as one string or in parts.
  DecisionAssistantMessage:
    $: A message from the assistant, in a decision's input.
    phase: Whether it is commentary on the way, or the final answer.
  DecisionAssistantMessageContent: What the assistant said, as one string or in parts.
  DecisionAssistantPart: A part of what the assistant said.
  DecisionAssistantPartOutputText: Text that the assistant wrote.
  DecisionAssistantPartRefusal:
    $: The assistant declined.
    refusal: The words in which it did.
  DecisionPromptCacheOptions:
    $: How a decision's prompt is cached.
    mode: Whether the server sets a breakpoint of its own beside yours.
    ttl: The least time that an entry is kept.
  DecisionPromptCacheOptionsTtl: How long a decision's prompt stays cached at least.
  DecisionQuestion: One question about the input.
  DecisionChoiceQuestion:
    $: Asks which of some answers fits.
    choices: The answers to choose from.
    name: A label of your own, which comes back with the answer.
  DecisionChoice:
    $: One answer that a question allows.
    value: What comes back if it is chosen.
    description: When it is the right one.
  DecisionInstructions: A question's wording, as one string or in parts.
  DecisionPredicateQuestion:
    $: Asks how likely something is to be true.
    name: A label of your own, which comes back with the answer.
  DecisionScoreQuestion:
    $: Asks where the input stands on a scale.
    levels: The steps of the scale, in order.
    name: A label of your own, which comes back with the answer.
  DecisionLevel:
    $: One step of a question's scale.
    label: What it is called.
    description: What belongs on it.
