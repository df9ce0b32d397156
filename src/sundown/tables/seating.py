"""The people at a table, and who sits where."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Self

from sundown.core.data import Json
from sundown.core.naming import clean_name, likeness
from sundown.tables.errors import Conflict, LimitReached, NotFound

NAME_LENGTH = 48
MOST_PEOPLE = 32


@dataclass
class Person:
    """Somebody who has joined.

    Attributes:
        shared: They play on another person's device.
        id: What answers call them. It changes with their token, and is never used again.
        ready: The last round that they were ready for. None if their client never says.
        host: Their token runs the table, as the host's does.
        first_key: The key that they joined with, once they have moved to another device.
    """

    name: str
    shared: bool = False
    id: int = 0
    ready: int | None = None
    host: bool = False
    first_key: str | None = None


@dataclass
class Place:
    """One seat: open, a person's, a bot's, or a person's for whom a bot stands in."""

    key: str | None = None
    bot: str | None = None

    @property
    def is_open(self) -> bool:
        return self.key is None and self.bot is None


class Seating:
    """People are known by their key, the hash of their token. Those without a place are benched."""

    def __init__(self, places: list[Place], people: dict[str, Person], last_id: int = 0) -> None:
        self.places = places
        self.people = people
        self._last_id = last_id
        for person in people.values():
            person.id = person.id or self._new_id()  # Release 0.1.0 stored none.

    @classmethod
    def from_data(cls, data: Json) -> Self:
        people = {key: Person(*person) for key, person in data["people"].items()}
        return cls([Place(*place) for place in data["places"]], people, data.get("last_id", 0))

    def data(self) -> Json:
        return {
            "places": [[place.key, place.bot] for place in self.places],
            "people": {key: [*vars(person).values()] for key, person in self.people.items()},
            "last_id": self._last_id,
        }

    @property
    def open_seats(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place.is_open]

    @property
    def seated(self) -> list[str]:
        """The keys of the people who have a seat."""
        return [place.key for place in self.places if place.key]

    @property
    def bench(self) -> list[str]:
        seated = self.seated
        return [key for key in self.people if key not in seated]

    @property
    def names(self) -> list[str]:
        """By seat; empty for an open one."""
        return [self.people[p.key].name if p.key else p.bot or "" for p in self.places]

    @property
    def bots(self) -> list[str | None]:
        """The bot that owns each seat. One that only stands in does not count."""
        return [None if place.key else place.bot for place in self.places]

    def place(self, seat: int) -> Place:
        if not 0 <= seat < len(self.places):
            raise NotFound(f"there is no seat {seat}: seats run from 0 to {len(self.places) - 1}")
        return self.places[seat]

    def seat_of(self, key: str | None) -> int | None:
        for seat, place in enumerate(self.places):
            if key and place.key == key:
                return seat
        return None

    def key_of(self, person: int) -> str:
        for key, known in self.people.items():
            if known.id == person:
                return key
        raise NotFound("that person is no longer at this table")

    def join(self, key: str, name: str, seat: int | None, shared: bool) -> int:
        name = self._unique(clean_name(name, NAME_LENGTH))
        if not self.open_seats:
            raise Conflict("every seat at this table is taken, but you can watch")
        if seat is None:
            seat = self.open_seats[0]
        elif not self.place(seat).is_open:
            raise Conflict(f"seat {seat} is taken: choose an open one")
        if len(self.people) >= MOST_PEOPLE:
            raise LimitReached(f"a table takes at most {MOST_PEOPLE} people: start another")
        self.people[key] = Person(name, shared, self._new_id())
        self.places[seat].key = key
        return seat

    def rename(self, key: str, name: str) -> None:
        self.people[key].name = self._unique(clean_name(name, NAME_LENGTH), but=key)

    def leave(self, key: str) -> None:
        del self.people[key]
        for place in self.places:
            if place.key == key:
                place.key = None

    def rekey(self, old: str, new: str) -> None:
        """The person has moved to a device of their own."""
        person = self.people.pop(old)
        first_key = person.first_key or old
        self.people[new] = replace(person, shared=False, id=self._new_id(), first_key=first_key)
        for place in self.places:
            if place.key == old:
                place.key = new

    def arrange(self, bots: Sequence[str | None], *, sharing: bool) -> None:
        """Lay out new seats. People keep their numbers if they can, and take open seats if not."""
        welcome = [key for key, person in self.people.items() if sharing or not person.shared]
        queue = [key for key in self.seated + self.bench if key in welcome]
        old, self.places = self.places, [Place(bot=bot) for bot in bots]
        for was, place in zip(old, self.places, strict=False):
            if place.is_open and was.key in queue:
                place.key = was.key
                queue.remove(was.key)
        for seat, key in zip(self.open_seats, queue, strict=False):
            self.places[seat].key = key

    def _new_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def _unique(self, name: str, but: str | None = None) -> str:
        taken = {likeness(person.name) for key, person in self.people.items() if key != but}
        tries = (name if n == 1 else f"{name[: NAME_LENGTH - 3]} {n}" for n in count(1))
        return next(free for free in tries if likeness(free) not in taken)
