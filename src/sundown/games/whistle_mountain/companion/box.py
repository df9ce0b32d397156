"""What the Outlaws' companion knows of the real box: their deck, and the ring of docks.

The owner's corrections to both are kept from game to game.
"""

from typing import Any

from sundown.companions.runtime import Guide, Steps
from sundown.companions.screen import (
    Instruction,
    Offer,
    Question,
    Screen,
    go_on,
    lines,
    one,
    picture,
    plain,
    sequence,
    some,
)
from sundown.core.bits import mask_of
from sundown.core.data import Json
from sundown.core.loading import load
from sundown.core.names import counted
from sundown.games.whistle_mountain import INFO
from sundown.games.whistle_mountain.companion.instructions import PLACES, guess
from sundown.games.whistle_mountain.rules import outlaws, pieces
from sundown.games.whistle_mountain.rules.pieces import SLOTS, Box, Order
from sundown.games.whistle_mountain.show.names import ORDERS, SHIPS, SIZES

_MOST_DOCKS = 20
_USED = Offer("used", "It is not among these")


class Deck:
    """The Outlaw cards, numbered from 0. With the real deck, it learns each as it is played."""

    def __init__(self, guide: Guide, real: bool, literal_icons: bool) -> None:
        game: Any = load(INFO.id, 1, literal_icons=literal_icons)
        self.box: Box = game.box
        self.guide = guide
        self.real = real
        self.literal_icons = literal_icons
        self.cards = range(self.box.gang_cards())
        self.unplayed = list(self.cards)
        guide.rng.shuffle(self.unplayed)
        self.slots = self.unplayed[:SLOTS]
        self.stack = self.unplayed[SLOTS:]
        self.pieces = {
            pieces.DO_AIRSHIP: list(SHIPS),
            pieces.DO_SCAFFOLD: self.box.shapes,
            pieces.DO_MACHINE: list(SIZES),
        }
        # The kept corrections are checked now, rather than when their card comes up.
        self.corrections = {
            question.id: guide.recalled(question).value
            for card in self.cards
            for question in self._guesses(card)
            if question.id in guide.kept
        }

    @property
    def left(self) -> int:
        return len(self.stack)

    def order(self, card: int, half: int) -> Order:
        order = self.box.orders[pieces.orders_of(card)[half]]
        corrected = self.corrections.get(_key(card, half))
        if corrected is None:
            return order
        return Order(order.action, self.pieces[order.action].index(corrected))

    def is_guess(self, card: int, half: int) -> bool:
        action = self.box.orders[pieces.orders_of(card)[half]].action
        guessed = action in (pieces.DO_SCAFFOLD, pieces.DO_MACHINE)
        return guessed and _key(card, half) not in self.corrections

    def piece(self, order: Order) -> str:
        """The airship, shape or size that an order names, if it names one."""
        return self.pieces[order.action][order.which] if order.action in self.pieces else ""

    def name(self, order: Order) -> str:
        if order.action == pieces.DO_AIRSHIP:
            return self.piece(order)
        return f"{self.piece(order).capitalize()} {ORDERS[order.action]}".strip().capitalize()

    def title(self, card: int) -> str:
        return ", ".join(self.name(self.order(card, half)) for half in range(2))

    def picture(self, card: int, now: int = 0, faces: str = "") -> Json:
        orders = [
            {
                "action": ORDERS[order.action],
                "piece": self.piece(order),
                "name": self.name(order),
                "guess": self.is_guess(card, half),
            }
            for half, order in enumerate((self.order(card, 0), self.order(card, 1)))
        ]
        label = f"{faces}: {self.title(card)}" if faces else self.title(card)
        return picture("outlaws", label, orders=orders, now=now, faces=faces)

    def slot_pictures(self) -> list[Json]:
        if self.real:
            return []
        faces = [f"{slot * 2 + 1}–{slot * 2 + 2}" for slot in range(SLOTS)]
        return [self.picture(card, faces=faces[slot]) for slot, card in enumerate(self.slots)]

    def card_in(self, slot: int, die: Json, rolled: Instruction) -> Steps[int]:
        if not self.real:
            return self.slots[slot]
        used = [card for card in self.cards if card not in self.unplayed]
        screen = Screen(
            "which",
            f"Which is the {PLACES[slot]} card?",
            [rolled],
            [die],
            caption="If only its shape or size differs, tap the nearest and correct it",
            buttons=self._kinds(self.unplayed),
            asides=[_USED] if used else [],
        )
        while (press := (yield screen)["press"]) == _USED.id:
            why = "An earlier tap may have been a slip. Their tally stays as it is."
            answer = yield Screen(
                "used",
                "Cards that were played",
                [Instruction("Tap it here, and they play it.", why, "OU-59")],
                main=Offer("back", "Back"),
                buttons=self._kinds(used),
            )
            if answer["press"] != "back":
                return int(answer["press"]) - 1
        self.unplayed.remove(int(press) - 1)
        return int(press) - 1

    def _kinds(self, cards: list[int]) -> list[Offer]:
        """One of each that read the same."""
        kinds = {self.title(card): card for card in sorted(cards, reverse=True)}
        return [self._offer(kinds[title]) for title in sorted(kinds)]

    def cover(self, slot: int) -> Instruction:
        self.slots[slot] = self.stack.pop()
        why = f"It replaces the one they used, and leaves {counted(self.left, 'card')}."
        if self.real:
            return Instruction(f"Draw a card to cover the {PLACES[slot]} one.", why, "OU-17")
        return Instruction(f"The {PLACES[slot]} card is new.", why, "OU-17")

    def correct_any(self) -> Steps[None]:
        while True:
            answer = yield Screen(
                "cards",
                "Correct the cards",
                [guess(pieces.DO_SCAFFOLD), guess(pieces.DO_MACHINE)],
                main=go_on("Done"),
                caption="Tap a card. A question mark is a guess",
                buttons=[self._offer(card) for card in self.cards if self._guesses(card)],
            )
            if answer["press"] == "next":
                return
            yield from self.correct(int(answer["press"]) - 1)

    def correct(self, card: int) -> Steps[None]:
        questions = [self.guide.recalled(question) for question in self._guesses(card)]
        why = "It is kept for your next games too."
        answer = yield Screen(
            "correct",
            f"Card {card + 1}",
            [Instruction("Pick what your card shows.", why, "OU-60")],
            [self.picture(card)],
            questions=questions,
            main=go_on("Save"),
            about=str(card + 1),
        )
        for question in questions:
            self.corrections[question.id] = self.guide.kept[question.id] = answer[question.id]

    def _guesses(self, card: int) -> list[Question]:
        labels = {
            pieces.DO_SCAFFOLD: "The scaffold's shape",
            pieces.DO_MACHINE: "The machine's size",
        }
        return [
            one(
                _key(card, half),
                labels[order.action],
                plain(self.pieces[order.action]),
                self.piece(order),
            )
            for half, order in enumerate(self.box.orders[card * 2 : card * 2 + 2])
            if order.action in labels
        ]

    def _offer(self, card: int) -> Offer:
        return Offer(str(card + 1), self.title(card), self.picture(card))


def _key(card: int, half: int) -> str:
    return f"card_{card + 1}_{PLACES[half]}"


class Ring:
    """The docks in the owner's order, and where the blockers stand (OU-61)."""

    def __init__(self, guide: Guide, box: Box) -> None:
        self.guide = guide
        self.docks = [dock.name for dock in box.docks]
        self.blockers = list(box.blockers)

    def describe(self) -> Steps[None]:
        starts = [self.docks[dock] for dock in self.blockers]
        why = "We do not know the real board, so the list starts as our guess."
        ring = lines("ring", "Docks, one to a line", 2 * len(SHIPS) + 1, _MOST_DOCKS, self.docks)
        answer = yield Screen(
            "ring",
            "Your board's docks",
            [Instruction("List them clockwise, starting anywhere.", why, "OU-61")],
            questions=[self.guide.recalled(ring)],
            main=go_on(),
        )
        self.docks = answer["ring"]
        if self.guide.kept.get("ring") != self.docks:
            self.guide.kept.pop("starts", None)
        self.guide.kept["ring"] = self.docks
        known = starts if set(starts) <= set(self.docks) else []
        order = "Tap the Balloon's dock, then the Blimp's, then the Dreadnought's."
        asked = sequence("starts", "Docks", plain(self.docks), len(SHIPS), len(SHIPS), known, order)
        answer = yield Screen(
            "starts",
            "Where are the blockers?",
            questions=[self.guide.recalled(asked)],
            main=go_on(),
        )
        self.guide.kept["starts"] = answer["starts"]
        self.blockers = [self.docks.index(name) for name in answer["starts"]]

    def question(self) -> Question:
        free = [name for dock, name in enumerate(self.docks) if dock not in self.blockers]
        return some("mine", "Which docks hold your airships?", plain(free), most=len(SHIPS))

    def rotate(self, mine: list[str]) -> Steps[int]:
        """Say where each blocker goes. Returns how many pass one of the player's airships."""
        count, yours = len(self.docks), {self.docks.index(name) for name in mine}
        steps, passes = [], 0
        for blocker, ship in enumerate(SHIPS):
            start = self.blockers[blocker]
            taken = mask_of([*yours, *self.blockers])
            end = self.blockers[blocker] = outlaws.next_vacant(taken, start, count)
            robs = any(0 < (dock - start) % count < (end - start) % count for dock in yours)
            passes += robs
            text = f"Move the {ship} to “{self.docks[end]}”."
            if robs:
                steps.append(Instruction(text, "It passes your airship, and robs you.", "OU-44"))
            else:
                steps.append(Instruction(text, "That is the next vacant dock.", "OU-40"))
        yield Screen("rotated", "The blockers move", steps, checklist=True, main=go_on("Done"))
        return passes
