"""The whole truth as readable data, and back."""

from collections import Counter

from sundown.core.bits import bit, count_bits, has, mask_of, members
from sundown.core.data import Json
from sundown.core.fields import Field
from sundown.games.most_wanted.rules import choices, hands, sample
from sundown.games.most_wanted.rules.actions import (
    AIM,
    CALL,
    CLAIM,
    COMMIT,
    DISCARD,
    FIGHT,
    LABOR,
    LAST_CALL,
    NO_TILE,
    OVER,
    PHASES,
    REST,
    ROB,
    TIE_BREAK,
    TURN,
    WORK,
    is_robbery,
)
from sundown.games.most_wanted.rules.hands import KINDS, rank_of
from sundown.games.most_wanted.rules.pieces import spot
from sundown.games.most_wanted.rules.state import Town
from sundown.games.most_wanted.show.names import card_name, card_names, tile_name

HUGE = 10**6
_CARDS = [card_name(card) for card in range(KINDS)]
# A position's key for each of an outlaw's numbers.
_NUMBERS = {
    "spaces": "space",
    "bags": "bags",
    "missed": "missed",
    "robbed": "robbed",
    "fought": "fought",
    "retreated": "retreated",
}
_SEAT_SETS = ("waiting", "entrants", "contenders", "ayes")


def write(town: Town) -> Json:
    outlaws = town.outlaws
    players = outlaws[: town.players]
    rows = [town.spotted[at : at + KINDS] for at in range(0, len(town.spotted), KINDS)]
    return {
        "turns": town.turns,
        "actor": town.actor,
        "phase": PHASES[town.phase],
        "tile": None if town.tile == NO_TILE else tile_name(town, town.tile),
        "size": town.size,
        "stake": town.stake,
        **{key: members(getattr(town, key)) for key in _SEAT_SETS},
        **{key: [getattr(outlaw, name) for outlaw in players] for key, name in _NUMBERS.items()},
        "hands": [card_names(outlaw.hand) for outlaw in outlaws],
        "picks": [card_names(hands.cards_in(outlaw.hand, outlaw.picked)) for outlaw in players],
        "played": [card_names(outlaw.played) for outlaw in outlaws],
        "spare": card_names(town.spare),
        "deck": card_names(town.deck[::-1]),
        "discards": card_names(town.discards),
        "reshuffles": town.reshuffles,
        "carried": [outlaw.carried for outlaw in outlaws],
        "spotted": [
            [_CARDS[kind] for kind in range(KINDS) for _ in range(row[kind])] for row in rows
        ],
    }


def read(town: Town, position: Field) -> None:
    seats = town.players
    town.turns = position["turns"].whole(0, town.setup.turn_limit, default=0)
    town.actor = position["actor"].whole(0, seats - 1, default=town.actor)
    town.reshuffles = position["reshuffles"].whole(0, HUGE, default=0)
    for key, name in _NUMBERS.items():
        most = town.setup.goal if key == "spaces" else HUGE
        fields = position[key].items(seats, seats, [0] * seats)
        for outlaw, field in zip(town.outlaws, fields, strict=False):
            setattr(outlaw, name, field.whole(0, most))
    _read_action(town, position)
    _read_cards(town, position)
    position.check()
    _read_picks(town, position["picks"])
    _read_memory(town, position)
    position.check()
    if fault := _action_fault(town) or _card_fault(town):
        position.fail(f"in the phase {PHASES[town.phase]!r}, {fault}")


def _read_action(town: Town, position: Field) -> None:
    town.phase = position["phase"].choice(PHASES, default=town.phase)
    if town.phase == TURN:
        town.size = town.entrants = town.contenders = 0
        town.waiting = bit(town.actor)
    elif town.phase == OVER:
        town.size = town.entrants = town.contenders = town.waiting = 0
    if position["tile"].given:
        tiles = town.setup.tiles()
        town.tile = tiles[position["tile"].choice([tile_name(town, tile) for tile in tiles])]
    town.size = position["size"].whole(0, town.setup.rest_hand, default=town.size)
    town.stake = position["stake"].whole(0, 100, default=0)
    for key in _SEAT_SETS:
        fields = position[key].items(default=members(getattr(town, key)))
        setattr(town, key, mask_of(seat.whole(0, len(town.outlaws) - 1) for seat in fields))


def _read_cards(town: Town, position: Field) -> None:
    """Named cards are placed first, then bare ranks, then hands that were left out."""
    count = len(town.outlaws)
    dealt = [outlaw.hand for outlaw in town.outlaws]
    stock = town.deck[::-1] + [card for hand in dealt for card in hand]
    given = position["hands"].items(town.players, count, [None] * count)
    played = position["played"].items(town.players, count, [[]] * count)
    top: list[int] = []
    piles = [
        (position["deck"], top),
        (position["discards"], town.discards),
        (position["spare"], town.spare),
    ]
    piles += [(field, outlaw.played) for field, outlaw in zip(played, town.outlaws, strict=False)]
    for field, outlaw in zip(given, town.outlaws, strict=False):
        outlaw.hand = []
        piles.append((field, outlaw.hand))
    wanted = []
    for field, pile in piles:
        for card in field.items(most=len(stock), default=[]):
            wanted.append((card.choice([*_CARDS, *hands.RANKS]), card, pile, len(pile)))
            pile.append(0)
    position.check()
    for meant, field, pile, place in sorted(wanted, key=lambda want: want[0] >= KINDS):
        fits = [card for card in stock if meant in (card, KINDS + rank_of(card))]
        if fits:
            pile[place] = _take(stock, fits[0])
        else:
            field.fail("is one more of that card than the game has")
    for field, outlaw, usual in zip(given, town.outlaws, dealt, strict=False):
        if not field.given:
            outlaw.hand = [_take(stock, card) for card in usual[: len(stock)]]
        outlaw.hand.sort()
    town.deck = (top + stock)[::-1]


def _take(stock: list[int], card: int) -> int:
    """Remove the last copy of the card, or else whichever card is last."""
    return stock.pop(-1 - stock[::-1].index(card) if card in stock else -1)


def _read_picks(town: Town, field: Field) -> None:
    seats = town.players
    for outlaw, picks in zip(town.outlaws, field.items(seats, seats, [[]] * seats), strict=False):
        for entry in picks.items():
            card = entry.choice(_CARDS)
            if card in hands.cards_in(outlaw.hand, ~outlaw.picked):
                outlaw.pick(card)
            else:
                entry.fail("is not in that hand")


def _read_memory(town: Town, position: Field) -> None:
    count, viewers = len(town.outlaws), town.players + 1
    carried = position["carried"].items(count, count, [0] * count)
    for outlaw, field in zip(town.outlaws, carried, strict=False):
        outlaw.carried = field.whole(0, len(outlaw.hand))
    rows = position["spotted"].items(0, viewers, [])
    if len(rows) != viewers:
        if rows or any(outlaw.carried for outlaw in town.outlaws):
            position["spotted"].fail("needs a list for the spectator, then one for each seat")
        return
    town.spotted = [0] * (KINDS * viewers)
    for seat, row in enumerate(rows, -1):
        cards = Counter(card.choice(_CARDS) for card in row.items())
        others = [outlaw for at, outlaw in enumerate(town.outlaws) if at != seat]
        if cards - Counter(card for outlaw in others for card in outlaw.hand):
            row.fail("names a card that no other hand holds")
        if seat >= 0:
            sample.spot_as_spectator(town, seat)
        for card, copies in cards.items():
            place = spot(seat, card)
            town.spotted[place] = max(town.spotted[place], copies)


def _action_fault(town: Town) -> str:
    """What is impossible about the tile and who is doing what, if anything."""
    setup, phase, tile = town.setup, town.phase, town.tile
    actor, rivals = bit(town.actor), town.rivals()
    arrived = sum(outlaw.space == setup.goal for outlaw in town.outlaws)
    if arrived > 1 or (phase == OVER) != (arrived == 1 or town.turns == setup.turn_limit):
        return "the spaces and the turns disagree about whether the game is over"

    robberies = range(ROB, ROB + len(setup.robberies))
    contests = [*robberies, FIGHT, *([NO_TILE] if setup.opening_duel else [])]
    tiles = {
        AIM: [FIGHT], CALL: [*robberies], LAST_CALL: [*robberies], CLAIM: [LABOR],
        COMMIT: contests, TIE_BREAK: contests, DISCARD: [REST], WORK: [LABOR],
    }  # fmt: skip
    if tile not in tiles.get(phase, [NO_TILE]) or (phase == CLAIM and not setup.dishonest):
        return "that tile cannot be in use"

    showdown = phase in (COMMIT, TIE_BREAK)
    if is_robbery(tile):
        sized = town.size == setup.robbery(tile).cards
    elif showdown:
        sized = 1 <= town.size <= (setup.fight_cards if tile == FIGHT else 1)
    else:
        sized = (town.size > 0) == (phase == CLAIM)
    if not sized:
        return "the size does not fit the tile"

    sure = 0 if phase in (TURN, OVER) else actor
    if setup.has_sheriff and is_robbery(tile):
        sure |= bit(town.sheriff)
    joiners = town.entrants ^ sure
    may_join = rivals if showdown or phase in (AIM, LAST_CALL) else 0
    most = 1 if tile == FIGHT and not setup.shootout else town.players
    least = 1 if showdown and not is_robbery(tile) else 0
    if joiners & ~may_join or not least <= count_bits(joiners) <= most:
        return "those cannot be the entrants"
    if phase == TIE_BREAK:
        contending = not town.contenders & ~town.entrants and count_bits(town.contenders) > 1
    else:
        contending = town.contenders == (town.entrants if showdown else 0)
    if not contending:
        return "those cannot be the contenders"

    answering = phase in (CALL, LAST_CALL, CLAIM)
    asked = _committers(town) if showdown else rivals if answering else actor
    if town.waiting & ~asked or (town.waiting == 0) != (phase == OVER):
        return "those seats cannot be the ones waited for"
    if town.ayes & ~(rivals & ~town.waiting if answering else 0):
        return "those seats cannot have answered"
    return ""


def _card_fault(town: Town) -> str:
    setup, phase = town.setup, town.phase
    for seat, outlaw in enumerate(town.outlaws[: town.players]):
        if outlaw.played and not (phase == TIE_BREAK and has(town.entrants, seat)):
            return f"seat {seat} can have no cards face up"
        least = 0 if phase == OVER or outlaw.played else setup.hand
        if not least <= len(outlaw.hand) <= setup.rest_hand:
            return f"seat {seat} must hold {least} to {setup.rest_hand} cards"
        if not _picks_fit(town, seat):
            return f"seat {seat} cannot have those picks"
    out = has(town.entrants, town.sheriff)
    if town.spare and not (out and phase == TIE_BREAK):
        return "there can be no spare cards"
    for sheriff in town.outlaws[town.players :]:
        due = setup.sheriff_draws * town.size if out and phase != TIE_BREAK else 0
        if len(sheriff.hand) != due or (sheriff.played and (due or not out)):
            return f"the Sheriff must hold {due} cards, and have played only in a tie-break"
    from_deck = count_bits(town.contenders) - _committers(town).bit_count()
    if phase == TIE_BREAK and from_deck > len(town.deck) + len(town.discards):
        return "too few cards are left for the tie-break"
    return ""


def _committers(town: Town) -> int:
    holders = mask_of(seat for seat in range(town.players) if town.outlaws[seat].hand)
    return town.contenders & holders


def _picks_fit(town: Town, seat: int) -> bool:
    outlaw = town.outlaws[seat]
    picks = hands.cards_in(outlaw.hand, outlaw.picked)
    if has(_committers(town), seat):
        due = choices.cards_due(town)
        return len(picks) <= due if has(town.waiting, seat) else len(picks) == due
    if seat != town.actor or town.phase not in (CLAIM, WORK, DISCARD):
        return not picks
    if town.phase == CLAIM:
        return len(picks) == town.size
    return town.phase == DISCARD or town.setup.dishonest or hands.one_colour(picks)
