"""Fails if a cargo feature has gone, or no longer turns on another, and the changelog does not say so.

Its arguments are two checkouts: the last release's and today's.
"""

import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from changelog import GONE, stated_changes, tells_of

# What each feature lists.
Features = dict[str, list[str]]


def features_of(crate: Path) -> Features:
    return {"default": [], **tomllib.loads((crate / "Cargo.toml").read_text()).get("features", {})}


def turned_on(feature: str, features: Features) -> set[str]:
    """The crate's own features that come with this one, by however many steps."""
    found, waiting = set(), [feature]
    while waiting:
        name = waiting.pop()
        if name in features and name not in found:
            found.add(name)
            waiting += features[name]
    return found


def breaks(old: Features, new: Features) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each break, with the names that its entry must have."""
    for feature in old:
        if feature not in new:
            yield f"`{feature}` has gone", (feature,)
            continue
        for lost in turned_on(feature, old) - turned_on(feature, new):
            if lost in new:
                yield f"`{feature}` has lost `{lost}`", (feature, lost)


def main() -> None:
    before, after = map(Path, sys.argv[1:])
    # A feature often has the name of a module, whose entry must not pass for the feature's.
    sentences = [it for it in stated_changes((after / "CHANGELOG.md").read_text()) if "feature" in it.lower()]
    lacking = []
    for crate in ("sdk", "codegen"):
        for change, names in breaks(features_of(before / crate), features_of(after / crate)):
            if not any(tells_of(sentence, names, GONE) for sentence in sentences):
                lacking.append(f"- In {crate}/Cargo.toml, the feature {change}.")
    if lacking:
        sys.exit("\n".join(['CHANGELOG.md must tell of these under "Breaking":', *sorted(lacking)]))


if __name__ == "__main__":
    main()
