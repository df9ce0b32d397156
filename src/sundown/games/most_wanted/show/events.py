"""What happened, in words and data. The rules call these only while the game is watched."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sundown.core.bits import members
from sundown.core.data import Json
from sundown.core.names import capital, counted, listed
from sundown.games.most_wanted.rules.actions import FIGHT, LABOR, LAST_CALL, REST, TIE_BREAK
from sundown.games.most_wanted.rules.hands import COLOURS
from sundown.games.most_wanted.show import result as scoring
from sundown.games.most_wanted.show.names import (
    card_names,
    hand_name,
    ranks_of,
    spoken,
    telling_order,
)
from sundown.games.most_wanted.show.view import name_of, names_of, tile_name

if TYPE_CHECKING:
    from sundown.games.most_wanted.rules.state import Town


def dealt(town: Town) -> None:
    text = f"Each outlaw is dealt {counted(town.setup.hand, 'card')}."
    town.emit("deal", "MW-7", text, secrets=_hands(town, town.everyone()))


def opening_duel(town: Town) -> None:
    town.emit("opening-duel", "MW-8", "Everyone plays one card to see who starts.")


def starts(town: Town, seat: int) -> None:
    town.emit("starts", "MW-9", f"{name_of(town, seat)} goes first.", {"seat": seat})


def turn_began(town: Town) -> None:
    town.emit("turn", "MW-13", f"It is {name_of(town, town.actor)}'s turn.", {"seat": town.actor})


def missed_turn(town: Town) -> None:
    _by_actor(town, "missed", "MW-68", "misses this turn.")


def chose(town: Town) -> None:
    setup = town.setup
    if town.tile == REST and setup.saloon:
        rule, deed = "MW-56", "walks into the Saloon."
    elif town.tile == REST:
        rule, deed = "MW-55", "goes to Church."
    elif town.tile == LABOR:
        rule, deed = "MW-66" if setup.dishonest else "MW-59", "looks for work."
    else:
        rule, deed = "MW-64" if setup.shootout else "MW-60", "is spoiling for a fight."
    _by_actor(town, "choose", rule, deed)


def declared(town: Town) -> None:
    terms = f"{counted(town.size, 'card')} for {counted(town.stake, 'point')}"
    _by_actor(town, "declare", "MW-41", f"holds up the {tile_name(town, town.tile)}: {terms}.")


def sheriff_drew(town: Town) -> None:
    cards = counted(len(town.outlaws[town.players].hand), "card")
    why = "With two players he contests every robbery."
    town.emit("sheriff", "MW-73", f"The Sheriff rides out with {cards}.", {"why": why})


def answered(town: Town, first: bool, before: int) -> None:
    now = town.entrants & town.rivals()
    joined, left = now & ~before, before & ~now
    parts = []
    if joined:
        parts.append(f"{_doing(town, joined, 'joins', 'join')} in.")
    if left:
        parts.append(f"{_doing(town, left, 'backs', 'back')} out.")
    if not parts:
        parts.append("Nobody joins in." if first else "Nobody budges.")
    if town.phase == LAST_CALL:
        parts.append("Last call!")
    data = {"joined": members(joined), "left": members(left)}
    town.emit("answers", "MW-46" if first else "MW-47", " ".join(parts), data)


def called_out(town: Town) -> None:
    targets = town.entrants & town.rivals()
    fight = f"a {town.size}-card {tile_name(town, FIGHT)}"
    rule = "MW-64" if town.setup.shootout else "MW-60"
    deed = f"calls out {names_of(town, targets)} to {fight}."
    _by_actor(town, "fight", rule, deed, targets=members(targets))


def revealed(town: Town, shown: int, size: int, crossed: bool) -> None:
    """The cards, and then the verdict on them."""
    tie_break = town.phase == TIE_BREAK
    cards = {seat: telling_order(town.outlaws[seat].played[-size:]) for seat in members(shown)}
    data: Json = {
        "hands": [
            {"seat": seat, "cards": card_names(hand), "name": hand_name(hand)}
            for seat, hand in cards.items()
        ],
        "tie_break": tie_break,
    }
    parts = [f"{name_of(town, seat)} {ranks_of(hand)}" for seat, hand in cards.items()]
    text = "The tie-break cards turn over." if tie_break else "Showdown! The cards turn over."
    why = {}
    if town.players in cards:
        why["why"] = (
            "The Sheriff plays the deck's top card."
            if tie_break
            else "The Sheriff plays his best ordinary hand."
        )
    rule = "MW-36" if tie_break else "MW-48"
    town.emit("reveal", rule, text, data | why, _hands(town, shown))
    # Told apart, so that the caption does not give the cards away while they turn.
    town.emit("shown", rule, f"Shown: {'; '.join(parts)}.")

    best = members(town.contenders)
    who, hand = names_of(town, town.contenders), hand_name(cards[best[0]])
    if crossed:
        kind, rule = "double-cross", "MW-33"
        aces = hand_name([32] * size)
        text = (
            f"Double Crosser! {_doing(town, town.contenders, 'beats', 'beat')} {aces} with {hand}"
        )
        text += ", and they tie." if len(best) > 1 else "."
    elif len(best) > 1:
        kind, rule, text = "tie", "MW-36", f"{who} tie with {hand}: one more card each."
    elif len(cards) == 1:
        kind, rule, text = "verdict", "MW-45", f"{who} is unopposed."
    elif best == [town.players]:
        kind, rule, text = "verdict", "MW-78", f"{who} wins with {hand}, so nobody scores."
    else:
        kind, rule, text = "verdict", "MW-29", f"{who} wins with {hand}."
    town.emit(kind, rule, capital(text), data | {"best": best})


def ran_dry(town: Town, winner: int) -> None:
    text = f"No cards are left to break the tie, so {name_of(town, winner)} wins it."
    town.emit("dry", "MW-79" if winner == town.players else "MW-40", text, {"best": [winner]})


def paid(town: Town, seat: int, due: int, bags: int, back: int) -> None:
    bail = town.tile != REST
    what = "in bail" if bail else "at the door"
    if not due:
        rule, deed = "MW-22", "owes no bail."
    elif bags == due:
        rule, deed = "MW-21" if bail else "MW-56", f"pays {counted(bags, 'bag')} {what}."
    else:
        fall = f"falls back {counted(back, 'space')}" if back else "cannot fall back"
        rule, deed = "MW-24", f"owes {counted(due, 'bag')} {what}, has {bags or 'none'} and {fall}."
    data = {"seat": seat, "bags": bags, "back": back}
    town.emit("bail" if bail else "pay", rule, f"{name_of(town, seat)} {deed}", data)


def scored(town: Town, seat: int, points: int) -> None:
    rule = "MW-44" if town.tile != FIGHT else "MW-64" if town.setup.shootout else "MW-62"
    deed = f"scores {points} and rides to space {town.outlaws[seat].space}."
    if not points:
        rule, deed = "MW-63", "scores nothing, as the loser owed no bail."
    town.emit("score", rule, f"{name_of(town, seat)} {deed}", {"seat": seat, "points": points})


def discarded(town: Town, cards: list[int]) -> None:
    deed = f"discards {ranks_of(cards, ', ') or 'nothing'}."
    _by_actor(town, "discard", "MW-57", deed, with_hand=True, cards=card_names(cards))


def rested(town: Town, count: int) -> None:
    rule = "MW-56" if town.setup.saloon else "MW-55"
    deed = f"draws {counted(count, 'card') if count else 'nothing'}."
    _by_actor(town, "draw", rule, deed, with_hand=True, count=count)


def worked(town: Town) -> None:
    cards = town.outlaws[town.actor].played
    shown = counted(len(cards), f"{COLOURS[cards[0] & 3]} card")
    deed = f"shows {shown} and earns {counted(town.stake, 'bag')}."
    _by_actor(town, "work", "MW-59", deed, with_hand=True, cards=card_names(cards), bags=town.stake)


def claimed(town: Town) -> None:
    cards, bags = counted(town.size, "card"), counted(town.stake, "bag")
    _by_actor(town, "claim", "MW-66", f"lays {cards} face down for {bags}: all one colour, honest.")


def claim_settled(town: Town, challengers: int, honest: bool, share: int) -> None:
    cards = town.outlaws[town.actor].played
    actor, bags = name_of(town, town.actor), counted(share, "bag")
    if not challengers:
        truth = "It was true" if honest else "It was a bluff"
        rule, text = "MW-67", f"Nobody challenges, and {actor} takes {bags}. {truth}"
    elif honest:
        doubters = names_of(town, challengers)
        rule, text = (
            "MW-68",
            f"{actor} told the truth and takes {bags}. {doubters} will miss a turn",
        )
    else:
        rule, text = "MW-69", f"{actor} is caught lying, and shares the stake at {bags} each"
    data = {
        "seat": town.actor,
        "cards": card_names(cards),
        "challengers": members(challengers),
        "honest": honest,
        "bags": share,
    }
    town.emit("expose", rule, f"{text}.", data, _hands(town, 1 << town.actor))
    if not honest:
        caught = f" {names_of(town, challengers)} challenged." if challengers else ""
        town.emit("shown", rule, f"The cards: {listed(spoken(card) for card in cards)}.{caught}")


def refilled(town: Town, seats: int) -> None:
    text = f"{_doing(town, seats, 'draws', 'draw')} up to {town.setup.hand}."
    town.emit("refill", "MW-16", text, {"seats": members(seats)}, _hands(town, seats))


def reshuffled(town: Town) -> None:
    flips = [robbery for robbery in town.setup.robberies if robbery.flips_at == town.reshuffles]
    text = "The discards are shuffled into a new deck."
    text += "".join(f" The {robbery.name} now pays {robbery.flipped}." for robbery in flips)
    data = {"flipped": [robbery.name for robbery in flips]}
    town.emit("reshuffle", "MW-51" if flips else "MW-50", text, data)


def ended(town: Town) -> None:
    result = scoring.result(town)
    rule = "MW-18" if result.reason == scoring.MOST_WANTED else "MW-82"
    town.emit("end", rule, result.text, {"winners": result.winners})


def _by_actor(
    town: Town, kind: str, rule: str, deed: str, *, with_hand: bool = False, **data: object
) -> None:
    text = f"{name_of(town, town.actor)} {deed}"
    secrets = _hands(town, 1 << town.actor) if with_hand else None
    town.emit(kind, rule, text, {"seat": town.actor, **data}, secrets)


def _doing(town: Town, seats: int, one: str, many: str) -> str:
    return f"{names_of(town, seats)} {many if seats & (seats - 1) else one}"


def _hands(town: Town, seats: int) -> dict[int, Json]:
    """Tells each of these seats its own hand."""
    players = members(seats & town.everyone())
    return {seat: {"hand": card_names(town.outlaws[seat].hand)} for seat in players}
