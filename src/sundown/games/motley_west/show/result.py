"""The final score (MO-48 to MO-50)."""

from collections.abc import Sequence

from sundown.core.bits import members
from sundown.core.names import counted, listed
from sundown.core.result import Result, ScoreItem, ScoreLine
from sundown.games.motley_west.rules.cards import Bounty, Card, Components
from sundown.games.motley_west.rules.state import MotleyState
from sundown.games.motley_west.show.names import NAMES


def score_items(box: Components, won: Sequence[Card], fame: int) -> list[ScoreItem]:
    """What a player's won cards and Fame tokens score."""
    bounties = [card for card in won if isinstance(card, Bounty)]
    outlaws, dollars = len(won) - len(bounties), sum(card.reward for card in bounties)
    return [
        ScoreItem(f"${dollars:,} in Bounties", sum(card.points for card in bounties)),
        ScoreItem(counted(outlaws, "Outlaw"), outlaws * box.outlaw_points),
        ScoreItem(counted(fame, "Fame token"), fame * box.fame_points),
    ]


def result(state: MotleyState) -> Result:
    box, lines = state.setup.box, []
    for seat in range(state.players):
        items = score_items(box, [box.faces[face] for face in state.won[seat]], state.fame[seat])
        lines.append(ScoreLine(NAMES[seat], seat, sum(item.points for item in items), items))
    scores, winners = [line.total for line in lines], members(state.winner_mask())
    names, points = listed(NAMES[seat] for seat in winners), counted(max(scores), "point")
    if len(winners) > 1:
        return Result(scores, winners, "tie", f"{names} share the win with {points}.", lines)
    return Result(scores, winners, "points", f"{names} wins with {points}.", lines)


def tally(state: MotleyState, seat: int) -> dict[str, list[str]]:
    return {"card won": [state.setup.box.faces[face].text for face in state.won[seat]]}
