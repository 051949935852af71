"""Makes values from the official client's types, as Python sees them at run time. The generator has no part in it."""

import collections.abc
import datetime
import random
import types
import typing
from typing import Any

import pydantic
import typing_extensions

# Below this depth only what is required is filled, so that a type which holds itself ends.
DEEPEST = 7
PLAIN: dict[Any, Any] = {
    str: "x",
    int: 3,
    float: 0.5,
    bool: True,
    object: {"any": "value"},
    Any: {"any": "value"},
    datetime.datetime: "2026-01-02T03:04:05Z",
}
LEFT_OUT = ("NoneType", "Omit", "NotGiven")


def members(union: Any) -> list[Any]:
    return [it for it in typing.get_args(union) if getattr(it, "__name__", "") not in LEFT_OUT]


def wire_name(name: str, hint: Any) -> str:
    """A key that is no name in Python has its real one in an annotation."""
    for part in typing.get_args(hint):
        name = getattr(part, "alias", None) or wire_name(name, part)
    return name


class Sampler:
    """Fills every optional field. At each union and list of values, it prefers what it has not chosen yet."""

    def __init__(self) -> None:
        self.chosen: set[tuple[str, int]] = set()
        self.random = random.Random(0)

    def choose(self, options: list[Any]) -> Any:
        label = repr(options)
        fresh = [index for index in range(len(options)) if (label, index) not in self.chosen]
        index = fresh[0] if fresh else self.random.randrange(len(options))
        self.chosen.add((label, index))
        return options[index]

    def value(self, hint: Any, depth: int = 0) -> Any:
        origin, arguments = typing.get_origin(hint), typing.get_args(hint)
        if isinstance(hint, typing_extensions.TypeAliasType):
            return self.value(hint.__value__, depth)
        if origin in (typing.Annotated, typing_extensions.Required, typing_extensions.NotRequired):
            return self.value(arguments[0], depth)
        if origin in (typing.Union, types.UnionType):
            return self.value(self.choose(members(hint)), depth)
        if origin in (typing.Literal, typing_extensions.Literal):
            return self.choose(list(arguments))
        if origin in (dict, collections.abc.Mapping):
            return {"key": self.value(arguments[1], depth + 1)}
        if origin is not None:
            return [self.value(arguments[0], depth + 1)] if depth < DEEPEST else []
        if hint in PLAIN:
            return PLAIN[hint]
        fields = self.fields(hint)
        return {name: self.value(it, depth + 1) for name, it, is_required in fields if is_required or depth < DEEPEST}

    @staticmethod
    def fields(record: Any) -> list[tuple[str, Any, bool]]:
        if typing_extensions.is_typeddict(record):
            hints = typing_extensions.get_type_hints(record, include_extras=True)
            return [(wire_name(name, it), it, "Required[" in repr(it)) for name, it in hints.items()]
        if not isinstance(record, type) or not issubclass(record, pydantic.BaseModel):
            raise TypeError(f"there is no sample of {record}")
        record.model_rebuild()
        return [(it.alias or name, it.annotation, it.is_required()) for name, it in record.model_fields.items()]
