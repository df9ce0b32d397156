"""Whether Motley West's review tells the truth: its winning chances, and what mistakes really cost.

python benchmarks/motley_west_review.py --games 1000
"""

import argparse
import random
from collections.abc import Callable
from statistics import fmean

import chances
from figures import percent
from ladder import FIRST_SEED

import sundown
from sundown.bots.advice import Review
from sundown.core.tactics import win_share
from sundown.games.motley_west import INFO
from sundown.games.motley_west.bots.tactics import EASY, HARD, MEDIUM, Reflexes, Wits
from sundown.games.motley_west.rules.actions import HIT, WAIT

LEVELS = (EASY, MEDIUM, HARD)


def person(dice: random.Random) -> Wits:
    """A model of a person: from `hard` to a little below `easy`, and less even than a bot."""
    quickest = dice.randint(4, 11)
    slowest, recall = quickest + dice.randint(4, 11), dice.uniform(0.55, 0.95)
    return Wits(quickest, slowest, recall, dice.uniform(0.02, 0.25), dice.uniform(0.01, 0.15))


TABLES: dict[str, Callable[[random.Random, int], list[Wits]]] = {
    "Bots of one level": lambda dice, seats: [dice.choice(LEVELS)] * seats,
    "Bots of any levels": lambda dice, seats: dice.choices(LEVELS, k=seats),
    "A person and bots": lambda dice, seats: [person(dice)] + [dice.choice(LEVELS)] * (seats - 1),
    "People": lambda dice, seats: [person(dice) for _ in range(seats)],
}


class Table:
    """A game between players of given wits. Seeds take turns at the kinds of table."""

    def __init__(self, players: int, seed: int) -> None:
        self.dice = random.Random(seed * 8 + players)
        self.kind = list(TABLES)[seed % len(TABLES)]
        self.wits = TABLES[self.kind](self.dice, players)
        self.dice.shuffle(self.wits)
        game = sundown.load(INFO.id, players, **self.dice.choice(INFO.presets).options)
        self.end = self.played_on(game.new(seed))

    def played_on(self, state: sundown.State) -> sundown.State:
        minds = [Reflexes(self.dice.getrandbits(32)) for _ in self.wits]
        while actors := state.actors:
            seat = actors[0]
            state.apply(seat, minds[seat].play(state.observe(seat), self.wits[seat]))
        return state


def real_gain(table: Table, seat: int, move: int, better: list[int]) -> float:
    """The same players finish the true game twice: after the better move, and after the other."""
    played = [action for actor, action in table.end.history(move) if actor == seat]
    is_hit = played[0] >= HIT
    wins = []
    for steps in (better, played[: 1 + is_hit]):
        state = table.end.rewound(move)
        for step in steps:
            for actor in state.actors:
                state.apply(actor, step if actor == seat else WAIT)
        wins.append(win_share(table.played_on(state), seat))
    return wins[0] - wins[1]


def check(games: int) -> None:
    rows: dict[str, list[chances.Claim]] = {name: [] for name in ("All", *TABLES)}
    costs: dict[str, list[tuple[float, float]]] = {}
    for players in INFO.players:
        for seed in range(FIRST_SEED, FIRST_SEED + games):
            table = Table(players, seed)
            seat = table.dice.randrange(players)
            report = Review(seat).work(table.end).report
            assert report
            *points, won = (point.chance for point in report.chart)
            claims = [chances.Claim(seed * 8 + players, said, won) for said in points]
            for name in ("All", table.kind, f"{players} players"):
                rows.setdefault(name, []).extend(claims)
            for mistake in report.mistakes[:1]:
                gain = real_gain(table, seat, mistake.move, [s.id for s in mistake.better.steps])
                costs.setdefault(mistake.prompt.split(": ")[1], []).append((mistake.loss, gain))
    print(chances.head("Tables"))
    for name, claims in rows.items():
        print(f"| {name} | {chances.cells(claims)} |")
    print("\n| Costliest mistake | Games | Said to cost | Cost |\n|---|---|---|---|")
    for kind, pairs in sorted(costs.items()):
        said, real = zip(*pairs, strict=True)
        print(f"| {kind} | {len(pairs):,} | {fmean(said):.1%} | {percent(real)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000, help="for each number of players")
    check(parser.parse_args().games)


if __name__ == "__main__":
    main()
