"""How a game ended."""

from dataclasses import asdict, dataclass, field

from sundown.core.data import Json


@dataclass(frozen=True)
class ScoreItem:
    label: str
    points: int


@dataclass(frozen=True)
class ScoreLine:
    """The itemised score of one seat, or of an automa (whose `seat` is None)."""

    name: str
    seat: int | None
    total: int
    items: list[ScoreItem] = field(default_factory=list)


@dataclass(frozen=True)
class Result:
    """The end of a game.

    Attributes:
        scores: By seat.
        winners: Their seats, ascending; empty if an automa won.
        reason: A fixed word for the way of ending.
        text: The same as a sentence.
        lines: The itemised scores.
    """

    scores: list[int]
    winners: list[int]
    reason: str
    text: str
    lines: list[ScoreLine]

    def data(self) -> Json:
        """All of it as JSON data."""
        return asdict(self)

    def summary(self) -> Json:
        """The part that a record stores, which no change of wording touches."""
        return {"scores": list(self.scores), "winners": list(self.winners), "reason": self.reason}
