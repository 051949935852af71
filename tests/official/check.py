"""Compares the SDK with the official client on each operation of `openapi/ahead.json`: `check.py COMMAND...`.

The command runs the SDK's half, which is `tests/steady/official.rs`.
"""

import functools
import inspect
import json
import os
import re
import subprocess
import sys
import tempfile
import types
import typing
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import openai
import pydantic
import typing_extensions
from loopback import Server
from samples import Sampler, members

CALL = re.compile(r'self\._(get|post|put|patch|delete)(?:_api_list)?\(\s*(?:path_template\(\s*)?"([^"]+)"')
NOT_SENT = ("extra_headers", "extra_query", "extra_body", "timeout", "output_type", "tool_handlers", "stream", "return")
HEADERS = {"idempotency_key": "Idempotency-Key"}
# An operation has had enough cases when so many in a row bring no new member or value.
PATIENCE = 6
# The SDK takes a stream without such an event as cut.
LAST_EVENT = "agent.session.idle"


def added_routes() -> set[tuple[str, str]]:
    pointers = json.loads(Path("openapi/ahead.json").read_text())["additions"]
    steps = [it.split("/")[2:] for it in pointers if it.startswith("/paths/")]
    return {(it[1], it[0].replace("~1", "/")) for it in steps if len(it) == 2}


def methods(resource: Any, chain: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str, str]]:
    """Yields the chain, the verb and the path of each method that sends one request."""
    for name, member in inspect.getmembers(type(resource)):
        if isinstance(member, functools.cached_property) and not name.startswith("with_"):
            yield from methods(getattr(resource, name), (*chain, name))
        elif chain and inspect.isfunction(member) and (call := CALL.search(inspect.getsource(member))):
            yield (*chain, name), call[1], call[2]


def event_of(hint: Any) -> Any:
    """The type of a stream's events. It is `None` for anything but a stream."""
    origin = typing.get_origin(hint) or hint
    if origin is openai.Stream:
        return typing.get_args(hint)[0]
    return next(filter(None, map(event_of, getattr(origin, "__orig_bases__", ()))), None)


def reply_forms(returned: Any) -> list[tuple[bool, Any]]:
    """Each type that a method can return, and whether it comes as events."""
    forms = members(returned) if typing.get_origin(returned) in (typing.Union, types.UnionType) else [returned]
    if not any(map(event_of, forms)):
        return [(False, returned)]
    return [(event_of(it) is not None, event_of(it) or it) for it in forms]


def last_event(events: Any) -> Any:
    union = typing.get_args(events)[0] if typing.get_origin(events) is typing.Annotated else events
    [last] = [it for it in members(union) if LAST_EVENT in typing.get_args(it.model_fields["type"].annotation)]
    return Sampler().value(last)


def reply(sampler: Sampler, hint: Any, streams: bool) -> tuple[str, bytes, list[str]]:
    """A media type, a body, and what the SDK must report of it."""
    if hint is type(None):
        return "text/plain", b"", []
    if "BinaryResponse" in repr(hint):
        return "application/octet-stream", b"bytes", []
    sample = sampler.value(hint)
    pydantic.TypeAdapter(hint).validate_python(sample)
    if streams:
        events = "".join(f"data: {json.dumps(it)}\n\n" for it in (sample, last_event(hint)))
        return "text/event-stream", events.encode(), ["error: server: x"] if sample["type"] == "error" else []
    return "application/json", json.dumps(sample).encode(), []


class Cases:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.sampler = Sampler()
        self.cases: list[dict[str, Any]] = []
        http = openai.DefaultHttpxClient(trust_env=False)
        keys: dict[str, Any] = {"api_key": "api-key", "admin_api_key": "admin-key"}
        self.client = openai.OpenAI(base_url=server.base_url("official", 0), max_retries=0, http_client=http, **keys)

    def add_operation(self, chain: tuple[str, ...], verb: str, path: str) -> None:
        method: Any = functools.reduce(getattr, chain, self.client)
        # An overload is one form of the request. The method itself has the fields of them all.
        signatures = typing_extensions.get_overloads(inspect.unwrap(method)) or [method]
        forms = [(it, *form) for it in map(typing.get_type_hints, signatures) for form in reply_forms(it["return"])]
        for hints, streams, returned in forms:
            idle = 0
            while idle < PATIENCE:
                known = len(self.sampler.chosen)
                media_type, body, expected = reply(self.sampler, returned, streams)
                self.server.replies.append((media_type, body))
                self.send(
                    method, hints, {"method": verb.upper(), "path": path, "streams": streams, "expected": expected}
                )
                idle = 0 if len(self.sampler.chosen) > known else idle + 1

    def send(self, method: Any, hints: dict[str, Any], case: dict[str, Any]) -> None:
        """The SDK gets the same values. Only which of them are the body is taken from the client's request."""
        number = len(self.cases)
        ids = {name: f"my-{name}" for name in re.findall(r"\{(\w+)\}", case["path"])}
        values = {name: self.sampler.value(it) for name, it in hints.items() if name not in (*NOT_SENT, *ids)}
        switch = {"stream": True} if case["streams"] and "stream" in hints else {}
        self.client.base_url = self.server.base_url("official", number)
        outcome = method(**ids, **values, **switch)
        if case["streams"]:
            outcome.close()

        sent = self.server.requests["official", number]["body"]
        body = None if sent is None else {name: it for name, it in values.items() if name in sent}
        parameters = {HEADERS.get(name, name): it for name, it in values.items() if name not in (body or {})}
        self.cases.append(
            case | {"base_url": self.server.base_url("ours", number), "body": body, "parameters": parameters}
        )


def send_ours(cases: list[dict[str, Any]], command: list[str]) -> list[list[str]]:
    with tempfile.TemporaryDirectory() as folder:
        files = {"OFFICIAL_CASES": f"{folder}/cases.json", "OFFICIAL_FINDINGS": f"{folder}/findings.json"}
        Path(files["OFFICIAL_CASES"]).write_text(json.dumps(cases))
        subprocess.run(command, env=os.environ | files, check=True)
        findings: list[list[str]] = json.loads(Path(files["OFFICIAL_FINDINGS"]).read_text())
        return findings


def differences(theirs: Any, ours: Any, place: str) -> Iterator[str]:
    if isinstance(theirs, dict) and isinstance(ours, dict):
        for key in theirs | ours:
            yield from differences(theirs.get(key), ours.get(key), f"{place}.{key}")
    elif isinstance(theirs, list) and isinstance(ours, list) and len(theirs) == len(ours):
        for pair in zip(theirs, ours, strict=True):
            yield from differences(*pair, f"{place}[]")
    elif theirs != ours:
        yield f"{place}: the official client sent {theirs!r:.200}, and the SDK {ours!r:.200}"


def main() -> None:
    for name in [it for it in os.environ if it.startswith("OPENAI_")]:
        del os.environ[name]
    server, routes = Server(), added_routes()
    made = Cases(server)
    for chain, verb, path in methods(made.client):
        if (verb, path) in routes:
            made.add_operation(chain, verb, path)

    covered = {(it["method"].lower(), it["path"]) for it in made.cases}
    faults = {f"{verb} {path}: the official client has no such method" for verb, path in routes - covered}
    for number, (case, findings) in enumerate(zip(made.cases, send_ours(made.cases, sys.argv[1:]), strict=True)):
        wanted = case["expected"]
        findings = [it for it in findings if it not in wanted] + [f"no {it}" for it in wanted if it not in findings]
        findings += differences(server.requests["official", number], server.requests.get(("ours", number)), "request")
        faults |= {f"{case['method']} {case['path']}: {it}" for it in findings}
    print(f"{len(covered)} operations in {len(made.cases)} requests from each client.")
    if faults:
        sys.exit("\n".join(sorted(faults)))


if __name__ == "__main__":
    main()
