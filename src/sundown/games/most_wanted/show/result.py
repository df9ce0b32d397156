"""How a game ended."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sundown.core.bits import members
from sundown.core.result import Result, ScoreItem, ScoreLine
from sundown.games.most_wanted.rules.actions import FIGHT
from sundown.games.most_wanted.show.names import name_of, names_of, tile_name

if TYPE_CHECKING:
    from sundown.games.most_wanted.rules.state import Town

MOST_WANTED = "most-wanted"
TURN_LIMIT = "turn-limit"


def result(town: Town) -> Result:
    lines = [_line(town, seat) for seat in range(town.players)]
    scores = [line.total for line in lines]
    winners = town.winner_mask()
    who = names_of(town, winners)
    if town.setup.goal in scores:
        reason, text = MOST_WANTED, f"{who} is the Most Wanted outlaw in the West!"
    else:
        reason = TURN_LIMIT
        text = f"After {town.turns:,} turns the race is stopped, with {who} in front."
    return Result(scores, members(winners), reason, text, lines)


def tally(town: Town, seat: int) -> dict[str, list[str]]:
    tiles = town.setup.tiles()
    chosen = [action for who, action in town.history() if who == seat and action in tiles]
    return {"tile": [tile_name(town, tile) for tile in chosen]}


def _line(town: Town, seat: int) -> ScoreLine:
    outlaw = town.outlaws[seat]
    items = [
        ScoreItem("Robberies", outlaw.robbed),
        ScoreItem(f"{tile_name(town, FIGHT)}s", outlaw.fought),
        ScoreItem("Fell back", -outlaw.retreated),
    ]
    # Only a game that began from a position has one.
    if head_start := outlaw.space - sum(item.points for item in items):
        items.insert(0, ScoreItem("Head start", head_start))
    return ScoreLine(name_of(town, seat), seat, outlaw.space, items)
