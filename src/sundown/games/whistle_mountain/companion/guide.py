"""The Outlaws beside the physical box (OU-58 to OU-64). It keeps no grid and knows no tile."""

from collections import Counter
from dataclasses import replace
from typing import ClassVar

from sundown.companions.runtime import Guide, Steps
from sundown.companions.screen import (
    Fact,
    Instruction,
    Offer,
    Placing,
    Screen,
    go_on,
    number,
    one,
    picture,
    some,
    switch,
)
from sundown.core.data import Json
from sundown.core.info import Options
from sundown.core.names import counted
from sundown.games.whistle_mountain import INFO
from sundown.games.whistle_mountain.companion import instructions
from sundown.games.whistle_mountain.companion.box import Deck, Ring
from sundown.games.whistle_mountain.rules import collect, goods, outlaws, pieces, scoring
from sundown.games.whistle_mountain.show.names import ORDERS

_MOST_VP = 999
_MOST_WORKERS = 9
_DECKS = (Offer("drawn", "Sundown deals them"), Offer("real", "I use the real cards"))
_GOODS = [
    Offer(name, name.capitalize(), picture("sign", "", sign=letter))
    for name, letter in zip(goods.NAMES, goods.LETTERS, strict=False)
]
_DICE = [
    Offer(str(face), str(face), picture("die", str(face), value=face))
    for face in range(1, outlaws.DIE + 1)
]
_ROBBED = Offer("robbed", "I am robbed", picture("sign", "", sign="robbed"))
_AWARD = Offer("award", "They won an award")
_TALLY = Offer("tally", "Correct the tally")
_CORRECT = Offer("correct", "Correct this card")
_SKIP = Offer("skip", "It cannot be done")
_TALLIES = {
    "scaffolds": "Scaffold VP",
    "machines": "Machine VP",
    "upgrades": "Upgrade VP",
    "awards": "Awards",
}
_ASKED = {
    pieces.DO_SCAFFOLD: [number("scaffolds", "VP that it scores", 99)],
    pieces.DO_MACHINE: [
        number("machines", "Its printed VP", 99),
        switch("bonus", f"It has a build bonus: +{scoring.GANG_BONUS_VP}"),
        number("awards", "Awards that they win", _MOST_WORKERS),
    ],
    pieces.DO_UPGRADE: [number("upgrades", "Its VP", 99)],
    pieces.DO_PROMOTE: [switch("awards", "It wins an award")],
    pieces.DO_CLIMB: [number("awards", "Awards that they win", _MOST_WORKERS)],
}


class OutlawsGuide(Guide):
    title = "The Outlaws"
    tagline = "It deals and rolls for the gang, lists their priorities and keeps their score."
    options: ClassVar[Options] = {"outlaws": True}

    def run(self) -> Steps[None]:
        self.tally: Counter[str] = Counter()
        self.loot = [0] * goods.KINDS
        self.in_play = False
        self.news = list(instructions.FIRST_TURN)  # For the top of the player's next screen.
        literal = INFO.options["literal_icons"]
        answer = yield Screen(
            "options",
            "Against the Outlaws",
            questions=[
                one("deck", "Their cards", _DECKS),
                switch("docks", "Track the blockers", "Sundown then says where each one goes."),
                self.recalled(switch("literal", literal.label, literal.help)),
            ],
            main=go_on(),
        )
        self.kept["literal"] = answer["literal"]
        self.deck = Deck(self, answer["deck"] == "real", answer["literal"])
        self.ring = Ring(self, self.deck.box) if answer["docks"] else None
        yield from self._set_up()
        self.in_play = True
        ending = yield from self._play()
        self.moment = "the end"
        yield from self._score(ending)

    def facts(self) -> list[Fact]:
        if not self.in_play:
            return []
        return [
            Fact("Deck", counted(self.deck.left, "card")),
            Fact("Their VP so far", str(sum(self._items().values()))),
        ]

    def _set_up(self) -> Steps[None]:
        steps = [
            *instructions.SET_UP,
            instructions.REAL_DECK if self.deck.real else instructions.DEALT_DECK,
        ]
        asides = [Offer("cards", "Correct the cards")]
        screen = Screen(
            "set-up", "Set up", steps, checklist=True, main=go_on("Start"), asides=asides
        )
        while (yield screen)["press"] != "next":
            yield from self.deck.correct_any()
        if self.ring:
            yield from self.ring.describe()

    def _play(self) -> Steps[Instruction]:
        """Every turn. Returns why the game ended."""
        last = False
        while self.deck.left and not last:
            self.moment = f"{self.deck.left} cards left"
            # Rolled before the player is asked, so that a real roll changes no later one.
            roll = self.rng.below(outlaws.DIE) + 1
            while (press := (yield from self._your_turn(last))) == "end":
                ending = (yield instructions.ENDING)["press"]
                if ending == "they":
                    yield from self._between(instructions.LAST_TURN)
                if ending in ("they", "now"):
                    return instructions.BY_HAND
                last = ending == "you"
            yield from self._their_turn(roll if press == "roll" else int(press))
        return instructions.BY_HAND if self.deck.left else instructions.LAST_CARD

    def _your_turn(self, last: bool) -> Steps[str]:
        warning = [instructions.FINAL_CARD] if self.deck.left == 1 else []
        screen = Screen(
            "turn",
            "Their last turn" if last else "Your turn",
            [instructions.THEIR_LAST_TURN] if last else [*warning, instructions.MARKETS],
            self.deck.slot_pictures(),
            main=Offer("roll", "Roll for the Outlaws"),
            caption="Or tap what you rolled",
            buttons=_DICE,
            asides=[] if last else [Offer("end", "End the game")],
        )
        return (yield from self._between(screen))

    def _between(self, screen: Screen) -> Steps[str]:
        """Show a screen of the player's turn, with all that may happen in it."""
        asides = [_ROBBED, _AWARD, _TALLY, *screen.asides]
        while True:
            steps, self.news = [*self.news, *screen.instructions], []
            press: str = (yield replace(screen, instructions=steps, asides=asides))["press"]
            if press == _ROBBED.id:
                yield from self._robbery(instructions.ROBBED_ON_PLACING)
            elif press == _AWARD.id:
                self.tally["awards"] += 1
                self.news.append(instructions.AWARD)
            elif press == _TALLY.id:
                yield from self._correct_tally()
            else:
                return press

    def _their_turn(self, roll: int) -> Steps[None]:
        slot = outlaws.slot_of(roll)
        die = picture("die", f"A roll of {roll}", value=roll)
        why = f"The die shows {roll}: 1-2 is the first slot, 3-4 the second, 5-6 the third."
        rolled = Instruction(f"They play the {instructions.PLACES[slot]} card.", why, "OU-16")
        card = yield from self.deck.card_in(slot, die, rolled)
        for half in range(2):
            yield from self._obey(card, half, die, [] if half or self.deck.real else [rolled])
        self.news.append(self.deck.cover(slot))

    def _obey(self, card: int, half: int, die: Json, lead: list[Instruction]) -> Steps[None]:
        action = self.deck.order(card, half).action
        questions = _ASKED.get(action, [])
        if action == pieces.DO_ROTATE:
            questions = [self.ring.question() if self.ring else instructions.PASSED]
        guessed = action in (pieces.DO_SCAFFOLD, pieces.DO_MACHINE)
        while True:
            order = self.deck.order(card, half)
            steps = instructions.priorities(action, self.deck.piece(order))
            if self.deck.is_guess(card, half):
                steps.append(instructions.guess(action, in_the_box=not self.deck.real))
            if action in (pieces.DO_PROMOTE, pieces.DO_CLIMB):
                steps.insert(0, instructions.disputed_icon(action, self.deck.literal_icons))
            answer = yield Screen(
                ORDERS[action],
                f"{'Then' if half else 'First'}: {self.deck.name(order)}",
                [*lead, *steps],
                [die, self.deck.picture(card, half + 1)],
                checklist=True,
                questions=questions,
                main=go_on("Done"),
                asides=[_SKIP, _CORRECT] if guessed else [],
                about=f"{card + 1} {instructions.PLACES[half]}",
            )
            if answer["press"] != _CORRECT.id:
                break
            yield from self.deck.correct(card)
        for key in _TALLIES:
            self.tally[key] += answer.get(key, 0)
        self.tally["machines"] += scoring.GANG_BONUS_VP * answer.get("bonus", False)
        if action == pieces.DO_ROTATE:
            passes = (
                (yield from self.ring.rotate(answer["mine"])) if self.ring else answer["passed"]
            )
            for _ in range(passes):
                yield from self._robbery(instructions.ROBBED_IN_PASSING)

    def _robbery(self, cause: Instruction) -> Steps[None]:
        held = some("held", "Which kinds do you hold?", _GOODS)
        answer = yield Screen("robbery", "You are robbed", [cause], questions=[held], main=go_on())
        stock = [int(name in answer["held"]) for name in goods.NAMES]
        kinds = collect.permitted_losses(stock, self.loot)
        if not kinds:
            yield Screen(
                "unharmed", "You lose nothing", [instructions.NOTHING_TO_GIVE], main=go_on()
            )
            return
        answer = yield Screen(
            "loss",
            "Give them one",
            instructions.losses(
                kinds, new=not self.loot[kinds[0]], paying=cause is instructions.ROBBED_ON_PLACING
            ),
            caption="Tap what you give",
            buttons=[_GOODS[kind] for kind in kinds],
        )
        self.loot[goods.NAMES.index(answer["press"])] += 1

    def _correct_tally(self) -> Steps[None]:
        stolen = [name for name, count in zip(goods.NAMES, self.loot, strict=True) if count]
        questions = [
            number(key, label, max(_MOST_VP, self.tally[key]), self.tally[key])
            for key, label in _TALLIES.items()
        ]
        questions.append(some("stolen", "Kinds in the hideout", _GOODS, value=stolen))
        answer = yield Screen("tally", "Their tally", questions=questions, main=go_on("Done"))
        self.tally = Counter({key: answer[key] for key in _TALLIES})
        self.loot = [int(name in answer["stolen"]) for name in goods.NAMES]

    def _items(self) -> dict[str, int]:
        """The part of OU-50 that is tallied in play."""
        kinds, awards = goods.KINDS - self.loot.count(0), self.tally["awards"]
        return {
            "Scaffolds": self.tally["scaffolds"],
            "Machines": self.tally["machines"],
            "Upgrades": self.tally["upgrades"],
            counted(awards, "award"): awards * scoring.GANG_AWARD_VP,
            f"{counted(kinds, 'kind')} of loot": scoring.loot_vp(self.loot),
        }

    def _score(self, ending: Instruction) -> Steps[None]:
        questions = [
            number("tower", "Their tower", _MOST_VP, help="Add up each worker's floor value."),
            number("whirlpool", "Their workers in the whirlpool", _MOST_WORKERS),
            number("yours", "Your total", _MOST_VP, least=-_MOST_VP, help="Score as usual."),
        ]
        screen = Screen(
            "count",
            "The game is over",
            [ending],
            questions=questions,
            main=go_on(),
            asides=[_TALLY],
        )
        while (answer := (yield screen))["press"] == _TALLY.id:
            yield from self._correct_tally()
        self.in_play = False
        sunk = answer["whirlpool"]
        items = self._items() | {
            "Tower": answer["tower"],
            f"{sunk} in the whirlpool": sunk * scoring.WHIRLPOOL_VP,
        }
        theirs, yours = sum(items.values()), answer["yours"]
        details = [f"{label}: {points}" for label, points in items.items()]
        placings = [
            Placing("The Outlaws", f"{theirs} VP", details, wins=theirs >= yours),
            Placing("You", f"{yours} VP", wins=yours > theirs),
        ]
        title = "You win" if yours > theirs else "The Outlaws win"
        yield Screen("result", title, instructions.RESULT, placings=placings)
