"""Prints the structure of the official Python client as an OpenAPI document: `read_client.py WHEEL`.

The client is parsed and never imported, so nothing of it runs. No docstring is read. A schema's key is `module:Name`.
`x-page` marks a page, and `x-sockets` has the events that each socket sends and receives.
"""

import ast
import json
import re
import sys
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]

PREFIX = "#/components/schemas/"
VERBS = {"_get": "get", "_post": "post", "_put": "put", "_patch": "patch", "_delete": "delete", "_get_api_list": "get"}
NULL: Json = {"type": "null"}
BINARY: Json = {"type": "string", "format": "binary"}
PLAIN: dict[str, Json] = {
    "str": {"type": "string"},
    "int": {"type": "integer"},
    "float": {"type": "number"},
    "bool": {"type": "boolean"},
    "object": {},
    "Any": {},
    "bytes": BINARY,
    "FileTypes": BINARY,
    "Base64FileInput": {"type": "string"},
    "datetime": {"type": "string", "format": "date-time"},
    "date": {"type": "string", "format": "date"},
}
PLAIN |= {f"Strict{it.title()}": PLAIN[it] for it in ("str", "int", "float", "bool")}
LISTS = {"List", "list", "Iterable", "Sequence", "SequenceNotStr"}
# The generator tells how the other kinds of page go on from their fields.
PAGING = {"TokenPage": {"cursor": {"parameter": "page", "field": "next"}}}


class UnreadableError(Exception):
    """The client is written in a way that this script does not know."""


def last_name(node: ast.AST | None) -> str:
    """`c` for both `c` and `a.b.c`, and nothing for any other expression."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def keywords(call: ast.Call) -> dict[str, ast.expr]:
    return {it.arg: it.value for it in call.keywords if it.arg}


def calls(node: ast.AST) -> list[ast.Call]:
    return [it for it in ast.walk(node) if isinstance(it, ast.Call)]


def text_of(node: ast.AST | None) -> str:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return node.value
    raise UnreadableError(f"a string was expected in place of `{ast.unparse(node) if node else None}`")


def union(members: list[Json]) -> Json:
    flat: list[Json] = []
    for member in members:
        flat += [it for it in member.get("anyOf", [member]) if it not in flat]
    flat.sort(key=lambda it: it == NULL)
    return flat[0] if len(flat) == 1 else {"anyOf": flat}


def without_null(schema: Json) -> Json:
    return union([it for it in schema["anyOf"] if it != NULL]) if "anyOf" in schema else schema


def record(properties: Json, required: list[str]) -> Json:
    required = [it for it in required if it in properties]
    return {"type": "object", "properties": properties} | ({"required": required} if required else {})


@dataclass(frozen=True)
class Definition:
    """A class or an assigned value. With no node, it is the module itself."""

    module: str
    name: str = ""
    node: ast.ClassDef | ast.expr | None = None


class Source:
    """Finds what the names in a wheel's modules stand for."""

    def __init__(self, wheel: zipfile.ZipFile) -> None:
        self.wheel = wheel
        self.files = set(wheel.namelist())
        self.tables: dict[str, dict[str, Definition | tuple[str, str]]] = {}

    def file(self, module: str) -> str | None:
        base = "/".join(["openai", *filter(None, module.split("."))])
        return next((it for it in (f"{base}/__init__.py", f"{base}.py") if it in self.files), None)

    def symbols(self, module: str) -> dict[str, Definition | tuple[str, str]]:
        """Each name that a module defines, or imports from another module under some name."""
        if module not in self.tables:
            self.tables[module] = {}
            if path := self.file(module):
                self.declare(module, path.split("/")[1:-1], ast.parse(self.wheel.read(path), path).body)
        return self.tables[module]

    def declare(self, module: str, package: list[str], statements: list[ast.stmt]) -> None:
        table = self.tables[module]
        for it in statements:
            if isinstance(it, ast.ClassDef):
                table[it.name] = Definition(module, it.name, it)
            elif isinstance(it, ast.AnnAssign | ast.Assign) and it.value:
                name = last_name(it.targets[0] if isinstance(it, ast.Assign) else it.target)
                table.setdefault(name, Definition(module, name, it.value))
            elif isinstance(it, ast.ImportFrom) and it.level:
                source = ".".join([*package[: len(package) - it.level + 1], *filter(None, [it.module])])
                table.update({alias.asname or alias.name: (source, alias.name) for alias in it.names})
            elif isinstance(it, ast.If):
                self.declare(module, package, it.body + it.orelse)

    def named(self, module: str, name: str) -> Definition | None:
        found = self.symbols(module).get(name)
        if isinstance(found, Definition):
            return found
        if found and found != (module, name):
            return self.named(*found)
        return Definition(f"{module}.{name}") if name and self.file(f"{module}.{name}") else None

    def find(self, module: str, node: ast.AST | None) -> Definition | None:
        if isinstance(node, ast.Subscript):
            return self.find(module, node.value)
        if isinstance(node, ast.Attribute):
            outer = self.find(module, node.value)
            return outer and self.named(outer.module, node.attr)
        return self.named(module, last_name(node))

    def find_class(self, module: str, node: ast.AST | None) -> tuple[str, ast.ClassDef] | None:
        found = self.find(module, node)
        return (found.module, found.node) if found and isinstance(found.node, ast.ClassDef) else None

    def ancestry(self, module: str, node: ast.ClassDef) -> Iterator[tuple[str, ast.ClassDef]]:
        """The class and its bases, those first."""
        for base in node.bases:
            if found := self.find_class(module, base):
                yield from self.ancestry(*found)
        yield module, node


class Types:
    """Reads annotations as schemas."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.schemas: dict[str, Json] = {}

    def schema(self, module: str, node: ast.AST) -> Json:
        if isinstance(node, ast.Constant):
            return NULL if node.value is None else self.schema(module, ast.parse(text_of(node), mode="eval").body)
        if isinstance(node, ast.BinOp):
            return union([self.schema(module, node.left), self.schema(module, node.right)])
        if isinstance(node, ast.Call) and last_name(node.func) in ("cast", "TypeAliasType"):
            return self.schema(module, node.args[1])
        if isinstance(node, ast.Subscript):
            arguments = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
            return self.generic(module, last_name(node.value), arguments)
        found = self.source.find(module, node)
        if found and found.node and found.module.startswith("types"):
            return self.reference(found.module, found.name, found.node)
        return PLAIN.get(last_name(node), {})

    def generic(self, module: str, head: str, arguments: list[ast.expr]) -> Json:
        if head == "Literal":
            values = [ast.literal_eval(it) for it in arguments]
            return PLAIN[type(values[0]).__name__] | {"enum": values}
        if head in ("Optional", "Union"):
            return union([self.schema(module, it) for it in arguments] + [NULL] * (head == "Optional"))
        if head in LISTS:
            return {"type": "array", "items": self.schema(module, arguments[0])}
        if head in ("Dict", "dict", "Mapping"):
            return {"type": "object", "additionalProperties": self.schema(module, arguments[1]) or True}
        return self.schema(module, arguments[0]) if head in ("Required", "NotRequired", "Annotated") else {}

    def reference(self, module: str, name: str, node: ast.ClassDef | ast.expr) -> Json:
        if last_name(node) and last_name(node) not in PLAIN:
            return self.schema(module, node)
        key = f"{module.removeprefix('types.')}:{name}"
        if key not in self.schemas:
            # A class may hold itself.
            self.schemas[key] = {}
            self.schemas[key] = self.definition(module, node)
        return {"$ref": PREFIX + key}

    def definition(self, module: str, node: ast.ClassDef | ast.expr) -> Json:
        if not isinstance(node, ast.ClassDef) and not self.is_typed_dict(node):
            return self.schema(module, node)
        fields = {name: (schema, required) for name, schema, required in self.fields(module, node)}
        schema = record({name: it[0] for name, it in fields.items()}, [name for name, it in fields.items() if it[1]])
        is_open = re.search(r"__pydantic_extra__|\bextra_items=", ast.unparse(node))
        return schema | ({"additionalProperties": True} if is_open else {})

    @staticmethod
    def is_typed_dict(node: ast.AST) -> bool:
        return isinstance(node, ast.Call) and last_name(node.func) == "TypedDict"

    def fields(self, module: str, node: ast.AST) -> Iterator[tuple[str, Json, bool]]:
        """Yields each field's wire name, its schema and whether it is required, those of base classes first."""
        if isinstance(node, ast.Call) and isinstance(keys := node.args[1], ast.Dict):
            # This form of TypedDict allows Python's keywords as keys.
            for key, value in zip(keys.keys, keys.values, strict=True):
                yield text_of(key), self.schema(module, value), self.is_required(value)
        if not isinstance(node, ast.ClassDef):
            return
        for base in node.bases:
            found = self.source.find(module, base)
            if found and found.node and found.module.startswith("types"):
                yield from self.fields(found.module, found.node)
        is_model = any(it.name == "BaseModel" for _, it in self.source.ancestry(module, node))
        for it in node.body:
            is_field = isinstance(it, ast.AnnAssign) and not re.match(r"__|\w+: ClassVar", ast.unparse(it))
            if is_field and isinstance(it, ast.AnnAssign):
                yield self.field(module, it, is_model)

    def field(self, module: str, node: ast.AnnAssign, is_model: bool) -> tuple[str, Json, bool]:
        aliases = [text_of(keywords(it)["alias"]) for it in calls(node) if "alias" in keywords(it)]
        name = aliases[0] if aliases else last_name(node.target)
        schema = self.schema(module, node.annotation)
        if not is_model:
            return name, schema, self.is_required(node.annotation)
        if node.value is None or (isinstance(node.value, ast.Call) and "default" not in keywords(node.value)):
            return name, schema, True
        # A model cannot tell a field that may be null from one that may be missing.
        return name, without_null(schema), False

    @staticmethod
    def is_required(annotation: ast.expr) -> bool:
        return bool(re.match(r"'?(Annotated\[)?Required\[", ast.unparse(annotation)))

    def resolved(self, schema: Json) -> Json:
        return self.resolved(self.schemas[schema["$ref"].removeprefix(PREFIX)]) if "$ref" in schema else schema

    def request_forms(self, module: str, node: ast.expr) -> list[Json]:
        """The records that a request may be. Those that differ only in `stream` are one."""
        nodes = [node.orelse, node.body] if isinstance(node, ast.IfExp) else [node]
        unions = [self.resolved(self.schema(module, it)) for it in nodes]
        forms = [self.resolved(it) for whole in unions for it in whole.get("anyOf", [whole])]
        if not isinstance(node, ast.IfExp) and all("stream" not in it["properties"] for it in forms):
            return forms
        properties = {key: it for form in forms for key, it in form["properties"].items()}
        if "stream" in properties:
            properties["stream"] = PLAIN["bool"]
        required = [it for it in properties if all(it in form.get("required", []) for form in forms)]
        return [record(properties, required)]

    def page(self, module: str, page: ast.expr, element: ast.expr) -> Json:
        properties = {"data": {"type": "array", "items": self.schema(module, element)}}
        found = self.source.find_class(module, page)
        for home, node in self.source.ancestry(*found) if found else []:
            for it in node.body:
                if home == "pagination" and isinstance(it, ast.AnnAssign) and last_name(it.target) != "data":
                    properties[last_name(it.target)] = without_null(self.schema(home, it.annotation))
        return record(properties, ["data"]) | {"x-page": True}


class Method:
    """Reads a resource's method, and the call in it that sends the request, as an operation."""

    def __init__(self, types: Types, module: str, node: ast.FunctionDef, call: ast.Call) -> None:
        self.types, self.module, self.node = types, module, node
        self.given = keywords(call)
        self.text = ast.unparse(node)
        route = call.args[0]
        self.path = text_of(route.args[0] if isinstance(route, ast.Call) else route)
        self.verb = text_of(self.given["method"]) if "method" in self.given else VERBS[last_name(call.func)]

    def operation(self, name: str) -> Json:
        operation: Json = {"operationId": name}
        if any("deprecated(" in ast.unparse(it) for it in self.node.decorator_list):
            operation["deprecated"] = True
        if "admin_api_key_auth" in self.text:
            operation["security"] = [{"AdminApiKeyAuth": []}]
        if beta := re.search(r"'OpenAI-Beta': '([^']+)'", self.text):
            operation["x-headers"] = {"OpenAI-Beta": beta[1]}
        if "page" in self.given:
            kind = ast.unparse(self.given["page"]).split("[")[0].removeprefix("Sync")
            operation |= {"x-paging": PAGING[kind]} if kind in PAGING else {}
        if parameters := self.parameters():
            operation["parameters"] = parameters
        if "body" in self.given:
            operation["requestBody"] = self.request({it["name"] for it in parameters})
        content = {media: {"schema": schema} for media, schema in self.replies()}
        return operation | {"responses": {"200": {"content": content} if content else {}}}

    def parameters(self) -> list[Json]:
        """Those of the path come first, in their order."""
        in_path = re.findall(r"\{(\w+)\}", self.path)
        found: Json = {it: {"in": "path", "required": True, "schema": PLAIN["str"]} for it in in_path}
        for options in calls(self.node):
            if last_name(options.func) == "strip_not_given" and isinstance(headers := options.args[0], ast.Dict):
                found |= {text_of(it): {"in": "header", "schema": PLAIN["str"]} for it in headers.keys if it}
            query = keywords(options).get("query") if last_name(options.func) == "make_request_options" else None
            if isinstance(query, ast.Call):
                found |= {name: it for name, it in self.query(*query.args) if name not in found}
        return [{"name": name} | it for name, it in found.items()]

    def query(self, sent: ast.expr, shape: ast.expr) -> Iterator[tuple[str, Json]]:
        for form in self.types.request_forms(self.module, shape):
            for name, schema in form["properties"].items():
                if self.is_among(name, sent):
                    required = {"required": True} if name in form.get("required", []) else {}
                    yield name, {"in": "query", **required, "schema": without_null(schema)}

    @staticmethod
    def is_among(name: str, sent: ast.expr) -> bool:
        keys = {text_of(it).rstrip("_") for it in sent.keys if it} if isinstance(sent, ast.Dict) else set()
        return re.sub(r"\W", "_", name.removesuffix("[]")) in keys

    def request(self, elsewhere: set[str]) -> Json:
        body = self.given["body"]
        if not isinstance(body, ast.Call):
            # The method builds it by hand.
            return {"content": {}}
        sent, shape = body.args
        forms = []
        for form in self.types.request_forms(self.module, shape):
            fields = {k: v for k, v in form["properties"].items() if k not in elsewhere or self.is_among(k, sent)}
            forms.append(record(fields, form.get("required", [])))
        is_form = "files" in self.given or "multipart/form-data" in self.text
        media = "multipart/form-data" if is_form else "application/json"
        return {"required": True, "content": {media: {"schema": union(forms)}}}

    def replies(self) -> Iterator[tuple[str, Json]]:
        reply = self.given.get("cast_to")
        only_streams = "stream" in self.given and ast.unparse(self.given["stream"]) == "True"
        if reply is None:
            yield "application/json", self.types.page(self.module, self.given["page"], self.given["model"])
        elif "BinaryResponse" in ast.unparse(reply):
            yield "application/octet-stream", BINARY
        elif last_name(reply) != "NoneType" and not only_streams:
            is_chosen_by_request = isinstance(reply, ast.Call) and last_name(reply.func) != "cast"
            nodes = self.plain_replies(self.node.returns) if is_chosen_by_request else [reply]
            yield "application/json", union([self.types.schema(self.module, it) for it in nodes])
        if "stream_cls" in self.given:
            yield "text/event-stream", self.events(self.module, self.given["stream_cls"])

    def plain_replies(self, node: ast.expr | None) -> list[ast.expr]:
        if isinstance(node, ast.BinOp):
            return self.plain_replies(node.left) + self.plain_replies(node.right)
        return [] if node is None or isinstance(node, ast.Subscript) or last_name(node) == "str" else [node]

    def events(self, module: str, node: ast.expr) -> Json:
        if isinstance(node, ast.Subscript):
            return self.types.schema(module, node.slice)
        if found := self.types.source.find_class(module, node):
            return self.events(found[0], next(it for it in found[1].bases if isinstance(it, ast.Subscript)))
        raise UnreadableError(f"`{ast.unparse(node)}` is no stream")


def functions(node: ast.ClassDef) -> list[ast.FunctionDef]:
    return [it for it in node.body if isinstance(it, ast.FunctionDef)]


def resources(source: Source, module: str, node: ast.ClassDef, chain: str) -> Iterator[tuple[str, ast.ClassDef, str]]:
    """Yields each blocking resource under this class, with its module and its chain of accessors."""
    for it in functions(node):
        is_accessor = "cached_property" in map(last_name, it.decorator_list) and not it.name.startswith("with_")
        found = source.find_class(module, it.returns) if is_accessor else None
        if found and found[0].startswith("resources"):
            yield *found, f"{chain}{it.name}."
            yield from resources(source, *found, f"{chain}{it.name}.")


def socket(types: Types, module: str) -> Json | None:
    for found in types.source.symbols(module).values():
        node = found.node if isinstance(found, Definition) else None
        if isinstance(node, ast.ClassDef) and re.fullmatch(r"(?!Async)\w+Connection", node.name):
            methods = {it.name: it for it in functions(node)}
            sent, received = methods["send"].args.args[1].annotation, methods["recv"].returns
            if sent and received:
                # It takes a model or a dictionary, and the dictionary knows more.
                sent = sent.right if isinstance(sent, ast.BinOp) else sent
                return {"sent": types.schema(module, sent), "received": types.schema(module, received)}
    return None


def document(source: Source) -> Json:
    client, version = source.find_class("_client", ast.Name("OpenAI")), source.named("_version", "__version__")
    if not client or not version:
        raise UnreadableError("it is no wheel of the package `openai`")
    types = Types(source)
    paths: dict[str, Json] = {}
    sockets = {}
    for module, resource, chain in resources(source, *client, ""):
        for node in functions(resource):
            if sending := [it for it in calls(node) if last_name(it.func) in VERBS]:
                method = Method(types, module, node, sending[-1])
                item = paths.setdefault(method.path, {})
                # A route may also have a deprecated method, and one that parses the answer.
                rivals = [*filter(None, [item.get(method.verb)]), method.operation(chain + node.name)]
                item[method.verb] = min(
                    rivals, key=lambda it: ("deprecated" in it, it["operationId"].endswith("parse"))
                )
        if events := socket(types, module):
            sockets[module.removeprefix("resources.")] = events
    webhook = {"application/json": {"schema": types.schema("types.webhooks", ast.Name("UnwrapWebhookEvent"))}}
    return {
        "info": {"version": text_of(version.node)},
        "paths": paths,
        "webhooks": {"all": {"post": {"requestBody": {"content": webhook}}}},
        "x-sockets": sockets,
        "components": {"schemas": dict(sorted(types.schemas.items()))},
    }


def main() -> None:
    try:
        with zipfile.ZipFile(sys.argv[1]) as wheel:
            json.dump(document(Source(wheel)), sys.stdout)
    except (OSError, SyntaxError, zipfile.BadZipFile, UnreadableError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
