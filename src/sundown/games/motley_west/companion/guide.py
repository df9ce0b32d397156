"""Motley West beside the physical box: it judges arrests and adds up the score."""

from dataclasses import asdict
from itertools import count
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
    some,
    switch,
)
from sundown.core.data import Json
from sundown.core.loading import load
from sundown.core.names import listed
from sundown.games.motley_west import INFO
from sundown.games.motley_west.rules.cards import (
    DOLLARS_A_POINT,
    GUN,
    HAT,
    SCARF,
    Bounty,
    Card,
    Colour,
    Components,
    Outlaw,
    Verdict,
    judge,
)
from sundown.games.motley_west.show.result import score_items

_MOST_THOUSANDS = 200
# The published colours are not known to us, so the owner picks them from these.
_PALETTE = {
    colour.name: colour
    for colour in (
        Colour("red", "#d92d20", "dots"),
        Colour("blue", "#1d5fd1", "stripes"),
        Colour("yellow", "#ffcc1f", "plain"),
        Colour("green", "#2c7d32", "checks"),
        Colour("purple", "#7a3d9c", "stars"),
        Colour("orange", "#ec7a35", "zigzag"),
        Colour("brown", "#6b4226", "plain"),
        Colour("white", "#f7f5ee", "dots"),
    )
}


class ArrestGuide(Guide):
    title = "Arrests and the tally"
    tagline = "It settles whether two cards make an arrest, and adds up the score."

    def run(self) -> Steps[None]:
        least, most = INFO.player_limits
        names = lines(
            "names", "Names, one to a line", least, most, [f"Player {n + 1}" for n in range(least)]
        )
        paints = [_worn(HAT, colour) for colour in _PALETTE.values()]
        ours = "Pick the three in your box. The first three are our guess."
        colours = some("colours", "Colours of the hats", paints, 3, 3, list(_PALETTE)[:3], ours)
        answer = yield Screen(
            "players",
            "Who is playing?",
            questions=[self.recalled(names), self.recalled(colours)],
            main=go_on(),
        )
        self.kept |= {"names": answer["names"], "colours": answer["colours"]}
        self.names: list[str] = answer["names"]
        self.colours = [_PALETTE[name] for name in answer["colours"]]
        game: Any = load(INFO.id, len(self.names))
        self.box: Components = game.setup.box
        yield self._set_up()
        for call in count(1):
            self.moment = f"call {call}"
            if not (yield from self._arrest()):
                break
        self.moment = "the end"
        yield from self._tally()

    def _set_up(self) -> Screen:
        starter = self.names[self.rng.below(len(self.names))]
        steps = [
            Instruction(
                "Shuffle, and deal the whole deck into face-down stacks.",
                "Nobody looks at their cards.",
                "MO-8",
            ),
            Instruction(
                f"Give everyone {self.box.fame_each} Fame tokens.", "The rest stay out.", "MO-11"
            ),
            Instruction("Put the badge within everyone's reach.", "Hitting it is a call.", "MO-3"),
            Instruction(
                "Whoever last watched a Western starts.",
                f"If nobody can tell, Sundown has drawn {starter}.",
                "MO-13",
            ),
            Instruction("Flip, cover and hit with the same hand.", "That keeps it fair.", "MO-19"),
        ]
        return Screen("set-up", "Set up", steps, checklist=True, main=go_on("Start"))

    def _arrest(self) -> Steps[bool]:
        """Judge one call. False once the game is over instead."""
        bounties = [Bounty(item, colour, 0) for item in (HAT, SCARF) for colour in self.colours]
        wanted = {bounty.wanted: bounty for bounty in (*bounties, Bounty(GUN, None, 0))}
        answer = yield Screen(
            "bounty",
            "Judge an arrest",
            caption="What does the Bounty show?",
            buttons=[
                Offer(name, name.capitalize(), _item(bounty.item, bounty.colour))
                for name, bounty in wanted.items()
            ],
            asides=[
                Offer("outlaws", "Two Outlaws"),
                Offer("bounties", "Two Bounties"),
                Offer("tally", "The final tally"),
            ],
        )
        press = answer["press"]
        if press == "tally":
            return False
        if press in wanted:
            outlaw = yield from self._outlaw(wanted[press])
            yield self._verdict(judge(wanted[press], outlaw), wanted[press], outlaw)
        else:
            twin = self._anyone() if press == "outlaws" else bounties[0]
            yield self._verdict(judge(twin, twin))
        return True

    def _anyone(self) -> Outlaw:
        return Outlaw(self.colours[0], self.colours[0], armed=False)

    def _outlaw(self, bounty: Bounty) -> Steps[Outlaw]:
        questions = [
            one(item, item.capitalize(), [_worn(item, colour) for colour in self.colours])
            for item in (HAT, SCARF)
        ]
        questions.append(switch("armed", "The Outlaw has a gun"))
        answer = yield Screen("outlaw", "And the Outlaw?", questions=questions, main=go_on("Judge"))
        return Outlaw(_PALETTE[answer[HAT]], _PALETTE[answer[SCARF]], answer["armed"])

    def _verdict(self, verdict: Verdict, *cards: Card) -> Screen:
        if verdict.match:
            steps = [
                Instruction("The caller wins both cards.", verdict.why, verdict.rule),
                Instruction("The caller takes the pot.", "It holds the forfeited Fame.", "MO-37"),
                Instruction("Anyone may hit again.", "The cards beneath are now tops.", "MO-41"),
            ]
        else:
            lock = f"With none to pay, the caller sits out {self.box.lock} cards."
            steps = [
                Instruction("Both cards stay, and are covered again.", verdict.why, verdict.rule),
                Instruction(
                    "The caller puts a Fame token in the pot.", "A miss costs one.", "MO-38"
                ),
                Instruction(lock, "That is our ruling, as free guessing would pay.", "MO-44"),
            ]
        text = "Play goes on left of the last to reveal."
        steps.append(Instruction(text, "It does not matter who called.", "MO-43"))
        title = "An arrest!" if verdict.match else "No arrest"
        return Screen("verdict", title, steps, list(map(_face, cards)), main=go_on("Done"))

    def _tally(self) -> Steps[None]:
        box, scores = self.box, {}
        bounties = sum(isinstance(box.faces[face], Bounty) for face in box.deck)
        tokens, fame = box.fame_each * len(self.names), 0
        for name in self.names:
            answer = yield Screen(
                "winnings",
                name,
                questions=[
                    number(
                        "thousands", "Bounties", _MOST_THOUSANDS, help="In thousands of dollars."
                    ),
                    number("outlaws", "Outlaws", bounties),
                    number("fame", "Fame tokens", tokens),
                ],
                main=go_on(),
                about=name,
            )
            fame += answer["fame"]
            if fame > tokens:
                self.warn(f"That makes {fame} Fame tokens.", f"Only {tokens} are in play.", "MO-11")
            won: list[Card] = [Bounty(GUN, None, answer["thousands"] * DOLLARS_A_POINT)]
            won += [self._anyone()] * answer["outlaws"]
            scores[name] = score_items(box, won, answer["fame"])
        totals = {name: sum(item.points for item in items) for name, items in scores.items()}
        winners = [name for name in totals if totals[name] == max(totals.values())]
        placings = [
            Placing(
                name,
                str(totals[name]),
                [f"{item.label}: {item.points}" for item in scores[name]],
                wins=name in winners,
            )
            for name in sorted(totals, key=lambda name: -totals[name])
        ]
        step = Instruction(f"{winners[0]} wins.", "The highest total wins.", "MO-48")
        if winners[1:]:
            step = Instruction(
                f"{listed(winners)} share the win.", "No tie-break is printed.", "MO-50"
            )
        yield Screen("result", "The final tally", [step], placings=placings)


def _item(item: str, colour: Colour | None) -> Json:
    return picture("item", "", item=item, colour=colour and asdict(colour))


def _worn(item: str, colour: Colour) -> Offer:
    return Offer(colour.name, colour.name.capitalize(), _item(item, colour))


def _face(card: Card) -> Json:
    if isinstance(card, Bounty):
        return picture("bounty", f"Bounty: {card.wanted}", **asdict(card))
    return picture("outlaw", card.text, **asdict(card))
