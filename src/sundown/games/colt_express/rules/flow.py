# Compiled by mypyc.
"""The course of a game: set-up, rounds and the end. The phases have their own modules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from sundown.core.bits import any_of, bit, count_bits, lowest, members
from sundown.games.colt_express.rules import (
    loot,
    packed,
    pieces,
    round_events,
    schemin,
    spots,
    stealin,
    teams,
)
from sundown.games.colt_express.rules.pieces import NOBODY, Bandit, Player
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
        if s.is_automa(bandit):
            loot.add(s, bandit.pocket, pieces.JEWEL, setup.belle_jewels)  # BE-9
        else:
            loot.deal(
                s, lowest(setup.starters) + bandit.number, bandit.pocket, packed.PUBLIC
            )  # CE-10
            loot.add(s, bandit.pocket, pieces.PURSE, 1)
    supply = packed.without(packed.span(0, len(setup.supplied)), setup.starters)
    wagons = members(packed.span(0, len(setup.wagons)))
    s.rng.shuffle(wagons)  # CE-9
    s.wagons = wagons[: setup.caboose]
    extra = setup.belle_jewels_per_wagon if setup.belle else 0  # BE-10
    for car in range(1, setup.caboose + 1):
        wagon = setup.wagons[wagons[car - 1]]
        loot.add(s, spots.inside(car), pieces.JEWEL, wagon.jewels + extra)
        loot.add(s, spots.inside(car), pieces.PURSE, wagon.purses)
        for _ in range(wagon.purses):
            rank = any_of(supply, s.rng)  # CE-11
            supply -= bit(rank)
            loot.deal(s, rank, spots.inside(car), 0)
    loot.add(s, pieces.SUPPLY, pieces.PURSE, count_bits(supply) - len(setup.supplied))
    loot.add(s, spots.inside(spots.LOCOMOTIVE), pieces.STRONGBOX, 1)  # CE-12


def _board(s: Heist) -> None:
    setup = s.setup
    names = [pieces.GHOST, pieces.DOC, pieces.TUCO, pieces.DJANGO, pieces.CHEYENNE]
    if not setup.belle:
        names.append(pieces.BELLE)  # BE-1
    s.rng.shuffle(names)  # CE-99
    for place in range(setup.ring):
        bandit = s.bandits[s.player_at(place)]
        bandit.name = pieces.BELLE if s.is_automa(bandit) else names[bandit.number]
        bandit.power = NOBODY if setup.intro else bandit.name  # CE-16, BE-44
        bandit.spot = spots.inside(setup.caboose - place % 2)  # CE-15, BE-7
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
        s.phase = pieces.OVER
        s.pile = []
        s.cursor = 0
        s.purse_trail = []  # See `loot.trail`.
        if s.watched:
            events.ended(s)


def perform(s: Heist, seat: i64, action: i64) -> None:
    phase = s.phase
    if phase == pieces.DISCARDING:
        schemin.discard(s, seat, action)
    else:
        s.waiting = packed.without(s.waiting, bit(seat))
        if phase in (pieces.SCHEMIN, pieces.COVERING):
            schemin.act(s, seat, action)
        elif phase == pieces.POCKETING:
            round_events.pocket(s, action)
        elif phase >= pieces.STEALIN:
            stealin.choose(s, action)
        else:
            teams.choose(s, seat, action)
    run(s)


def run(s: Heist) -> None:
    """Go on until somebody must decide, or the game is over."""
    while not s.waiting:
        phase = s.phase
        if phase in (pieces.SCHEMIN, pieces.COVERING):
            schemin.go_on(s)
        elif phase == pieces.OVER:
            return
        elif phase == pieces.POCKETING:
            if not round_events.find_pickpocket(s):
                _end_round(s)
        elif phase >= pieces.STEALIN:
            if s.cursor < len(s.pile):
                stealin.go_on(s)
            elif round_events.happen(s):
                _end_round(s)
        elif phase == pieces.DISCARDING:
            schemin.show_discards(s)
        elif phase == pieces.PICKING:
            schemin.start(s)
        elif phase == pieces.BOARDING:
            teams.board(s)
            _start_round(s)
        else:
            teams.offer_pairs(s)
