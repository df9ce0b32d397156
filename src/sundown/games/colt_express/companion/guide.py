"""Belle beside the physical box: set-up, and her part in each round."""

from typing import Any, ClassVar

from sundown.companions.runtime import Guide, Steps
from sundown.companions.screen import (
    Fact,
    Instruction,
    Offer,
    Screen,
    go_on,
    one,
    picture,
    sequence,
    switch,
)
from sundown.core.data import Json
from sundown.core.info import Options
from sundown.core.loading import load
from sundown.core.names import listed
from sundown.games.colt_express import INFO
from sundown.games.colt_express.companion.cards import (
    FACE_DOWN,
    Outcome,
    bandit_offer,
    card_picture,
)
from sundown.games.colt_express.companion.pile import BULLETS, Pile
from sundown.games.colt_express.companion.scoring import score
from sundown.games.colt_express.formats.components import MOST_TURNS
from sundown.games.colt_express.rules import cards, pieces, schemin
from sundown.games.colt_express.rules.pieces import RoundCard
from sundown.games.colt_express.rules.state import Heist
from sundown.games.colt_express.show import names

_DECKS = (Offer("drawn", "Sundown draws them"), Offer("real", "We use her real deck"))
_TURN_TITLES = ("Standard", "Tunnel", "Speeding up", "Switching")
_FOR_BELLE = {
    pieces.ANGRY_MARSHAL: Instruction(
        "Belle stays where she is and takes no bullet.",
        "She is never on a roof, and meeting the Marshal costs her nothing.",
        "BE-48",
    ),
    pieces.REBELLION: Instruction(
        "Belle takes a neutral bullet too, unless there are too few for everyone inside.",
        "She is always inside, and events treat her like any bandit.",
        "BE-47",
    ),
    pieces.PICKPOCKETING: Instruction(
        "If no other bandit is with Belle, give her one of the purses there, unseen.",
        "She cannot decline, and the Marshal is not company.",
        "BE-49",
    ),
    pieces.HOSTAGE_TAKING: Instruction(
        "If Belle is in the locomotive, she gains the ransom too.",
        "Events treat her like any bandit, however many bullets she holds.",
        "BE-40",
    ),
}


class BelleGuide(Guide):
    title = "Belle"
    tagline = "She plays her cards, counts her bullets and tells you where she goes."
    latest = 2
    options: ClassVar[Options] = {"belle": True}

    def run(self) -> Steps[None]:
        self.in_play = False
        answer = yield self._players()
        self.real = answer["deck"] == "real"
        self.heist = _seated(answer["bandits"], answer["intro"])
        self.setup = self.heist.setup
        self.pile = Pile(self, self.heist, self.real)
        self.names: list[str] = [names.name(bandit) for bandit in self.heist.bandits]
        self.seen: list[RoundCard] = []
        yield self._set_up()
        self.in_play = True
        for number in range(self.setup.rounds):
            self.heist.round = number
            self.moment = f"round {number + 1}"
            yield from self._round()
        self.in_play = False
        self.moment = "the end"
        yield from score(self, self.heist)

    def facts(self) -> list[Fact]:
        if not self.in_play:
            return []
        return [
            Fact("Round", f"{self.heist.round + 1} of {self.setup.rounds}"),
            Fact("Her bullets", str(self.heist.belle_bullets)),
        ]

    def _players(self) -> Screen:
        bandits = [bandit_offer(name) for name in names.NAMES if name != "Belle"]
        order = "Tap the First Player's bandit, then the others clockwise."
        intro = INFO.options["intro"]
        return Screen(
            "players",
            "Who rides with Belle?",
            questions=[
                sequence("bandits", "Bandits", bandits, 1, len(bandits), help=order),
                one("deck", "Her cards", _DECKS),
                switch("intro", intro.label, intro.help),
            ],
            main=go_on(),
        )

    def _set_up(self) -> Screen:
        setup, riders = self.setup, self.names
        deck = listed(
            f"{cards.copies(setup.belle_deck, card)} {names.CARD_TITLES[card]}"
            for card in dict.fromkeys(cards.cards_in(setup.belle_deck))
        )
        rounds = f"{setup.rounds - 1} cards of the {'5-6' if setup.ring > 4 else '2-4'} set"
        steps = [
            Instruction(
                f"Lay out the locomotive and {setup.caboose} wagons, each with its loot.",
                "Belle counts as a player." if setup.players > 1 else "This duel is unofficial.",
                "BE-4" if setup.players > 1 else "BE-12",
            ),
            Instruction(
                "Add one jewel inside every wagon.", "They are what she is after.", "BE-10"
            ),
            Instruction(
                "Put the Marshal and a strongbox in the locomotive.", "As in any game.", "CE-12"
            ),
            Instruction(
                f"Give each player a {names.money(setup.values[setup.starting_grade])} purse,"
                " and Belle one jewel.",
                "She starts with no purse.",
                "BE-9",
            ),
            Instruction(
                f"Put {listed(riders[::2])} in the caboose, and {listed(riders[1::2])} in the car"
                " ahead of it.",
                f"She has the last seat, on the right of {riders[0]}.",
                "BE-7",
            ),
            Instruction(
                f"Make the round deck: {rounds}, then"
                f" {'one more' if setup.intro else 'a station card'}.",
                "Skip this if Sundown is to draw them.",
                "CE-16" if setup.intro else "CE-13",
            ),
            Instruction(f"Take her deck: {deck}.", "She has no hand.", "BE-8")
            if self.real
            else Instruction(
                "Take a few spare cards, to mark her places in the pile.",
                f"Sundown holds her deck: {deck}.",
                "BE-8",
            ),
        ]
        return Screen("set-up", "Set up the train", steps, checklist=True, main=go_on("Start"))

    def _round(self) -> Steps[None]:
        # Both are shuffled before anything is asked, so that no answer changes a later draw.
        deck = cards.cards_in(self.setup.belle_deck)
        self.rng.shuffle(deck)
        order = list(range(len(self.setup.round_cards)))
        self.rng.shuffle(order)
        card = yield from self._round_card(order)
        plays = len(card.turns) + card.turns.count(pieces.SPEEDING_UP)
        last = Outcome("Stealin'")
        if self.real:
            yield self._planning_with_her_deck(card)
        elif self.revision < 2:
            planned = yield from self._planning(card, deck)
            steps, shown = planned.instructions, planned.pictures
            yield Screen("planned", planned.title, steps, shown, main=go_on("Stealin'"))
        else:
            last = yield from self._planning(card, deck)
        yield from self.pile.stealin(last, deck, plays)
        if card.event != pieces.NO_EVENT:
            yield from self._event(card)

    def _round_card(self, order: list[int]) -> Steps[RoundCard]:
        setup, number = self.setup, self.heist.round + 1
        station = number == setup.rounds and not setup.intro
        left = [
            setup.round_cards[index]
            for index in order
            if (index >= setup.ordinary_cards) == station
            and setup.round_cards[index] not in self.seen
        ]
        shown = {card.name: card for card in setup.round_cards if card in left}
        pictures = {name: _round_picture(card) for name, card in shown.items()}
        first = self.names[self.heist.player_at(0)]
        steps = [
            Instruction(
                f"Deal. {first} is First Player.", "The lead passes clockwise each round.", "CE-31"
            )
        ]
        if self.real:
            steps += [
                Instruction("Shuffle all of Belle's cards.", "She does so each round.", "BE-18")
            ]
        screen = Screen(
            "round",
            f"Round {number}",
            steps,
            main=Offer("draw", "Draw the round card"),
            caption="Or tap the one that you turned up",
            buttons=[Offer(name, drawn["label"], drawn) for name, drawn in pictures.items()],
            asides=[Offer("other", "Our card is different"), BULLETS],
        )
        while (answer := (yield screen))["press"] == BULLETS.id:
            yield from self.pile.correct_bullets()
        if answer["press"] == "other":
            return (yield from self._own_round_card())
        self.seen.append(shown.get(answer["press"], left[0]))
        return self.seen[-1]

    def _own_round_card(self) -> Steps[RoundCard]:
        most = min(MOST_TURNS, cards.size(self.setup.belle_deck) - 2)
        turns = [
            Offer(word, title, picture("turn", "", turn=word), copies)
            for word, title, copies in zip(
                names.TURN_WORDS, _TURN_TITLES, (most, most, 2, most), strict=True
            )
        ]
        events = {card.event: card.name for card in self.setup.round_cards}
        events[pieces.NO_EVENT] = "None"
        offers = [Offer(names.EVENT_WORDS[event], events[event]) for event in sorted(events)]
        answer = yield Screen(
            "own-card",
            "Your round card",
            questions=[
                sequence("turns", "Its turns, from the left", turns, 1, most),
                one("event", "Its event", offers),
            ],
            main=go_on(),
        )
        event = names.EVENT_WORDS.index(answer["event"])
        name = "Your card" if event == pieces.NO_EVENT else events[event]
        return RoundCard(name, [names.TURN_WORDS.index(word) for word in answer["turns"]], event)

    def _order(self, kind: int) -> list[str]:
        """Everyone, as they act in a turn of this kind."""
        acts = range(schemin.actions_in(self.heist, kind))
        players = [schemin.player_to_act(self.heist, kind, acted) for acted in acts]
        return [self.names[player] for player in dict.fromkeys(players)]

    def _planning_with_her_deck(self, card: RoundCard) -> Screen:
        steps = []
        for turn, kind in enumerate(card.turns, 1):
            rule, why = names.TURNS[kind]
            what = "top two cards" if kind == pieces.SPEEDING_UP else "top card"
            side = "down, unseen" if kind == pieces.TUNNEL else "up"
            order = ", ".join(self._order(kind))
            steps += [
                Instruction(f"Turn {turn}: {order}. She plays her {what} face {side}.", why, rule)
            ]
        shown = [_round_picture(card)]
        return Screen("plan", "Schemin'", steps, shown, checklist=True, main=go_on("Stealin'"))

    def _planning(self, card: RoundCard, deck: list[int]) -> Steps[Outcome]:
        """A screen for each stretch up to her next card, which nobody may see before then."""
        outcome, top = Outcome("Schemin'"), 0
        for turn, kind in enumerate(card.turns, 1):
            rule, why = names.TURNS[kind]
            order = self._order(kind)
            before, after = order[: order.index("Belle")], order[order.index("Belle") + 1 :]
            opening = f"{_acting(before)}, then Belle" if before else "Belle is first"
            yield Screen(
                "turn",
                outcome.title,
                [*outcome.instructions, Instruction(f"Turn {turn}: {opening}.", why, rule)],
                [*outcome.pictures, _round_picture(card, turn)],
                main=go_on("Belle plays"),
                about=str(turn),
            )
            played = deck[top : top + (2 if kind == pieces.SPEEDING_UP else 1)]
            top += len(played)
            outcome = _played(played, kind)
            if after:
                outcome.instructions += [Instruction(f"Then {_acting(after)}.", why, rule)]
        return outcome

    def _event(self, card: RoundCard) -> Steps[None]:
        rule, text = names.EVENTS[card.event]
        steps = [Instruction(text, "The event comes once the whole pile is resolved.", rule)]
        steps += [_FOR_BELLE[card.event]] if card.event in _FOR_BELLE else []
        shot = card.event == pieces.REBELLION
        answer = yield Screen(
            "event",
            card.name,
            steps,
            [_round_picture(card)],
            main=go_on("She took a bullet" if shot else "Done"),
            asides=[Offer("spared", "There were too few bullets")] if shot else [],
        )
        if shot and answer["press"] != "spared":
            self.pile.wound()


def _seated(riders: list[str], intro: bool) -> Heist:
    """A state with these bandits. It is used for the order of play, her bullets and the score."""
    game: Any = load(INFO.id, len(riders), belle=True, intro=intro)
    heist: Heist = game.new(seed=0)
    heist.opening = 0
    for bandit, name in zip(heist.bandits, riders, strict=False):
        bandit.name = names.NAMES.index(name)
    return heist


def _round_picture(card: RoundCard, turn: int = 0) -> Json:
    turns = [names.TURN_WORDS[kind] for kind in card.turns]
    return picture("round", f"{card.name}: {listed(turns)}", name=card.name, turns=turns, now=turn)


def _acting(riders: list[str]) -> str:
    return f"{listed(riders)} {'act' if riders[1:] else 'acts'}"


def _played(played: list[int], kind: int) -> Outcome:
    if kind == pieces.TUNNEL:
        step = Instruction(
            "Put her marker on the pile.", "Nobody sees her card in a tunnel.", "BE-15"
        )
        return Outcome("Belle plays face down", [step], [FACE_DOWN])
    if played[1:]:
        step = Instruction("Put two markers on the pile.", "She plays twice running.", "BE-16")
    else:
        step = Instruction("Put her marker on the pile.", "She plays her top card.", "BE-13")
    titles = listed(names.CARD_TITLES[card] for card in played)
    return Outcome(f"Belle plays {titles}", [step], [card_picture(card) for card in played])
