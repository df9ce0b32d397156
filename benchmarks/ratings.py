"""How often a tournament's intervals hold the truth, for real bots in a real game.

The truth is what one very long tournament finds, on other deals.
"""

import argparse

import sundown


class Blend(sundown.Bot):
    """Plays that share of its moves as `medium` would, and the rest at random."""

    def __init__(self, seed: int | None = None, skill: float = 0.0) -> None:
        super().__init__(seed)
        self.skill = skill

    def decide(self, seen: sundown.Observation) -> int:
        if self.rng.fraction() < self.skill:
            return self.tactics(seen.game).medium(seen)
        return self.rng.pick(seen.legal_actions)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="colt-express")
    parser.add_argument("--players", type=int, default=3)
    parser.add_argument("--games", type=int, default=120, help="in each short tournament")
    parser.add_argument("--runs", type=int, default=100)
    asked = parser.parse_args()
    game = sundown.load(asked.game, asked.players)
    bots = [Blend(skill=skill) for skill in (0.0, 0.15, 0.3, 0.45)]
    long = sundown.lab.tournament(game, bots, games=asked.games * asked.runs, seed=0)
    truth = {bot["name"]: bot["rating"] for bot in long["bots"]}
    held = [
        bot["interval"][0] <= truth[bot["name"]] <= bot["interval"][1]
        for seed in range(1, asked.runs + 1)
        for bot in sundown.lab.tournament(game, bots, games=asked.games, seed=seed)["bots"]
    ]
    print(*(f"{name}: {rating:+.0f}" for name, rating in truth.items()), sep="\n")
    print(f"{sum(held)} of {len(held)} intervals held the truth: {sum(held) / len(held):.1%}")
