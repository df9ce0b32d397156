"""High Noon: a whole game in one file. Everyone picks a card in secret; the highest scores."""

from pathlib import Path

from sundown import Game, GameInfo, Observation, Result, State
from sundown.core.bits import mask_of, members
from sundown.core.data import Json
from sundown.core.fields import Field
from sundown.core.result import ScoreItem, ScoreLine
from sundown.core.tactics import Tactics

INFO = GameInfo(
    id="high-noon", title="High Noon", tagline="Highest card wins.", publisher="Sundown",
    minutes=1, entry="high_noon:HighNoon", folder=Path(__file__).parent, players=(2, 3, 4),
    player_limits=(2, 4), players_text="2-4", play_now=(3, {}),
)  # fmt: skip
NAMES = ("North", "East", "South", "West")


class Street(State):
    def __init__(self, game: "HighNoon") -> None:
        super().__init__(game, game.players)
        self.rules = game
        self.hands: list[list[int]] = []  # A picked card stays in its hand until the showdown.
        self.picks, self.points = [0] * game.players, [0] * game.players
        self.shown: list[int] = []

    def set_up(self) -> None:
        self.hands = [[0] * self.rules.hand for _ in self.picks]
        self.redeal(-1)
        secrets = {seat: {"hand": hand} for seat, hand in enumerate(self.hands)}
        self.emit("deal", "HN-1", "The hands are dealt.", secrets=secrets)

    def actor_mask(self) -> int:
        return mask_of(at for at, hand in enumerate(self.hands) if hand and not self.picks[at])

    def legal(self, seat: int) -> list[int]:
        return self.hands[seat].copy()

    def perform(self, seat: int, action: int) -> None:
        self.picks[seat] = action
        self.emit("pick", "HN-2", f"{NAMES[seat]} picks a card.", {"seat": seat})
        if all(self.picks):
            picks, self.picks = self.picks, [0] * self.players
            self.hands = [[card for card in hand if card not in picks] for hand in self.hands]
            self.shown = self.shown + picks
            best = picks.index(max(picks))
            self.points[best] += 1
            self.emit("showdown", "HN-3", f"{NAMES[best]} scores among {picks}.")

    def winner_mask(self) -> int:
        return mask_of(seat for seat, won in enumerate(self.points) if won == max(self.points))

    def copy(self) -> "Street":
        twin = Street(self.rules)
        twin.hands, twin.shown = self.hands.copy(), self.shown  # These lists never change in place.
        twin.picks, twin.points = self.picks.copy(), self.points.copy()
        return twin

    def redeal(self, seat: int) -> None:
        known = self.shown + (self.hands[seat] if seat >= 0 else [])
        unseen = [card for card in range(1, self.rules.num_actions) if card not in known]
        self.rng.shuffle(unseen)
        for other, hand in enumerate(self.hands):
            if other != seat:
                self.hands[other] = sorted(unseen.pop() for _ in hand)
                self.picks[other] = self.picks[other] and self.rng.pick(self.hands[other])


class Gunplay(Tactics):
    def easy(self, seen: Observation) -> int:
        return seen.legal_actions[0]

    def medium(self, seen: Observation) -> int:
        return self.rng.pick(seen.legal_actions[1:])


class HighNoon(Game[Street]):
    def prepare(self, pack: Field) -> None:
        self.hand = pack["hand"].whole(1, 10)
        self.num_actions = pack["cards"].whole(self.hand * self.players, 99) + 1
        self.max_moves = self.hand * self.players

    def create(self) -> Street:
        return Street(self)

    def tactics(self, seed: int) -> Tactics:
        return Gunplay(seed)

    def notation(self, action: int) -> str:
        return f"pick {action}"

    def seat_name(self, state: Street, seat: int) -> str:
        return NAMES[seat]

    def view(self, state: Street, seat: int) -> Json:
        own = {"hand": state.hands[seat].copy(), "pick": state.picks[seat]} if seat >= 0 else {}
        return {"points": state.points.copy(), "shown": state.shown.copy(), **own}

    def prompt(self, state: Street, seat: int) -> str:
        return "Pick a card for the showdown."

    def describe(self, state: Street, seat: int, action: int) -> str:
        return f"Pick the {action}"

    def sketch(self, view: Json) -> list[str]:
        return [f"{key}: {value}" for key, value in view.items()]

    def result(self, state: Street) -> Result:
        winners = members(state.winner_mask())
        lines = [
            ScoreLine(NAMES[seat], seat, won, [ScoreItem("Showdowns", won)])
            for seat, won in enumerate(state.points)
        ]
        return Result(state.points.copy(), winners, "points", "The most points win.", lines)

    def write_position(self, state: Street) -> Json:
        hands = [hand.copy() for hand in state.hands]
        return {**self.view(state, -1), "hands": hands, "picks": state.picks.copy()}

    def read_position(self, state: Street, position: Field) -> None:
        seats, top = self.players, self.num_actions - 1
        hands = position["hands"].items(seats, seats, state.hands)
        state.hands = [sorted(card.whole(1, top) for card in hand.items()) for hand in hands]
        state.shown = [card.whole(1, top) for card in position["shown"].items(default=[])]
        state.picks = [p.whole(0, top) for p in position["picks"].items(seats, seats, state.picks)]
        state.points = [
            p.whole(0, 10) for p in position["points"].items(seats, seats, state.points)
        ]
        cards = state.shown + [card for hand in state.hands for card in hand]
        held = all(pick in (0, *hand) for pick, hand in zip(state.picks, state.hands, strict=True))
        even = len(set(map(len, state.hands))) == 1
        if len(set(cards)) < len(cards) or not held or not even or all(state.picks):
            position.fail("these hands and picks cannot arise in play")

    def feature_layout(self) -> list[tuple[str, int]]:
        return [("hand", self.num_actions), ("shown", self.num_actions)]

    def features(self, state: Street, seat: int) -> list[float]:
        piles = (state.hands[seat], state.shown)
        return [float(card in pile) for pile in piles for card in range(self.num_actions)]
