"""What a move can gain or cost, for the reasons that hints give."""

from sundown.core.stakes import Stake
from sundown.games.colt_express.show import names, schema


def stakes(view: schema.Seen, seat: int) -> list[Stake]:
    own = [bandit for bandit in view["bandits"] if bandit["player"] == seat]
    others = [bandit["loot"] for bandit in view["bandits"] if bandit["player"] != seat]
    rules, you = view["rules"], view["you"]
    prices = {
        "purse": sum(rules["purse"]) / 2,
        "jewel": rules["jewel"],
        "strongbox": rules["strongbox"],
    }
    theirs = sum(prices[kind] * held[kind] for held in others for kind in names.LOOT_WORDS)
    shots = view["players"][seat]["shots"] if rules["gunslinger"] else 0
    return [
        Stake(you["worth"] if you else 0, 40, "${} more in loot", "${} less in loot"),
        Stake(-theirs, 120, "${} less for your rivals", "${} more for your rivals"),
        Stake.good(shots, 0.3, "shots towards the Gunslinger prize"),
        Stake.bad(sum(bandit["hits"] for bandit in own), 0.3, "bullets in your deck"),
    ]
