"""Names in text: matching those that people type, and putting them into sentences."""

import re
import reprlib
import unicodedata
from collections.abc import Iterable

from sundown.core.errors import UnknownName

# For `str.translate`: they undo what word processors and web pages do to text.
STRAIGHT = str.maketrans("“”„‘’−–—", '"""\'\'---') | {ord("…"): "..."}
INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"))

_LONGEST_NAME = 200
_JOINS = re.compile(r"[\s_-]+")
_MOST_LISTED = 16
_short = reprlib.Repr()
_short.maxstring = _short.maxother = _short.maxlong = 60


def fold(name: str) -> str:
    """A name without regard to case, the style of its quotes, or how its words are joined.

    >>> fold(" Colt_Express ") == fold("colt express")
    True
    """
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name.translate(STRAIGHT | INVISIBLE))
    return _JOINS.sub("-", name.strip().casefold())


def quoted(value: object) -> str:
    """A user's value, made short and single-line for an error message."""
    if isinstance(value, int) and value.bit_length() > 256:
        return "a huge number"
    return _short.repr(value)


def printable(text: str) -> str:
    r"""The text with its control characters spelt out, so that a terminal cannot obey them.

    >>> print(printable("a\x1b[2J"))
    a\x1b[2J
    """
    return "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in text)


def listed(words: Iterable[object], last: str = "and") -> str:
    """Words as a sentence lists them.

    >>> listed(["Doc", "Tuco", "Belle"])
    'Doc, Tuco and Belle'
    """
    parts = [str(word) for word in words]
    return f"{', '.join(parts[:-1])} {last} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def capital(text: str) -> str:
    """The text as the start of a sentence.

    >>> capital("the Law")
    'The Law'
    """
    return text[:1].upper() + text[1:]


def counted(count: int, one: str, many: str = "") -> str:
    """A number with its noun.

    >>> counted(1, "card"), counted(2, "strongbox", "strongboxes")
    ('1 card', '2 strongboxes')
    """
    return f"{count} {one if count == 1 else many or one + 's'}"


def nearest(name: object, known: Iterable[str]) -> str | None:
    """The known name that `name` is a near miss for, if any."""
    import difflib  # Only errors need it, and start-up should not pay for it.

    choices = {fold(choice): choice for choice in known}
    typed = fold(name[:_LONGEST_NAME]) if isinstance(name, str) else ""
    near = difflib.get_close_matches(typed, choices, n=1)
    near = near or [choice for choice in choices if len(typed) > 2 and typed in choice]
    return choices[near[0]] if near else None


def advice(name: object, known: Iterable[str]) -> str:
    """What would have worked instead of `name`: a near miss, and the choices if they are few."""
    shown = list(dict.fromkeys(known))
    if not shown:
        return "there are none"
    near = nearest(name, shown)
    menu = listed(shown if len(shown) <= _MOST_LISTED else [*shown[:_MOST_LISTED], "others"], "or")
    return f"did you mean {near!r}? Choose {menu}" if near else f"choose {menu}"


def match(name: object, known: Iterable[str], what: str) -> str:
    """The known name that `name` means.

    >>> match("MEDIUM", ["easy", "medium"], "bot")
    'medium'

    Raises:
        UnknownName: With a suggestion, if it means none of them.
    """
    choices = list(known)
    if isinstance(name, str):
        wanted = fold(name[:_LONGEST_NAME])
        for choice in choices:
            if fold(choice) == wanted:
                return choice
    raise UnknownName(f"unknown {what} {quoted(name)}: {advice(name, choices)}")
