"""Copies a spec from standard input, with one more optional field in each record of its schemas."""

import json
import sys
from typing import Any


def widened(schema: dict[str, Any]) -> dict[str, Any]:
    if schema.get("type") == "object" and isinstance(schema.get("properties"), dict) and schema["properties"]:
        schema["properties"]["added_later"] = {"type": "string"}
    return schema


def main() -> None:
    spec = json.load(sys.stdin.buffer)
    schemas = json.dumps(spec["components"]["schemas"])
    spec["components"]["schemas"] = json.loads(schemas, object_hook=widened)
    json.dump(spec, sys.stdout)


if __name__ == "__main__":
    main()
