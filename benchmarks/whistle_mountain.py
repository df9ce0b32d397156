"""Whistle Mountain's balance and its bots' strength, with 95% intervals.

python benchmarks/whistle_mountain.py solo --games 1000 [--bot hard:40]
python benchmarks/whistle_mountain.py table --games 1000 --players 4
python benchmarks/whistle_mountain.py duel medium random --games 200 --players 2
"""

import argparse
import math
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import sundown

FIRST_SEED = 1_000_000  # Fitting and tuning used only seeds below this.
HEAD_STARTS = sorted(
    int(preset.options["head_start"]) for preset in sundown.load("whistle-mountain").info.presets
)
slowest = 0.0


def play(game: sundown.Game[Any], seed: int, names: list[str]) -> sundown.State:
    global slowest
    bots = [sundown.bot(name, seed=seed * 8 + seat) for seat, name in enumerate(names)]
    state: sundown.State = game.new(seed=seed)
    while not state.is_over:
        seat, start = state.actors[0], time.process_time()
        state.apply(seat, bots[seat].choose(state.observe(seat)))
        slowest = max(slowest, time.process_time() - start)
    return state


def mean(values: list[float], unit: str = "", scale: float = 1) -> str:
    margin = 1.96 * statistics.pstdev(values) / math.sqrt(len(values))
    return f"{statistics.fmean(values) * scale:.1f}{unit} ± {margin * scale:.1f}"


def share(state: sundown.State, seat: int) -> float:
    winners = state.result().winners
    return (seat in winners) / (len(winners) or 1)


def games(args: argparse.Namespace, players: int) -> Iterator[sundown.State]:
    game = sundown.load("whistle-mountain", players=players, pack=args.pack)
    for seed in range(args.seed, args.seed + args.games):
        yield play(game, seed, [args.bot] * players)


def solo(args: argparse.Namespace) -> None:
    """No bot's play but `hard`'s depends on the head start, so one run serves every level."""
    margins, rounds = [], []
    items: dict[tuple[str, str], list[float]] = defaultdict(list)
    for state in games(args, 1):
        lines = state.result().lines
        margins.append(lines[0].total - lines[1].total)
        rounds.append(state.view(0)["round"])
        for line in lines:
            items[line.name, "Total"].append(line.total)
            for item in line.items:
                items[line.name, item.label].append(item.points)
    for start in HEAD_STARTS:
        print(f"head start {start}: wins {mean([m + start > 0 for m in margins], '%', 100)}")
    print(f"margin {mean(margins)}, rounds {mean(rounds)}")
    for (name, label), points in items.items():
        print(f"{name}, {label}: {mean(points)}")


def table(args: argparse.Namespace) -> None:
    """The win share of each seat, and of those who had each ability, machine and upgrade."""
    shares: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    rounds, scores = [], []
    for state in games(args, args.players):
        rounds.append(state.view(0)["round"])
        scores.append(max(state.result().scores))
        for seat in range(args.players):
            for kind, names in {"seat": [str(seat)], **state.game.tally(state, seat)}.items():
                for name in names:
                    shares[kind][name].append(share(state, seat))
    print(f"rounds {mean(rounds)}, winning score {mean(scores)}")
    for kind, named in shares.items():
        ranked = sorted(named.items(), key=lambda item: -statistics.fmean(item[1]))
        print(f"{kind}:", "; ".join(f"{n} {mean(s, '%', 100)} ({len(s)})" for n, s in ranked))


def duel(args: argparse.Namespace) -> None:
    """One bot against copies of another, from every seat in turn."""
    game = sundown.load("whistle-mountain", players=args.players, pack=args.pack)
    shares = []
    for number in range(args.games):
        seat = number % args.players
        names = [args.bots[each != seat] for each in range(args.players)]
        shares.append(share(play(game, args.seed + number // args.players, names), seat))
    edge = statistics.fmean(shares) * args.players
    print(f"{args.bots[0]} against {args.bots[1]}: wins {mean(shares, '%', 100)}, edge {edge:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", choices=["solo", "table", "duel"])
    parser.add_argument("bots", nargs="*", default=["medium", "random"])
    parser.add_argument("--bot", default="medium")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--pack")
    args = parser.parse_args()
    {"solo": solo, "table": table, "duel": duel}[args.run](args)
    print(f"slowest move {slowest * 1000:.0f} ms of CPU; compiled: {sundown.COMPILED}")


if __name__ == "__main__":
    main()
