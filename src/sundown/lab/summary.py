"""Running totals over a run's games, in memory that does not grow with their number."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass

from sundown.core.data import Json
from sundown.lab.plan import Outcome

Z_95 = 1.959964
MOST_BINS = 24


def wilson(part: float, whole: int) -> list[float]:
    """Wilson's 95% interval for a share.

    >>> [round(end, 3) for end in wilson(81, 263)]
    [0.255, 0.366]
    """
    share, pull = part / whole, Z_95**2 / whole
    middle = (share + pull / 2) / (1 + pull)
    half = Z_95 * math.sqrt(max(share * (1 - share) + pull / 4, 0) / whole) / (1 + pull)
    return [max(0.0, min(share, middle - half)), min(1.0, max(share, middle + half))]


@dataclass
class _Standing:
    """Of a bot, a seat, or the seats that used an item."""

    seats: int = 0
    wins: float = 0.0
    points: int = 0

    def add(self, outcome: Outcome, seat: int) -> None:
        self.seats += 1
        self.wins += outcome.share(seat)
        self.points += outcome.scores[seat]

    def data(self) -> Json:
        return {
            "win_share": self.wins / self.seats,
            "interval": wilson(self.wins, self.seats),
            "mean_score": self.points / self.seats,
        }


@dataclass
class _Item(_Standing):
    games: int = 0
    plays: int = 0
    winners_plays: float = 0.0
    last_game: int = -1


class Summary:
    """Add games in their order, and the same games give the same figures to the last digit."""

    def __init__(self, bots: tuple[str, ...]) -> None:
        self.games = 0
        self._names = bots
        self._bots = [_Standing() for _ in bots]
        self._seats = [_Standing() for _ in bots]
        self._automa_wins = 0
        self._lengths: Counter[int] = Counter()
        self._endings: Counter[str] = Counter()
        self._items: dict[str, dict[str, _Item]] = defaultdict(lambda: defaultdict(_Item))

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self._automa_wins += not outcome.winners
        self._lengths[outcome.moves] += 1
        self._endings[outcome.ending] += 1
        for seat, entry in enumerate(outcome.seating):
            self._bots[entry].add(outcome, seat)
            self._seats[seat].add(outcome, seat)
            for kind, names in outcome.tallies[seat].items():
                for name, plays in Counter(names).items():
                    item = self._items[kind][name]
                    item.add(outcome, seat)
                    item.plays += plays
                    item.winners_plays += plays * outcome.share(seat)
                    item.games += item.last_game != self.games
                    item.last_game = self.games

    def data(self) -> Json:
        games, named = self.games, zip(self._names, self._bots, strict=True)
        return {
            "bots": [{"name": name, **standing.data()} for name, standing in named],
            "seats": [{"seat": seat, **each.data()} for seat, each in enumerate(self._seats)],
            "automa": {
                "win_share": self._automa_wins / games,
                "interval": wilson(self._automa_wins, games),
            },
            "length": self._length(),
            "endings": [
                {"name": name, "share": count / games, "interval": wilson(count, games)}
                for name, count in self._endings.most_common()
            ],
            "items": {kind: self._ranked(items) for kind, items in self._items.items()},
        }

    def _ranked(self, items: dict[str, _Item]) -> list[Json]:
        entries: list[Json] = [
            {
                "name": name,
                "seats": item.seats,
                "play_rate": item.games / self.games,
                "plays_a_game": item.plays / self.games,
                "by_winners": item.winners_plays / item.plays,
                **item.data(),
            }
            for name, item in items.items()
        ]
        return sorted(entries, key=lambda entry: (-round(entry["win_share"], 9), entry["name"]))

    def _length(self) -> Json:
        lengths, games = sorted(self._lengths.items()), self.games
        mean = sum(moves * count for moves, count in lengths) / games
        spread = math.fsum((moves - mean) ** 2 * count for moves, count in lengths)
        half = Z_95 * math.sqrt(spread / max(games - 1, 1) / games)
        shortest, longest = lengths[0][0], lengths[-1][0]
        width = (longest - shortest) // MOST_BINS + 1
        bins = [0] * ((longest - shortest) // width + 1)
        for moves, count in lengths:
            bins[(moves - shortest) // width] += count
        return {
            "mean": mean,
            "interval": [mean - half, mean + half],
            "min": shortest,
            "max": longest,
            "histogram": {"start": shortest, "width": width, "games": bins},
        }
