"""The benchmark to cite: frozen set-ups, seeds and opponents, on which any one bot is scored.

`suite.json` holds it, with the packs and rules revisions that it was frozen with. The opponents
are code, so it also holds a fingerprint of their play, which every run checks.
"""

import json
import math
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import fmean, variance
from typing import Any

import sundown
from sundown.bots.entrants import Entrant, entrant
from sundown.core.data import Json
from sundown.core.game import Game
from sundown.core.names import match
from sundown.core.registry import build
from sundown.lab.plan import Plan, hashed
from sundown.lab.run import Progress, Run
from sundown.lab.summary import wilson

FILE = Path(__file__).with_name("suite.json")
FINGERPRINT_GAMES = 2


@dataclass(frozen=True)
class Match(Plan):
    """The first entrant plays each deal from every seat, against copies of the second."""

    def seed_of(self, number: int) -> int:
        return super().seed_of(number // self.players)

    def seating(self, number: int) -> list[int]:
        return [int(seat != number % self.players) for seat in range(self.players)]


@cache
def frozen() -> Json:
    suite: Json = json.loads(FILE.read_text("utf-8"))
    return suite


def benchmark(
    bot: Any,
    *,
    only: str | Sequence[str] = (),
    jobs: int = 1,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Json:
    """Score one bot on the suite, and return what `sundown benchmark --json` prints.

    Args:
        bot: A name, a class or an instance.
        only: The ids of the games to play, for a bot that does not play them all.
        jobs, scheduler, progress: As for `simulate`.
    """
    suite, player = frozen(), entrant(bot)
    run = Run(suite["games_a_match"], jobs, scheduler)
    results: list[Json] = []
    everything: list[list[float]] = []
    intact = True
    for setup in setups(only):
        game, matches = load(setup), []
        intact &= fingerprint(game) == setup["fingerprint"]
        for opponent, seed in suite["opponents"].items():
            shares = []
            plan = Match((game,), (player, entrant(opponent)), seed)
            with closing(run.play(plan, range(run.games))) as played:
                for [outcome] in played:
                    shares.append(outcome.share(outcome.seating.index(0)))
                    if progress:
                        progress(len(everything) * run.games + len(shares), 0)
            seats = game.players
            everything.append([fmean(shares[at : at + seats]) for at in range(0, run.games, seats)])
            matches.append({"against": opponent, **_score(everything[-1:])})
        facts = {key: setup[key] for key in ("game", "revision", "players", "options")}
        results.append({**facts, **_score(everything[-len(matches) :]), "matches": matches})
    return {
        "suite": suite["name"],
        "version": sundown.__version__,
        "bot": player.name,
        "games": len(everything) * run.games,
        "whole": len(results) == len(suite["setups"]),
        "intact": intact,
        **_score(everything),
        "setups": results,
    }


def setups(only: str | Sequence[str] = ()) -> list[Json]:
    known = {setup["game"]: setup for setup in frozen()["setups"]}
    asked = [name for name in (only.split(",") if isinstance(only, str) else only) if name]
    wanted = {match(name, known, "game") for name in asked}
    return [setup for name, setup in known.items() if name in wanted or not wanted]


def size(only: str | Sequence[str] = ()) -> int:
    """How many games `benchmark` plays."""
    return len(setups(only)) * len(frozen()["opponents"]) * int(frozen()["games_a_match"])


def load(setup: Json) -> Game[Any]:
    return build(*(setup[key] for key in ("game", "players", "options", "pack", "revision")))


def fingerprint(game: Game[Any]) -> str:
    """It changes if the deals, the rules or the opponents' choices do."""
    rivals: list[Entrant] = [entrant(name) for name in frozen()["opponents"]]
    plans = [Match((game,), (rival, rival), 0) for rival in rivals]
    numbers = [deal * game.players for deal in range(FINGERPRINT_GAMES)]
    played = [plan.play(number)[0] for plan in plans for number in numbers]
    return f"{hashed([(each.moves, each.scores, each.winners) for each in played]):016x}"


def _score(matches: list[list[float]]) -> Json:
    """The mean win share of some matches, from the mean share of each of their deals.

    Wilson's interval is given the number of independent games that would be as exact.
    """
    score = fmean(fmean(deals) for deals in matches)
    error = math.fsum(variance(deals) / len(deals) for deals in matches) / len(matches) ** 2
    games = round(score * (1 - score) / error) if error else sum(map(len, matches))
    return {"score": score, "interval": wilson(score * games, games)}
