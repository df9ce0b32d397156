"""People and the devices that they play on. A function that raises has changed nothing."""

from collections.abc import Sequence

from sundown.tables.errors import Conflict, Forbidden, Unauthorized
from sundown.tables.party import Party, require_host, require_member
from sundown.tables.tokens import Asker, derived_token, hashed

# It stands in where the others go on without somebody. A newcomer's seat should not get better.
STAND_IN_BOT = "easy"


def gather(party: Party, tokens: Sequence[str]) -> list[int | None]:
    """These people are on one device, which is the first one's. Returns their ids, None if gone."""
    people = [party.seating.people.get(hashed(token)) for token in tokens]
    here = [person for person in people if person]
    for person in here:
        person.shared = person is not here[0]
    party.reseat()
    return [person.id if person else None for person in people]


def move(party: Party, token: str, retry_key: str) -> str:
    """Give a person a new token for another device. The old one ends."""
    seating, new = party.seating, derived_token(token, retry_key)
    if hashed(new) not in seating.people:
        if hashed(token) not in seating.people:
            raise Unauthorized("that link has been used: ask for a new one where the seat is now")
        seating.rekey(hashed(token), hashed(new))
        party.reseat()
    return new


def make_host(party: Party, asker: Asker, person: int) -> None:
    """Let a person's own token run the table, on whichever device it is."""
    require_host(asker)
    party.seating.people[party.seating.key_of(person)].host = True


def say_ready(party: Party, asker: Asker, round: int, ready: bool) -> None:
    """From now on each game waits for this person's word. A late word changes nothing."""
    require_member(asker)
    person = party.seating.people.get(asker.key or "")
    if person is None:
        raise Forbidden("only a person can be ready: send the token that came with the seat")
    if round > party.round:
        raise Conflict(f"there is no round {round} yet")
    if round == party.round:
        person.ready = round if ready else round - 1


def go_on_without(party: Party, asker: Asker, awaited: Sequence[int]) -> None:
    """Stop waiting for these seats: in real time a bot stands in, and otherwise the clock runs."""
    require_member(asker)
    for seat in awaited:
        place = party.seating.place(seat)
        if place.key and place.key != asker.key:
            if party.info.live:
                place.bot = STAND_IN_BOT
                party.note_aid("stand-in", seat)
            else:
                party.seating.people[place.key].ready = party.round
