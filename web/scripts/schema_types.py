"""Writes the page's types from the server's models: `deno task types`."""

import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from sundown.server import schema

TARGET = Path(__file__).parent.parent / "src" / "api" / "schema.ts"
HEADER = "// Written by `deno task types` from src/sundown/server/schema.py. Do not edit.\n"
PLAIN = {"integer": "number", None: "unknown"}

Json = dict[str, Any]


def type_of(shape: Json) -> str:
    if "$ref" in shape:
        return str(shape["$ref"]).rpartition("/")[2]
    if "anyOf" in shape:
        return " | ".join(dict.fromkeys(map(type_of, shape["anyOf"])))
    if "enum" in shape or "const" in shape:
        return " | ".join(map(json.dumps, shape.get("enum") or [shape["const"]]))
    if "prefixItems" in shape:
        return f"[{', '.join(map(type_of, shape['prefixItems']))}]"
    kind = shape.get("type")
    if kind == "array":
        return f"Array<{type_of(shape['items'])}>"
    if kind == "object":
        values = shape.get("additionalProperties")
        return f"Record<string, {type_of(values if isinstance(values, dict) else {})}>"
    return PLAIN.get(kind) or str(kind)


def comment(shape: Json, indent: str = "") -> str:
    text = " ".join(shape.get("description", "").split())
    return f"{indent}/** {text} */\n" if text else ""


def interface(name: str, shape: Json) -> str:
    fields = "".join(
        f"{comment(field, '  ')}  {key}{'' if key in shape.get('required', ()) else '?'}:"
        f" {type_of(field)};\n"
        for key, field in shape["properties"].items()
    )
    return f"{comment(shape)}export interface {name} {{\n{fields}}}\n"


def typescript() -> str:
    models = [
        model
        for model in vars(schema).values()
        if isinstance(model, type) and issubclass(model, BaseModel) and model.model_fields
    ]
    shapes = models_json_schema([(model, "validation") for model in models])[1]["$defs"]
    return "\n".join([HEADER, *(interface(name, shape) for name, shape in shapes.items())])


if __name__ == "__main__":
    TARGET.write_text(typescript(), "utf-8", newline="\n")
