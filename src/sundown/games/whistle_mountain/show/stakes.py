"""What a move can gain or cost, for the reasons that hints give."""

from sundown.core.stakes import Stake
from sundown.games.whistle_mountain.show import schema


def stakes(view: schema.View, seat: int) -> list[Stake]:
    own, crew = view["sides"][seat], view["crews"][seat]
    best_rival = max(side["total"] for side in view["sides"] if side is not own)
    return [
        Stake.good(own["total"], 0.8, "VP"),
        Stake.bad(best_rival, 1.2, "VP for your closest rival"),
        Stake.good(sum(own["stock"].values()), 0.7, "resources"),
        Stake.good(own["cards"], 0.4, "cards in hand"),
        Stake.good(len(own["supply"]), 0.5, "tiles ready to build"),
        Stake.good(len(crew["scaffolds"]), 0.4, "workers on the scaffolds"),
        Stake.bad(crew["whirlpool"], 0.3, "workers in the whirlpool"),
    ]
