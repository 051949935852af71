"""Runs a generator command, and deletes from the workspace what it reports as not fitting the spec, until it passes."""

import re
import subprocess
import sys
from pathlib import Path

MOST_ROUNDS = 5
FAULT = re.compile(r"^- ((?:openapi|overlays)/\S+?):(\d+): (.*)$", re.MULTILINE)
UNKNOWN_NAME = re.compile(r"there is no (?:\w+ )?`([^`]+)`|`([^`]+)` matches no")


def indentation(line: str) -> int:
    return len(line) - len(line.lstrip())


def is_content(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith("#")


def block(lines: list[str], start: int) -> range:
    """The line, and those that are indented under it."""
    end = start + 1
    while end < len(lines) and (not lines[end].strip() or indentation(lines[end]) > indentation(lines[start])):
        end += 1
    return range(start, end)


def enclosing_action(lines: list[str], index: int) -> range:
    return block(lines, next(start for start in range(index, -1, -1) if lines[start].startswith("  - ")))


def remove_from_list(lines: list[str], span: range, name: str) -> bool:
    """Takes one name out of a list in brackets, which may be in a target."""
    word = rf"""['"]?{re.escape(name)}['"]?"""
    text = "\n".join(lines[span.start : span.stop])
    # The white space stays, so that each line keeps its number.
    first = r"(?:^|(?<=[\[,]))(\s*)"
    for pattern in (rf"{first}{word},", rf",(\s*){word}(?=\])", rf"{first}{word}(?=\])"):
        rest, count = re.subn(pattern, r"\1", text, count=1)
        if count:
            lines[span.start : span.stop] = rest.split("\n")
            return True
    return False


def delete(lines: list[str], span: range) -> None:
    """Blanks the lines, so that the others keep their numbers, and then the key or the action that is left empty."""
    depth = indentation(lines[span.start])
    was_update = lines[span.start].strip() == "update:"
    for gone in span:
        lines[gone] = ""
    above = (index for index in range(span.start, -1, -1) if is_content(lines[index]))
    parent = next((index for index in above if indentation(lines[index]) < depth), None)
    if parent is None:
        return
    siblings = block(lines, parent)
    if was_update or not any(is_content(line) for line in lines[parent + 1 : siblings.stop]):
        delete(lines, siblings)


def prune(lines: list[str], index: int, message: str) -> None:
    found = UNKNOWN_NAME.search(message)
    name = (found[1] or found[2]) if found else None
    is_action = message.startswith("action ")
    span = enclosing_action(lines, index) if is_action else block(lines, index)
    if name is None or not remove_from_list(lines, span, name):
        delete(lines, span)


def main() -> None:
    for _ in range(MOST_ROUNDS):
        run = subprocess.run(sys.argv[1:], capture_output=True, text=True, check=False)
        if run.returncode == 0:
            return
        # A fault may come once for each guess at its cause, which follows a semicolon.
        faults = dict.fromkeys((path, line, text.split("; ")[0]) for path, line, text in FAULT.findall(run.stderr))
        if not faults:
            break
        print(f"Pruning {len(faults)} entries.")
        for path, number, message in faults:
            lines = Path(path).read_text().split("\n")
            if lines[int(number) - 1]:
                prune(lines, int(number) - 1, message)
                Path(path).write_text("\n".join(lines))
    sys.exit(run.stderr)


if __name__ == "__main__":
    main()
