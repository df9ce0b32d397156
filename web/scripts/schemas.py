"""Prints an OpenAPI document of the Python types behind each file of the page's types."""

import json
from importlib import import_module
from typing import Any

from pydantic import BaseModel, TypeAdapter

import sundown
from sundown.server import schema
from sundown.server.schema import workshop

ROOTS = ("View", "Details", "Event")


def document(roots: dict[str, Any]) -> dict[str, Any]:
    adapters = [(name, "validation", TypeAdapter(root)) for name, root in roots.items()]
    tops, shared = TypeAdapter.json_schemas(adapters, ref_template="#/components/schemas/{model}")
    # A class is among the shared definitions already. A union is not, as it has no name there.
    schemas = {name: top for (name, _), top in tops.items()} | shared.get("$defs", {})
    return {"openapi": "3.1.0", "info": {}, "components": {"schemas": schemas}}


def documents() -> dict[str, Any]:
    models = {
        name: model
        for name, model in vars(schema).items()
        if isinstance(model, type) and issubclass(model, BaseModel) and model.model_fields
    }
    files = {"src/api/schema.ts": document(models)}
    files["src/workshop/schema.ts"] = document({t.__name__: t for t in workshop.TYPES})
    for info in sundown.catalog():
        types = import_module(f"sundown.games.{info.folder.name}.show.schema")
        files[f"src/games/{info.id}/schema.ts"] = document({n: getattr(types, n) for n in ROOTS})
    return files


if __name__ == "__main__":
    print(json.dumps(documents()))
