"""Revolver beside the physical box: the set-up, and the Prison Phase step by step."""

from typing import Any, ClassVar

from sundown.companions.runtime import Guide, Steps
from sundown.companions.screen import (
    Fact,
    Instruction,
    Offer,
    Placing,
    Screen,
    go_on,
    number,
    picture,
)
from sundown.core.data import Json
from sundown.core.info import Options
from sundown.core.loading import load
from sundown.core.names import counted
from sundown.games.revolver import INFO
from sundown.games.revolver.rules import prison
from sundown.games.revolver.rules.pieces import FREED, GANG, LAW, TIED, Pieces

_SIDES = {GANG: "The Gang", LAW: "The Law"}
_MOST_FIREPOWER = 99
_AMBUSHES = 6  # AM-1
_EXPLOSIVES = {"Stick of Dynamite": 3, "Nitroglycerin": 5}  # PR-34, PR-35


def _token(kind: str, label: str = "") -> Json:
    return picture("token", label, token=kind)


def _emblem(options: Options) -> str:
    return "padlock" if options["prison"] else "dynamite" if options["ambush"] else "revolver"


class PrisonGuide(Guide):
    title = "The Prison Phase"
    tagline = "It sets the table, then walks you through San Manzanillo Prison."
    options: ClassVar[Options] = {"ambush": True, "prison": True}

    def run(self) -> Steps[None]:
        game: Any = load(INFO.id, prison=True)
        self.pieces: Pieces = game.pieces
        self.totals: list[int] = []
        self.hidden = [0, 0]
        ways = {preset.label: preset.options for preset in reversed(INFO.presets)}
        answer = yield Screen(
            "way",
            "What are you playing?",
            buttons=[
                Offer(label, label, _token(_emblem(options))) for label, options in ways.items()
            ],
            asides=[Offer("gate", "We are at the prison already")],
        )
        options = ways.get(answer["press"])
        if options:
            steps = self._set_up(bool(options["ambush"]), bool(options["prison"]))
            main = go_on("Start") if options["prison"] else None
            yield Screen("set-up", "Set up", steps, checklist=True, main=main)
            yield _RIDE
        if (yield _GATE)["press"] == "skip":
            yield _SKIPPED
        yield from self._prison_phase()

    def facts(self) -> list[Fact]:
        return [
            Fact(name, f"{total} + {hidden} hidden" if hidden else str(total))
            for name, total, hidden in zip(_SIDES.values(), self.totals, self.hidden, strict=False)
        ]

    def _set_up(self, ambush: bool, with_prison: bool) -> list[Instruction]:
        fields = "Bank, Whiskey Canyon, Buzzard Point, {}Rattlesnake Creek, 3:15 Express"
        steps = [
            Instruction(
                f"Lay out the battlefields: {fields.format('the prison, ' * with_prison)}.",
                "The Gang flees through them in that order.",
                "PR-2" if with_prison else "RV-1",
            ),
            Instruction("Put the turn marker on the Bank's space 1.", "Play starts there.", "RV-4"),
            Instruction("Lay out the Gang's 16 bandits.", "They are no part of its deck.", "RV-5"),
            Instruction("Give Skinny Landell a True Grit token.", "It takes one hit.", "RV-6"),
            Instruction(
                f"Put {self.pieces.border} tokens on the Mexican border.",
                "The Gang wins if they run out.",
                "RV-7",
            ),
            Instruction(
                f"Each side shuffles its deck and draws {self.pieces.opening_hand}.",
                "The Gang plays first.",
                "RV-8",
            ),
        ]
        if with_prison:
            steps.append(
                Instruction("Put Santiago in the prison.", "He is not in the gang.", "PR-5")
            )
        if ambush:
            count = _AMBUSHES + with_prison
            quiet = ", “It's too darn quiet…” among them," * with_prison
            steps += [
                Instruction(
                    f"Shuffle the {count} ambush cards{quiet} and remove one unseen.",
                    f"Sundown has drawn number {self.rng.below(count) + 1} from the top.",
                    "PR-3" if with_prison else "AM-3",
                ),
                Instruction(
                    "The Law looks at the rest, and lays one face down at each battlefield.",
                    "The Gang learns each as it arrives there.",
                    "PR-4" if with_prison else "AM-4",
                ),
            ]
        return steps

    def _prison_phase(self) -> Steps[None]:
        draws = self.pieces.prison_draws
        order = "The steps happen strictly in this order."
        steps = [
            Instruction("Give Jack a Wound token.", "It is the price of entering.", "PR-27"),
            Instruction(f"The Gang draws {draws[GANG]} cards.", order, "PR-28"),
            Instruction(f"The Law draws {draws[LAW]} cards.", order, "PR-29"),
        ]
        yield Screen("draws", "Steps 1 to 3", steps, checklist=True, main=go_on())
        shifted = "Cards moved here earlier, with their Power tokens."
        answer = yield Screen(
            "ambush",
            "Step 4: the ambush",
            [
                Instruction(
                    "Turn up the prison's ambush, and resolve it.", "It is like any other.", "PR-30"
                ),
                Instruction(
                    "Count what lies face up here.", "The prison gives no defence.", "PR-41"
                ),
            ],
            questions=[
                number("ambush", "The ambush's firepower", _MOST_FIREPOWER),
                number("gang", "The Gang's firepower", _MOST_FIREPOWER, help=shifted),
                number("law", "The Law's firepower", _MOST_FIREPOWER),
            ],
            main=go_on(),
        )
        self.totals = [answer["gang"], answer["law"] + answer["ambush"]]
        side, passes, bids = GANG, 0, 0
        while passes < 2:
            bids += 1
            self.moment = f"bid {bids}"
            passed = yield from self._bid(side, passes > 0)
            side, passes = 1 - side, passes + 1 if passed else 0
        self.moment = "the end"
        yield from self._showdown()

    def _bid(self, side: int, answering_pass: bool) -> Steps[bool]:
        """One turn of step 5. True for a pass."""
        ends = "Another pass ends this step." if answering_pass else "Two passes in a row end it."
        steps = [
            Instruction(
                "Play one firepower card, free and without its effects, or pass.", ends, "PR-31"
            )
        ]
        explosives = _EXPLOSIVES if side == GANG else {}
        if explosives:
            steps.append(
                Instruction("Explosives count as firepower.", "They destroy nothing.", "PR-34")
            )
        answer = yield Screen(
            "bid",
            f"Step 5: {_SIDES[side].replace('The', 'the')}",
            steps,
            main=Offer("pass", "Pass"),
            buttons=[
                Offer("card", "A card face up", _token("revolver")),
                Offer("padlock", "Padlock card, face down", _token("padlock")),
                Offer("activate", "Activate a moveable card", _token("horseshoe")),
                *(
                    Offer(name, f"{name} ({power})", _token("dynamite"))
                    for name, power in explosives.items()
                ),
            ],
        )
        press = answer["press"]
        if press == "padlock":
            self.hidden[side] += 1
        elif press in explosives:
            self.totals[side] += explosives[press]
        elif press != "pass":
            asked = number("firepower", "Firepower that it adds here", _MOST_FIREPOWER)
            title, step = _FACE_UP if press == "card" else _ACTIVATED
            answer = yield Screen(press, title, [step], questions=[asked], main=go_on())
            self.totals[side] += answer["firepower"]
        return bool(press == "pass")

    def _showdown(self) -> Steps[None]:
        why = "Those laid ahead of time count too."
        answer = yield Screen(
            "reveal",
            "Step 6: turn them up",
            [Instruction("Turn up the face-down cards, and add up each side's.", why, "PR-40")],
            questions=[
                number("gang", "The Gang's face-down firepower", _MOST_FIREPOWER),
                number("law", "The Law's face-down firepower", _MOST_FIREPOWER),
            ],
            main=go_on(),
        )
        hidden, shown, self.totals = [answer["gang"], answer["law"]], self.totals, []
        totals = [shown[side] + hidden[side] for side in _SIDES]
        outcome = prison.outcome(*totals)
        hits = prison.kills(self.pieces, outcome)
        figures = f"The Gang has {totals[GANG]}, the Law {totals[LAW]}"
        if outcome == FREED:
            title = "Santiago is free"
            steps = [Instruction("Santiago joins the gang.", f"{figures}.", "PR-42")]
        else:
            title = "A stand-off" if outcome == TIED else "The Law holds the prison"
            steps = [
                Instruction(
                    f"{counted(hits, 'bandit')} {'is' if hits == 1 else 'are'} killed.",
                    f"{figures}.",
                    "PR-44" if outcome == TIED else "PR-43",
                ),
                Instruction(
                    "For each, the Gang picks a bandit of the lowest rating.",
                    "We rule that a True Grit token can take the hit.",
                    "PR-45",
                ),
                Instruction("Santiago leaves the game.", "There is only one attempt.", "PR-48"),
            ]
        steps += [
            Instruction(
                "Step 7: discard every card at the prison.", "True Grit saves none.", "PR-47"
            ),
            Instruction(
                "The next round starts on Rattlesnake Creek's space 1.",
                "Both sides keep their hands.",
                "PR-49",
            ),
        ]
        placings = [
            Placing(
                name,
                str(totals[side]),
                [f"Face up: {shown[side]}", f"Face down: {hidden[side]}"],
                wins=totals[side] > totals[1 - side],
            )
            for side, name in _SIDES.items()
        ]
        yield Screen("result", title, steps, placings=placings)


_RIDE = Screen(
    "ride",
    "Until the prison",
    [
        Instruction(
            "In its Play phase, either side may lay padlock cards face down at the prison.",
            "It costs nothing, and no other card may go ahead.",
            "PR-7",
        ),
        Instruction(
            "A card moved on from Buzzard Point may stop at the prison or go to the Creek.",
            "The price is the same.",
            "PR-13",
        ),
    ],
    [_token("padlock", "A padlock")],
    main=go_on("The Gang leaves Buzzard Point"),
)
_GATE = Screen(
    "gate",
    "Enter the prison?",
    [
        Instruction(
            "The Gang chooses, before it draws.",
            "Entering wounds Jack, but may free Santiago.",
            "PR-17",
        )
    ],
    buttons=[
        Offer("enter", "Enter", _token("padlock")),
        Offer("skip", "Ride past", _token("horseshoe")),
    ],
)
_SKIPPED = Screen(
    "skipped",
    "The Gang rides past",
    [
        Instruction("Discard every card at the prison.", "Laying them was a gamble.", "PR-20"),
        Instruction("Remove Santiago, and the ambush unseen.", "Neither can be reached.", "PR-21"),
        Instruction(
            "Move the marker to Rattlesnake Creek's space 1, and play on.",
            "There is no Wound and no extra draw.",
            "PR-19",
        ),
    ],
    checklist=True,
)
_FACE_UP = (
    "A card face up",
    Instruction(
        "Put it in your column.", "Only its firepower counts, and there is no limit.", "PR-10"
    ),
)
_ACTIVATED = (
    "A moveable card",
    Instruction(
        "Move it one battlefield toward the prison, for free.",
        "It adds firepower only if it arrives.",
        "PR-39",
    ),
)
