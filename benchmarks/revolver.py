"""Revolver's balance, and the strength of its bots, with 95% intervals.

python benchmarks/revolver.py balance [--bot medium] [--games 4000] [--pack FILE]
python benchmarks/revolver.py prison
python benchmarks/revolver.py duel --bot medium --against random --games 1000
"""

import argparse
import math
import statistics
from collections import Counter
from typing import Any

import sundown
from sundown.games.revolver import actions
from sundown.games.revolver.pieces import GANG, GATE, LAW

WAYS = {"base": {}, "ambush": {"ambush": True}, "prison": {"prison": True}}


def play(game: Any, seed: int, names: list[str], habit: int | None = None) -> Any:
    """One game. A `habit` overrules the Gang at the prison's gate."""
    bots = [sundown.bot(name, seed=2 * seed + seat) for seat, name in enumerate(names)]
    state = game.new(seed=seed)
    while not state.is_over:
        seat = state.actors[0]
        if habit is not None and state.phase == GATE:
            state.apply(seat, habit)
        else:
            state.apply(seat, bots[seat].choose(state.observe(seat)))
    return state


def mean(values: list[int]) -> str:
    margin = 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.fmean(values):.1%} ± {100 * margin:.1f}"


def wins(state: Any, seat: int) -> int:
    return int(seat in state.result().winners)


def balance(given: argparse.Namespace) -> None:
    for way, options in WAYS.items():
        game = sundown.load("revolver", pack=given.pack, **options)
        law, seen = [], Counter[str]()
        for seed in range(given.games):
            state = play(game, seed, [given.bot] * 2)
            law.append(wins(state, LAW))
            tally = game.tally(state, GANG)
            seen[state.result().reason] += 1
            seen.update(w for key in ("train", "prison", "breakout") for w in tally.get(key, []))
            seen["rounds"] += state.round
        rounds = seen.pop("rounds") / given.games
        shares = ", ".join(f"{k} {count / given.games:.1%}" for k, count in sorted(seen.items()))
        print(f"{way}: the Law wins {mean(law)} in {rounds:.1f} rounds; {shares}", flush=True)


def prison(given: argparse.Namespace) -> None:
    game = sundown.load("revolver", pack=given.pack, prison=True)
    won = {
        label: [wins(play(game, seed, [given.bot] * 2, habit), GANG) for seed in range(given.games)]
        for label, habit in (("weighs", None), ("enters", actions.ENTER), ("skips", actions.SKIP))
    }
    print(f"A Gang that weighs the choice wins {mean(won['weighs'])}")
    for label in ("enters", "skips"):
        loss = [a - b for a, b in zip(won["weighs"], won[label], strict=True)]
        print(f"One that always {label} wins {mean(won[label])}: less by {mean(loss)}")


def duel(given: argparse.Namespace) -> None:
    """The same deals from both sides, in the three ways to play by turns."""
    games = [sundown.load("revolver", pack=given.pack, **options) for options in WAYS.values()]
    pair, seeds = [given.bot, given.against], range(given.games // 2)
    gang = [wins(play(games[seed % 3], seed, pair), GANG) for seed in seeds]
    law = [wins(play(games[seed % 3], seed, pair[::-1]), LAW) for seed in seeds]
    print(f"{given.bot} against {given.against} wins {mean(gang + law)}")
    print(f"As the Gang {mean(gang)}, as the Law {mean(law)}")


def main() -> None:
    runs = {"balance": balance, "prison": prison, "duel": duel}
    parser = argparse.ArgumentParser(description="Measure Revolver's balance and bots.")
    parser.add_argument("what", choices=runs)
    parser.add_argument("--bot", default="medium")
    parser.add_argument("--against", default="random")
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--pack")
    given = parser.parse_args()
    runs[given.what](given)


if __name__ == "__main__":
    main()
