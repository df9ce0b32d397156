"""`Notices`: who has asked to be told of their turns, and which turns they have been told of."""

import json
from dataclasses import asdict, dataclass

from sundown.core.data import Json
from sundown.tables.match import Match
from sundown.tables.rows import Unsaved
from sundown.tables.seating import Seating

FORMAT = 1


@dataclass
class Listener:
    """One person who has asked.

    Attributes:
        subscription: As their browser gave it.
        waited_in: The round in which the table is waiting for them; None if it is not.
        told: Their last turn: its round, and how many moves they had made before it.
    """

    subscription: Json
    waited_in: int | None = None
    told: list[int] | None = None


class Notices:
    """It is saved with the move that changes it, so a restart repeats no notice.

    Attributes:
        listeners: By the person's key.
    """

    def __init__(self, unsaved: Unsaved, saved: str | None = None) -> None:
        known = json.loads(saved)["listeners"] if saved else {}
        self.listeners = {key: Listener(**listener) for key, listener in known.items()}
        self._unsaved = unsaved
        self._saved = self._text()
        self._newcomers: set[str] = set()

    def subscribe(self, key: str, subscription: Json) -> None:
        if key in self.listeners:
            self.listeners[key].subscription = subscription
        else:
            self.listeners[key] = Listener(subscription)
            self._newcomers.add(key)

    def unsubscribe(self, key: str) -> None:
        self.listeners.pop(key, None)
        self._note()

    def follow(self, seating: Seating, match: Match | None, round: int) -> dict[str, str]:
        """Catch up with a change before it is saved. Returns who is to be told, of which prompt."""
        if not self.listeners:
            return {}
        # A token that has ended takes its device's notices with it.
        self.listeners = {k: one for k, one in self.listeners.items() if k in seating.people}
        timed_out = {row.seat for row in self._unsaved.moves if row.timed_out}
        due = {}
        for key, listener in self.listeners.items():
            seat = seating.seat_of(key)
            if not match or seat is None or seat not in match.prompts or seating.places[seat].bot:
                listener.waited_in = None
            elif listener.waited_in != round or seat in timed_out:
                turn = [round, match.moves_of(seat)]
                # Whoever has just asked, or taken a move back, knows whose turn it is.
                knows = key in self._newcomers or any(r.seat == seat for r in self._unsaved.undone)
                if turn != listener.told and not knows:
                    due[key] = match.prompts[seat]
                listener.waited_in, listener.told = round, turn
        self._newcomers.clear()
        self._note()
        return due

    def _note(self) -> None:
        if (text := self._text()) != self._saved:
            self._unsaved.extras["notices"] = self._saved = text

    def _text(self) -> str:
        listeners = {key: asdict(listener) for key, listener in self.listeners.items()}
        return json.dumps({"format": FORMAT, "listeners": listeners})
