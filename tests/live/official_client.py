"""Calls a gateway with OpenAI's Python client, which validates each reply against its own types.

Usage: official_client.py BASE_URL MODEL [MODEL_WITH_TOOLS]
"""

import json
import sys

import openai
from openai.types.chat import ChatCompletionFunctionToolParam, ChatCompletionMessageParam
from openai.types.responses import FunctionToolParam

QUESTION = "What is the capital of France?"
WEATHER = "Weather in Paris?"
CITY: dict[str, object] = {
    "type": "object",
    "properties": {"city": {"type": "string"}},
    "required": ["city"],
    "additionalProperties": False,
}


def from_user(text: str) -> list[ChatCompletionMessageParam]:
    return [{"role": "user", "content": text}]


def check_chat(client: openai.OpenAI, model: str) -> None:
    chat, messages = client.chat.completions, from_user(QUESTION)
    reply = chat.create(model=model, messages=messages, temperature=0, max_completion_tokens=12)
    assert "Paris" in (reply.choices[0].message.content or ""), reply
    assert not reply.model_extra, reply

    chunks = chat.create(model=model, messages=messages, temperature=0, max_completion_tokens=12, stream=True)
    assert "Paris" in "".join(chunk.choices[0].delta.content or "" for chunk in chunks)

    with chat.stream(
        model=model, messages=messages, temperature=0, max_completion_tokens=12, stream_options={"include_usage": True}
    ) as stream:
        whole = stream.until_done().current_completion_snapshot
    assert whole.choices[0].message.role == "assistant", whole
    assert "Paris" in (whole.choices[0].message.content or ""), whole
    assert whole.usage and whole.usage.completion_tokens > 0, whole


def check_responses(client: openai.OpenAI, model: str) -> None:
    reply = client.responses.create(model=model, input=QUESTION, temperature=0, max_output_tokens=12)
    assert "Paris" in reply.output_text and reply.status == "incomplete", reply

    with client.responses.stream(model=model, input="Say hello.", temperature=0, max_output_tokens=200) as stream:
        events = list(stream)
        whole = stream.get_final_response()
    assert [event.sequence_number for event in events] == list(range(len(events)))
    assert "".join(event.delta for event in events if event.type == "response.output_text.delta") == whole.output_text
    assert whole.output_text and whole.status == "completed", whole


def check_tools(client: openai.OpenAI, model: str) -> None:
    chat_tool: ChatCompletionFunctionToolParam = {
        "type": "function",
        "function": {"name": "get_weather", "parameters": CITY, "strict": True},
    }
    with client.chat.completions.stream(
        model=model, messages=from_user(WEATHER), tools=[chat_tool], temperature=0, max_completion_tokens=40
    ) as chunks:
        [call] = chunks.get_final_completion().choices[0].message.tool_calls or []
    assert call.id and call.function.parsed_arguments == {"city": "Paris"}, call

    tool: FunctionToolParam = {"type": "function", "name": "get_weather", "parameters": CITY, "strict": True}
    with client.responses.stream(
        model=model, input=WEATHER, tools=[tool], temperature=0, max_output_tokens=40
    ) as events:
        [item] = [item for item in events.get_final_response().output if item.type == "function_call"]
    assert item.call_id and json.loads(item.arguments) == {"city": "Paris"}, item


def check_error(client: openai.OpenAI, model: str) -> None:
    try:
        client.chat.completions.create(model=model, messages=from_user(QUESTION), extra_body={"messages": 7})
    except openai.BadRequestError as error:
        assert (error.type, error.code) == ("invalid_request_error", "invalid_request"), error
    else:
        raise AssertionError("a number was taken for the messages")


def main() -> None:
    base_url, model, *models_with_tools = sys.argv[1:]
    client = openai.OpenAI(base_url=base_url, api_key="unused", max_retries=0, _strict_response_validation=True)
    check_chat(client, model)
    check_responses(client, model)
    check_error(client, model)
    for name in models_with_tools:
        check_tools(client, name)


if __name__ == "__main__":
    main()
