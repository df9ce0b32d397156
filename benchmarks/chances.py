"""Whether stated winning chances come true, in games that no fitting saw.

Bots play whole games. At a few decisions of each, the chance is worked out as for a hint or a
review, from what the seat knew. Each cell is what was said, and what was then won.

    python benchmarks/chances.py revolver -o prison=1
    python benchmarks/chances.py whistle-mountain --players 1 2 --bot hard:24 --games 300
"""

import argparse
import math
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import Any, NamedTuple

from ladder import FIRST_SEED, among_equals

import sundown
from sundown.bots.advice.trials import Budget, Trials
from sundown.core.tactics import win_share

BANDS = 5
FEWEST_GAMES = 30  # A band that fewer games reach is left blank.
DECISIONS_A_GAME = 6
DEALS = 40  # With few, the noise alone would make the extreme bands look overrated.


class Claim(NamedTuple):
    game: int
    said: float
    won: float


def claims(game: sundown.Game[Any], level: str, seed: int) -> Iterator[Claim]:
    end = among_equals(game, level, seed)
    state, chosen = game.new(seed), random.Random(seed)
    share = DECISIONS_A_GAME / end.move_count
    for seat, action in end.history():
        if len(state.legal_actions(seat)) > 1 and chosen.random() < share:
            trials = Trials(state.observe(seat), chosen.getrandbits(32), [action])
            trials.keep([action])
            trials.run(Budget(DEALS))
            yield Claim(seed, trials.chance(action).mean, win_share(end, seat))
        state.apply(seat, action)


def head(*columns: str) -> str:
    bands = [f"Said {100 * at // BANDS}-{100 * (at + 1) // BANDS}%" for at in range(BANDS)]
    names = [*columns, *bands]
    return f"| {' | '.join(names)} |\n{'|---' * len(names)}|"


def cells(found: Iterable[Claim]) -> str:
    """For each band: said, and won with its 95% interval."""
    bands: list[list[Claim]] = [[] for _ in range(BANDS)]
    for claim in found:
        bands[min(int(claim.said * BANDS), BANDS - 1)].append(claim)
    return " | ".join(map(_cell, bands))


def _cell(band: list[Claim]) -> str:
    if len({claim.game for claim in band}) < FEWEST_GAMES:
        return ""
    said, won = fmean(claim.said for claim in band), fmean(claim.won for claim in band)
    # The claims of one game share its result, so it is the games that are independent.
    errors: dict[int, float] = defaultdict(float)
    for claim in band:
        errors[claim.game] += claim.won - claim.said - (won - said)
    margin = 1.96 * math.hypot(*errors.values()) / len(band)
    return f"said {said:.0%}, won {won:.0%} ± {100 * margin:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", choices=[info.id for info in sundown.catalog() if not info.live])
    parser.add_argument("--players", type=int, nargs="+", default=[None])
    parser.add_argument("-o", dest="options", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--bot", default="medium")
    parser.add_argument("--games", type=int, default=2000)
    asked = parser.parse_args()
    options = dict(option.split("=") for option in asked.options)
    print(head("Players", "Bot", "Games"))
    for players in asked.players:
        game = sundown.load(asked.game, players, **options)
        seeds = range(FIRST_SEED, FIRST_SEED + asked.games)
        row = cells(claim for seed in seeds for claim in claims(game, asked.bot, seed))
        print(f"| {game.players} | `{asked.bot}` | {asked.games:,} | {row} |", flush=True)


if __name__ == "__main__":
    main()
