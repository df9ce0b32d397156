"""`Party`: who may do what at a table. It does no I/O and reads no clock.

A method that raises has changed nothing.
"""

import json
from dataclasses import asdict, replace
from typing import Literal, Self

from sundown.core.data import Json
from sundown.core.errors import OptionError, SundownError
from sundown.core.resignation import as_notes, outcome, resigned_in
from sundown.core.rng import secret_seed
from sundown.core.state import Observation
from sundown.deals import daily
from sundown.tables.chat import Chat
from sundown.tables.errors import Conflict, Forbidden, LimitReached, Unauthorized
from sundown.tables.match import Match, whole_record
from sundown.tables.notices import Notices
from sundown.tables.rows import RoundRow, Stored, Unsaved
from sundown.tables.seating import Place, Seating
from sundown.tables.setup import Setup, checked_player
from sundown.tables.tokens import Asker, hashed, new_token

MOST_ROUNDS = 1000
FILL_IN_BOT = "medium"


class Party:
    """The people at one table, and the game that they are setting up or playing.

    Attributes:
        round: Counts the table's games, from 1.
        match: None in the lobby.
        held_by: The name of whoever has asked for a pause; empty if nobody has.
        undos: How often this game's only person has taken a move back.
        aids: The seats that have had a `hint`, a free `undo` or a `stand-in` in this game.
        bot_seeds: By seat. They are drawn apart from the game's seed, and tell nothing of it.
    """

    def __init__(self, setup: Setup, seating: Seating, round: int = 1) -> None:
        self.setup = setup
        self.info = setup.info
        self.seating = seating
        self.round = round
        self.match: Match | None = None
        self.held_by = ""
        self.undos = 0
        self.aids: dict[str, list[int]] = {}
        self.bot_seeds: list[str] = []
        self.unsaved = Unsaved()
        self.chat = Chat(self.unsaved)
        self.notices = Notices(self.unsaved)

    @classmethod
    def gather(cls, setup: Setup, bots: list[str | None]) -> Self:
        """A new table's party."""
        party = cls(setup, Seating([], {}))
        party._open_lobby(setup, bots)
        return party

    @classmethod
    def restore(cls, stored: Stored) -> Self:
        """The party as it was saved. It plays the game again, so call it off the event loop."""
        data = json.loads(stored.table.party)
        setup = Setup(**json.loads(stored.round.setup))
        party = cls(setup, Seating.from_data(data), stored.round.round)
        party.undos, party.bot_seeds = data["undos"], data["bot_seeds"]
        party.aids = data.get("aids", {})
        party.held_by = data.get("held_by", "Somebody" if data["held"] else "")
        party.chat = Chat(party.unsaved, stored.extras.get("chat"))
        party.notices = Notices(party.unsaved, stored.extras.get("notices"))
        if stored.round.record is not None:
            record = whole_record(stored.round.record, stored.moves)
            state, prompts, resigned = record.replay(), dict(data["prompts"]), resigned_in(record)
            party.match = Match(state, party.round, party.unsaved, prompts, stored.moves, resigned)
            if party.match.prompts != prompts or state.move_count != data["moves"]:
                raise ValueError("the stored moves do not lead to the stored prompts")
        return party

    def data(self) -> Json:
        """What `restore` needs beside the rows, and what a list of tables shows."""
        result = self.match and outcome(self.match.state, self.match.resigned)
        return {
            **self.seating.data(),
            "game": self.setup.game,
            "stage": self.stage,
            "held": self.held,
            "held_by": self.held_by,
            "undos": self.undos,
            "aids": self.aids,
            "bot_seeds": self.bot_seeds,
            "prompts": list(self.match.prompts.items()) if self.match else [],
            "moves": self.match.state.move_count if self.match else 0,
            "winners": result.winners if result else None,
            "resigned": list(self.match.resigned) if self.match else [],
        }

    @property
    def stage(self) -> Literal["lobby", "playing", "over"]:
        return "lobby" if self.match is None else "playing" if self.match.prompts else "over"

    @property
    def alone(self) -> bool:
        """One person plays against bots, so undo is free."""
        return len(self.seating.seated) == 1

    @property
    def held(self) -> bool:
        return bool(self.held_by)

    @property
    def daily_bot(self) -> int | None:
        """In a daily deal, the seat whose bot must move before anyone else does."""
        if self.setup.daily and self.match and not self.info.live:
            return daily(self.setup.daily).bot_to_move(self.match.state)
        return None

    def note_aid(self, aid: str, seat: int) -> None:
        self.aids[aid] = sorted({*self.aids.get(aid, ()), seat})

    def is_ready(self, key: str) -> bool:
        return self.seating.people[key].ready in (None, self.round)

    def bots_to_move(self) -> dict[int, str]:
        """The bot of each actor that a bot plays."""
        actors = list(self.match.prompts) if self.match else []
        if (first := self.daily_bot) is not None:
            actors = [first]
        return {seat: bot for seat in actors if (bot := self.seating.places[seat].bot)}

    # The lobby

    def join(
        self,
        name: str,
        seat: int | None = None,
        shared: bool = False,
        ready: bool = True,
        token: str | None = None,
    ) -> tuple[int | None, str]:
        """Seat a newcomer. Returns the seat and the token. A known token changes nothing."""
        token = token or new_token()
        key, people = hashed(token), self.seating.people
        if key in people:
            return self.seating.seat_of(key), token
        if any(person.first_key == key for person in people.values()):
            raise Conflict("that seat has since moved to another device")
        if shared:
            self._require_sharing()
        seat = self.seating.join(key, name, seat, shared)
        people[key].ready = None if ready else 0
        self._start_if_full()
        return seat, token

    def rename(self, asker: Asker, seat: int, name: str) -> None:
        self.seating.rename(self._person_in(asker, seat), name)

    def leave(self, asker: Asker, seat: int) -> None:
        key = self._person_in(asker, seat)
        self._require_lobby("hand the seat to a bot instead")
        self.seating.leave(key)
        self.reseat()

    def remove(self, asker: Asker, person: int) -> None:
        """`leave`, which those on the bench may do at any time."""
        require_member(asker)
        key = self.seating.key_of(person)
        if (seat := self.seating.seat_of(key)) is not None:
            self.leave(asker, seat)
            return
        if key != asker.key:
            require_host(asker)
        self.seating.leave(key)

    def seat_person(self, asker: Asker, person: int, seat: int) -> None:
        """Give a seat to somebody from the bench. Whoever had it sits out."""
        require_host(asker)
        self._require_lobby("seats change between games")
        key, place = self.seating.key_of(person), self.seating.place(seat)
        if self.seating.seat_of(key) not in (None, seat):
            raise Conflict("that person has a seat already: swap the seats instead")
        if self.seating.people[key].shared:
            self._require_sharing()
        place.key, place.bot = key, None
        self.reseat()

    def reseat(self) -> None:
        """In the lobby, give open seats to those on the bench who can play."""
        if self.match is None:
            self._arrange(self.seating.bots)

    def swap(self, asker: Asker, seat: int, other: int) -> None:
        require_host(asker)
        self._require_lobby("seats change between games")
        first, second = self.seating.place(seat), self.seating.place(other)
        self.seating.places[seat], self.seating.places[other] = second, first
        roles = self._roles()
        roles[seat], roles[other] = roles[other], roles[seat]
        self._set_roles(roles)

    def choose_role(self, asker: Asker, seat: int, role: str | None) -> None:
        """Ask for a name from the game's cast, or with None leave it to the deal."""
        self.seating.place(seat)
        if not asker.host:
            self._person_in(asker, seat)
        self._require_lobby("roles are chosen before it")
        roles = self._roles()
        roles[seat] = role
        self._set_roles(roles)

    def set_player(self, asker: Asker, seat: int, player: str) -> None:
        """In the lobby, say who is to have a seat. In play, let a bot stand in, or stop it."""
        bot = checked_player(player)
        if self.match is not None:
            self._person_in(asker, seat)
            if bot is None and seat in self.match.resigned:
                raise Conflict("that player has resigned, so a bot plays the seat to the end")
            self.seating.place(seat).bot = bot
            if bot and self.stage == "playing":
                self.note_aid("stand-in", seat)
            return
        require_host(asker)
        self.seating.place(seat)
        bots = self.seating.bots
        bots[seat] = bot
        self._arrange(bots)

    def start(self, asker: Asker, player: str | None = None) -> None:
        """Start with whoever has come. Open seats go to a bot, or go, as far as the game allows."""
        require_host(asker)
        if self.stage == "playing":
            return
        self._require_lobby("ask for a rematch, or choose another game")
        bot = FILL_IN_BOT if player is None else checked_player(player)
        if bot is None:
            raise OptionError("name a bot for the open seats, such as 'medium'")
        open_seats = self.seating.open_seats
        total = len(self.seating.places)
        counts = range(total - len(open_seats) if player is None else total, total)
        players = next(filter(self._can_be_played_by, counts), total)
        self.setup.build(players)
        roles = self._roles()
        for seat in reversed(open_seats):
            if len(self.seating.places) > players:
                del self.seating.places[seat], roles[seat]
            else:
                self.seating.places[seat] = Place(bot=bot)
        self.setup = replace(self.setup, roles=roles)
        self._start()

    # From one game to the next

    def set_up(self, asker: Asker, setup: Setup, bots: list[str | None], abandon: bool) -> None:
        """Change the lobby, or move everyone on to another game."""
        require_host(asker)
        if self.stage == "playing" and not abandon:
            raise Conflict("a game is in progress: finish it, or send abandon to leave it")
        if self.match is not None:
            self._next_round()
        self._open_lobby(setup, bots)

    def rematch(self, asker: Asker, round: int, swap: bool = False) -> None:
        """Play the same again, with `swap` one seat further on. Asking twice starts one game."""
        require_member(asker)
        if round < self.round:
            return
        if round > self.round or self.stage != "over":
            raise Conflict("a rematch can start only when the game is over")
        self.setup.build(len(self.seating.places))
        self._next_round()
        for place in self.seating.places:
            if place.key is not None and place.key == asker.key:
                place.bot = None
                if (person := self.seating.people[place.key]).ready is not None:
                    person.ready = self.round
        if swap:
            places, roles = self.seating.places, self._roles()
            places.insert(0, places.pop())
            self._set_roles([roles[-1], *roles[:-1]])
        self._start()

    # Play

    def person_asking(self, asker: Asker) -> str:
        """The key of somebody who has joined, with a seat or on the bench."""
        if asker.key is None or asker.key not in self.seating.people:
            refusal = Forbidden if asker.host else Unauthorized
            raise refusal("only a player can do that: send the token that came with the seat")
        return asker.key

    def playing_as(self, asker: Asker) -> tuple[Match, int]:
        """The match, and the asker's seat in it."""
        if asker.key is None:
            refusal = Forbidden if asker.host else Unauthorized
            raise refusal("only a seat can do that: send the token that came with the seat")
        seat = self.seating.seat_of(asker.key)
        if seat is None:
            raise Forbidden("you have no seat in this game")
        if self.match is None:
            raise Conflict("the game has not started yet")
        return self.match, seat

    def resign(self, asker: Asker, round: int | None = None) -> None:
        """Give the game up. Asking twice changes nothing."""
        match, seat = self.playing_as(asker)
        if round not in (None, self.round):
            raise Conflict(f"round {round} is not the game in progress")
        if seat in match.resigned:
            return
        if self.stage == "over":
            raise Conflict("it is too late to resign: the game is over")
        match.resign(seat)
        if match.prompts:
            place = self.seating.places[seat]
            place.bot = place.bot or FILL_IN_BOT
            self.note_aid("stand-in", seat)
        self._note_round()

    def take_back(self, asker: Asker, prompt: str) -> None:
        match, seat = self.playing_as(asker)
        if self.info.live:
            raise Conflict(f"{self.info.title} is played in real time, so no move is taken back")
        shown = match.state.event_count(seat)
        if match.take_back(seat, prompt, free=self.alone) and self.alone:
            self.undos += 1
            if match.state.event_count(seat) < shown:  # To cancel half a choice is no aid.
                self.note_aid("undo", seat)

    def ways_back(self, seat: int | None) -> Json:
        """An answer's `back` and `undo`: the last step, and the last choice, if either may go."""
        match = self.match
        if match is None or seat is None or self.info.live or self.seating.places[seat].bot:
            return {"back": None, "undo": None}
        free = self.alone
        if not (free or match.has_recent_move(seat)):
            return {"back": None, "undo": None}
        # A bot's move would settle the matter before the button could be pressed.
        if not free and seat not in match.prompts and self.bots_to_move():
            return {"back": None, "undo": None}
        back = match.last_to_take_back(seat, free=free)
        return {"back": back, "undo": back and match.choice_to_take_back(seat, free=free)}

    def allow_hints(self, asker: Asker, allowed: bool) -> None:
        require_host(asker)
        self.setup = replace(self.setup, hints=allowed)
        self._note_round()

    def observe_for_hint(self, asker: Asker, prompt: str) -> Observation:
        match, seat = self.playing_as(asker)
        if self.info.live:
            raise Conflict(f"{self.info.title} is played in real time, so it has no hints")
        if not self.setup.hints:
            raise Forbidden("the host has turned hints off at this table")
        if match.prompts.get(seat) != prompt:
            raise Conflict("that prompt is not open to this seat: read the table again")
        self.note_aid("hint", seat)
        return match.state.observe(seat)

    def hold(self, asker: Asker, held: bool) -> None:
        require_member(asker)
        if self.stage != "playing":
            raise Conflict("no game is in progress")
        person = self.seating.people.get(asker.key or "")
        self.held_by = (self.held_by or (person.name if person else "The host")) if held else ""

    def take_unsaved(self) -> Unsaved:
        """The rows to write. The move that ends a game also stores its result."""
        if self.unsaved.moves and self.stage == "over":
            self._note_round()
        return self.unsaved.take()

    def _open_lobby(self, setup: Setup, bots: list[str | None]) -> None:
        self.setup, self.info = setup, setup.info
        self._note_round()
        self._arrange(bots)

    def _arrange(self, bots: list[str | None]) -> None:
        self.seating.arrange(bots, sharing=not self.info.live)
        self._start_if_full()

    def _roles(self) -> list[str | None]:
        asked = self.setup.roles
        return [*asked, *[None] * (len(self.seating.places) - len(asked))]

    def _set_roles(self, roles: list[str | None]) -> None:
        self.setup = self.setup.with_roles(roles, len(roles))
        self._note_round()

    def _start_if_full(self) -> None:
        if self.setup.auto_start and not self.seating.open_seats:
            self._start()

    def _start(self) -> None:
        players = len(self.seating.places)
        self.match = Match(self.setup.deal(players), self.round, self.unsaved)
        self.match.adopt_past()
        self.bot_seeds = [str(secret_seed()) for _ in range(players)]
        self._note_round()

    def _next_round(self) -> None:
        if self.round >= MOST_ROUNDS:
            raise LimitReached(f"a table holds at most {MOST_ROUNDS} games: start another")
        self._note_round()
        for seat in self.match.resigned if self.match else ():
            self.seating.places[seat].bot = None
        self.round += 1
        self.setup, self.aids = replace(self.setup, daily=None), {}
        self.match, self.held_by, self.undos = None, "", 0

    def _note_round(self) -> None:
        head = None
        if self.match is not None:
            notes: Json = {
                "names": self.seating.names,
                **({"undos": self.undos} if self.undos else {}),
            }
            if self.aids:
                notes["aids"] = self.aids
            if self.setup.start:
                notes["practice"] = True
            if timeouts := self.match.clocks_moves():
                notes["timeouts"] = timeouts
            notes |= as_notes(self.match.resigned)
            head = replace(self.match.state.record(), moves=[], notes=notes).dumps()
        self.unsaved.rounds[self.round] = RoundRow(self.round, json.dumps(asdict(self.setup)), head)

    def _can_be_played_by(self, players: int) -> bool:
        try:
            self.setup.build(players)
        except SundownError:
            return False
        return True

    def _require_sharing(self) -> None:
        if self.info.live:
            raise Conflict(f"{self.info.title} is played in real time: each person needs a device")

    def _require_lobby(self, advice: str) -> None:
        if self.match is not None:
            raise Conflict(f"the game has started: {advice}")

    def _person_in(self, asker: Asker, seat: int) -> str:
        """The key of a seat's person, for that person or the host."""
        require_member(asker)
        key = self.seating.place(seat).key
        if not asker.host and asker.key != key:
            raise Forbidden("only the host, or the person in that seat, can do that")
        if key is None:
            raise Conflict(f"no person sits in seat {seat}")
        return key


def require_member(asker: Asker) -> None:
    if asker.key is None and not asker.host:
        raise Unauthorized("a spectator cannot do that: send a seat's or the host's token")


def require_host(asker: Asker) -> None:
    if not asker.host:
        refusal = Unauthorized if asker.key is None else Forbidden
        raise refusal("only the host can do that: send the host's token")
