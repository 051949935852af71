"""Fails on a break in the hand-written API that the changelog lacks.

Its arguments are the changelog, and two folders of rustdoc's JSON: the last release's and today's. Any change to a
signature counts, even one that callers would not notice. `cargo codegen diff` covers the generated items.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from changelog import CHANGED, GONE, stated_changes, tells_of

Item = dict[str, Any]
# The names that an entry in the changelog must have, what the fact is about, and its shape.
Fact = tuple[tuple[str, ...], str, str]

AUTO_TRAITS = {"Send", "Sync", "Unpin"}
UNNAMEABLE_TRAITS = {"StructuralPartialEq", "TrivialClone"}
# These keys hold other items, or say nothing to a caller.
UNSEEN = {"id", "impls", "implementations", "items", "variants", "fields", "provided_trait_methods", "has_body"}


def shape(node: Any, key: str = "") -> Any:
    """A part of a signature, without ids, the modules in paths, or the names of parameters."""
    if isinstance(node, dict):
        if key == "sig":
            node = {**node, "inputs": [ty for _, ty in node["inputs"]]}
        return {name: shape(value, name) for name, value in node.items() if name not in UNSEEN}
    if isinstance(node, list):
        return [shape(value) for value in node]
    return node.split("::")[-1] if key == "path" else node


def fact(names: tuple[str, ...], about: str, *parts: Any) -> Fact:
    return names, about, json.dumps(shape(list(parts)), sort_keys=True)


def is_generated(item: Item) -> bool:
    return bool(item["span"]) and "generated" in Path(item["span"]["filename"]).parts[-4:]


def kind_of(item: Item) -> tuple[str, Any]:
    [(kind, inner)] = item["inner"].items()
    return kind, inner


class Crate:
    def __init__(self, path: Path) -> None:
        document = json.loads(path.read_bytes())
        self.index: dict[str, Item] = document["index"]
        self.seen: set[int] = set()
        # The paths of the modules that export each name.
        self.modules: dict[str, set[str]] = {}
        self.facts = set(self.exports(self.index[str(document["root"])], path.stem))

    def items(self, ids: list[int | None]) -> list[Item]:
        return [self.index[str(it)] for it in ids if str(it) in self.index]

    def exports(self, module: Item, path: str) -> Iterator[Fact]:
        for item in self.items(module["inner"]["module"]["items"]):
            use = item["inner"].get("use")
            name = use["name"] if use else item["name"]
            target = next(iter(self.items([use["id"]])), None) if use else item
            if target and "module" in target["inner"]:
                yield from self.exports(target, path if use and use["is_glob"] else f"{path}::{name}")
                continue
            self.modules.setdefault(name, set()).add(path)
            if not is_generated(target or item):
                yield fact((name,), f"{path}::{name}")
            if target and target["id"] not in self.seen:
                self.seen.add(target["id"])
                yield from self.described(target)

    def described(self, item: Item) -> Iterator[Fact]:
        name, (kind, inner) = item["name"], kind_of(item)
        if kind in ("struct", "enum", "trait"):
            for block in self.items(inner["implementations" if kind == "trait" else "impls"]):
                is_written = not is_generated(block if block["span"] else item)
                if is_written and not block["inner"]["impl"]["blanket_impl"]:
                    yield from self.implemented(name, block["inner"]["impl"])
        if not is_generated(item):
            yield from self.declared((name,), item)

    def declared(self, names: tuple[str, ...], item: Item) -> Iterator[Fact]:
        """An item, and each of its fields, variants or methods."""
        kind, inner = kind_of(item)
        ids: list[int | None] = []
        about, is_whole = "::".join(names), "non_exhaustive" not in item["attrs"]
        if kind in ("struct", "variant"):
            layout = inner["kind"]
            fields = [] if isinstance(layout, str) else next(iter(layout.values()))
            ids = fields if isinstance(fields, list) else fields["fields"]
            is_whole &= None not in ids and not (isinstance(fields, dict) and fields["has_stripped_fields"])
            inner = inner.get("generics")
        elif kind in ("enum", "trait"):
            ids = inner["variants" if kind == "enum" else "items"]
        elif kind == "constant":
            inner = inner["type"]
        yield fact(names, about, kind, inner)

        members = self.items(ids)
        for member in members:
            yield from self.declared((names[0], member["name"]) if len(names) == 1 else names, member)
        # A new member breaks those who build, match or implement the whole.
        if is_whole and kind in ("struct", "variant", "enum", "trait"):
            needed = [it["name"] for it in members if not it["inner"].get("function", {}).get("has_body")]
            yield fact(names, f"the members of {about}", sorted(needed))

    def implemented(self, owner: str, block: Item) -> Iterator[Fact]:
        members = self.items(block["items"])
        if not block["trait"]:
            for it in members:
                kind, inner = kind_of(it)
                signature = inner["type"] if kind == "assoc_const" else inner
                names = (owner, it["name"])
                yield fact(names, "::".join(names), signature)
                yield fact(names, f"an impl with {'::'.join(names)}", block["for"], block["generics"])
            return
        trait = block["trait"]["path"].split("::")[-1]
        if block["is_synthetic"]:
            if trait in AUTO_TRAITS and not block["is_negative"]:
                yield fact((owner, trait), f"impl {trait} for {owner}")
        elif trait not in UNNAMEABLE_TRAITS:
            types = [it["inner"] for it in members if "assoc_type" in it["inner"]]
            yield fact((owner, trait), f"an impl of {trait}, with {owner}", block, types)


def main() -> None:
    changelog, before, after = map(Path, sys.argv[1:])
    sentences = list(stated_changes(changelog.read_text()))
    lacking = set()
    for crate in ("openai_dialects.json", "openai_dialects_codegen.json"):
        released, today = Crate(before / crate), Crate(after / crate)
        old, new = released.facts, today.facts
        if not old:
            sys.exit(f"{before / crate} has no API.")
        remaining = {names[0] for names, _, _ in new}
        modules = set().union(*today.modules.values())
        redeclared = {about for names, about, _ in old - new if names == (about,)}
        still_there = {about for _, about, _ in new}
        for names, about, _ in old - new:
            # What goes with a whole item or module needs no entry of its own. Nor does the head of an impl, when its
            # item gets other type parameters.
            is_head = about.startswith("an impl ") and about in still_there
            follows = names[0] not in remaining or names[0] in redeclared and is_head
            needed = names[:1] if follows else names
            homes = released.modules.get(names[0], set())
            if homes and homes.isdisjoint(modules):
                needed = tuple(sorted(home.split("::")[-1] for home in homes))
            fate, kinds = ("changed", CHANGED) if about in still_there else ("gone", GONE)
            if not any(tells_of(sentence, needed, kinds) for sentence in sentences):
                words = ", ".join(sorted(kinds))
                lacking.add(f"- {about} has {fate}: name `{'` and `'.join(needed)}` in a sentence with one of: {words}")
        print(f"{crate}: {len(old - new)} of {len(old)} facts have changed.")
    if lacking:
        sys.exit("\n".join([f'{changelog} must tell of these under "Breaking":', *sorted(lacking)]))


if __name__ == "__main__":
    main()
