"""TOML as people type it: what has only one meaning is mended, and the rest is listed by line."""

import json
import re
import tomllib

from sundown.core import misreads
from sundown.core.data import MAX_DEPTH, Json
from sundown.core.errors import PackError
from sundown.core.names import INVISIBLE, STRAIGHT, fold, printable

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
    | (?P<grouped>{misreads.GROUPED.pattern})
    | (?P<split>{misreads.SPLIT.pattern})
    | (?P<other>[^\x00-\x7f])
    """,
    re.VERBOSE | re.MULTILINE,
)
_DOTTED = re.compile(rf"\.(?:[^.,=\n]*+\.){{{MAX_DEPTH}}}")
_UNSEEN = re.compile(f"[{''.join(map(chr, INVISIBLE))}]+")
_SHAPED = re.compile(r"[a-zA-Z]{2}|.*[^\x00-\x7f\s“”„‘’].*", re.DOTALL)
_KEY = re.compile(r"([\w-]+)\W*\Z")
_THOUSANDS = re.compile(r"= \d{1,3},\d{3}\b|\d,0\d\d\b")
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
            return " " if typed.isspace() else typed.translate(STRAIGHT | INVISIBLE)
    return typed


def _joiners(run: re.Match[str]) -> str:
    """Of unseen characters, only those stay that may shape the letters or emoji beside them."""
    beside = (
        run.string[max(run.start() - 1, 0) : run.start()] + run.string[run.end() : run.end() + 1]
    )
    return re.sub("[^\u200c-\u200f]", "", run[0]) if _SHAPED.fullmatch(beside) else ""


def _is_cut_short(bare: re.Match[str]) -> bool:
    """Whether the # after free text without quotes may be part of it, as in `Wagon #9`."""
    text, end = bare.string, bare.end()
    key = _KEY.search(text[max(bare.start() - 20, 0) : bare.start()])
    if not (key and fold(key[1]) in misreads.FREE_TEXT and text.startswith("#", end)):
        return False
    is_spaced = text[end - 1].isspace() and re.match(r"#+(\s|\Z)", text[end : end + 80])
    return not is_spaced or bool(
        re.match(r"#[^\S\n]*\d+[^\S\n]*(?:[,}\n]|\Z)", text[end : end + 80])
    )


def _doubts(text: str) -> tuple[dict[int, str], list[str]]:
    """What could be read in two ways: faults by the index of their line, and warnings."""
    faults, warnings, at, counted = {}, [], 0, 0
    for part in _PART.finditer(text):
        at, counted = at + text.count("\n", counted, part.start()), part.start()
        if part["bare"] and _is_cut_short(part):
            faults[at] = (
                'text with a # in it needs "quotes", and a comment needs spaces around its #'
            )
        elif part["grouped"]:
            faults[at] = misreads.ambiguous(part["grouped"])
        elif part["split"]:
            warnings += misreads.split_thousands(part["split"], f"line {at + 1}")
    return faults, warnings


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
    if _THOUSANDS.search(lines[at]):
        return at, "write a number without a comma in it, such as 1000"
    hints = (hint for start, hint in _HINTS.items() if cause.startswith(start))
    return at, next(hints, "look for a stray or missing quote, comma, = or bracket")


def loads(text: str) -> tuple[Json, list[str]]:
    """The data and any warnings, or a `PackError` that lists the lines that cannot be read."""
    text = _UNSEEN.sub(_joiners, text).rstrip("\x1a")
    too_deep = PackError(f"the pack is nested too deeply: the limit is {MAX_DEPTH} levels")
    if _is_too_dotted(text):
        raise too_deep
    typed, lines = text.split("\n"), _PART.sub(_mended, text).split("\n")
    unclear, warnings = _doubts(text)
    faults: dict[int, str] = {}
    while len(faults) < MOST_FAULTS:
        try:
            data = tomllib.loads("\n".join(lines))
        except RecursionError:
            raise too_deep from None
        except ValueError as fault:
            at, hint = _first_fault(lines, str(fault))
        else:
            if not faults and not unclear:
                return data, warnings
            break
        if at in faults:
            break
        faults[at] = hint
        # Reading goes on without the line, unless later lines depend on it.
        if lines[at].count("[") != lines[at].count("]") or re.match(r"\s*\[+\s*\w", lines[at]):
            break
        lines[at] = ""
    problems = [
        f"line {at + 1}, `{printable(typed[at].strip()[:LONGEST_QUOTE])}`: {hint}"
        for at, hint in sorted((faults | unclear).items())[:MOST_FAULTS]
    ]
    raise PackError(f"the pack is not valid TOML: {'; '.join(problems)}", problems)
