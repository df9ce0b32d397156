"""Most Wanted beside the physical box: the track, bags and bail."""

from itertools import pairwise
from typing import Any

from sundown.companions.runtime import Guide, Steps
from sundown.companions.screen import (
    Instruction,
    Offer,
    Placing,
    Screen,
    go_on,
    lines,
    number,
    one,
    picture,
    plain,
    some,
    switch,
)
from sundown.core.loading import load
from sundown.core.names import counted, listed
from sundown.core.rng import Rng
from sundown.games.most_wanted import INFO
from sundown.games.most_wanted.companion.showdown import Showdown, Verdict
from sundown.games.most_wanted.rules.hands import LARGEST_HAND
from sundown.games.most_wanted.rules.pieces import Outlaw, Robbery, Setup

_MOST_BAGS = 99
_MOST_PLAYERS = INFO.player_limits[1]
_JUDGE = Offer("judge", "Only judge some hands")


class ShowdownGuide(Guide):
    title = "Showdowns and bail"
    tagline = "It judges every hand, plays the Sheriff's cards and keeps the track."

    def run(self) -> Steps[None]:
        shootout = INFO.options["shootout"]
        names = lines("names", "Names, one to a line", 2, _MOST_PLAYERS, ["Player 1", "Player 2"])
        screen = Screen(
            "players",
            "Who is playing?",
            questions=[self.recalled(names), switch("shootout", shootout.label, shootout.help)],
            main=go_on(),
            asides=[_JUDGE],
        )
        while (answer := (yield screen))["press"] == _JUDGE.id:
            yield from self._judge()
        self.kept["names"] = answer["names"]
        self.outlaws = {name: Outlaw([], []) for name in answer["names"]}
        game: Any = load(INFO.id, len(self.outlaws), shootout=answer["shootout"])
        self.setup: Setup = game.setup
        self.flipped: set[str] = set()
        yield from self._set_up()
        actions = 0
        while not self._winners():
            self.moment = f"action {actions + 1}"
            actions += yield from self._action()
        name, why = self._winners()[0], f"The first pawn on space {self.setup.goal} wins."
        steps = [Instruction(f"{name} is Most Wanted.", why, "MW-18")]
        yield Screen("result", f"{name} wins", steps, placings=self._track())

    def _set_up(self) -> Steps[None]:
        setup = self.setup
        steps = [
            Instruction("Stand the pawns beside the track.", "Nobody has a bag yet.", "MW-5"),
            Instruction(
                "Lay out the three robberies, lower value up, and the three other tiles.",
                "Each of the others may show either side.",
                "MW-11",
            ),
            Instruction(f"Deal {setup.hand} cards each.", "The rest are the deck.", "MW-7"),
            Instruction("The youngest starts.", "Or play a one-card Duel for it.", "MW-8"),
            Instruction(
                "Check the bail zones below against your track.", "They are our guess.", "MW-23"
            ),
        ]
        if setup.has_sheriff:
            why = "With two players he must be beaten."
            steps.insert(-1, Instruction("The Sheriff joins every robbery.", why, "MW-72"))
        zones = [
            number(
                f"bail_{bags}", f"Bail is {bags} from space", setup.goal, setup.bail.index(bags), 1
            )
            for bags in range(2, max(setup.bail) + 1)
        ]
        answer = yield Screen(
            "set-up",
            "Set up",
            steps,
            checklist=True,
            questions=[self.recalled(zone) for zone in zones],
            main=go_on("Start"),
        )
        self.kept |= {zone.id: answer[zone.id] for zone in zones}
        self.zones = [1, *(answer[zone.id] for zone in zones)]
        if any(low > high for low, high in pairwise(self.zones)):
            rises = listed(sorted(self.zones[1:]))
            why = f"It only rises toward the goal, so Sundown raises it at spaces {rises}."
            self.warn("As typed, bail falls along the track.", why, "MW-22")

    def _bail(self, outlaw: Outlaw) -> int:
        return sum(outlaw.space >= first for first in self.zones)

    def _winners(self) -> list[str]:
        return [name for name, outlaw in self.outlaws.items() if outlaw.space >= self.setup.goal]

    def _track(self) -> list[Placing]:
        return [
            Placing(
                name,
                f"Space {outlaw.space}",
                [counted(outlaw.bags, "bag"), f"Bail {self._bail(outlaw)}"],
                wins=outlaw.space >= self.setup.goal,
            )
            for name, outlaw in sorted(self.outlaws.items(), key=lambda entry: -entry[1].space)
        ]

    def _action(self) -> Steps[bool]:
        """False if it was only an aside."""
        robberies = {robbery.name: robbery for robbery in self.setup.robberies}
        fight = "Shootout" if self.setup.shootout else "Duel"
        buttons = [
            Offer(name, name, picture("token", "", token="purse", value=self._points(robbery)))
            for name, robbery in robberies.items()
        ]
        buttons += [
            Offer("fight", fight, picture("token", "", token="revolver")),
            Offer("labor", "Labor", picture("token", "", token="nugget")),
            Offer("saloon", "Saloon", picture("token", "", token="coin")),
        ]
        answer = yield Screen(
            "track",
            "The track",
            placings=self._track(),
            caption="Tap the action that is played. Church needs no help",
            buttons=buttons,
            asides=[Offer("correct", "Correct the track"), _JUDGE],
        )
        press = answer["press"]
        if press in robberies:
            yield from self._robbery(robberies[press])
        else:
            actions = {"fight": self._fight, "labor": self._labor, "saloon": self._saloon}
            yield from (actions | {"correct": self._correct, "judge": self._judge})[press]()
        return press not in ("correct", _JUDGE.id)

    def _points(self, robbery: Robbery) -> int:
        return robbery.flipped if robbery.name in self.flipped else robbery.points

    def _robbery(self, robbery: Robbery) -> Steps[None]:
        # Each robbery has a generator of its own, so that keying in the Sheriff's cards changes
        # no later draw.
        luck = Rng(self.rng.next())
        worth = f"It then pays {robbery.flipped} instead of {robbery.points}."
        answer = yield Screen(
            "robbery",
            robbery.name,
            questions=[
                some("who", "Who is in?", plain(self.outlaws), least=1),
                switch("flipped", "Its tile is flipped", worth, robbery.name in self.flipped),
            ],
            main=go_on(),
        )
        self.flipped = self.flipped - {robbery.name} | (
            {robbery.name} if answer["flipped"] else set()
        )
        showdown = Showdown(self.setup, answer["who"], luck if self.setup.has_sheriff else None)
        verdict = yield from showdown.judge(robbery.cards)
        why = f"The {robbery.name} pays {self._points(robbery)}."
        yield self._settle(verdict, answer["who"], self._points(robbery), why, "MW-44")

    def _fight(self) -> Steps[None]:
        setup = self.setup
        most = len(self.outlaws) if setup.shootout else 2
        pair = list(self.outlaws) if len(self.outlaws) == 2 else []
        answer = yield Screen(
            "fight",
            "Shootout" if setup.shootout else "Duel",
            questions=[
                some("who", "Who fights?", plain(self.outlaws), 2, most, pair),
                number("size", "Cards in a hand", setup.fight_cards, 1, 1),
            ],
            main=go_on(),
        )
        verdict = yield from Showdown(setup, answer["who"]).judge(answer["size"])
        points, why, rule = setup.shootout_points, "That is the Shootout's prize.", "MW-64"
        if not setup.shootout:
            (loser,) = (name for name in answer["who"] if name != verdict.winner)
            points = self._bail(self.outlaws[loser])
            why, rule = "A Duel pays a space for each bag of the loser's bail.", "MW-62"
        yield self._settle(verdict, answer["who"], points, why, rule)

    def _settle(self, verdict: Verdict, who: list[str], points: int, why: str, rule: str) -> Screen:
        steps = list(verdict.reasons)
        for name in who:
            if name != verdict.winner:
                outlaw = self.outlaws[name]
                bail = self._bail(outlaw)
                steps.append(
                    self._charge(name, bail, f"Bail on space {outlaw.space} is {bail}.", "MW-22")
                )
        if verdict.winner is None:
            steps.append(Instruction("Nobody scores.", "The Sheriff was not beaten.", "MW-78"))
        else:
            outlaw = self.outlaws[verdict.winner]
            outlaw.space = min(outlaw.space + points, self.setup.goal)
            move = f"moves to space {outlaw.space}" if points else "does not move"
            steps.append(Instruction(f"{verdict.winner} {move}.", why, rule))
        text = f"Discard the cards played, and draw up to {self.setup.hand}."
        steps.append(Instruction(text, "Everyone who took part refills.", "MW-16"))
        return Screen(
            "verdict", verdict.title, steps, placings=verdict.placings, main=go_on("Done")
        )

    def _charge(self, name: str, bags: int, why: str, rule: str) -> Instruction:
        outlaw = self.outlaws[name]
        had, stood = outlaw.bags, outlaw.space
        outlaw.pay(bags)
        paid = counted(had - outlaw.bags, "bag") if had > outlaw.bags else "nothing"
        if outlaw.space == stood:
            return Instruction(f"{name} pays {paid}.", why, rule)
        text = f"{name} pays {paid}, and goes back to space {outlaw.space}."
        return Instruction(text, f"{why} Each missing bag costs a space.", "MW-24")

    def _labor(self) -> Steps[None]:
        steps = [
            Instruction(
                f"Take {self.setup.wage} bags for each card of one colour.",
                "That is Honest Labor, and Dishonest Labor too unless a lie is caught.",
                "MW-59",
            ),
            Instruction(
                "A liar who is caught shares the bags equally with the challengers.",
                "What is left over goes back.",
                "MW-69",
            ),
        ]
        answer = yield Screen(
            "labor",
            "Labor",
            steps,
            questions=[
                some("who", "Who gets the bags?", plain(self.outlaws), least=1),
                number("cards", "Cards played", 10, 1, 1),
            ],
            main=go_on(),
        )
        stake = answer["cards"] * self.setup.wage
        share = stake // len(answer["who"])
        why, rule = f"Each card earns {self.setup.wage}.", "MW-59"
        if answer["who"][1:]:
            why, rule = f"They share {stake} in whole bags.", "MW-69"
        steps = []
        for name in answer["who"]:
            self.outlaws[name].bags += share
            steps.append(Instruction(f"{name} takes {counted(share, 'bag')}.", why, rule))
        yield Screen("paid", "Labor", steps, main=go_on("Done"))

    def _saloon(self) -> Steps[None]:
        game: Any = load(INFO.id, len(self.outlaws), saloon=True)
        price, hand = game.setup.rest_price, game.setup.rest_hand
        who = one("who", "Who goes there?", plain(self.outlaws))
        answer = yield Screen("saloon", "Saloon", questions=[who], main=go_on())
        steps = [
            self._charge(answer["who"], price, f"The Saloon costs {price}.", "MW-56"),
            Instruction(f"Discard any cards, then draw up to {hand}.", "None is fine.", "MW-57"),
        ]
        yield Screen("paid", "Saloon", steps, main=go_on("Done"))

    def _correct(self) -> Steps[None]:
        questions = [
            number(f"{what}_{seat}", f"{name}: {what}", max(most, now), now)
            for seat, (name, outlaw) in enumerate(self.outlaws.items())
            for what, most, now in (
                ("space", self.setup.goal, outlaw.space),
                ("bags", _MOST_BAGS, outlaw.bags),
            )
        ]
        answer = yield Screen(
            "correct", "Correct the track", questions=questions, main=go_on("Done")
        )
        for seat, outlaw in enumerate(self.outlaws.values()):
            outlaw.space, outlaw.bags = answer[f"space_{seat}"], answer[f"bags_{seat}"]

    def _judge(self) -> Steps[None]:
        answer = yield Screen(
            "judge",
            "Judge some hands",
            questions=[
                number("hands", "Hands", _MOST_PLAYERS, 2, 2),
                number("size", "Cards in a hand", LARGEST_HAND, 2, 1),
            ],
            main=go_on(),
        )
        game: Any = load(INFO.id)
        names = [f"Hand {count + 1}" for count in range(answer["hands"])]
        verdict = yield from Showdown(game.setup, names).judge(answer["size"])
        yield Screen(
            "verdict", verdict.title, verdict.reasons, placings=verdict.placings, main=go_on("Done")
        )
