"""What a seat made of the points that were its own to take, which is the review's verdict.

Chances of winning will not do for that: a slow player's are soon nil, and then nothing costs any.
"""

from sundown.games.motley_west.bots.forecast import matches
from sundown.games.motley_west.rules.actions import named_seats
from sundown.games.motley_west.rules.state import MotleyState

# The action that names a match, and the heights of its two piles.
Match = tuple[int, int, int]


def match_of(world: MotleyState, action: int) -> Match:
    first, second = named_seats(action)
    return action, len(world.piles[first]), len(world.piles[second])


class Takings:
    """Points of cards. The pot is left out, as its size is the rivals' doing."""

    def __init__(self) -> None:
        self.taken = 0.0
        self._gone = 0.0
        # Matches that were passed over, but still stand and may yet be taken.
        self._passed: dict[Match, float] = {}

    @property
    def lost(self) -> float:
        return self._gone + sum(self._passed.values())

    def look(self, standing: set[Match]) -> None:
        for match in self._passed.keys() - standing:
            self._gone += self._passed.pop(match)

    def pass_over(self, world: MotleyState) -> None:
        if offers := matches(world):
            best = max(offers, key=offers.__getitem__)
            self._passed[match_of(world, best)] = offers[best]

    def name(self, world: MotleyState, action: int) -> None:
        offers = matches(world)
        if action not in offers:
            # A lock is priced as the token that could not be paid.
            self._gone += int(world.setup.fame_points)
            self.pass_over(world)
            return
        piles = set(named_seats(action))
        spoilt = [other for other in offers if piles & set(named_seats(other))]
        self.taken += offers[action]
        self._gone += max(offers[other] for other in spoilt) - offers[action]
        for other in spoilt:
            self._passed.pop(match_of(world, other), None)
