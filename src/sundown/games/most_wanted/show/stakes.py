"""What a move can gain or cost, for the reasons that hints give."""

from sundown.core.stakes import Stake
from sundown.games.most_wanted.show.schema import View


def stakes(view: View, seat: int) -> list[Stake]:
    own = view["outlaws"][seat]
    rivals = [outlaw for outlaw in view["outlaws"] if outlaw is not own]
    return [
        Stake.good(own["space"], 0.15, "spaces on the track"),
        Stake.bad(max(rival["space"] for rival in rivals), 0.25, "spaces for your closest rival"),
        Stake.good(own["bags"], 0.5, "bags for bail"),
        Stake.good(own["cards"], 0.5, "cards in hand"),
    ]
