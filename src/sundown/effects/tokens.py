"""Cuts a typed line into words, forgiving what does not change its meaning."""

import re
import unicodedata
from typing import NamedTuple

from sundown.core.names import STRAIGHT

_TOKEN = re.compile(r"[^\W\d_]+(?:['’]s\b)?|[0-9]+|\S")
_SILENT = {"a", "an", "the", '"', "'"}
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SAME = {"have": "has", "are": "is", "whenever": "when", "else": "otherwise", "another": "other"}
_SAME |= {word: str(number) for number, word in enumerate(_NUMBERS, 1)}

SEPARATORS = (";", ",", ".")


class Token(NamedTuple):
    """`key` is the same for all spellings of a word. `start` and `end` are places in the line."""

    key: str
    text: str
    start: int
    end: int

    def stands_for(self, key: str) -> bool:
        if key == ";":
            return self.key in SEPARATORS
        return self.key == key or (key, self.key) == (":", ",")


def tokens(line: str) -> list[Token]:
    """The words and signs, without articles or quotes, and with plurals made singular.

    >>> [token.key for token in tokens("The Law's two “Rifles” -1")]
    ['law', '2', 'rifle', '-', '1']
    """
    found = []
    for match in _TOKEN.finditer(line):
        word = unicodedata.normalize("NFKC", match[0].translate(STRAIGHT)).casefold()
        if word not in _SILENT:
            word = _SAME.get(word, word)
            key = word.removesuffix("'s").removesuffix("s") or word
            found.append(Token(key, match[0], match.start(), match.end()))
    return found
