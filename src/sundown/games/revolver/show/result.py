"""How a game ended. Revolver has no points, so the winner scores 1."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sundown.core.bits import count_bits, lowest
from sundown.core.names import counted
from sundown.core.result import Result, ScoreItem, ScoreLine
from sundown.games.revolver.rules import actions
from sundown.games.revolver.rules.packed import without
from sundown.games.revolver.rules.pieces import (
    BY_BORDER,
    BY_TRAIN,
    GANG,
    GANG_BY_CARD,
    LAW,
    LAW_BY_CARD,
    SHOT,
)
from sundown.games.revolver.show.names import BREAKOUTS, ENDINGS, SEAT_NAMES, place_name

if TYPE_CHECKING:
    from sundown.games.revolver.rules.state import Chase


def verdict(state: Chase) -> str:
    alive = counted(count_bits(state.alive), "bandit")
    if state.ending == BY_BORDER:
        return f"The Gang wins: it crosses the Mexican border with {alive} alive."
    if state.ending == BY_TRAIN:
        train = place_name(state, state.field)
        return f"The Gang wins: it gets away on {train} with {alive} alive."
    if state.ending in (GANG_BY_CARD, LAW_BY_CARD):
        winner = "Law" if state.ending == LAW_BY_CARD else "Gang"
        return f"The {winner} wins: a card decides it at {place_name(state, state.field)}."
    leader = state.parts.marked("leader").name
    return f"The Law wins: {leader} falls at {place_name(state, state.field)}."


def result(state: Chase) -> Result:
    leader = state.parts.marked("leader").name
    border = f"Escape over the border ({counted(state.border, 'token')} left)"
    dead = count_bits(without(state.pieces.gang, state.alive))
    items = [
        [
            ScoreItem("Escape by train", int(state.ending == BY_TRAIN)),
            ScoreItem(border, int(state.ending == BY_BORDER)),
        ],
        [ScoreItem(f"Fall of {leader} ({dead} dead)", int(state.ending == SHOT))],
    ]
    winner = lowest(state.winner_mask())
    if state.ending in (GANG_BY_CARD, LAW_BY_CARD):
        items[winner].append(ScoreItem("A card's effect", 1))
    scores = [int(seat == winner) for seat in (GANG, LAW)]
    lines = [ScoreLine(SEAT_NAMES[seat], seat, scores[seat], items[seat]) for seat in (GANG, LAW)]
    return Result(scores, [winner], ENDINGS[state.ending], verdict(state), lines)


def tally(state: Chase, seat: int) -> dict[str, list[str]]:
    made, cards = state.pieces, state.parts.cards
    played = [
        cards[made.index[action]].name
        for who, action in state.history()
        if who == seat and made.verb[action] in (actions.PLAY, actions.LAY)
    ]
    found = {"side": [SEAT_NAMES[seat]], "Gang card" if seat == GANG else "Law card": played}
    if seat == GANG:
        found["train"] = ["derailed"] if state.derailed else []
        if state.parts.prison:
            unvisited = "not reached" if state.prison_is_open() else "skipped"
            found["prison"] = ["entered" if state.wounded else unvisited]
            found["breakout"] = [BREAKOUTS[state.breakout]] if state.breakout else []
    return found
