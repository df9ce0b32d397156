"""Motley West's ladder of bots, and the shape of a game.

python benchmarks/motley_west.py [--games 300]
"""

import argparse
import math
import random
import statistics
from collections.abc import Callable, Sequence
from typing import Any

import sundown
from sundown.games.motley_west import INFO
from sundown.games.motley_west.actions import HIT, WAIT
from sundown.games.motley_west.game import MotleyWest
from sundown.games.motley_west.tactics import Reflexes, Wits

FIRST_SEED = 1_000_000


class Newcomer(sundown.Bot):
    """A model of a person in a first game: 1.2 to 2.3 s at the relaxed pace, and error-prone."""

    def decide(self, seen: sundown.Observation) -> int:
        tactics = self.tactics(seen.game)
        assert isinstance(tactics, Reflexes)
        return tactics.play(seen, Wits(7, 14, 0.6, 0.2, 0.15))


class Guesser(sundown.Bot):
    """Hits first at every Bounty and remembers nothing: the habit that MO-44 is there to stop."""

    def decide(self, seen: sundown.Observation) -> int:
        view = seen.view
        if view["phase"] == "naming":
            world = seen.sample(0)
            pairs = seen.legal_actions[1:]
            fresh = [a for a in pairs if view["revealer"] in world.details(seen.seat, a)["seats"]]
            return self.rng.pick(fresh)
        bounty = view["phase"] == "reveal" and view["glimpse"]["faces"][0]["kind"] == "bounty"
        return HIT if bounty else WAIT


MODELS: dict[str, Callable[[int], sundown.Bot]] = {"newcomer": Newcomer, "guesser": Guesser}


def play(game: MotleyWest, names: Sequence[str], seed: int) -> sundown.State:
    dice = random.Random(seed)
    seeds = [dice.getrandbits(30) for _ in names]
    bots = [
        MODELS[name](own) if name in MODELS else sundown.bot(name, seed=own)
        for name, own in zip(names, seeds, strict=True)
    ]
    state = game.new(seed=seed)
    while not state.is_over:
        seat = state.actors[0]
        state.apply(seat, bots[seat].choose(state.observe(seat)))
    return state


def duel(game: MotleyWest, one: str, others: str, games: int) -> str:
    """One bot's share of the wins against copies of another, with a 95% Wilson interval."""
    won = 0.0
    for number in range(games):
        seat = number % game.players
        names = [one if other == seat else others for other in range(game.players)]
        winners = play(game, names, FIRST_SEED + number).result().winners
        won += (seat in winners) / len(winners)
    share, z2 = won / games, 1.96**2 / games
    middle = (share + z2 / 2) / (1 + z2)
    half = math.sqrt(z2 * share * (1 - share) + z2 * z2 / 4) / (1 + z2)
    interval = f"{max(0, middle - half):.1%} to {middle + half:.1%}"
    return f"{share:.1%} ({interval}) | {share * game.players:.2f}"


def shape(game: MotleyWest, level: str, games: int) -> str:
    """Arrests and failures in a game between equals, and its minutes at a table."""
    arrests, failures, minutes = [], [], []
    for number in range(games):
        played = play(game, [level] * game.players, FIRST_SEED + number)
        kinds = [event["kind"] for event in played.events()]
        arrests.append(kinds.count("arrest"))
        failures.append(kinds.count("fine") + kinds.count("lock"))
        state, ms = game.new(seed=FIRST_SEED + number), 0
        moves = played.history()
        while clock := state.clock():
            phase = moves[state.move_count :][: len(state.actors)]
            ms += min(state.reaction_ms(seat, action) or clock.ms for seat, action in phase)
            for seat, action in phase:
                state.apply(seat, action)
        minutes.append(ms / 60_000)
    return " | ".join(f"{statistics.mean(row):.1f}" for row in (arrests, failures, minutes))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    games = parser.parse_args().games
    paces: dict[str, dict[str, Any]] = {
        preset.label.lower(): preset.options for preset in INFO.presets
    }

    def load(players: int, pace: str) -> Any:
        return sundown.load(INFO.id, players=players, **paces[pace])

    print("| One | Against | Players | Pace | Wins | Edge |\n|---|---|---|---|---|---|")
    for one, others, players, pace in (
        ("easy", "random", 4, "normal"),
        ("medium", "easy", 4, "normal"),
        ("hard", "medium", 4, "normal"),
        ("newcomer", "easy", 3, "relaxed"),
        ("newcomer", "medium", 3, "relaxed"),
        ("guesser", "medium", 6, "normal"),
    ):
        figures = duel(load(players, pace), one, others, games)
        print(f"| {one} | {others} | {players} | {pace} | {figures} |", flush=True)
    print("\n| Four of | Pace | Arrests | Failures | Minutes |\n|---|---|---|---|---|")
    for level, pace in (("easy", "relaxed"), ("medium", "normal"), ("hard", "fast")):
        print(f"| {level} | {pace} | {shape(load(4, pace), level, games // 10 + 1)} |", flush=True)


if __name__ == "__main__":
    main()
