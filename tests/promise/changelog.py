"""Reads what the changelog says has been broken since the last release."""

import re
from collections.abc import Iterator

# An entry says with one of these words what has become of an item.
GONE = {"gone", "hidden", "loses", "lost", "removed", "renamed"}
CHANGED = {"now", "returns", "takes", "was"}


def split(text: str, separator: str) -> list[str]:
    """Splits at each separator that is not in code."""
    return re.split(f"{re.escape(separator)}(?=[^`]*(?:`[^`]*`[^`]*)*$)", text)


def stated_changes(changelog: str) -> Iterator[str]:
    """The sentences under "Breaking" that tell of a change: a row's first cell, or another entry's first sentence."""
    unreleased = changelog.partition("\n## Unreleased")[2].partition("\n## ")[0]
    for section in unreleased.split("\n### "):
        if section.startswith("Breaking"):
            for lines in re.split(r"\n(?:\n|- |(?=\|))", section):
                entry = " ".join(lines.split())
                yield from split(split(entry, "|")[1], ". ") if entry.startswith("|") else split(entry, ". ")[:1]


def tells_of(sentence: str, names: tuple[str, ...], kinds: set[str]) -> bool:
    """Whether it has the names as code, joined or each alone, and a word for the kind of change."""
    pieces = sentence.split("`")
    paths = [re.split(r"::|\.", re.sub(r"[(<].*", "", code)) for code in pieces[1::2]]
    is_joined = any(tuple(path[-len(names) :]) == names for path in paths)
    is_named = is_joined or {path[-1] for path in paths}.issuperset(names)
    return is_named and not kinds.isdisjoint(re.findall(r"\w+", " ".join(pieces[::2]).lower()))
