"""Turns the components into the numbers that the compiled rules read."""

from collections.abc import Iterable

from sundown.core.bits import mask_of
from sundown.effects.running import MOST_OPTIONS
from sundown.games.revolver.formats.components import MARKS
from sundown.games.revolver.rules import actions, pieces
from sundown.games.revolver.rules.packed import amount_of, without, word_of
from sundown.games.revolver.rules.parts import Bandit, Card, Components
from sundown.games.revolver.rules.pieces import GANG, LAW, NONE
from sundown.games.revolver.rules.script import Cardplay


def numbered(parts: Components) -> pieces.Pieces:
    made = pieces.Pieces(parts)
    script = Cardplay(parts)
    first_bandit, first_ambush = len(parts.cards), len(parts.cards) + len(parts.bandits)
    made.fire = [script.fire(entry) for entry in range(first_ambush, len(parts.entries))]
    made.effects = script.at_once[:first_bandit]
    made.death_effects = script.at_once[first_bandit:first_ambush]
    made.ambush_effects = script.at_once[first_ambush:]
    made.script = script if script.is_needed else None
    _number_cards(made, parts.cards)
    _number_bandits(made, parts.bandits)
    _number_actions(made, parts)
    made.gang_masks, made.law_masks = _masks(made, GANG), _masks(made, LAW)
    jail = parts.prison
    made.prison = jail.place if jail else NONE
    if jail:
        made.wound, made.prison_draws = jail.wound, list(jail.draws)
        made.kills_if_tied, made.kills_if_foiled = jail.kills_if_tied, jail.kills_if_foiled
    return made


def _number_cards(made: pieces.Pieces, cards: tuple[Card, ...]) -> None:
    made.first_law_card = sum(card.side == GANG for card in cards)
    made.kind = bytes(card.kind for card in cards)
    made.cost = bytes(card.cost for card in cards)
    made.firepower = bytes(card.firepower for card in cards)
    made.marks = bytes(
        sum(MARKS[mark] for mark in card.marks)
        + pieces.HASTENS * any(word_of(e) == pieces.MARKER and amount_of(e) > 0 for e in effects)
        for card, effects in zip(cards, made.effects, strict=True)
    )
    made.decks = [
        [at for at, card in enumerate(cards) if card.side == side for _ in range(card.copies)]
        for side in (GANG, LAW)
    ]


def _masks(made: pieces.Pieces, side: int) -> pieces.Masks:
    cards = [card for card in range(len(made.kind)) if made.owner(card) == side]

    def mask(flags: Iterable[bool]) -> int:
        return mask_of(at for at, flag in enumerate(flags) if flag)

    masks = pieces.Masks()
    verbs = (actions.PLAY, actions.LAY, actions.PICK)
    masks.play, masks.lay, masks.pick = (made.action(verb, cards[0]) for verb in verbs)
    sizes = range(max(made.cost) + 1)
    masks.affordable = [mask(made.cost[card] < held for card in cards) for held in sizes]
    slotted = pieces.FIREPOWER if side == GANG else pieces.BLOCKER
    masks.slotted = mask(made.kind[card] == slotted for card in cards)
    masks.hastening = mask(made.has(card, pieces.HASTENS) for card in cards)
    masks.padlocks = mask(made.has(card, pieces.PADLOCK) for card in cards)
    fires = mask(made.kind[card] == pieces.FIREPOWER or made.firepower[card] > 0 for card in cards)
    masks.bids = without(fires, masks.padlocks)
    return masks


def _number_bandits(made: pieces.Pieces, bandits: tuple[Bandit, ...]) -> None:
    def marked(mark: str) -> int:
        return mask_of(at for at, bandit in enumerate(bandits) if mark in bandit.marks)

    made.rating = [bandit.rating for bandit in bandits]
    made.ranks = [
        mask_of(at for at, own in enumerate(made.rating) if own == rating)
        for rating in sorted(set(made.rating))
    ]
    made.leader, made.prisoner = marked("leader"), marked("prisoner")
    made.gang = without(mask_of(range(len(bandits))), made.prisoner)
    made.gritty = marked("grit") & made.gang
    made.prisoner_has_grit = bool(marked("grit") & made.prisoner)


def _number_actions(made: pieces.Pieces, parts: Components) -> None:
    cards, bandits = len(parts.cards), len(parts.bandits)
    moveable = max(sum(made.has(card, pieces.MOVEABLE) for card in deck) for deck in made.decks)
    guns = max(sum(made.kind[card] == pieces.FIREPOWER for card in deck) for deck in made.decks)
    # In the order of `actions.VERBS`.
    sizes = [1, 1, 1, 1, 1, cards, cards, cards, moveable, moveable, max(guns, parts.slots)]
    options = MOST_OPTIONS if made.script else 0
    for verb, size in enumerate([*sizes, bandits, bandits, len(parts.ambushes), options]):
        made.first.append(len(made.verb))
        made.verb += bytes([verb] * size)
        made.index += bytes(range(size))
        shifts = verb in (actions.SHIFT, actions.BYPASS)
        made.price += (
            made.cost if verb == actions.PLAY else bytes([shifts * made.shift_cost] * size)
        )
    made.picks = bytes(
        0 if verb == actions.PLAY and made.has(index, pieces.RANDOM_COST) else price
        for verb, index, price in zip(made.verb, made.index, made.price, strict=True)
    )
