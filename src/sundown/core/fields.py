"""Reads packs, positions and records field by field, and reports all their faults at once.

Keys and words match in any letter case, numbers may be in quotes, and a key that nobody asked
for is a fault. A faulty field yields a harmless value, so that reading can go on.

>>> from sundown.core.errors import PackError
>>> with reading({"Cards": "3", "sutis": []}, "the pack", PackError) as pack:
...     pack["cards"].whole(1, 9), pack["suits"].items(default=[])
Traceback (most recent call last):
sundown.core.errors.PackError: the pack: unknown key 'sutis': did you mean 'suits'? Choose...
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from sundown.core.data import as_flag, as_whole, check_depth
from sundown.core.errors import DataError, OptionError
from sundown.core.names import INVISIBLE, advice, fold, nearest, printable, quoted
from sundown.core.naming import clean_name, likeness, tidied

MAX_ITEMS = 1000
MAX_PROBLEMS = 100
LONGEST_KEY = 60

Allowed = range | Sequence[str] | type | None

# Controls, halves of a character, and what would turn round the text that follows.
_NOT_PLAIN = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


class _Stop(Exception):
    """Ends a reading that cannot usefully go on."""


class Field:
    """One value in the data, and where it stands. Without a `default`, a field is required.

    Attributes:
        allowed: What it was last read as: numbers, words or a type. A workbook's help says so.
        parts: The fields in it that were asked for, by key or by place.
    """

    def __init__(self, value: Any, path: str = "", parent: Field | None = None) -> None:
        self.value = value
        self.path = path
        self.allowed: Allowed = None
        self.parts: dict[str, Field] = {}
        self._parent = parent
        # The whole reading shares these two.
        self._problems: list[str] = parent._problems if parent else []
        self._tables: list[Field] = parent._tables if parent else []
        self._keys: dict[str, Any] | None = None

    @property
    def given(self) -> bool:
        """Whether the field is there, and not null."""
        return self.value is not None

    def fail(self, problem: str) -> None:
        """Note a fault at this field."""
        line = printable(f"{self.path}{self._entry_name()}: {problem}" if self.path else problem)
        if line not in self._problems:
            self._problems.append(line)
        if len(self._problems) >= MAX_PROBLEMS:
            raise _Stop

    def check(self) -> None:
        """Stop here if any fault was found so far. Call it before relying on what was read."""
        if self._problems:
            raise _Stop

    def finish(self) -> None:
        """`check`, once every field has been read, so that all other keys are unknown."""
        for table in self._tables:
            table._report_unknown_keys(only_near=False)
        self.check()

    def __getitem__(self, key: str) -> Field:
        """A field of this table, given or not."""
        if key not in self.parts:
            spelt = self._spellings().get(fold(key))
            value = None if spelt is None else self.value[spelt]
            step = key[:LONGEST_KEY]
            self.parts[key] = Field(value, f"{self.path}.{step}" if self.path else step, self)
        return self.parts[key]

    def has(self, key: str) -> bool:
        """Whether this table names the key, even if only as null."""
        self[key]
        return fold(key) in self._spellings()

    def entries(self, most: int = MAX_ITEMS) -> list[tuple[str, Field]]:
        """Every key and field of a table whose keys are free."""
        keys = [" ".join(str(key).split()) for key in self._spellings().values()]
        if len(keys) > most:
            self.fail(f"has {len(keys)} entries: the limit is {most}")
            raise _Stop
        return [(key, self[key]) for key in keys]

    def items(
        self, least: int = 0, most: int = MAX_ITEMS, default: list[Any] | None = None
    ) -> list[Field]:
        """The fields of a list. Paths count them from 1, as people do."""
        values = self.value if self.given else default
        if not isinstance(values, list | tuple):
            self._expected("a list")
            return []
        if not least <= len(values) <= most:
            wanted = least if least == most else f"{least} to {most}"
            self.fail(f"needs {wanted} entries, not {len(values)}")
            return []
        fields = [Field(value, f"{self.path}[{at}]", self) for at, value in enumerate(values, 1)]
        self.parts = {field.path: field for field in fields}
        return fields

    def whole(self, low: int, high: int, default: int | None = None) -> int:
        """A whole number from `low` to `high`."""
        self.allowed = range(low, high + 1)
        if not self.given and default is not None:
            return default
        number = as_whole(self.value)
        if number is None or not low <= number <= high:
            self._expected(f"a whole number from {low} to {high}")
            return low
        return number

    def flag(self, default: bool | None = None) -> bool:
        """True or false."""
        self.allowed = bool
        truth = as_flag(self.value) if self.given else default
        if truth is None:
            self._expected("true or false")
        return bool(truth)

    def text(self, default: str | None = None, longest: int = 200) -> str:
        """One line of text, without stray spaces."""
        self.allowed = str
        if not self.given and default is not None:
            return default
        if isinstance(self.value, str) and not _NOT_PLAIN.search(" ".join(self.value.split())):
            line = tidied(self.value)
            # Joiners shape emoji and many scripts. In a word of the game's own they are strays.
            if (plain := line.translate(INVISIBLE)).isascii():
                line = plain.strip()
            if len(line) <= longest:
                return line
        self._expected(f"plain text of at most {longest} characters")
        return ""

    def name(self, longest: int, typed: str | None = None) -> str:
        """A name by the rule of `naming`: this field's value, or `typed` if that is its key."""
        if typed is None:
            self.allowed = str
        value = self.value if typed is None else typed
        if not isinstance(value, str):
            self._expected(f"plain text of at most {longest} characters")
        elif _NOT_PLAIN.search(" ".join(value.split())):
            self.fail(f"a name must be plain text, but {quoted(value)} has a control character")
        elif not likeness(value):
            self.fail("must not be empty" if typed is None else "its name must not be empty")
        else:
            try:
                return clean_name(value, longest)
            except OptionError as fault:
                self.fail(str(fault))
        return ""

    def choice(self, words: Sequence[str], default: int | None = None) -> int:
        """Which of `words` this is, as an index."""
        self.allowed = words
        if not self.given and default is not None:
            return default
        number = as_whole(self.value)
        typed = self.value if number is None else str(number)
        if isinstance(typed, str):
            wanted = fold(typed)
            for index, word in enumerate(words):
                if word == typed or fold(word) == wanted:
                    return index
        found = f"cannot be {quoted(self.value)}" if self.given else "is missing"
        self._refuse(f"{found}: {advice(typed, words)}")
        return 0

    def _entry_name(self) -> str:
        """The name of the entry that holds this field, by which a person finds it in a file."""
        name = self._keys and "name" in self._keys and self.value[self._keys["name"]]
        if self._parent and isinstance(name, str) and name.strip():
            return f" ({name.strip()[:LONGEST_KEY]})"
        return self._parent._entry_name() if self._parent else ""

    def _refuse(self, problem: str) -> None:
        """`fail`, but a table that is missing or malformed is one fault, not one for each field."""
        parent = self._parent
        if parent and parent._keys is not None and not isinstance(parent.value, dict):
            parent._expected("a table of keys and values")
        else:
            self.fail(problem)

    def _expected(self, what: str) -> None:
        found = f"not {quoted(self.value)}" if self.given else "but is missing"
        self._refuse(f"must be {what}, {found}")

    def _spellings(self) -> dict[str, Any]:
        if self._keys is None:
            self._keys = {}
            if isinstance(self.value, dict):
                self._tables.append(self)
                for key in self.value:
                    if self._keys.setdefault(fold(str(key)), key) != key:
                        self.fail(f"{quoted(key)} is given twice")
            elif self.given:
                self._expected("a table of keys and values")
        return self._keys

    def _report_unknown_keys(self, *, only_near: bool) -> None:
        asked = {fold(key) for key in self.parts}
        absent = [key for key, field in self.parts.items() if not field.given]
        for folded, key in self._spellings().items():
            if folded not in asked and (not only_near or nearest(key, absent)):
                self.fail(f"unknown key {quoted(key)}: {advice(key, self.parts)}")


@contextmanager
def reading(data: object, what: str, error: type[DataError]) -> Iterator[Field]:
    """Read `data` as a table; on leaving, raise `error` with every fault that was found."""
    if not isinstance(data, dict):
        raise error(f"{what} must be a table of keys and values, not {quoted(data)}")
    check_depth(data, what, error)
    root = Field(data)
    problems = root._problems
    stopped = False
    try:
        yield root
    except _Stop:
        stopped = True
    except (LookupError, ValueError, ArithmeticError):
        # The harmless value of a faulty field may trip the code that follows it.
        if not problems:
            raise
        stopped = True
    try:
        for table in root._tables:
            # After an early stop, a key may be unasked only because its turn never came.
            table._report_unknown_keys(only_near=stopped)
    except _Stop:
        pass
    if problems:
        raise error(f"{what}: {'; '.join(problems)}", problems) from None
