"""Reads a pack into the `Setup` that the rules use."""

import re
from itertools import accumulate

from sundown.core.fields import Field
from sundown.core.info import Options
from sundown.core.naming import likeness
from sundown.games.colt_express.rules import cards, packed, pieces
from sundown.games.colt_express.rules.pieces import RoundCard, Setup, Wagon
from sundown.games.colt_express.show import names

# These keep every count within the bits that a heap or a place has for it.
MOST_COPIES = 9
MOST_PURSES = 60
MOST_GRADES = 16
MOST_TURNS = 8
MOST_MONEY = 100_000
LONGEST_NAME = 30

_PLAYER_CARDS = range(cards.PARTNER)
_BELLE_CARDS = (cards.MOVE, cards.ROB, cards.PUNCH, cards.CHARM, cards.THEFT)


def read(pack: Field, players: int, options: Options) -> Setup:
    switches = (bool(options[name]) for name in ("belle", "teams", "expert", "intro"))
    setup = Setup(players, *switches)
    setup.rounds = pack["rounds"].whole(1, pieces.MOST_ROUNDS)
    setup.hand = pack["hand"].whole(1, 12)
    setup.draw = pack["draw"].whole(1, 12)
    setup.bullets = pack["bullets"].whole(0, 12)
    setup.neutral_bullets = pack["neutral_bullets"].whole(0, 40)
    setup.gunslinger = pack["gunslinger"].whole(0, MOST_MONEY)
    _read_decks(pack, setup)
    _read_round_cards(pack, setup)
    setup.wagons = [
        Wagon(
            wagon.name(LONGEST_NAME, name),
            wagon["purses"].whole(0, 12, 0),
            wagon["jewels"].whole(0, 12, 0),
        )
        for name, wagon in pack["wagons"].entries(most=20)
    ]
    if len(setup.wagons) < setup.caboose:
        pack["wagons"].fail(f"this game needs {setup.caboose} wagons, not {len(setup.wagons)}")
    _read_loot(pack["loot"], setup)
    return setup


def _deck(table: Field, kinds: range | tuple[int, ...]) -> int:
    counts = {card: table[cards.CARD_WORDS[card]].whole(0, MOST_COPIES) for card in kinds}
    return sum(cards.one(card) * count for card, count in counts.items())


def _read_decks(pack: Field, setup: Setup) -> None:
    alone, team = _deck(pack["deck"], _PLAYER_CARDS), _deck(pack["team_deck"], _PLAYER_CARDS)
    partner = cards.for_partner(team)
    setup.deck = team + partner if setup.teams else alone
    if not setup.deck:
        pack["team_deck" if setup.teams else "deck"].fail("needs at least one card")
    belle = pack["belle"]
    setup.belle_deck = _deck(belle["deck"], _BELLE_CARDS)
    setup.belle_jewels = belle["jewels"].whole(0, 12)
    setup.belle_jewels_per_wagon = belle["jewels_per_wagon"].whole(0, 12)
    setup.bullets_to_cancel = belle["bullets_to_cancel"].whole(1, 12)


def _turns(letters: Field) -> list[int]:
    typed = re.sub(r"[\s,]", "", letters.text().upper())
    if not re.fullmatch(f"[{pieces.TURN_LETTERS}]{{1,{MOST_TURNS}}}", typed):
        letters.fail(f"must be 1 to {MOST_TURNS} of the letters S, T, D and W")
        return [pieces.STANDARD]
    return [pieces.TURN_LETTERS.index(letter) for letter in typed]


def _round_cards(table: Field, setup: Setup, least: int) -> list[RoundCard]:
    found = []
    for name, card in table.entries(most=20):
        few, many = _turns(card["few"]), _turns(card["many"])
        event = card["event"].choice(names.EVENT_WORDS, pieces.NO_EVENT)
        turns = many if setup.ring > 4 else few  # CE-13, CE-79, BE-4
        found.append(
            RoundCard(
                card.name(LONGEST_NAME, name), turns, pieces.NO_EVENT if setup.intro else event
            )
        )
        plays = len(turns) + turns.count(pieces.SPEEDING_UP)
        if setup.belle and plays > cards.size(setup.belle_deck):
            card.fail(f"takes {plays} cards, which is more than Belle's deck holds")
    if len(found) < least:
        table.fail(f"this game needs at least {least} of these cards, not {len(found)}")
    return found


def _read_round_cards(pack: Field, setup: Setup) -> None:
    stations = 0 if setup.intro else 1
    ordinary = _round_cards(pack["round_cards"], setup, setup.rounds - stations)
    setup.ordinary_cards = len(ordinary)
    setup.round_cards = ordinary + _round_cards(pack["station_cards"], setup, stations)
    if len({likeness(card.name) for card in setup.round_cards}) < len(setup.round_cards):
        pack["station_cards"].fail("a station card has the name of a round card")


def _read_loot(loot: Field, setup: Setup) -> None:
    purses = [purse.whole(1, MOST_MONEY) for purse in loot["purses"].items(1, MOST_PURSES)]
    starting = loot["starting_purse"].whole(1, MOST_MONEY)
    ransom = loot["ransom"].whole(1, MOST_MONEY)
    setup.jewel = loot["jewel"].whole(1, MOST_MONEY)
    setup.strongbox = loot["strongbox"].whole(1, MOST_MONEY)
    setup.strongboxes = loot["strongboxes"].whole(1, 12)
    loot.finish()
    values = sorted({*purses, ransom})
    holders = setup.players * setup.team_size
    needed = holders + sum(sorted(wagon.purses for wagon in setup.wagons)[-setup.caboose :])
    if len(values) > MOST_GRADES:
        loot["purses"].fail(f"may have at most {MOST_GRADES} different values, the ransom included")
    if purses.count(starting) < holders:
        loot["starting_purse"].fail(f"this game needs {holders} purses of ${starting}")
    if len(purses) < needed:
        loot["purses"].fail(f"the bandits and wagons may need {needed} purses, not {len(purses)}")
    loot.check()
    hostages = sum(card.event == pieces.HOSTAGE_TAKING for card in setup.round_cards)
    ransoms = [(ransom, pieces.BANK)] * (min(hostages, setup.rounds) * setup.bandits)
    every = sorted([(value, pieces.SUPPLY) for value in purses] + ransoms)
    setup.values = values
    setup.grades = bytes(values.index(value) for value, _ in every)
    setup.homes = bytearray(home for _, home in every)
    setup.supplied = bytes(at for at, home in enumerate(setup.homes) if home == pieces.SUPPLY)
    setup.starting_grade = values.index(starting)
    setup.grade_starts = bytes([0, *accumulate(purses.count(value) for value in values)])
    setup.starters = packed.span(sorted(purses).index(starting), holders)
    setup.ransom_grade = values.index(ransom)
    setup.mean_purse = sum(purses) // len(purses)
