"""What happens, in words. The rules call these only when somebody is watching."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from sundown.core.names import counted, listed
from sundown.games.revolver.rules import actions, pieces
from sundown.games.revolver.rules.packed import has_grit, side_of, source_of
from sundown.games.revolver.rules.parts import Effect
from sundown.games.revolver.rules.pieces import BREAKOUT, GANG, LAW, NONE
from sundown.games.revolver.show import schema
from sundown.games.revolver.show.effects import text_of
from sundown.games.revolver.show.names import (
    BREAKOUTS,
    ENDINGS,
    SEAT_NAMES,
    SUBJECTS,
    card_id,
    card_ids,
    card_name,
    card_names,
    place_name,
    placed_name,
    source_name,
    space_name,
)
from sundown.games.revolver.show.result import verdict

if TYPE_CHECKING:
    from sundown.games.revolver.rules.state import Chase


def _with_hand(state: Chase, event: schema.FromHand, own: schema.FromHand | None = None) -> None:
    """The hand's owner gets its `own` telling, with the hand as it now is for a board to follow."""
    seat, secret = event["seat"], (own or event).copy()
    secret["hand"] = card_ids(state, state.side(seat).hand)
    state.announce(event, {seat: secret})


def began(state: Chase) -> None:
    text = f"The Gang makes a run for it from {place_name(state, 0)}."
    state.announce(schema.Noted(kind="start", text=text, rule="RV-4"))


def ambushes_laid(state: Chase) -> None:
    rule = "PR-4" if state.parts.prison else "AM-4"
    text = "The Law lays an ambush face down at each battlefield."
    state.announce(schema.Acted(kind="ambushes", text=text, rule=rule, seat=LAW))


def advanced(state: Chase) -> None:
    text = f"Round {state.round}: {place_name(state, state.field)}, {space_name(state)}."
    state.announce(schema.Noted(kind="advance", text=text, rule="RV-13"))


def drew(state: Chase, seat: int, cards: list[int], rule: str) -> None:
    step = {"PR-28": "Step 2: ", "PR-29": "Step 3: "}.get(rule, "")
    who = step + SEAT_NAMES[seat] if step else SUBJECTS[seat]
    text = f"{who} draws {counted(len(cards), 'card')}." if cards else f"{who} has no card to draw."
    event = schema.Drew(
        kind="draw", text=text, rule=rule if cards else "RV-17", seat=seat, count=len(cards)
    )
    if cards:
        text = f"{who} draws {card_names(state, cards)}."
        _with_hand(
            state, event, schema.Drew({**event, "text": text, "cards": card_ids(state, cards)})
        )
    else:
        state.announce(event)


def reshuffled(state: Chase, seat: int) -> None:
    text = f"{SUBJECTS[seat]} shuffles its discards into a new deck, for the only time."
    state.announce(schema.Acted(kind="reshuffle", text=text, rule="RV-17", seat=seat))


def paid(state: Chase, action: int, cards: list[int], blind: bool) -> None:
    seat = state.actor
    verb = state.pieces.verb[action]
    rule = {actions.DERAIL: "RV-43", actions.PLAY: "RV-68" if blind else "RV-19"}.get(verb, "RV-28")
    text = f"{SUBJECTS[seat]} pays {'blindly ' if blind else ''}with {card_names(state, cards)}."
    ids = card_ids(state, cards)
    _with_hand(state, schema.Discarded(kind="pay", text=text, rule=rule, seat=seat, cards=ids))


def played(state: Chase, card: int) -> None:
    seat, design = state.actor, state.parts.cards[card]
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
    _with_hand(state, schema.Played(kind="play", text=text, rule=rule, seat=seat, card=design.id))


def shifted(state: Chase, card: int, field: int, goal: int) -> None:
    seat = state.actor
    rule = "PR-13" if field + 1 == state.pieces.prison else "RV-28"
    text = (
        f"{SUBJECTS[seat]} shifts {card_name(state, card)}"
        f" from {place_name(state, field)} to {place_name(state, goal)}."
    )
    deed = schema.Deed(text=text, rule="PR-39" if state.phase == BREAKOUT else rule, seat=seat)
    moved = card_id(state, card)
    state.announce(
        schema.Shifted({"kind": "shift", **deed, "card": moved, "from": field, "to": goal})
    )


def derailed(state: Chase, lost: list[int]) -> None:
    bandits = [state.parts.bandits[at] for at in lost]
    toll = f"It costs {listed(bandit.name for bandit in bandits)}." if lost else "Nobody dies."
    text = f"The Gang derails the train, and every card there is lost. {toll}"
    ids = [bandit.id for bandit in bandits]
    state.announce(schema.Derailed(kind="derail", text=text, rule="RV-47", seat=GANG, bandits=ids))


def ambushed(state: Chase) -> None:
    card = state.parts.ambushes[state.ambushes[state.field]]
    inside = state.field == state.pieces.prison
    text = f"{'Step 4, the ambush' if inside else 'Ambush'}: {card.name.rstrip('.')}. "
    text += text_of(card) or "Nothing happens."
    rule = "PR-30" if inside else "AM-7"
    state.announce(schema.Ambushed(kind="ambush", text=text, rule=rule, ambush=card.id))


def fizzled(state: Chase, code: int) -> None:
    text = f"{source_name(state, code)} finds no target."
    state.announce(schema.Noted(kind="fizzle", text=text, rule="RV-64"))


def discarded(state: Chase, seat: int, cards: list[int], code: int) -> None:
    what = f"discards {card_names(state, cards)}" if cards else "has nothing to discard"
    text = f"{source_name(state, code)}: {SEAT_NAMES[seat]} {what}."
    ids = card_ids(state, cards)
    _with_hand(
        state, schema.Discarded(kind="discard", text=text, rule="RV-55", seat=seat, cards=ids)
    )


def targeted(state: Chase, code: int, place: int, placed: int) -> None:
    effect = Effect.of(code)
    source, name = source_name(state, code), card_name(state, placed)
    kind: Literal["power", "dent", "destroy"]
    if effect.word == pieces.POWER:
        kind, text = "power", f"{source} adds {effect.amount} firepower to {name}."
    elif has_grit(placed):
        kind, text = "dent", f"{source} strikes {name}, who loses True Grit and stays."
    else:
        kind, text = "destroy", f"{source} takes out {name}."
    card, rule = card_id(state, placed), effect.rule
    state.announce(
        schema.AtCard(kind=kind, text=text, rule=rule, seat=effect.side, card=card, place=place)
    )


def toughened(state: Chase, bandit: int) -> None:
    who = state.parts.bandits[bandit]
    text = f"{who.name} gains True Grit."
    state.announce(schema.AtBandit(kind="grit", text=text, rule="RV-60", bandit=who.id))


def _hit_rule(code: int) -> str:
    return "PR-45" if source_of(code) == pieces.FROM_PRISON else "RV-38"


def grazed(state: Chase, bandit: int, code: int) -> None:
    who = state.parts.bandits[bandit]
    text = f"{who.name} is hit, loses True Grit and lives."
    state.announce(schema.AtBandit(kind="graze", text=text, rule=_hit_rule(code), bandit=who.id))


def died(state: Chase, bandit: int, code: int) -> None:
    who = state.parts.bandits[bandit]
    text = f"{who.name} is shot dead."
    state.announce(schema.AtBandit(kind="death", text=text, rule=_hit_rule(code), bandit=who.id))


def marker_moved(state: Chase, steps: int, code: int) -> None:
    way = "stays on" if steps == 0 else "goes on to" if steps > 0 else "goes back to"
    text = f"{source_name(state, code)}: the marker {way} {space_name(state)}."
    state.announce(schema.MarkerMoved(kind="marker", text=text, rule="RV-61", steps=steps))


def border_moved(state: Chase, change: int, code: int) -> None:
    cause = "Nobody died" if code == NONE else source_name(state, code)
    what = f"{'gains' if change > 0 else 'loses'} {counted(abs(change), 'token')}"
    text = f"{cause}: the border {what if change else 'is full'}, and has {state.border}."
    rule = "RV-40" if code == NONE else "RV-62"
    state.announce(schema.BorderMoved(kind="border", text=text, rule=rule, change=change))


def attacked(state: Chase, hits: bool) -> None:
    gang, law = (state.total(seat, state.field) for seat in (GANG, LAW))
    text = f"The Law attacks with {law} against {gang}: {'a hit!' if hits else 'no hit.'}"
    state.announce(schema.Attacked(kind="attack", text=text, rule="RV-35", seat=LAW, hit=hits))


def ended(state: Chase) -> None:
    rule = {pieces.SHOT: "RV-50", pieces.BY_BORDER: "RV-51", pieces.BY_TRAIN: "RV-52"}.get(
        state.ending, "RV-73"
    )
    state.announce(
        schema.Ended(kind="end", text=verdict(state), rule=rule, ending=ENDINGS[state.ending])
    )


# The phrases of `rules/words.py`


def told(state: Chase, code: int, what: str, rule: str) -> None:
    text = f"{source_name(state, code)}: {what}."
    state.announce(schema.Noted(kind="effect", text=text, rule=rule))


def spot_name(state: Chase, field: int, placed: int) -> str:
    where = "" if field == state.field else f" at {place_name(state, field)}"
    return placed_name(state, placed) + where


def moved(state: Chase, code: int, card: int, field: int, goal: int) -> None:
    text = (
        f"{source_name(state, code)} moves {card_name(state, card)} to {place_name(state, goal)}."
    )
    deed = schema.Deed(text=text, rule="RV-73", seat=side_of(code))
    shown = card_id(state, card)
    state.announce(
        schema.Shifted({"kind": "shift", **deed, "card": shown, "from": field, "to": goal})
    )


def searched(state: Chase, code: int, card: int | None) -> None:
    seat = side_of(code)
    name, shown = (
        ("nothing", None) if card is None else (card_name(state, card), card_id(state, card))
    )
    text = f"{SUBJECTS[seat]} searches its deck, takes {name} and shuffles."
    _with_hand(
        state, schema.Searched(kind="search", text=text, rule="RV-73", seat=seat, card=shown)
    )


# The prison


def laid(state: Chase, card: int) -> None:
    seat = state.actor
    text = f"{SUBJECTS[seat]} lays {{}} face down at the prison."
    rule = "PR-37" if state.phase == BREAKOUT else "PR-7"
    event = schema.Laid(kind="lay", text=text.format("a card"), rule=rule, seat=seat)
    text = text.format(card_name(state, card))
    _with_hand(state, event, schema.Laid({**event, "text": text, "card": card_id(state, card)}))


def reached_gate(state: Chase) -> None:
    text = f"The Gang comes to {place_name(state, state.pieces.prison)}."
    state.announce(schema.Noted(kind="gate", text=text, rule="PR-17"))


def skipped(state: Chase, abandoned: list[int]) -> None:
    prisoner = state.parts.marked("prisoner").name
    text = f"The Gang leaves {prisoner} in prison and rides on to {place_name(state, state.field)}."
    if abandoned:
        text += f" Discarded at the prison: {card_names(state, abandoned)}."
    rule, ids = "PR-20" if abandoned else "PR-19", card_ids(state, abandoned)
    state.announce(schema.Skipped(kind="skip", text=text, rule=rule, seat=GANG, cards=ids))


def entered(state: Chase) -> None:
    leader = state.parts.marked("leader")
    text = f"The Gang storms the prison. Step 1: {leader.name} is wounded."
    state.announce(
        schema.Entered(kind="enter", text=text, rule="PR-27", seat=GANG, bandit=leader.id)
    )


def breakout_began(state: Chase) -> None:
    text = "Step 5: the sides take turns to play a card for free, until both pass."
    state.announce(schema.Noted(kind="breakout", text=text, rule="PR-31"))


def passed(state: Chase) -> None:
    text = f"{SUBJECTS[state.bidder]} passes{' too' if state.passed else ''}."
    state.announce(schema.Acted(kind="pass", text=text, rule="PR-32", seat=state.bidder))


def turned_up(state: Chase, card: int, place: int) -> None:
    design = state.parts.cards[card]
    text = (
        f"Step 6: {SEAT_NAMES[design.side]} turns up {design.name},"
        f" with {design.firepower} firepower."
    )
    state.announce(
        schema.AtCard(
            kind="reveal", text=text, rule="PR-40", seat=design.side, card=design.id, place=place
        )
    )


def breakout_ended(state: Chase) -> None:
    gang, law = (state.total(seat, state.field) for seat in (GANG, LAW))
    prisoner, made = state.parts.marked("prisoner"), state.pieces
    rule, what = {
        pieces.FREED: ("PR-42", f"{prisoner.name} is free, and joins the gang!"),
        pieces.FOILED: ("PR-43", f"The breakout fails: {counted(made.kills_if_foiled, 'hit')}."),
        pieces.TIED: ("PR-44", f"A tie frees nobody: {counted(made.kills_if_tied, 'hit')}."),
    }[state.breakout]
    text = f"Step 6: the Gang has {gang}, the Law {law}. {what}"
    state.announce(
        schema.Showdown(kind="showdown", text=text, rule=rule, outcome=BREAKOUTS[state.breakout])
    )


def prison_cleared(state: Chase) -> None:
    text = "Step 7: every card at the prison is discarded."
    state.announce(schema.Noted(kind="clear", text=text, rule="PR-47"))
