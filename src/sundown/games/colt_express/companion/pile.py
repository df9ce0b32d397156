"""Stealin' beside the physical box: Belle's cards as they come up, and her bullets."""

from dataclasses import replace

from sundown.companions.runtime import Guide, Steps
from sundown.companions.screen import Instruction, Offer, Screen, go_on, number, picture
from sundown.core.data import Json
from sundown.core.names import counted
from sundown.games.colt_express.companion.briefs import brief
from sundown.games.colt_express.companion.cards import (
    FACE_DOWN,
    Outcome,
    card_picture,
    check_jewels,
    resolve,
)
from sundown.games.colt_express.rules import cards
from sundown.games.colt_express.rules.state import Heist
from sundown.games.colt_express.show import names

BULLETS = Offer("bullets", "Correct her bullets")
_SHOT = Offer("shot", "Belle is shot", picture("token", "", token="bullet"))
_WORK_OUT = Offer("work-out", "Work it out for us")
_MOST_BULLETS = 50


class Pile:
    """Revision 1 asks how things stand for each of her cards. Later ones tell it in brief."""

    def __init__(self, guide: Guide, heist: Heist, real: bool) -> None:
        self.guide = guide
        self.heist = heist
        self.real = real
        self.in_brief = guide.revision >= 2

    def stealin(self, outcome: Outcome, deck: list[int], plays: int) -> Steps[None]:
        """Resolve her cards. What she did stays on the screen while the players resolve theirs."""
        round_name = self.guide.moment
        for count in range(1, plays + 1):
            self.guide.moment = f"{round_name}, card {count}"
            which = "first" if count == 1 else "last" if count == plays else "next"
            press = yield from self._players_resolve(outcome, f"up to her {which} card", deck)
            if self._is_cancelled:
                outcome = self._cancel(FACE_DOWN if self.real else card_picture(deck.pop(0)))
                continue
            if self.real and not self.in_brief:
                offers = [
                    replace(_offer(card), picture=card_picture(card)) for card in _kinds(deck)
                ]
                press = (yield Screen("which", "Which card is it?", buttons=offers))["press"]
            card = cards.CARD_WORDS.index(press) if self.real else deck[0]
            deck.remove(card)
            outcome = yield from (brief(card) if self.in_brief else self._work_out(card))
        self.guide.moment = f"{round_name}, the rest"
        yield from self._players_resolve(outcome, "to its end", [])

    def wound(self) -> Outcome:
        self.heist.bandits[-1].hits += 1
        held = self.heist.belle_bullets = self.heist.belle_bullets + 1
        cost = self.heist.setup.bullets_to_cancel
        effect = "her next card will be cancelled" if held >= cost else f"{cost} cancel a card"
        step = Instruction(
            "Put the bullet on the pile beside her.", f"She holds {held}: {effect}.", "BE-35"
        )
        return Outcome(
            "Belle is shot", [step], [picture("token", "A bullet", token="bullet")] * min(held, 6)
        )

    def correct_bullets(self) -> Steps[None]:
        heist, belle = self.heist, self.heist.bandits[-1]
        held, spent = heist.belle_bullets, belle.hits - heist.belle_bullets
        cancel = f"{heist.setup.bullets_to_cancel} cancel a card."
        questions = [
            number("held", "Beside her now", max(_MOST_BULLETS, held), held, help=cancel),
            number("spent", "Discarded", max(_MOST_BULLETS, spent), spent, help="For a tie."),
        ]
        answer = yield Screen("bullets", "Belle's bullets", questions=questions, main=go_on("Done"))
        heist.belle_bullets, belle.hits = answer["held"], answer["held"] + answer["spent"]

    @property
    def _is_cancelled(self) -> bool:
        return self.heist.belle_bullets >= self.heist.setup.bullets_to_cancel

    def _cancel(self, shown: Json) -> Outcome:
        cost = self.heist.setup.bullets_to_cancel
        why = f"She holds {counted(self.heist.belle_bullets, 'bullet')}, and {cost} cancel a card."
        self.heist.belle_bullets -= cost
        step = Instruction(f"She does nothing. Discard {cost} of her bullets.", why, "BE-36")
        return Outcome("Her card is cancelled", [step], [shown])

    def _work_out(self, card: int) -> Steps[Outcome]:
        bandits: list[str] = [names.name(bandit) for bandit in self.heist.bandits[:-1]]
        outcome = yield from resolve(card, bandits)
        check_jewels(self.guide, self.heist.setup, outcome.jewels)
        return outcome

    def _players_resolve(self, outcome: Outcome, how_far: str, left: list[int]) -> Steps[str]:
        """`left` is what her next card may be, if she has one. Returns the press that goes on."""
        why = "Tell Sundown of each shot that hits her."
        text = f"Resolve the pile {how_far}"
        step = Instruction(f"{text}.", why, "CE-28")
        told = outcome
        while True:
            screen = Screen(
                "pile",
                outcome.title,
                [*outcome.instructions, step],
                outcome.pictures,
                main=go_on("Her card is up" if left else "The pile is done"),
                asides=[_SHOT, *[_WORK_OUT] * (outcome.card is not None), BULLETS],
            )
            if left and self.real and self.in_brief and not self._is_cancelled:
                offers = [_offer(card) for card in _kinds(left)]
                steps = [*outcome.instructions, replace(step, text=f"{text}, and tap it.")]
                screen = replace(
                    screen, instructions=steps, main=None, caption="Her card", buttons=offers
                )
            press: str = (yield screen)["press"]
            if press == _SHOT.id:
                outcome = self.wound()
            elif press == BULLETS.id:
                yield from self.correct_bullets()
                if outcome is not told:  # A shot's count would no longer be true.
                    outcome = Outcome(f"Belle holds {counted(self.heist.belle_bullets, 'bullet')}")
            elif press == _WORK_OUT.id and outcome.card is not None:
                outcome = told = yield from self._work_out(outcome.card)
            else:
                return press


def _kinds(deck: list[int]) -> list[int]:
    return sorted(set(deck))


def _offer(card: int) -> Offer:
    return Offer(cards.CARD_WORDS[card], names.CARD_TITLES[card])
