"""How models of people fare against Motley West's bots, and the shape of a game."""

import argparse
import statistics
from concurrent.futures import ProcessPoolExecutor
from typing import Any

import ladder

import sundown
from sundown.games.motley_west import INFO
from sundown.games.motley_west.bots.tactics import Reflexes, Wits
from sundown.games.motley_west.game import MotleyWest
from sundown.games.motley_west.rules.actions import HIT, WAIT

SHAPE_GAMES = 30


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


def shape(game: MotleyWest, level: str) -> str:
    """Arrests and failures in a game between equals, and its minutes at a table."""
    arrests, failures, minutes = [], [], []
    for seed in range(SHAPE_GAMES):
        played = ladder.among_equals(game, level, seed)
        kinds = [event["kind"] for event in played.events()]
        arrests.append(kinds.count("arrest"))
        failures.append(kinds.count("fine") + kinds.count("lock"))
        state, ms = game.new(seed=seed), 0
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
    ladder.add_arena_flags(parser)
    asked = parser.parse_args()
    paces: dict[str, dict[str, Any]] = {
        preset.label.lower(): preset.options for preset in INFO.presets
    }

    def load(players: int, pace: str) -> Any:
        return sundown.load(INFO.id, players=players, **paces[pace])

    print(ladder.head("Model", "Against", "Players", "Pace"))
    with ProcessPoolExecutor(asked.jobs) as pool:
        arena = ladder.Arena(pool, asked.games, asked.first_seed)
        for model, level, players, pace in (
            (Newcomer, "easy", 3, "relaxed"),
            (Newcomer, "medium", 3, "relaxed"),
            (Guesser, "medium", 6, "normal"),
        ):
            figures = arena.match(load(players, pace), model, ladder.named(level))
            print(f"| {model.__name__} | `{level}` | {players} | {pace} | {figures} |", flush=True)
    print("\n| Four of | Pace | Arrests | Failures | Minutes |\n|---|---|---|---|---|")
    for level, pace in (("easy", "relaxed"), ("medium", "normal"), ("hard", "fast")):
        print(f"| {level} | {pace} | {shape(load(4, pace), level)} |", flush=True)


if __name__ == "__main__":
    main()
