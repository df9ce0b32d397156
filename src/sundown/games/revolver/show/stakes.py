"""What a move can gain or cost, for the reasons that hints give."""

from sundown.core.stakes import Stake
from sundown.games.revolver.rules.pieces import GANG, opponent
from sundown.games.revolver.show.schema import View


def stakes(view: View, seat: int) -> list[Stake]:
    for_gang, for_law = (Stake.good, Stake.bad) if seat == GANG else (Stake.bad, Stake.good)
    ahead = view["fields"][view["marker"]["field"] :]
    lead = sum(field["totals"][seat] - field["totals"][opponent(seat)] for field in ahead)
    return [
        for_gang(len(view["alive"]), 0.15, "bandits alive"),
        for_law(view["border"], 0.2, "tokens on the border"),
        Stake(lead, 0.8, "{} more firepower in your favour", "{} less firepower in your favour"),
        Stake.good(view["piles"][seat]["hand"], 0.4, "cards in hand"),
    ]
