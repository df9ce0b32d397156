"""Bots try a pack, a moment at a time, so that no table waits long for its own thinking."""

import time
from collections.abc import Sequence
from typing import Any

from sundown.bots import bot
from sundown.core.game import Game
from sundown.core.schema import TypedDict
from sundown.core.state import State

LEVEL = "medium"
MOST_GAMES = 50
MOST_MOVES = 10_000


class Played(TypedDict):
    """One game. Without `winners`, its `automa` has won, or nobody if it has none."""

    winners: list[int]
    automa: str
    scores: list[int]
    reason: str
    text: str
    cut_off: bool


class Stint(TypedDict):
    """The games that ended, and each seat and action so far of the one that time ran out in.

    `jammed` says that the next one would not end.
    """

    played: list[Played]
    moves: list[tuple[int, int]]
    jammed: bool


def play(game: Game[Any], seeds: range, moves: Sequence[Sequence[int]], seconds: float) -> Stint:
    """Play a game for each seed, going on from `moves` in the first, until the time is up."""
    made = [(seat, action) for seat, action in moves]
    played: list[Played] = []
    deadline = None
    for seed in seeds:
        state: State = game.new(seed)
        for seat, action in made:
            state.apply(seat, action)
        # Each game's bots are seeded afresh, and again when it is taken up.
        bots = [
            bot(LEVEL, seed=(seed * MOST_MOVES + len(made)) * 8 + n) for n in range(game.players)
        ]
        while actors := state.actors:
            if len(made) >= min(game.max_moves, MOST_MOVES):
                return Stint(played=played, moves=[], jammed=True)
            seat = actors[0]
            made.append((seat, bots[seat].choose(state.observe(seat))))
            state.apply(*made[-1])
            # A bot's first choice may include learning the pack, which must not use up the stint.
            deadline = deadline or time.monotonic() + seconds
            if time.monotonic() >= deadline and not state.is_over:
                return Stint(played=played, moves=made, jammed=False)
        result, made = state.result(), []
        played.append(
            Played(
                winners=result.winners,
                automa=next((line.name for line in result.lines if line.seat is None), ""),
                scores=result.scores,
                reason=result.reason,
                text=result.text,
                cut_off=result.reason == game.cut_off,
            )
        )
    return Stint(played=played, moves=[], jammed=False)
