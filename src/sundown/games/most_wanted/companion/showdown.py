"""Judges a showdown at the real table, with its tie-breaks and the Sheriff."""

from collections import Counter
from dataclasses import dataclass, replace

from sundown.companions.runtime import Steps
from sundown.companions.screen import (
    Instruction,
    Offer,
    Placing,
    Screen,
    go_on,
    picture,
    sequence,
)
from sundown.core.bits import has
from sundown.core.data import Json
from sundown.core.names import capital, listed
from sundown.core.rng import Rng
from sundown.games.most_wanted.rules import hands
from sundown.games.most_wanted.rules.hands import EVERY_SLOT, RANKS, card_of, rank_of
from sundown.games.most_wanted.rules.pieces import Setup
from sundown.games.most_wanted.show.names import SHERIFF, hand_name, ranks_of, telling_order


@dataclass(frozen=True)
class Verdict:
    """`winner` is None if it is the Sheriff."""

    winner: str | None
    reasons: list[Instruction]
    placings: list[Placing]

    @property
    def title(self) -> str:
        return f"{self.winner or capital(SHERIFF)} wins"


class Showdown:
    """Cards have no colour here. With `luck` the Sheriff takes part, under the name None."""

    def __init__(self, setup: Setup, names: list[str], luck: Rng | None = None) -> None:
        self.setup = setup
        self.luck = luck
        self.names: list[str | None] = [*names, *([None] if luck else [])]
        self.unseen = Counter(card_of(rank_of(card)) for card in setup.cards)
        self.reasons: list[Instruction] = []

    def judge(self, size: int) -> Steps[Verdict]:
        contenders = self.names
        if not contenders[1:]:
            step = Instruction("No cards need comparing.", "Nobody else joined.", "MW-45")
            return Verdict(contenders[0], [step], [])
        first = True
        while True:
            shown = []
            for name in contenders:
                shown.append((yield from self._hand(name, size, first)))
            powers = [hands.strength(hand, EVERY_SLOT, size) for hand in shown]
            best = hands.winners(powers, size)
            crossed = hands.double_crossers(powers, size) != 0
            placings = [
                _placing(name, hand, (has(best, place)), crossed)
                for place, (name, hand) in enumerate(zip(contenders, shown, strict=True))
            ]
            contenders = [name for place, name in enumerate(contenders) if has(best, place)]
            reasons, self.reasons = [*self.reasons, _reason(shown, powers, crossed)], []
            if not contenders[1:]:
                return Verdict(contenders[0], reasons, placings)
            who = listed(name or SHERIFF for name in contenders)
            why = "Only those cards count. With an empty hand, play the deck's top card."
            reasons.append(Instruction(f"{who} each play one more card.", why, "MW-36"))
            yield Screen("tie", "A tie", reasons, placings=placings, main=go_on())
            size, first = 1, False

    def _hand(self, name: str | None, size: int, first: bool) -> Steps[list[int]]:
        if name is not None:
            title = name if first else f"{name}: one more card"
            return (yield from self._cards(Screen("hand", title, about=name), size))
        count = size * self.setup.sheriff_draws if first else 1
        if first:
            text = f"Turn over his {count} cards, and key them in."
            step = Instruction(text, "He gets twice as many as the robbery takes.", "MW-73")
        else:
            step = Instruction("Turn over the deck's top card.", "He holds no others.", "MW-79")
        screen = Screen("sheriff", "The Sheriff", [step], asides=[Offer("draw", "Draw for him")])
        drawn = yield from self._cards(screen, count)
        played = hands.cards_in(drawn, hands.best_slots(drawn, EVERY_SLOT, size))
        if first:
            text = f"The Sheriff plays {ranks_of(telling_order(played))}."
            why = f"It is the best ordinary hand in {ranks_of(sorted(drawn, reverse=True))}."
            self.reasons.append(Instruction(text, why, "MW-74"))
        return played

    def _cards(self, screen: Screen, count: int) -> Steps[list[int]]:
        if self.unseen.total() < count:  # A long run of ties has gone through the deck.
            self.unseen = Counter(card_of(rank_of(card)) for card in self.setup.cards)
        ranks = [
            Offer(RANKS[rank_of(card)], RANKS[rank_of(card)], _picture(card), copies)
            for card, copies in sorted(self.unseen.items())
        ]
        asked = sequence("cards", "Cards", ranks, count, count, help="Colours do not matter.")
        answer = yield replace(screen, questions=[asked], main=go_on())
        if self.luck and answer["press"] == "draw":
            deck = sorted(self.unseen.elements())
            self.luck.shuffle(deck)
            cards = deck[:count]
        else:
            cards = [card_of(RANKS.index(rank)) for rank in answer["cards"]]
        self.unseen -= Counter(cards)
        return cards


def _picture(card: int) -> Json:
    return picture("card", RANKS[rank_of(card)], rank=RANKS[rank_of(card)])


def _placing(name: str | None, hand: list[int], wins: bool, crossed: bool) -> Placing:
    kind = "Double Crosser" if wins and crossed else capital(hand_name(hand))
    cards = [_picture(card) for card in telling_order(hand)]
    return Placing(name or capital(SHERIFF), "", [kind], cards, wins)


def _reason(shown: list[list[int]], powers: list[int], crossed: bool) -> Instruction:
    if crossed:
        why = "Nothing but 6s beats all, when another hand is nothing but Aces."
        return Instruction("Double Crosser!", why, "MW-33")
    best, second = sorted(powers, reverse=True)[:2]
    top, other = (hand_name(shown[powers.index(power)]) for power in (best, second))
    text = f"{capital(top)} is best."
    if best == second:
        return Instruction(text, "More than one hand has just those ranks.", "MW-36")
    if hands.class_of(best) != hands.class_of(second):
        return Instruction(text, f"It is a higher class than {other}.", "MW-29")
    if top != other:
        return Instruction(text, f"It outranks {other}.", "MW-30")
    return Instruction(text, "Another hand has the same, so the other cards decide.", "MW-31")
