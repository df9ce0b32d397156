"""What Belle does, each with its reason."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sundown.core.names import capital, counted, listed
from sundown.games.colt_express.rules import cards, pieces
from sundown.games.colt_express.rules.pieces import Bandit
from sundown.games.colt_express.show import events
from sundown.games.colt_express.show import names as words
from sundown.games.colt_express.show.events import by, path

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist

WHY_THIS_LOOT = {
    pieces.JEWEL: "jewels come first",
    pieces.STRONGBOX: "there is no jewel, and a strongbox comes before a purse",
    pieces.PURSE: "there is no jewel and no strongbox",
}


def _nothing(s: Heist, belle: Bandit, card: int, rule: str, text: str, why: str) -> None:
    s.emit("nothing", rule, text, {**by(s, belle, why), "card": cards.CARD_WORDS[card]})


def cancelled(s: Heist, belle: Bandit, card: int) -> None:
    cost = s.setup.bullets_to_cancel
    why = f"she had {counted(s.belle_bullets + cost, 'bullet')}, and discards {cost}"
    data = {**by(s, belle, why), "card": cards.CARD_WORDS[card]}
    s.emit("cancel", "BE-36", f"Belle's {words.CARD_TITLES[card]} is cancelled.", data)


def moved(s: Heist, belle: Bandit, was: int, ahead: int, behind: int) -> None:
    rule = "BE-19"
    if was >> 1 in (0, s.setup.caboose):
        rule, why = "BE-21", f"it is the only way out of {words.car_name(s.setup, was >> 1)}"
    elif ahead == behind:
        why = f"as many jewels ahead as behind, {ahead} against {behind}: a tie sends her forward"
    else:
        side = "ahead" if ahead > behind else "behind"
        why = f"more jewels {side}: {max(ahead, behind)} against {min(ahead, behind)}"
    text = f"Belle moves {words.way(was, belle.spot)} to {words.spot_name(s.setup, belle.spot)}."
    s.emit("move", rule, text, {**by(s, belle, why), **path(was, belle.spot)})


def robbed(s: Heist, belle: Bandit, kind: int) -> None:
    if kind == pieces.NOBODY:
        _nothing(s, belle, cards.ROB, "BE-23", "Belle takes nothing.", "no loot lies where she is")
    else:
        events.robbed(s, belle, kind, 0, "BE-23", WHY_THIS_LOOT[kind])


def _victims(s: Heist, group: int, marshal: bool) -> list[str]:
    return [*map(words.name, words.members(s, group)), *(["the Marshal"] if marshal else [])]


def punched(s: Heist, belle: Bandit, group: int, marshal: bool) -> None:
    if not group and not marshal:
        _nothing(s, belle, cards.PUNCH, "BE-24", "Belle punches the air.", "nobody is with her")
        return
    why = f"she hits everyone who is with her{', even the Marshal' if marshal else ''}"
    targets = [bandit.number for bandit in words.members(s, group)]
    text = f"Belle punches {listed(_victims(s, group, marshal))}."
    data = {**by(s, belle, why), "targets": targets, "marshal": marshal}
    s.emit("punch", "BE-42" if marshal else "BE-24", text, data)


def dropped(s: Heist, victim: Bandit, kind: int, value: int) -> None:
    events.dropped(s, victim, kind, value, "BE-25", WHY_THIS_LOOT[kind])


def sent_flying(s: Heist, belle: Bandit, group: int, marshal: bool, way: int) -> None:
    victims, spot = _victims(s, group, marshal), belle.spot + 2 * way
    rule, why = "BE-26", "her victims go one car rearward"
    if way < 0:
        rule, why = "BE-27", "there is no car behind the caboose"
    text = f"{listed(victims)} {'are' if victims[1:] else 'is'} sent flying to"
    text = f"{capital(text)} {words.spot_name(s.setup, spot)}."
    moves = [{"bandit": b.number, **path(belle.spot, spot)} for b in words.members(s, group)]
    s.emit("knock", "BE-43" if marshal else rule, text, {"moves": moves, "why": why})


def charmed(s: Heist, belle: Bandit, before: list[int]) -> None:
    drawn = [bandit for bandit in s.bandits if bandit.spot != before[bandit.number]]
    if not drawn:
        _nothing(s, belle, cards.CHARM, "BE-32", "Belle's Charm moves nobody.", "all are with her")
        return
    steps = listed(f"{words.name(b)} to {words.spot_name(s.setup, b.spot)}" for b in drawn)
    moves = [{"bandit": b.number, **path(before[b.number], b.spot)} for b in drawn]
    same_car = all(before[bandit.number] >> 1 == belle.spot >> 1 for bandit in drawn)
    data = {**by(s, belle, "every bandit takes one step toward her"), "moves": moves}
    s.emit("charm", "BE-30" if same_car else "BE-31", f"Belle's Charm draws {steps}.", data)


def stole(s: Heist, belle: Bandit, victim: Bandit) -> None:
    why = "everyone who is with her hands over a jewel"
    events.snatched(s, belle, victim, pieces.JEWEL, 0, "BE-29", why)


def stole_nothing(s: Heist, belle: Bandit, company: int) -> None:
    why = "nobody with her has a jewel" if company else "nobody is with her"
    _nothing(s, belle, cards.THEFT, "BE-29", "Belle steals nothing.", why)
