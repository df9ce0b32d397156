"""What the acting side is asked, and what its actions are called."""

from typing import get_args

from sundown.core.bits import count_bits, has
from sundown.core.names import counted
from sundown.effects.running import Ask
from sundown.games.revolver.rules import actions, choices, effects, pieces, piles
from sundown.games.revolver.rules.packed import amount_of, source_of, word_of
from sundown.games.revolver.rules.parts import SIDES
from sundown.games.revolver.rules.pieces import BREAKOUT, GANG, LAW, NONE, opponent
from sundown.games.revolver.rules.state import Chase
from sundown.games.revolver.show import schema, totals
from sundown.games.revolver.show.effects import last_words
from sundown.games.revolver.show.names import (
    card_name,
    card_names,
    place_name,
    placed_name,
    source_name,
)

_PLAIN_VERBS: tuple[schema.PlainVerb, ...] = get_args(schema.PlainVerb)


def prompt(state: Chase) -> str:
    if state.pending:
        return _effect_prompt(state, state.pending[-1])
    if state.intent != NONE:
        return _payment_prompt(state)
    if state.phase == pieces.LAYING_AMBUSHES:
        if state.assigned == state.pieces.fields:
            return "Every battlefield has its ambush. Confirm to begin."
        return f"Choose the ambush to hide at {place_name(state, state.assigned)}."
    if state.phase == pieces.GATE:
        return f"Enter the prison to free {state.parts.marked('prisoner').name}, or skip it?"
    if state.phase == BREAKOUT:
        return _breakout_prompt(state)
    return _law_prompt(state) if state.actor == LAW else _gang_prompt(state)


def _can_play(state: Chase) -> bool:
    return any(state.pieces.verb[action] == actions.PLAY for action in choices.legal(state))


def _law_prompt(state: Chase) -> str:
    gang, law = (state.total(seat, state.field) for seat in (GANG, LAW))
    if law > gang:
        return f"You lead {law} to {gang}. Attack{', or play more cards' * _can_play(state)}."
    return _short_of(state, gang - law + 1, "to hit") + "."


def _gang_prompt(state: Chase) -> str:
    gang, law = (state.total(seat, state.field) for seat in (GANG, LAW))
    full = not state.has_room(GANG, state.field)
    if law > gang:
        text = _short_of(state, law - gang, "to match the Law")
        text += ", with the Wound" if state.wound(state.field) else ""
        return text + (", but your column is full." if full else ".")
    lead = "ahead" if gang > law else "level"
    if full:
        return f"You are {lead}, and your column is full. The Law goes next."
    if _can_play(state):
        return f"Play cards to stay {lead}: the Law goes next."
    return f"You are {lead}, and the Law goes next."


def _short_of(state: Chase, gap: int, aim: str) -> str:
    needed = gap + totals.owed(state, state.actor, state.field)
    return f"{'Play cards: you' if _can_play(state) else 'You'} need {needed} more firepower {aim}"


def _entering(state: Chase) -> str:
    made = state.pieces
    return (
        f"Enter the prison: draw {made.prison_draws[GANG]}, lose {made.wound} firepower on the"
        f" train, and risk {counted(made.kills_if_foiled, 'hit')}"
    )


def _breakout_prompt(state: Chase) -> str:
    seat, other = state.actor, opponent(state.actor)
    own = state.total(seat, state.field)
    own += sum(state.pieces.firepower[card] for card in piles.face_down(state, seat))
    hidden = len(piles.face_down(state, other))
    theirs = f"{state.total(other, state.field)}" + (f" and {hidden} face down" if hidden else "")
    ending = "pass to end it" if state.passed else "pass"
    return f"You have {own}, the {SIDES[other]} {theirs}. Play a gun, or {ending}."


def _effect_prompt(state: Chase, code: int) -> str:
    word, left = word_of(code), amount_of(code) - len(state.picked)
    if word == pieces.STEP:
        asked = _question(state).prompt
        return f"{source_name(state, code)}: {asked}{'' if asked.endswith('?') else '.'}"
    if source_of(code) == pieces.FROM_ATTACK and word == pieces.KILL:
        gang, law = (state.total(seat, state.field) for seat in (GANG, LAW))
        return f"Outgunned, {gang} to {law}: choose the bandit who takes the hit."
    asks = {
        pieces.DISCARD: f"pick {counted(left, 'card')} to discard"
        if left
        else "confirm to discard",
        pieces.DESTROY: "choose a card to destroy",
        pieces.UNBLOCK: "choose a blocker to remove",
        pieces.KILL: "choose the bandit who takes the hit",
        pieces.POWER: f"choose your card that gains {left} firepower",
        pieces.GRIT: "choose the bandit who gains True Grit",
    }
    return f"{source_name(state, code)}: {asks[word]}."


def _question(state: Chase) -> Ask:
    assert state.pieces.script
    return state.pieces.script.question(state)


def _payment_prompt(state: Chase) -> str:
    left = choices.picks_wanted(state) - len(state.picked)
    if state.intent == actions.DERAIL:
        doomed = count_bits(state.doomed())
        todo = f"Pick {counted(left, 'more card')}" if left else "Confirm"
        more = ", or save another bandit" if _can_save(state) else ""
        return f"Derailing: {count_bits(state.saved)} saved, {doomed} will die. {todo}{more}."
    card = choices.card_in_play(state)
    what = "the shift" if card == NONE else card_name(state, card)
    if choices.pays_blindly(state):
        return f"{what} costs {counted(choices.cost(state, card), 'card')}, taken blindly. Confirm?"
    if left:
        return f"Pick {counted(left, 'more card' if state.picked else 'card')} to pay for {what}."
    return f"Pay for {what} with {card_names(state, state.picked)}?"


def _can_save(state: Chase) -> bool:
    return state.pieces.verb[choices.legal(state)[-1]] == actions.SAVE


def default_action(state: Chase) -> int:
    return actions.SKIP if state.phase == pieces.GATE else choices.legal(state)[0]


def why_not(state: Chase) -> dict[str, str]:
    """For each card in the actor's hand that cannot be played now, the reason."""
    choosing = state.phase in (pieces.LAYING_AMBUSHES, pieces.GATE)
    if choosing or state.pending or state.intent != NONE:
        return {}
    return {
        state.parts.cards[card].id: _obstacle(state, card)
        for card in state.side(state.actor).hand
        if not state.allows(state.actor, state.pieces.action(actions.PLAY, card))
    }


def _obstacle(state: Chase, card: int) -> str:
    made, others = state.pieces, len(state.side(state.actor).hand) - 1
    if state.phase == BREAKOUT:
        if made.has(card, pieces.PADLOCK):
            return "In the prison a padlock card goes face down."
        return "Only guns and explosives can be played in the prison."
    if (cost := choices.cost(state, card)) > others:
        return f"It costs {counted(cost, 'other card')}, and you have {others}."
    if made.has(card, pieces.HASTENS) and not state.spaces_left():
        return "The marker is on this battlefield's last space already."
    return "The Gang's column here has no empty slot."


def describe(state: Chase, action: int) -> str:
    parts, verb, index = state.parts, state.pieces.verb[action], state.pieces.index[action]
    match verb:
        case actions.END:
            if state.phase == BREAKOUT:
                return "Pass"
            hits = state.total(LAW, state.field) > state.total(GANG, state.field)
            return "Attack" if state.actor == LAW and hits else "End turn"
        case actions.CONFIRM:
            return _confirmation(state)
        case actions.ENTER:
            return _entering(state)
        case actions.SKIP:
            return "Skip the prison"
        case actions.DERAIL:
            return "Derail the train"
        case actions.PLAY:
            cost = choices.price(state, action)
            return f"Play {card_name(state, index)}" + (f" (costs {cost})" if cost else "")
        case actions.LAY:
            return f"Lay {card_name(state, index)} face down at the prison"
        case actions.PICK:
            return f"Discard {card_name(state, index)}"
        case actions.SHIFT | actions.BYPASS:
            field, place, goal = choices.route(state, action)
            name = placed_name(state, state.side(state.actor).columns[field][place])
            return f"Shift {name} from {place_name(state, field)} to {place_name(state, goal)}"
        case actions.TARGET:
            code = state.pending[-1]
            placed = state.side(effects.targeted_side(code)).columns[state.field][index]
            does = {pieces.POWER: "Strengthen", pieces.UNBLOCK: "Remove"}
            return f"{does.get(word_of(code), 'Destroy')} {placed_name(state, placed)}"
        case actions.BANDIT:
            return _bandit_choice(state, index)
        case actions.OPTION:
            return _question(state).options[index].text
        case actions.SAVE:
            return f"Save {parts.bandits[index].name}"
        case _:
            return f"Hide {parts.ambushes[index].name} at {place_name(state, state.assigned)}"


def _confirmation(state: Chase) -> str:
    if state.pending:
        return "Discard"
    if state.intent == NONE:
        return "Lay the ambushes"
    if state.intent == actions.DERAIL:
        return "Derail now"
    return "Pay and shift" if choices.card_in_play(state) == NONE else "Pay and play"


def _bandit_choice(state: Chase, index: int) -> str:
    bandit = state.parts.bandits[index]
    if word_of(state.pending[-1]) == pieces.GRIT:
        return f"Give True Grit to {bandit.name}"
    if has(state.grit, index):
        return f"{bandit.name} loses True Grit"
    return f"{bandit.name} dies" + (f". {words}" if (words := last_words(bandit)) else "")


def _finds_no_target(state: Chase, card: int) -> bool:
    """Whether a one-shot, though legal (RV-64), would do nothing at all."""
    aimed = (pieces.DESTROY, pieces.UNBLOCK, pieces.POWER, pieces.GRIT)
    if state.phase == BREAKOUT or state.pieces.kind[card] != pieces.ONE_SHOT:
        return False
    codes = state.pieces.effects[card]
    return all(word_of(code) in aimed and not effects.has_target(state, code) for code in codes)


def details(state: Chase, action: int) -> schema.Details:
    parts, verb, index = state.parts, state.pieces.verb[action], state.pieces.index[action]
    match verb:
        case actions.PLAY if _finds_no_target(state, index):
            return schema.CardMove(kind="play", card=parts.cards[index].id, futile=True)
        case actions.PLAY:
            return schema.CardMove(kind="play", card=parts.cards[index].id)
        case actions.LAY:
            return schema.CardMove(kind="lay", card=parts.cards[index].id)
        case actions.PICK:
            return schema.CardMove(kind="pick", card=parts.cards[index].id)
        case actions.SHIFT | actions.BYPASS:
            field, place, goal = choices.route(state, action)
            return schema.ShiftMove(kind="shift", field=field, place=place, to=goal)
        case actions.TARGET:
            side = effects.targeted_side(state.pending[-1])
            return schema.TargetMove(kind="target", side=side, place=index)
        case actions.BANDIT:
            return schema.BanditMove(kind="bandit", bandit=parts.bandits[index].id)
        case actions.SAVE:
            return schema.BanditMove(kind="save", bandit=parts.bandits[index].id)
        case actions.OPTION:
            card = _question(state).options[index].shows
            if card is None:
                return schema.OptionMove(kind="option")
            return schema.OptionMove(kind="option", card=parts.cards[card].id)
        case actions.AMBUSH:
            return schema.AmbushMove(kind="ambush", ambush=parts.ambushes[index].id)
        case _:
            return schema.PlainMove(kind=_PLAIN_VERBS[verb])
