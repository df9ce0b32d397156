"""`Chat`: what people have said at a table, from one game to the next."""

import json

from sundown.core.data import Json
from sundown.core.errors import OptionError
from sundown.core.naming import likeness, tidied
from sundown.tables.rows import Unsaved

FORMAT = 1
LONGEST_TEXT = 300
MOST_LINES = 100


class Chat:
    """It is saved apart from the party, so that a move does not write it again.

    Attributes:
        lines: The latest, as answers list them. Answers hold the list, so it is never changed.
        count: How many have ever been said.
    """

    def __init__(self, unsaved: Unsaved, saved: str | None = None) -> None:
        data: Json = json.loads(saved) if saved else {"lines": [], "count": 0}
        self.lines: list[Json] = data["lines"]
        self.count: int = data["count"]
        self._unsaved = unsaved

    def say(self, seat: int | None, name: str, typed: str) -> None:
        if len(text := tidied(typed)) > LONGEST_TEXT:
            raise OptionError(f"that message is too long: the limit is {LONGEST_TEXT} characters")
        if not likeness(text):
            raise OptionError("a message needs at least one character that can be seen")
        self.lines = [*self.lines, {"seat": seat, "name": name, "text": text}][-MOST_LINES:]
        self.count += 1
        data = {"format": FORMAT, "lines": self.lines, "count": self.count}
        self._unsaved.extras["chat"] = json.dumps(data)
