"""Revolver's balance between two copies of a bot, with 95% intervals.

At the prison's gate each game is played on both ways, to compare the Gang's choice with habits.
"""

import argparse
from collections import Counter
from typing import Any

from figures import percent
from ladder import FIRST_SEED

import sundown
from sundown.games.revolver.rules.actions import ENTER, SKIP
from sundown.games.revolver.rules.pieces import GANG, GATE

WAYS = {"base": {}, "ambush": {"ambush": True}, "prison": {"prison": True}}


def play(state: Any, bots: list[sundown.Bot]) -> Any:
    """On to the gate, or to the end."""
    while not state.is_over and state.phase != GATE:
        seat = state.actors[0]
        state.apply(seat, bots[seat].choose(state.observe(seat)))
    return state


def endings(game: Any, name: str, seed: int) -> dict[str, Any]:
    """The finished game, as the Gang chose and as each habit would have had it."""
    bots = [sundown.bot(name, seed=2 * seed + seat) for seat in range(2)]
    state = play(game.new(seed), bots)
    if state.is_over:
        return dict.fromkeys(("weighs", "enters", "skips"), state)
    ends = {}
    for choice in (ENTER, SKIP):
        ends[choice] = state.clone()
        ends[choice].apply(GANG, choice)
        play(ends[choice], bots)
    chosen = bots[GANG].choose(state.observe(GANG))
    return {"weighs": ends[chosen], "enters": ends[ENTER], "skips": ends[SKIP]}


def report(way: str, game: Any, name: str, games: int) -> None:
    wins: dict[str, list[int]] = {}
    seen, rounds = Counter[str](), 0
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        ends = endings(game, name, seed)
        for habit, end in ends.items():
            wins.setdefault(habit, []).append(end.result().scores[GANG])
        end = ends["weighs"]
        tally = game.tally(end, GANG)
        seen.update(word for key in ("train", "prison", "breakout") for word in tally.get(key, []))
        seen[end.result().reason] += 1
        rounds += end.round
    shares = ", ".join(f"{word} {count / games:.1%}" for word, count in sorted(seen.items()))
    print(
        f"{way}: the Gang wins {percent(wins['weighs'])} in {rounds / games:.1f} rounds; {shares}"
    )
    for habit in ("enters", "skips") if way == "prison" else ():
        loss = [own - other for own, other in zip(wins["weighs"], wins[habit], strict=True)]
        print(f"  If it always {habit}: {percent(wins[habit])}, less by {percent(loss)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="medium")
    parser.add_argument("--games", type=int, default=4000, help="for each way to play")
    parser.add_argument("--pack")
    asked = parser.parse_args()
    for way, options in WAYS.items():
        report(way, sundown.load("revolver", pack=asked.pack, **options), asked.bot, asked.games)


if __name__ == "__main__":
    main()
