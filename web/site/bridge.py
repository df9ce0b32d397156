"""Runs in the browser, and answers what the server would. See `src/site/python.ts`."""

import json
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

import sundown
from sundown.companions.runtime import companions, respond


def rules(game: str, words: str | None) -> dict[str, Any]:
    book = sundown.rules(game)
    found = book.search(words) if words and words.strip() else book
    return {"rules": [asdict(rule) for rule in found]}


CALLS: dict[str, Callable[..., Any]] = {
    "games": lambda: [{"id": info.id, "title": info.title} for info in sundown.catalog()],
    "rules": rules,
    "companions": lambda: {"companions": companions()},
    "companion": lambda game, request: respond(game, **request),
}


def call(request: str) -> str:
    name, *arguments = json.loads(request)
    try:
        return json.dumps({"value": CALLS[name](*arguments)})
    except sundown.SundownError as fault:
        return json.dumps({"error": str(fault)})
