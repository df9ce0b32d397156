"""Belle's cards in brief: what to do, however things stand. Only her Move asks, for one tap."""

from sundown.companions.runtime import Steps
from sundown.companions.screen import Instruction, Offer, Screen
from sundown.games.colt_express.companion.cards import Outcome, card_picture, moved
from sundown.games.colt_express.rules import belle, cards
from sundown.games.colt_express.show import names

_BEST = "a jewel, or else a strongbox, or else a purse"
# For each answer: how things then stand for `belle.heading`, its button, why, and the rule.
_STANDS = {
    "ahead": ((1, 0, False, False), "More ahead", "She heads for more jewels.", "BE-19"),
    "level": ((0, 0, False, False), "The same", "A tie sends her forward.", "BE-19"),
    "behind": ((0, 1, False, False), "More behind", "She heads for more jewels.", "BE-19"),
    "locomotive": ((0, 0, True, False), "She is in the locomotive", "It is her only way.", "BE-21"),
    "caboose": ((0, 0, False, True), "She is in the caboose", "It is her only way.", "BE-21"),
}
_TITLES = {
    cards.ROB: "Belle robs",
    cards.PUNCH: "Belle punches",
    cards.CHARM: "Belle charms",
    cards.THEFT: "Belle steals",
}
_BRIEFS = {
    cards.ROB: (
        Instruction(
            f"From inside her car, give her {_BEST}.",
            "She takes one token, and a purse is picked unseen.",
            "BE-23",
        ),
    ),
    cards.PUNCH: (
        Instruction(f"Each bandit inside her car drops {_BEST}.", "It stays there.", "BE-25"),
        Instruction(
            "Move them one car toward the caboose, and the Marshal if he is with her.",
            "From the caboose they go forward. Whoever then meets him flees, with a bullet.",
            "BE-26",
        ),
    ),
    cards.CHARM: (
        Instruction("Bandits on her roof climb down to her.", "Those with her stay.", "BE-30"),
        Instruction(
            "Bandits in other cars move one car toward her, on the same floor.",
            "The Marshal stays. Whoever then meets him flees, with a bullet.",
            "BE-31",
        ),
    ),
    cards.THEFT: (
        Instruction(
            "Each bandit inside her car who has a jewel gives her one.",
            "She takes nothing else, and nobody moves.",
            "BE-29",
        ),
    ),
}


def brief(card: int) -> Steps[Outcome]:
    if card == cards.MOVE:
        outcome = yield from _move()
    else:
        outcome = Outcome(_TITLES[card], list(_BRIEFS[card]), card=card)
    outcome.pictures.insert(0, card_picture(card))
    return outcome


def _move() -> Steps[Outcome]:
    where = "Count both floors. Her own car does not count."
    answer = yield Screen(
        "heading",
        f"Belle's {names.CARD_TITLES[cards.MOVE]}",
        [Instruction("Are more loose jewels ahead of her, or behind?", where, "BE-20")],
        [card_picture(cards.MOVE)],
        buttons=[Offer(word, stand[1]) for word, stand in _STANDS.items()],
    )
    stand, _, why, rule = _STANDS[answer["press"]]
    return moved(belle.heading(*stand), why, rule)
