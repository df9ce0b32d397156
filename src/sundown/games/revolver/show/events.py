"""What happens, in words. The rules call these only when somebody is watching."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sundown.core.data import Json
from sundown.core.names import counted, listed
from sundown.games.revolver.formats.effects import Effect, sentences
from sundown.games.revolver.rules import actions, pieces
from sundown.games.revolver.rules.pieces import BREAKOUT, GANG, LAW, NONE
from sundown.games.revolver.show import result as scoring
from sundown.games.revolver.show.names import (
    BREAKOUTS,
    ENDINGS,
    SEAT_NAMES,
    SUBJECTS,
    card_ids,
    card_name,
    card_names,
    parts_of,
    place_name,
    source_name,
    space_name,
)

if TYPE_CHECKING:
    from sundown.games.revolver.rules.state import Chase


def _hand(state: Chase, seat: int, **more: object) -> dict[int, Json]:
    """For a hand's owner: the hand as it now is, so that a board can follow it."""
    return {seat: {"hand": card_ids(state, state.side(seat).hand), **more}}


def began(state: Chase) -> None:
    text = f"The Gang makes a run for it from {place_name(state, 0)}."
    state.emit("start", "RV-4", text)


def ambushes_laid(state: Chase) -> None:
    rule = "PR-4" if parts_of(state).prison else "AM-4"
    text = "The Law lays an ambush face down at each battlefield."
    state.emit("ambushes", rule, text, {"seat": LAW})


def advanced(state: Chase) -> None:
    text = f"Round {state.round}: {place_name(state, state.field)}, {space_name(state)}."
    state.emit("advance", "RV-13", text)


def drew(state: Chase, seat: int, cards: list[int], rule: str) -> None:
    step = {"PR-28": "Step 2: ", "PR-29": "Step 3: "}.get(rule, "")
    who = step + SEAT_NAMES[seat] if step else SUBJECTS[seat]
    data = {"seat": seat, "count": len(cards)}
    if not cards:
        state.emit("draw", "RV-17", f"{who} has no card to draw.", data)
        return
    own = _hand(
        state, seat, text=f"{who} draws {card_names(state, cards)}.", cards=card_ids(state, cards)
    )
    state.emit("draw", rule, f"{who} draws {counted(len(cards), 'card')}.", data, own)


def reshuffled(state: Chase, seat: int) -> None:
    text = f"{SUBJECTS[seat]} shuffles its discards into a new deck, for the only time."
    state.emit("reshuffle", "RV-17", text, {"seat": seat})


def paid(state: Chase, action: int, cards: list[int], blind: bool) -> None:
    seat = state.actor
    verb = state.pieces.verb[action]
    rule = {actions.DERAIL: "RV-43", actions.PLAY: "RV-68" if blind else "RV-19"}.get(verb, "RV-28")
    text = f"{SUBJECTS[seat]} pays {'blindly ' if blind else ''}with {card_names(state, cards)}."
    data = {"seat": seat, "cards": card_ids(state, cards)}
    state.emit("pay", rule, text, data, _hand(state, seat))


def played(state: Chase, card: int) -> None:
    seat, design = state.actor, parts_of(state).cards[card]
    text = f"{SUBJECTS[seat]} plays {design.name}"
    if state.phase == BREAKOUT:
        rule = "PR-36" if design.kind == pieces.ONE_SHOT else "PR-31"
        text += f" at the prison, for {design.firepower} firepower."
    else:
        rule, ending = (
            ("RV-21", f", with {design.firepower} firepower."),
            ("RV-25", ", which fills one of the Gang's slots."),
            ("RV-22", "."),
        )[design.kind]
        text += ending
    state.emit("play", rule, text, {"seat": seat, "card": design.id}, _hand(state, seat))


def shifted(state: Chase, card: int, field: int, goal: int) -> None:
    seat = state.actor
    rule = "PR-13" if field + 1 == state.pieces.prison else "RV-28"
    text = (
        f"{SUBJECTS[seat]} shifts {card_name(state, card)}"
        f" from {place_name(state, field)} to {place_name(state, goal)}."
    )
    data = {"seat": seat, "card": card_ids(state, [card])[0], "from": field, "to": goal}
    state.emit("shift", "PR-39" if state.phase == BREAKOUT else rule, text, data)


def derailed(state: Chase, lost: list[int]) -> None:
    bandits = [parts_of(state).bandits[at] for at in lost]
    toll = f"It costs {listed(bandit.name for bandit in bandits)}." if lost else "Nobody dies."
    text = f"The Gang derails the train, and every card there is lost. {toll}"
    state.emit("derail", "RV-47", text, {"seat": GANG, "bandits": [b.id for b in bandits]})


def ambushed(state: Chase) -> None:
    card = parts_of(state).ambushes[state.ambushes[state.field]]
    inside = state.field == state.pieces.prison
    text = f"{'Step 4, the ambush' if inside else 'Ambush'}: {card.name.rstrip('.')}. "
    text += sentences(card.effects) or "Nothing happens."
    state.emit("ambush", "PR-30" if inside else "AM-7", text, {"ambush": card.id})


def fizzled(state: Chase, code: int) -> None:
    state.emit("fizzle", "RV-64", f"{source_name(state, code)} finds no target.")


def discarded(state: Chase, seat: int, cards: list[int], code: int) -> None:
    what = f"discards {card_names(state, cards)}" if cards else "has nothing to discard"
    text = f"{source_name(state, code)}: {SEAT_NAMES[seat]} {what}."
    data = {"seat": seat, "cards": card_ids(state, cards)}
    state.emit("discard", "RV-55", text, data, _hand(state, seat))


def targeted(state: Chase, code: int, place: int, placed: int) -> None:
    effect = Effect.of(code)
    source, name = source_name(state, code), card_name(state, placed)
    if effect.word == pieces.POWER:
        kind, text = "power", f"{source} adds {effect.amount} firepower to {name}."
    elif placed & pieces.HAS_GRIT:
        kind, text = "dent", f"{source} strikes {name}, who loses True Grit and stays."
    else:
        kind, text = "destroy", f"{source} takes out {name}."
    data = {"seat": effect.side, "card": card_ids(state, [placed])[0], "place": place}
    state.emit(kind, effect.rule, text, data)


def toughened(state: Chase, bandit: int) -> None:
    who = parts_of(state).bandits[bandit]
    state.emit("grit", "RV-60", f"{who.name} gains True Grit.", {"bandit": who.id})


def _hit_rule(code: int) -> str:
    return "PR-45" if pieces.source_of(code) == pieces.FROM_PRISON else "RV-38"


def grazed(state: Chase, bandit: int, code: int) -> None:
    who = parts_of(state).bandits[bandit]
    text = f"{who.name} is hit, loses True Grit and lives."
    state.emit("graze", _hit_rule(code), text, {"bandit": who.id})


def died(state: Chase, bandit: int, code: int) -> None:
    who = parts_of(state).bandits[bandit]
    state.emit("death", _hit_rule(code), f"{who.name} is shot dead.", {"bandit": who.id})


def marker_moved(state: Chase, steps: int, code: int) -> None:
    way = "stays on" if steps == 0 else "goes on to" if steps > 0 else "goes back to"
    text = f"{source_name(state, code)}: the marker {way} {space_name(state)}."
    state.emit("marker", "RV-61", text, {"steps": steps})


def border_moved(state: Chase, change: int, code: int) -> None:
    cause = "Nobody died" if code == NONE else source_name(state, code)
    what = f"{'gains' if change > 0 else 'loses'} {counted(abs(change), 'token')}"
    text = f"{cause}: the border {what if change else 'is full'}, and has {state.border}."
    state.emit("border", "RV-40" if code == NONE else "RV-62", text, {"change": change})


def attacked(state: Chase, hits: bool) -> None:
    gang, law = (state.total(seat, state.field) for seat in (GANG, LAW))
    text = f"The Law attacks with {law} against {gang}: {'a hit!' if hits else 'no hit.'}"
    state.emit("attack", "RV-35", text, {"seat": LAW, "hit": hits})


def ended(state: Chase) -> None:
    rule = {pieces.SHOT: "RV-50", pieces.BY_BORDER: "RV-51", pieces.BY_TRAIN: "RV-52"}[state.ending]
    state.emit("end", rule, scoring.verdict(state), {"ending": ENDINGS[state.ending]})


# The prison


def laid(state: Chase, card: int) -> None:
    seat = state.actor
    text = f"{SUBJECTS[seat]} lays {{}} face down at the prison."
    own = _hand(
        state, seat, text=text.format(card_name(state, card)), card=card_ids(state, [card])[0]
    )
    rule = "PR-37" if state.phase == BREAKOUT else "PR-7"
    state.emit("lay", rule, text.format("a card"), {"seat": seat}, own)


def reached_gate(state: Chase) -> None:
    text = f"The Gang comes to {place_name(state, state.pieces.prison)}."
    state.emit("gate", "PR-17", text)


def skipped(state: Chase, abandoned: list[int]) -> None:
    prisoner = parts_of(state).marked("prisoner").name
    text = f"The Gang leaves {prisoner} in prison and rides on to {place_name(state, state.field)}."
    if abandoned:
        text += f" Discarded at the prison: {card_names(state, abandoned)}."
    data = {"seat": GANG, "cards": card_ids(state, abandoned)}
    state.emit("skip", "PR-20" if abandoned else "PR-19", text, data)


def entered(state: Chase) -> None:
    leader = parts_of(state).marked("leader")
    text = f"The Gang storms the prison. Step 1: {leader.name} is wounded."
    state.emit("enter", "PR-27", text, {"seat": GANG, "bandit": leader.id})


def breakout_began(state: Chase) -> None:
    text = "Step 5: the sides take turns to play a card for free, until both pass."
    state.emit("breakout", "PR-31", text)


def passed(state: Chase) -> None:
    text = f"{SUBJECTS[state.bidder]} passes{' too' if state.passed else ''}."
    state.emit("pass", "PR-32", text, {"seat": state.bidder})


def turned_up(state: Chase, card: int, place: int) -> None:
    design = parts_of(state).cards[card]
    text = (
        f"Step 6: {SEAT_NAMES[design.side]} turns up {design.name},"
        f" with {design.firepower} firepower."
    )
    state.emit("reveal", "PR-40", text, {"seat": design.side, "card": design.id, "place": place})


def breakout_ended(state: Chase) -> None:
    gang, law = (state.total(seat, state.field) for seat in (GANG, LAW))
    prisoner, made = parts_of(state).marked("prisoner"), state.pieces
    rule, what = {
        pieces.FREED: ("PR-42", f"{prisoner.name} is free, and joins the gang!"),
        pieces.FOILED: ("PR-43", f"The breakout fails: {counted(made.kills_if_foiled, 'hit')}."),
        pieces.TIED: ("PR-44", f"A tie frees nobody: {counted(made.kills_if_tied, 'hit')}."),
    }[state.breakout]
    text = f"Step 6: the Gang has {gang}, the Law {law}. {what}"
    state.emit("showdown", rule, text, {"outcome": BREAKOUTS[state.breakout]})


def prison_cleared(state: Chase) -> None:
    state.emit("clear", "PR-47", "Step 7: every card at the prison is discarded.")
