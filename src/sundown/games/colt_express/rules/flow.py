# Compiled by mypyc.
"""The course of a game: set-up, rounds and the end. The phases have their own modules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import any_of, bit, count_bits, lowest, members
from sundown.games.colt_express.rules import loot, round_events, schemin, stealin, teams
from sundown.games.colt_express.rules.pieces import (
    BELLE,
    BOARDING,
    CARRIED,
    CHEYENNE,
    COVERING,
    DISCARDING,
    DJANGO,
    DOC,
    GHOST,
    JEWEL,
    NOBODY,
    OVER,
    PICKING,
    POCKETING,
    PURSE,
    SCHEMIN,
    STEALIN,
    STRONGBOX,
    SUPPLY,
    TUCO,
    Bandit,
    Player,
)
from sundown.games.colt_express.show import events

if TYPE_CHECKING:
    from sundown.games.colt_express.rules.state import Heist


def set_up(s: Heist) -> None:
    setup = s.setup
    s.pile = []
    s.opening = s.rng.below(s.players)  # CE-14
    s.seats = []
    for player in range(setup.ring):
        s.seats.append(Player(setup.deck if player < s.players else setup.belle_deck))
    s.bandits = []
    for number in range(setup.bandits):
        bullets = setup.bullets if number < s.players * setup.team_size else 0
        s.bandits.append(Bandit(number, number // setup.team_size, bullets))
    _load_train(s)
    if setup.teams:
        teams.form_pairs(s)
    else:
        _board(s)
        _start_round(s)
    run(s)


def _load_train(s: Heist) -> None:
    setup = s.setup
    loot.clear(s)
    for bandit in s.bandits:
        place = CARRIED + bandit.number
        if s.is_automa(bandit):
            loot.add(s, place, JEWEL, setup.belle_jewels)  # BE-9
        else:
            loot.deal(s, lowest(setup.starters) + bandit.number, place, loot.PUBLIC)  # CE-10
            loot.add(s, place, PURSE, 1)
    supply = bit(len(setup.supplied)) - 1 - setup.starters
    wagons = members(bit(len(setup.wagons)) - 1)
    s.rng.shuffle(wagons)  # CE-9
    s.wagons = wagons[: setup.caboose]
    extra = setup.belle_jewels_per_wagon if setup.belle else 0  # BE-10
    for car in range(1, setup.caboose + 1):
        wagon = setup.wagons[wagons[car - 1]]
        loot.add(s, car * 2, JEWEL, wagon.jewels + extra)
        loot.add(s, car * 2, PURSE, wagon.purses)
        for _ in range(wagon.purses):
            rank = any_of(supply, s.rng)  # CE-11
            supply -= bit(rank)
            loot.deal(s, rank, car * 2, 0)
    loot.add(s, SUPPLY, PURSE, count_bits(supply) - len(setup.supplied))
    loot.add(s, 0, STRONGBOX, 1)  # CE-12


def _board(s: Heist) -> None:
    setup = s.setup
    names = [GHOST, DOC, TUCO, DJANGO, CHEYENNE]
    if not setup.belle:
        names.append(BELLE)  # BE-1
    s.rng.shuffle(names)  # CE-99
    for place in range(setup.ring):
        bandit = s.bandits[s.player_at(place)]
        bandit.name = BELLE if s.is_automa(bandit) else names[bandit.number]
        bandit.power = NOBODY if setup.intro else bandit.name  # CE-16, BE-44
        bandit.spot = (setup.caboose - place % 2) * 2  # CE-15, BE-7
    if s.watched:
        events.boarded(s)


def _start_round(s: Heist) -> None:
    s.pile = []
    s.card = NOBODY
    s.turn = s.acted = s.cursor = 0
    if s.setup.teams:
        teams.start_picking(s)
    else:
        schemin.start(s)


def _end_round(s: Heist) -> None:
    if s.round + 1 < s.setup.rounds:
        s.past_cards |= bit(s.card)
        s.round += 1
        _start_round(s)
    else:
        s.phase = OVER
        s.pile = []
        s.cursor = 0
        s.purse_trail = []  # See `loot.trail`.
        if s.watched:
            events.ended(s)


def options(s: Heist, seat: i64) -> i64:
    """The mask of an actor's legal actions."""
    phase = s.phase
    if phase >= STEALIN:
        return s.choices
    if phase == SCHEMIN:
        return schemin.plays(s, seat)
    if phase == DISCARDING:
        return schemin.discards(s, seat)
    return teams.options(s, seat)


def perform(s: Heist, seat: i64, action: i64) -> None:
    phase = s.phase
    if phase == DISCARDING:
        schemin.discard(s, seat, action)
    else:
        s.waiting &= ~bit(seat)
        if phase in (SCHEMIN, COVERING):
            schemin.act(s, seat, action)
        elif phase == POCKETING:
            round_events.pocket(s, action)
        elif phase >= STEALIN:
            stealin.choose(s, action)
        else:
            teams.choose(s, seat, action)
    run(s)


def run(s: Heist) -> None:
    """Go on until somebody must decide, or the game is over."""
    while not s.waiting:
        phase = s.phase
        if phase in (SCHEMIN, COVERING):
            schemin.go_on(s)
        elif phase == OVER:
            return
        elif phase == POCKETING:
            if not round_events.find_pickpocket(s):
                _end_round(s)
        elif phase >= STEALIN:
            if s.cursor < len(s.pile):
                stealin.go_on(s)
            elif round_events.happen(s):
                _end_round(s)
        elif phase == DISCARDING:
            schemin.show_discards(s)
        elif phase == PICKING:
            schemin.start(s)
        elif phase == BOARDING:
            teams.board(s)
            _start_round(s)
        else:
            teams.offer_pairs(s)
