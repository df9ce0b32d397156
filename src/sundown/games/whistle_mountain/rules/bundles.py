"""Resources as an effect types them, and as a sentence names them."""

import re
from collections.abc import Iterator, Sequence

from sundown.core.names import counted, listed
from sundown.effects.grammar import Terminal
from sundown.effects.tokens import Token
from sundown.games.whistle_mountain.rules import goods

MOST_RESOURCES = goods.MOST_GAINED
_NAMES = ("water", "coal", "iron", "gold", "whistle", "resource")


def letters(bundle: int) -> str:
    return "".join(letter * goods.count(bundle, kind) for kind, letter in enumerate(goods.LETTERS))


def from_letters(text: str) -> int:
    return sum(goods.one(goods.LETTERS.index(letter)) for letter in text)


def resources(bundle: int) -> str:
    """A bundle as a sentence names it: "2 coal and 1 whistle"."""
    parts = []
    for kind, name in enumerate(_NAMES):
        if count := goods.count(bundle, kind):
            part = counted(count, name, name if kind < goods.WHISTLE else "")
            parts.append(f"{part} of your choice" if kind == goods.ANY else part)
    return listed(parts) or "nothing"


def name_of(single: int) -> str:
    """Of a bundle that holds one resource."""
    return _NAMES[goods.LETTERS.index(letters(single))]


def amount_of(single: int, bundle: int) -> int:
    """How much of that one resource a bundle holds."""
    return goods.count(bundle, goods.LETTERS.index(letters(single)))


class Bundle(Terminal):
    """Resources as letters, such as `CCI`, or as words, such as `2 coal 1 iron`."""

    def __init__(self, most: int = MOST_RESOURCES, *, wild: bool = True) -> None:
        self.most = most
        self.letters = goods.LETTERS if wild else goods.LETTERS[: goods.ANY]
        many = "a resource" if most == 1 else f"up to {most} resources"
        known = "W (water), C (coal), I (iron), G (gold), H (whistle)"
        self.wanted = f"{many} of the letters {known}{' and * (any)' if wild else ''}"

    def read(self, line: Sequence[Token], at: int) -> Iterator[tuple[int, int]]:
        typed = ""
        while at < len(line):
            joined = bool(typed) and line[at].key == "and"
            at, more = self._part(line, at + joined)
            typed += more
            if not more or len(typed) > self.most or not set(more) <= set(self.letters):
                return
            yield at, from_letters(typed)

    def _part(self, line: Sequence[Token], at: int) -> tuple[int, str]:
        keys = [token.key for token in line[at : at + 2]] + ["", ""]
        if re.fullmatch("[0-9]{1,2}", keys[0]) and keys[1] in _NAMES:
            return at + 2, goods.LETTERS[_NAMES.index(keys[1])] * int(keys[0])
        if keys[0] in _NAMES:
            return at + 1, goods.LETTERS[_NAMES.index(keys[0])]
        return at + 1, line[at].text.upper() if keys[0] else ""

    def examples(self) -> list[str]:
        return list(self.letters)
