"""The public names, arguments, flags and routes, one to a line."""

import dataclasses
import inspect

import typer

import sundown
from sundown.cli.app import app

PLACES = [
    "sundown",
    "sundown.bots.advice",
    "sundown.lab",
    "sundown.adapters.pettingzoo.env",
    "sundown.adapters.gymnasium.env",
    "sundown.adapters.openspiel.register",
    "sundown.games.most_wanted.best_hands",
]


def _python(name, thing):
    yield name
    if inspect.ismodule(thing):
        for member in thing.__all__:
            if not inspect.ismodule(getattr(thing, member)):
                yield from _python(f"{name}.{member}", getattr(thing, member))
    elif inspect.isclass(thing):
        if dataclasses.is_dataclass(thing):
            yield from (f"{name}.{field.name}" for field in dataclasses.fields(thing))
        ours = [kind for kind in thing.__mro__ if kind.__module__.startswith("sundown")]
        for member in {member for kind in ours for member in vars(kind)}:
            if not member.startswith("_"):
                yield from _python(f"{name}.{member}", getattr(thing, member))
    elif inspect.isroutine(thing) and callable(thing):
        arguments = [word for word in inspect.signature(thing).parameters if word != "self"]
        yield from (f"{name}(argument {at}: {word})" for at, word in enumerate(arguments, 1))


def _commands(name, command):
    yield name
    for parameter in command.params:
        yield from (f"{name} {flag}" for flag in parameter.opts if flag.startswith("-"))
    for word, inner in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {word}", inner)


def _routes(openapi):
    for path, methods in openapi["paths"].items():
        for method, route in methods.items():
            yield f"{method.upper()} {path}"
            for parameter in route.get("parameters", []):
                if parameter["in"] == "query":
                    yield f"{method.upper()} {path}?{parameter['name']}"
    for model, schema in openapi["components"]["schemas"].items():
        yield from (f"JSON {model}.{field}" for field in schema.get("properties", {}))


def interface(openapi):
    lines = {*_commands("$ sundown", typer.main.get_command(app)), *_routes(openapi)}
    for place in PLACES:
        thing = sundown
        for step in place.split(".")[1:]:
            thing = getattr(thing, step)
        lines.update(_python(place, thing))
    for entry in sundown.catalog():
        lines.update(f"game {entry.id} -o {option}" for option in entry.options)
    lines.update(f"bot {name}" for name in sundown.bots.BOTS)
    return lines
