"""What a move can gain or cost, for the reasons that hints give."""

from sundown.core.data import Json
from sundown.core.stakes import Stake


def stakes(view: Json, seat: int) -> list[Stake]:
    own = [bandit for bandit in view["bandits"] if bandit["player"] == seat]
    others = [bandit for bandit in view["bandits"] if bandit["player"] != seat]
    prices = {**view["rules"], "purse": sum(view["rules"]["purse"]) / 2}
    theirs = sum(prices[kind] * count for b in others for kind, count in b["loot"].items())
    return [
        Stake(view["you"]["worth"], 40, "${} more in loot", "${} less in loot"),
        Stake(-theirs, 120, "${} less for your rivals", "${} more for your rivals"),
        Stake.good(view["players"][seat]["shots"], 0.3, "shots towards the Gunslinger prize"),
        Stake.bad(sum(bandit["hits"] for bandit in own), 0.3, "bullets in your deck"),
    ]
