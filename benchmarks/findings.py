"""Plays the games behind docs/findings.md, prints the figures and draws its charts again."""

import argparse
import math
import statistics
from pathlib import Path
from typing import Any

import sundown
from sundown.bots.levels import MediumBot
from sundown.lab import charts, outcomes, simulate
from sundown.lab.sections import Point
from sundown.lab.summary import Z_95, wilson

CHARTS = Path(__file__).parents[1] / "docs" / "findings"
GANG = 0
TILES = {
    "Saloon for Church": {"saloon": True},
    "Dishonest for Honest Labor": {"dishonest_labor": True},
    "Shootout for Duel": {"shootout": True},
    "All three": {"saloon": True, "dishonest_labor": True, "shootout": True},
}


class Enters(MediumBot):
    """The medium bot, with its mind made up at the prison's gate."""

    answer = "enter"

    def decide(self, seen: sundown.Observation) -> int:
        action = seen.game.action(self.answer)
        return action if action in seen.legal_actions else super().decide(seen)


class Skips(Enters):
    answer = "skip"


def draw(name: str, points: list[Point], axis: str, even: float | None, form: str) -> None:
    CHARTS.mkdir(exist_ok=True)
    (CHARTS / f"{name}.svg").write_text(charts.estimates(points, axis, even, form), "utf-8")
    print(f"\n{axis}")
    for point in points:
        value, low, high = map(form.format, (point.value, *point.interval))
        print(f"  {point.label:<36} {value:>7}   {low} to {high}", flush=True)


def mean(label: str, values: list[float]) -> Point:
    middle, half = (
        statistics.fmean(values),
        Z_95 * statistics.stdev(values) / math.sqrt(len(values)),
    )
    return Point(label, middle, [middle - half, middle + half])


def bandits(**run: Any) -> None:
    for players, games in ((4, 12_000), (6, 8000)):
        found = simulate(sundown.load("colt-express", players), games=games, **run)
        points = [Point(b["name"], b["win_share"], b["interval"]) for b in found["items"]["bandit"]]
        draw(f"bandits-{players}", points, f"Win share at {players} players", 1 / players, "{:.1%}")


def belle(**run: Any) -> None:
    points = []
    for level in ("easy", "medium"):
        for players in range(1, 6):
            game = sundown.load("colt-express", players, belle=True)
            wins = simulate(game, level, games=2000, **run)["automa"]
            points.append(Point(f"{players} {level}", wins["win_share"], wins["interval"]))
    draw("belle", points, "Games that Belle wins against these bots", None, "{:.0%}")


def prison(**run: Any) -> None:
    def gang_wins(bot: str) -> list[float]:
        played = outcomes(sundown.load("revolver", prison=True), bot, games=3000, **run)
        return [outcome.share(GANG) for outcome in played]

    wins = {
        "Always skips": gang_wins("findings:Skips"),
        "Always enters": gang_wins("findings:Enters"),
        "Chooses at the gate": gang_wins("medium"),
    }
    points = [Point(k, statistics.fmean(w), wilson(sum(w), len(w))) for k, w in wins.items()]
    draw("prison", points, "Games that the Gang wins", 0.5, "{:.1%}")
    skips = wins.pop("Always skips")
    gains = [mean(k, [a - b for a, b in zip(w, skips, strict=True)]) for k, w in wins.items()]
    draw("prison-gain", gains, "Gain over skipping, on the same seeds", 0, "{:+.1%}")


def tiles(**run: Any) -> None:
    def turns(players: int, **options: bool) -> list[int]:
        played = outcomes(sundown.load("most-wanted", players, **options), games=2000, **run)
        return [sum(len(tally["tile"]) for tally in outcome.tallies) for outcome in played]

    for players in (4, 6):
        classic = turns(players)
        points = [
            mean(label, [a - b for a, b in zip(turns(players, **flipped), classic, strict=True)])
            for label, flipped in TILES.items()
        ]
        axis = f"Change from {statistics.fmean(classic):.1f} turns, {players} players"
        draw(f"tiles-{players}", points, axis, 0, "{:+.1f}")


if __name__ == "__main__":
    questions = {question.__name__: question for question in (bandits, belle, prison, tiles)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=questions)
    parser.add_argument("--jobs", type=int, default=1)
    asked = parser.parse_args()
    for name in [asked.only] if asked.only else questions:
        questions[name](jobs=asked.jobs)
