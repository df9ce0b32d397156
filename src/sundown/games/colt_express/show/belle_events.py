"""What Belle does, each with its reason."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sundown.core.bits import members
from sundown.core.names import capital, counted, listed
from sundown.games.colt_express.rules import cards, pieces, spots
from sundown.games.colt_express.rules.pieces import Bandit
from sundown.games.colt_express.show import events, names, schema
from sundown.games.colt_express.show.events import by, journey, path

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist

WHY_THIS_LOOT = {
    pieces.JEWEL: "jewels come first",
    pieces.STRONGBOX: "there is no jewel, and a strongbox comes before a purse",
    pieces.PURSE: "there is no jewel and no strongbox",
}


def _nothing(s: Heist, belle: Bandit, card: int, rule: str, text: str, why: str) -> None:
    events.wasted(s, "nothing", belle, card, rule, text, why)


def cancelled(s: Heist, belle: Bandit, card: int) -> None:
    cost = s.setup.bullets_to_cancel
    why = f"she had {counted(s.belle_bullets + cost, 'bullet')}, and discards {cost}"
    text = f"Belle's {names.CARD_TITLES[card]} is cancelled."
    events.wasted(s, "cancel", belle, card, "BE-36", text, why)


def moved(s: Heist, belle: Bandit, was: int, ahead: int, behind: int) -> None:
    rule = "BE-19"
    if spots.car_of(was) in (spots.LOCOMOTIVE, s.setup.caboose):
        rule, why = (
            "BE-21",
            f"it is the only way out of {names.car_name(s.setup, spots.car_of(was))}",
        )
    elif ahead == behind:
        why = f"as many jewels ahead as behind, {ahead} against {behind}: a tie sends her forward"
    else:
        side = "ahead" if ahead > behind else "behind"
        why = f"more jewels {side}: {max(ahead, behind)} against {min(ahead, behind)}"
    text = f"Belle moves {names.way(was, belle.spot)} to {names.spot_name(s.setup, belle.spot)}."
    doer, walk = by(s, belle, why), path(was, belle.spot)
    s.announce(schema.Moved(kind="move", rule=rule, text=text, **doer, **walk))


def robbed(s: Heist, belle: Bandit, kind: int) -> None:
    if kind == pieces.NOBODY:
        _nothing(s, belle, cards.ROB, "BE-23", "Belle takes nothing.", "no loot lies where she is")
    else:
        events.robbed(s, belle, kind, 0, "BE-23", WHY_THIS_LOOT[kind])


def _victims(s: Heist, group: int, marshal: bool) -> list[str]:
    return [*map(names.name, names.members(s, group)), *(["the Marshal"] if marshal else [])]


def punched(s: Heist, belle: Bandit, group: int, marshal: bool) -> None:
    if not group and not marshal:
        _nothing(s, belle, cards.PUNCH, "BE-24", "Belle punches the air.", "nobody is with her")
        return
    why = f"she hits everyone who is with her{', even the Marshal' if marshal else ''}"
    text = f"Belle punches {listed(_victims(s, group, marshal))}."
    rule, targets, doer = "BE-42" if marshal else "BE-24", members(group), by(s, belle, why)
    s.announce(
        schema.Punched(kind="punch", rule=rule, text=text, targets=targets, marshal=marshal, **doer)
    )


def dropped(s: Heist, victim: Bandit, kind: int, value: int) -> None:
    events.dropped(s, victim, kind, value, "BE-25", WHY_THIS_LOOT[kind])


def sent_flying(s: Heist, belle: Bandit, group: int, marshal: bool, way: int) -> None:
    victims, spot = _victims(s, group, marshal), spots.next_car(belle.spot, way)
    rule, why = "BE-26", "her victims go one car rearward"
    if way == spots.FORWARD:
        rule, why = "BE-27", "there is no car behind the caboose"
    text = f"{listed(victims)} {'are' if victims[1:] else 'is'} sent flying to"
    text = f"{capital(text)} {names.spot_name(s.setup, spot)}."
    moves = [journey(bandit, belle.spot) for bandit in names.members(s, group)]
    rule = "BE-43" if marshal else rule
    s.announce(schema.Knocked(kind="knock", rule=rule, text=text, why=why, moves=moves))


def charmed(s: Heist, belle: Bandit, before: list[int]) -> None:
    drawn = [bandit for bandit in s.bandits if bandit.spot != before[bandit.number]]
    if not drawn:
        _nothing(s, belle, cards.CHARM, "BE-32", "Belle's Charm moves nobody.", "all are with her")
        return
    steps = listed(f"{names.name(b)} to {names.spot_name(s.setup, b.spot)}" for b in drawn)
    moves = [journey(bandit, before[bandit.number]) for bandit in drawn]
    same_car = all(
        spots.car_of(before[bandit.number]) == spots.car_of(belle.spot) for bandit in drawn
    )
    rule, text = "BE-30" if same_car else "BE-31", f"Belle's Charm draws {steps}."
    doer = by(s, belle, "every bandit takes one step toward her")
    s.announce(schema.Charmed(kind="charm", rule=rule, text=text, moves=moves, **doer))


def stole(s: Heist, belle: Bandit, victim: Bandit) -> None:
    why = "everyone who is with her hands over a jewel"
    events.snatched(s, belle, victim, pieces.JEWEL, 0, "BE-29", why)


def stole_nothing(s: Heist, belle: Bandit, company: int) -> None:
    why = "nobody with her has a jewel" if company else "nobody is with her"
    _nothing(s, belle, cards.THEFT, "BE-29", "Belle steals nothing.", why)
