"""How a bot is written: `medium`, `hard:500`, `mine:Greedy` or `mine:Greedy(depth=2)`."""

import ast

from sundown.core.errors import OptionError
from sundown.core.names import quoted

Arguments = dict[str, object]

LONGEST_ARGUMENTS = 1000
_SWITCHES = {"true": True, "false": False}


def split(names: str) -> list[str]:
    """The names in a list with commas between them.

    >>> split("easy, mine:Greedy(depth=2, wary=True),")
    ['easy', 'mine:Greedy(depth=2, wary=True)']
    """
    found: list[str] = []
    for part in names.split(","):
        if found and found[-1].count("(") > found[-1].count(")"):
            found[-1] += f",{part}"
        else:
            found.append(part)
    return [name.strip() for name in found if name.strip()]


def parse(name: str) -> tuple[str, Arguments]:
    """A name without its arguments, and those. A value that is no Python literal is text.

    >>> parse("mine : Greedy(depth=2, model=runs/best.pt)")
    ('mine:Greedy', {'depth': 2, 'model': 'runs/best.pt'})
    """
    head, bracket, rest = name.strip().partition("(")
    head = ":".join(part.strip() for part in head.split(":"))
    if not bracket:
        return head, {}
    if len(rest) > LONGEST_ARGUMENTS:
        raise OptionError(f"a bot's arguments may be {LONGEST_ARGUMENTS:,} characters at most")
    source = f"bot({rest}"
    try:
        call = ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError, RecursionError):
        call = None
    if isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and not call.args:
        arguments = {each.arg: _value(source, each.value) for each in call.keywords if each.arg}
        if len(arguments) == len(call.keywords):
            return head, arguments
    raise OptionError(
        f"cannot read the arguments of {quoted(name)}: name each once, as in"
        " mine:Greedy(depth=2, style='bold')"
    )


def written(head: str, arguments: Arguments) -> str:
    """The opposite of `parse`."""
    inside = ", ".join(f"{key}={value!r}" for key, value in arguments.items())
    return f"{head}({inside})" if inside else head


def _value(source: str, node: ast.expr) -> object:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        text = ast.get_source_segment(source, node) or ""
        return _SWITCHES.get(text.lower(), text)
