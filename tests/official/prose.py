"""Fails if a doc comment of the SDK or a page of the manual has eight words in a row that the official client has too."""

import re
import sys
from pathlib import Path

import openai

RUN = 8


def runs(text: str) -> set[str]:
    """Where a link leads is no prose. A name from the wire is one word."""
    words = re.findall(r"\w+", re.sub(r"\]\([^)]*\)|https?://\S+", " ", text.lower()))
    return {" ".join(words[start : start + RUN]) for start in range(len(words) - RUN + 1)}


def main() -> None:
    theirs: set[str] = set()
    for path in Path(openai.__file__).parent.rglob("*.py"):
        for docstring in re.findall(r'"""(.*?)"""', path.read_text(), re.DOTALL):
            theirs |= runs(docstring)
    if len(theirs) < 10_000:
        sys.exit(f"The client has only {len(theirs)} runs of words.")

    texts = [(path, path.read_text()) for folder in ("docs", "sdk/src") for path in Path(folder).rglob("*.md")]
    for path in Path("sdk/src").rglob("*.rs"):
        texts += [(path, it) for it in re.findall(r"(?:^ *//.*\n)+", path.read_text(), re.MULTILINE)]
    shared = sorted({f"{path}: {run}" for path, text in texts for run in runs(text) & theirs})
    if shared:
        sys.exit("Say these in other words:\n" + "\n".join(shared))


if __name__ == "__main__":
    main()
