"""TOML as people type it: what has only one meaning is mended, and the rest is listed by line."""

import json
import re
import tomllib

from sundown.core.data import MAX_DEPTH, Json
from sundown.core.errors import PackError
from sundown.core.names import INVISIBLE, STRAIGHT, printable

MOST_FAULTS = 20
LONGEST_QUOTE = 100

_ENDS = r"(?=[^\S\n]*(?:[,\]}=#.\n]|\Z))"
_PART = re.compile(
    rf"""
      (?P<comment>\#.*)
    | (?P<text>\"\"\"[\s\S]*?\"\"\" | '''[\s\S]*?'''
        | "(?:\\.|[^"\\\n])*+"{_ENDS} | '[^'\n]*+'{_ENDS})
    | ["“”„](?P<double>(?:\\.|“[^"“”\n]*+”|[^"“”\\\n])*+)["“”]
    | ['‘’](?P<single>(?:[^'‘’\n]|['’](?=\w))*+)['‘’]
    | (?P<unclosed>["“”„'‘’].*)
    | =[^\S\n]*+(?P<bare>[^\s"'“”„‘’\[\]{{}}\#,=][^\n"“”\[\]{{}}\#,=]*+)(?=[,}}\#\n]|\Z)
    | (?P<header>^[^\S\n]*+\[\[?+[^\S\n]*+[a-zA-Z][\w-]*+)
    | (?P<comma>,(?=[^\S\n]*+}}))
    | (?P<other>[^\x00-\x7f])
    """,
    re.VERBOSE | re.MULTILINE,
)
_DOTTED = re.compile(rf"\.(?:[^.,=\n]*+\.){{{MAX_DEPTH}}}")
_PLACE = re.compile(r"(.*) \(at line (\d+), column (\d+)\)")
_HINTS = {
    "Unclosed inline table": "put a comma between fields, and end the entry with } on this line",
    "Unclosed array": "put a comma after each entry, and end the list with ]",
    "Cannot overwrite": "this key is given twice",
    "Duplicate inline": "a key is given twice",
    "Cannot declare": "this table is given twice",
    "Illegal character": "end the text with a quote",
    "Found invalid character": "end the text with a quote",
    "Unescaped": "write a backslash twice",
    "Expected '='": "write key = value, with _ for any space in the key",
    "Invalid value": 'a value is missing, or is text that needs "quotes"',
}


def _bare(typed: str) -> str:
    """A value without quotes. If it is neither number nor truth, it is text."""
    word = typed.strip().translate(STRAIGHT)
    if re.fullmatch(r"[+-]?[0-9][0-9_]{0,30}", word):
        return str(int(word.replace("_", "")))
    if word.lower() in ("true", "false"):
        return word.lower()
    return json.dumps(word, ensure_ascii=False)


def _mended(part: re.Match[str]) -> str:
    kind = part.lastgroup or ""
    typed = part[kind]
    match kind:
        case "comment" | "comma":
            return ""
        case "double":
            return '"' + re.sub(r'(?<!\\)"', r"\"", typed.translate(STRAIGHT)) + '"'
        case "single":
            return json.dumps(typed.translate(STRAIGHT), ensure_ascii=False)
        case "bare":
            return f"= {_bare(typed)}"
        case "header":
            # Otherwise [[Robberies]] and [[robberies]] would start two lists.
            return typed.lower()
        case "other":
            return " " if typed.isspace() else typed.translate(STRAIGHT)
    return typed


def _is_too_dotted(text: str) -> bool:
    """tomllib takes minutes over a key of many thousand parts."""
    return bool(_DOTTED.search(_PART.sub(lambda part: "=" if part["bare"] else "", text)))


def _first_fault(lines: list[str], message: str) -> tuple[int, str]:
    """The index of the line to blame, and what to tell its author."""
    found = _PLACE.fullmatch(message)
    cause = found[1] if found else message
    at = int(found[2]) - 1 if found else len(lines)
    if not found or (cause == "Unclosed array" and not lines[at][: int(found[3]) - 1].strip()):
        # What is missing belongs at the end of the last line before.
        at = max((place for place in range(at) if lines[place].strip()), default=0)
    elif cause == "Invalid value" and not lines[at][: int(found[3]) - 1].strip():
        return at, "put text in quotes, or end the list above with ]"
    hints = (hint for start, hint in _HINTS.items() if cause.startswith(start))
    return at, next(hints, "look for a stray or missing quote, comma, = or bracket")


def loads(text: str) -> Json:
    """The data, or a `PackError` that lists the lines that cannot be read."""
    text = text.translate(INVISIBLE).rstrip("\x1a")
    too_deep = PackError(f"the pack is nested too deeply: the limit is {MAX_DEPTH} levels")
    if _is_too_dotted(text):
        raise too_deep
    typed, lines = text.split("\n"), _PART.sub(_mended, text).split("\n")
    faults: dict[int, str] = {}
    while len(faults) < MOST_FAULTS:
        try:
            data = tomllib.loads("\n".join(lines))
        except RecursionError:
            raise too_deep from None
        except ValueError as fault:
            at, hint = _first_fault(lines, str(fault))
        else:
            if not faults:
                return data
            break
        if at in faults:
            break
        faults[at] = f"line {at + 1}, `{printable(typed[at].strip()[:LONGEST_QUOTE])}`: {hint}"
        # Reading goes on without the line, unless later lines depend on it.
        if lines[at].count("[") != lines[at].count("]") or re.match(r"\s*\[+\s*\w", lines[at]):
            break
        lines[at] = ""
    problems = [faults[at] for at in sorted(faults)]
    raise PackError(f"the pack is not valid TOML: {'; '.join(problems)}", problems)
