"""Each decision put into words: the prompt, and every action's text and details."""

from sundown.core.data import Json
from sundown.core.names import counted
from sundown.games.colt_express.rules import actions, cards, pieces, schemin
from sundown.games.colt_express.rules.state import Heist
from sundown.games.colt_express.show import names as words
from sundown.games.colt_express.show.view import face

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


def _resolving(s: Heist) -> int:
    return cards.kind_of(cards.card_of(s.pile[s.cursor]))


def prompt(s: Heist, seat: int) -> str:
    if s.phase == pieces.SCHEMIN:
        if not cards.kinds(s.seats[seat].hand):
            return "You hold no card that can be played, so draw."
        return _PLANNING[schemin.turn_kind(s)]
    if s.phase == pieces.STEALIN:
        return _RESOLVING[_resolving(s)].format(words.name(s.resolver()))
    if s.phase == pieces.PUNCH_LOOT:
        return f"What does {words.name(s.bandits[s.victim])} drop?"
    if s.phase == pieces.PUNCH_WAY:
        return f"Which way does {words.name(s.bandits[s.victim])} fly?"
    if s.phase == pieces.POCKETING:
        return f"Pickpocketing: {words.name(s.bandits[s.cursor])} may take a purse."
    return _FIXED[s.phase]


def explain(s: Heist, seat: int, action: int) -> tuple[str, Json]:
    """A legal action's text and details."""
    if action >= actions.PAIR:
        pair = action - actions.PAIR
        return f"Take {words.pair_name(s, pair)}", {"kind": "pair", "pair": pair}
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
    if action >= actions.DISCARD:
        kind, card, text = "discard", action - actions.DISCARD, "Discard {}"
    elif action >= actions.PICK:
        kind, card, text = "pick", actions.picked_card(action), "Pick {}"
    elif action >= actions.HIDE:
        kind, card, text = "hide", action - actions.HIDE, "Play {} face down"
    else:
        kind, card = "play", action - actions.PLAY
        text = "Cover with {}" if s.phase == pieces.COVERING else "Play {}"
    return text.format(words.card_title(s, seat, card)), {"kind": kind, **face(s, seat, card)}


def _pass(s: Heist, seat: int) -> str:
    if s.phase == pieces.DISCARDING:
        held = s.seats[seat]
        kept = cards.size((held.hand - held.choice) & cards.ACTION_CARDS)
        return f"Done: keep {counted(kept, 'card')}"
    return "No cover" if s.phase == pieces.COVERING else "Leave the purse"


def _loot(s: Heist, action: int) -> tuple[str, Json]:
    kind = pieces.PURSE if action == actions.KEEP else action - actions.LOOT
    word = pieces.LOOT_WORDS[kind]
    if action == actions.KEEP:
        return "Grab a purse and keep it", {"kind": "keep", "loot": word, "bandit": s.victim}
    if s.phase == pieces.PUNCH_LOOT:
        return f"Knock a {word} loose", {"kind": "drop", "loot": word, "bandit": s.victim}
    bandit = s.bandits[s.cursor] if s.phase == pieces.POCKETING else s.resolver()
    return f"Take a {word}", {"kind": "rob", "loot": word, "spot": words.spot_word(bandit.spot)}


def _bandit(s: Heist, bandit: pieces.Bandit) -> tuple[str, Json]:
    if s.phase == pieces.BOARDING:
        kind, text = "board", "{} boards the caboose"
    elif _resolving(s) == cards.FIRE:
        kind, text = "shoot", "Shoot {}"
    else:
        kind, text = "punch", "Punch {}"
    return text.format(words.name(bandit)), {"kind": kind, "bandit": bandit.number}


def _car(s: Heist, car: int) -> tuple[str, Json]:
    start = s.resolver().spot
    if _resolving(s) == cards.MARSHAL:
        kind, text, start = "marshal", "Send the Marshal", s.marshal * 2
    elif s.phase == pieces.PUNCH_WAY:
        kind, text = "knock", f"Knock {words.name(s.bandits[s.victim])}"
    else:
        kind, text = "move", "Move"
    spot = car * 2 + (start & 1)
    text = f"{text} {words.way(start, spot)} to {words.spot_name(s.setup, spot)}"
    return text, {"kind": kind, "spot": words.spot_word(spot)}


def default_action(s: Heist, seat: int) -> int:
    """Silence draws, adds no cover, keeps its cards, and takes the best loot."""
    legal = s.legal(seat)
    if s.phase == pieces.SCHEMIN:
        return actions.DRAW
    if s.phase in (pieces.COVERING, pieces.DISCARDING):
        return actions.PASS
    return legal[-1] if actions.LOOT <= legal[-1] <= actions.KEEP else legal[0]
