"""Whistle Mountain's balance among copies of a bot, with 95% intervals.

python benchmarks/whistle_mountain.py 1    against the Outlaws, at each head start
python benchmarks/whistle_mountain.py 4    the wins of each seat, ability, machine and upgrade
"""

import argparse
import random
import statistics
import time
from collections import Counter, defaultdict
from typing import Any

from figures import mean, percent
from ladder import FIRST_SEED

import sundown
from sundown.core.tactics import win_share
from sundown.games.whistle_mountain import INFO
from sundown.games.whistle_mountain.rules import steps

RARE = 30  # What was had in fewer games than this is only named.


def play(game: Any, name: str, seed: int, deal_abilities: bool) -> tuple[Any, float]:
    """The finished game, and the processor seconds of its slowest move."""
    bots = [sundown.bot(name, seed=seed * 8 + seat) for seat in range(game.players)]
    state, dice, slowest = game.new(seed), random.Random(seed), 0.0
    while actors := state.actors:
        seat, start = actors[0], time.process_time()
        if deal_abilities and state.steps[-1].kind == steps.ABILITY:
            state.apply(seat, dice.choice(state.legal_actions(seat)))
        else:
            state.apply(seat, bots[seat].choose(state.observe(seat)))
        slowest = max(slowest, time.process_time() - start)
    return state, slowest


def solo(ends: tuple[Any, ...]) -> None:
    """No bot's play depends on the head start, so one run serves every level."""
    margins = []
    items: dict[tuple[str, str], list[float]] = defaultdict(list)
    for state in ends:
        lines = state.result().lines
        margins.append(lines[0].total - lines[1].total)
        for line in lines:
            items[line.name, "Total"].append(line.total)
            for item in line.items:
                items[line.name, item.label].append(item.points)
    for start in sorted(int(preset.options["head_start"]) for preset in INFO.presets):
        print(f"Head start {start}: wins {percent([margin + start > 0 for margin in margins])}")
    for (name, label), points in items.items():
        print(f"{name}, {label}: {mean(points)}")


def table(ends: tuple[Any, ...]) -> None:
    shares: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for state in ends:
        for seat in range(state.players):
            for kind, names in {"seat": [str(seat)], **state.game.tally(state, seat)}.items():
                for name in names:
                    shares[kind][name].append(win_share(state, seat))
    print(f"The winner scores {mean([max(state.result().scores) for state in ends])}")
    for kind, named in shares.items():
        ranked = sorted(named.items(), key=lambda item: -statistics.fmean(item[1]))
        cells = (f"{n} {percent(s) if len(s) >= RARE else 'rare'} ({len(s)})" for n, s in ranked)
        print(f"{kind}: {'; '.join(cells)}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("players", type=int, choices=INFO.players)
    parser.add_argument("--bot", default="medium")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--deal-abilities", action="store_true", help="at random, not by choice")
    parser.add_argument("--pack")
    asked = parser.parse_args()
    game = sundown.load(INFO.id, players=asked.players, pack=asked.pack)
    seeds = range(FIRST_SEED, FIRST_SEED + asked.games)
    games = (play(game, asked.bot, seed, asked.deal_abilities) for seed in seeds)
    ends, seconds = zip(*games, strict=True)
    (solo if asked.players == 1 else table)(ends)
    reasons = Counter(state.result().reason for state in ends)
    print(f"Rounds {mean([state.round for state in ends])}; endings {dict(reasons)}")
    print(f"Slowest move {max(seconds) * 1000:.0f} ms; compiled: {sundown.COMPILED}")


if __name__ == "__main__":
    main()
