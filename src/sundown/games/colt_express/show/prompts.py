"""Each decision put into words: the prompt, and every action's text and details."""

from typing import Literal

from sundown.core.names import counted
from sundown.games.colt_express.rules import actions, cards, pieces, spots
from sundown.games.colt_express.rules.state import Heist
from sundown.games.colt_express.show import names, schema

_PLANNING = (
    "Add a card to the pile, or draw.",
    "Tunnel: add a card face down, or draw.",
    "Speeding up: add a card or draw, twice running.",
    "Switching: add a card to the pile, or draw.",
)
_RESOLVING = {
    cards.MOVE: "Where does {} go?",
    cards.FIRE: "Whom does {} shoot?",
    cards.ROB: "What does {} take?",
    cards.PUNCH: "Whom does {} punch?",
    cards.MARSHAL: "Where does the Marshal go?",
}
_FIXED = {
    pieces.PAIRING: "Pick your pair of bandits.",
    pieces.BOARDING: "Who boards the caboose? Your other bandit starts one car ahead.",
    pieces.PICKING: "Pick one card for your hand. The rest are dealt.",
    pieces.COVERING: "Cover: you may add a card of your other bandit.",
    pieces.DISCARDING: "Discard any cards that you do not want next round.",
}


def prompt(s: Heist, seat: int) -> str:
    if s.phase == pieces.SCHEMIN:
        if not cards.kinds(s.seats[seat].hand):
            return "You hold no card that can be played, so draw."
        return _PLANNING[s.turn_kind()]
    if s.phase == pieces.STEALIN:
        return _RESOLVING[s.resolving()].format(names.name(s.resolver()))
    if s.phase == pieces.PUNCH_LOOT:
        return f"What does {names.name(s.bandits[s.victim])} drop?"
    if s.phase == pieces.PUNCH_WAY:
        return f"Which way does {names.name(s.bandits[s.victim])} fly?"
    if s.phase == pieces.POCKETING:
        return f"Pickpocketing: {names.name(s.bandits[s.cursor])} may take a purse."
    return _FIXED[s.phase]


def describe(s: Heist, seat: int, action: int) -> str:
    return _explain(s, seat, action)[0]


def details(s: Heist, seat: int, action: int) -> schema.Details:
    return _explain(s, seat, action)[1]


def _explain(s: Heist, seat: int, action: int) -> tuple[str, schema.Details]:
    """A legal action's text and details."""
    if action >= actions.PAIR:
        pair = action - actions.PAIR
        return f"Take {names.pair_name(s, pair)}", {"kind": "pair", "pair": pair}
    if action >= actions.LOOT:
        return _loot(s, action)
    if action >= actions.BANDIT:
        return _bandit(s, s.bandits[action - actions.BANDIT])
    if action >= actions.CAR:
        return _car(s, action - actions.CAR)
    if action == actions.PASS:
        return _pass(s, seat), {"kind": "pass"}
    if action == actions.DRAW:
        held = s.seats[seat]
        count = min(s.setup.draw, cards.size(held.deck + held.discards) + held.bullets_on_top)
        text = f"Draw {counted(count, 'card')}" if count else "Pass: your deck is empty"
        return text, {"kind": "draw", "count": count}
    return _card(s, seat, action)


def _card(s: Heist, seat: int, action: int) -> tuple[str, schema.Details]:
    kind: Literal["discard", "pick", "hide", "play"]
    if action >= actions.DISCARD:
        kind, card, text = "discard", action - actions.DISCARD, "Discard {}"
    elif action >= actions.PICK:
        kind, card, text = "pick", actions.picked_card(action), "Pick {}"
    elif action >= actions.HIDE:
        kind, card, text = "hide", action - actions.HIDE, "Play {} face down"
    else:
        kind, card = "play", action - actions.PLAY
        text = "Cover with {}" if s.phase == pieces.COVERING else "Play {}"
    face = names.face(s, seat, card)
    return text.format(names.card_title(s, seat, card)), schema.CardChoice(kind=kind, **face)


def _pass(s: Heist, seat: int) -> str:
    if s.phase == pieces.DISCARDING:
        held = s.seats[seat]
        kept = cards.size(cards.action_cards(held.hand - held.choice))
        return f"Done: keep {counted(kept, 'card')}"
    return "No cover" if s.phase == pieces.COVERING else "Leave the purse"


def _loot(s: Heist, action: int) -> tuple[str, schema.Details]:
    kind = pieces.PURSE if action == actions.KEEP else action - actions.LOOT
    word = names.LOOT_WORDS[kind]
    if action == actions.KEEP:
        return "Grab a purse and keep it", {"kind": "keep", "loot": word, "bandit": s.victim}
    if s.phase == pieces.PUNCH_LOOT:
        return f"Knock a {word} loose", {"kind": "drop", "loot": word, "bandit": s.victim}
    bandit = s.bandits[s.cursor] if s.phase == pieces.POCKETING else s.resolver()
    return f"Take a {word}", {"kind": "rob", "loot": word, "spot": names.spot_word(bandit.spot)}


def _bandit(s: Heist, bandit: pieces.Bandit) -> tuple[str, schema.Details]:
    kind: Literal["board", "shoot", "punch"]
    if s.phase == pieces.BOARDING:
        kind, text = "board", "{} boards the caboose"
    elif s.resolving() == cards.FIRE:
        kind, text = "shoot", "Shoot {}"
    else:
        kind, text = "punch", "Punch {}"
    return text.format(names.name(bandit)), {"kind": kind, "bandit": bandit.number}


def _car(s: Heist, car: int) -> tuple[str, schema.Details]:
    kind: Literal["marshal", "knock", "move"]
    start = s.resolver().spot
    if s.resolving() == cards.MARSHAL:
        kind, text, start = "marshal", "Send the Marshal", spots.inside(s.marshal)
    elif s.phase == pieces.PUNCH_WAY:
        kind, text = "knock", f"Knock {names.name(s.bandits[s.victim])}"
    else:
        kind, text = "move", "Move"
    spot = spots.in_car(start, car)
    text = f"{text} {names.way(start, spot)} to {names.spot_name(s.setup, spot)}"
    return text, {"kind": kind, "spot": names.spot_word(spot)}


def default_action(s: Heist, seat: int) -> int:
    """Silence draws, adds no cover, keeps its cards, and takes the best loot."""
    legal = s.legal(seat)
    if s.phase == pieces.SCHEMIN:
        return actions.DRAW
    if s.phase in (pieces.COVERING, pieces.DISCARDING):
        return actions.PASS
    return legal[-1] if actions.LOOT <= legal[-1] <= actions.KEEP else legal[0]
