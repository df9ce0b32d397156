"""Belle's five cards beside the physical box: what each needs to know, and what then to do."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from sundown.companions.runtime import Guide, Steps
from sundown.companions.screen import (
    Instruction,
    Offer,
    Question,
    Screen,
    go_on,
    number,
    one,
    picture,
    some,
    switch,
)
from sundown.core.bits import mask_of
from sundown.core.data import Json
from sundown.core.names import listed
from sundown.games.colt_express.rules import belle, cards, pieces, spots
from sundown.games.colt_express.rules.pieces import Setup
from sundown.games.colt_express.show import names
from sundown.games.colt_express.show.belle_events import WHY_THIS_LOOT

MARSHAL = "Marshal"
FACE_DOWN = picture("back", "A face-down card")
_MOST_JEWELS = 20
_WAYS = {spots.FORWARD: "forward", spots.REARWARD: "rearward"}
_TOWARD = {spots.FORWARD: "toward the locomotive", spots.REARWARD: "toward the caboose"}
_LOOT = [
    Offer(word, word.capitalize(), picture("token", "", token=token))
    for word, token in (("jewel", "gem"), ("strongbox", "strongbox"), ("purse", "purse"))
]
# Where a bandit can be, as spots on a train of three cars with Belle inside the second.
_HER_SPOT = spots.inside(1)
_SPOTS = {
    "ahead": spots.inside(0),
    "with her": _HER_SPOT,
    "her roof": spots.roof(1),
    "behind": spots.inside(2),
}
_FLIGHT = "climbs to its roof and takes a neutral bullet"


@dataclass
class Outcome:
    """What has just happened, for the top of the next screen."""

    title: str
    instructions: list[Instruction] = field(default_factory=list)
    pictures: list[Json] = field(default_factory=list)
    jewels: int = 0  # How many the players have counted for it.
    card: int | None = None  # Hers, if it was told in brief and can still be worked out.


def card_picture(card: int) -> Json:
    return picture("card", names.CARD_TITLES[card], card=cards.CARD_WORDS[card])


def bandit_offer(name: str) -> Offer:
    return Offer(name, name, picture("bandit", "", name=name))


def check_jewels(guide: Guide, setup: Setup, jewels: int) -> None:
    extra = setup.belle_jewels + setup.belle_jewels_per_wagon * len(setup.wagons)
    boxed = sum(wagon.jewels for wagon in setup.wagons) + extra
    if jewels > boxed:
        why = f"There are only {boxed}, with Belle's {extra}."
        guide.warn(f"That makes {jewels} jewels.", why, "BE-10")


def resolve(card: int, bandits: list[str]) -> Steps[Outcome]:
    """Ask how things stand, and say just what happens."""
    outcome = yield from _CARDS[card](bandits)
    outcome.pictures.insert(0, card_picture(card))
    return outcome


def _ask(card: int, *questions: Question, asides: Iterable[Offer] = (), about: str = "") -> Screen:
    return Screen(
        cards.CARD_WORDS[card],
        f"Belle's {names.CARD_TITLES[card]}",
        pictures=[card_picture(card)],
        questions=questions,
        main=go_on("What does she do?"),
        asides=list(asides),
        about=about,
    )


def _nothing(title: str, why: str, rule: str) -> Outcome:
    return Outcome(title, [Instruction("Nothing happens.", why, rule)])


def _favourite(loot: list[str]) -> int:
    return belle.favourite(mask_of(pieces.LOOT_WORDS.index(word) for word in loot))


def _token(kind: int) -> str:
    return "a purse, picked unseen" if kind == pieces.PURSE else names.token(kind)


def _why(kind: int) -> str:
    return f"{WHY_THIS_LOOT[kind].capitalize()}."


def _arrow(way: int) -> Json:
    return picture("way", _WAYS[way].capitalize(), forward=way == spots.FORWARD)


def _move(bandits: list[str]) -> Steps[Outcome]:
    where = "Loose ones, on both floors. Her own car does not count."
    answer = yield _ask(
        cards.MOVE,
        number("ahead", "Jewels ahead", _MOST_JEWELS, help=where),
        number("behind", "Jewels behind", _MOST_JEWELS),
        asides=[Offer(end, f"She is in the {end}") for end in ("locomotive", "caboose")],
    )
    end, ahead, behind = answer["press"], answer.get("ahead", 0), answer.get("behind", 0)
    way = belle.heading(ahead, behind, end == "locomotive", end == "caboose")
    rule, why = "BE-19", f"{ahead} ahead and {behind} behind: she heads for more jewels."
    if end != "next":
        rule, why = "BE-21", f"It is the only way out of the {end}."
    elif ahead == behind:
        why = f"{ahead} ahead and {behind} behind: a tie sends her forward."
    return replace(moved(way, why, rule), jewels=ahead + behind)


def moved(way: int, why: str, rule: str) -> Outcome:
    steps = [
        Instruction(f"Move Belle one car {_TOWARD[way]}.", why, rule),
        Instruction("She stays inside, even with the Marshal.", "He cannot harm her.", "BE-41"),
    ]
    return Outcome(f"Belle moves {_WAYS[way]}", steps, [_arrow(way)])


def _rob(bandits: list[str]) -> Steps[Outcome]:
    answer = yield _ask(cards.ROB, some("loot", "What lies inside her car?", _LOOT))
    kind = _favourite(answer["loot"])
    if kind == pieces.NOBODY:
        return _nothing("Belle takes nothing", "No loot lies where she is.", "BE-23")
    step = Instruction(f"From her car, give Belle {_token(kind)}.", _why(kind), "BE-23")
    shown = [offer.picture or {} for offer in _LOOT if offer.id == pieces.LOOT_WORDS[kind]]
    return Outcome(f"Belle takes {names.token(kind)}", [step], shown)


def _punch(bandits: list[str]) -> Steps[Outcome]:
    offers = [bandit_offer(name) for name in (*bandits, MARSHAL)]
    answer = yield _ask(cards.PUNCH, some("victims", "Who is inside her car?", offers))
    victims = [name for name in bandits if name in answer["victims"]]
    marshal = MARSHAL in answer["victims"]
    if not answer["victims"]:
        return _nothing("Belle punches the air", "Nobody is with her.", "BE-24")
    answer = yield _ask(
        cards.PUNCH,
        *(some(name, f"{name} holds", _LOOT) for name in victims),
        switch("caboose", "She is in the caboose"),
        about="victims",
    )
    steps = []
    for name in victims:
        kind = _favourite(answer[name])
        if kind != pieces.NOBODY:
            text = f"{name} drops {_token(kind)}. It stays in her car."
            steps.append(Instruction(text, _why(kind), "BE-25"))
    way = belle.punch_heading(answer["caboose"])
    who = listed([*victims, *(["the Marshal"] if marshal else [])])
    rule, why = "BE-26", "She hits everyone with her, and her victims go rearward."
    if answer["caboose"]:
        rule, why = "BE-27", "There is no car behind the caboose."
    steps.append(Instruction(f"Move {who} one car {_TOWARD[way]}.", why, rule))
    if marshal:
        text = f"Every bandit inside that car {_FLIGHT}."
        steps.append(Instruction(text, "He drops nothing, but they meet him.", "BE-43"))
    else:
        text = f"If the Marshal is in that car, each victim {_FLIGHT}."
        steps.append(Instruction(text, "Only she is safe from him.", "BE-34"))
    return Outcome(f"Belle punches {who}", steps, [_arrow(way)])


def _charm(bandits: list[str]) -> Steps[Outcome]:
    places = [Offer(place, place.capitalize()) for place in _SPOTS]
    answer = yield _ask(
        cards.CHARM, *(one(name, f"Where is {name}?", places, "with her") for name in bandits)
    )
    steps = []
    for place, spot in _SPOTS.items():
        who = listed(name for name in bandits if answer[name] == place)
        way = spots.car_of(belle.charmed_to(spot, _HER_SPOT)) - spots.car_of(spot)
        if who and spots.on_roof(spot):
            why = "A bandit on her roof changes floor to join her."
            steps.append(Instruction(f"Move {who} down into her car.", why, "BE-30"))
        elif who and way:
            text = f"Move {who} one car {_TOWARD[way]}, on the same floor."
            steps.append(Instruction(text, "Each bandit takes one step toward her.", "BE-31"))
    if not steps:
        return _nothing("Belle's Charm moves nobody", "Everyone is already with her.", "BE-32")
    text = f"Whoever is now inside the Marshal's car {_FLIGHT}."
    steps.append(Instruction(text, "He is not charmed, and only she is safe from him.", "BE-34"))
    return Outcome("Belle charms them", steps)


def _steal(bandits: list[str]) -> Steps[Outcome]:
    offers = [bandit_offer(name) for name in bandits]
    answer = yield _ask(
        cards.THEFT, some("victims", "Who is inside her car, with a jewel?", offers)
    )
    if not answer["victims"]:
        return _nothing("Belle steals nothing", "Nobody with her has a jewel.", "BE-29")
    why = "She takes nothing else, and nobody moves."
    each = "each give" if answer["victims"][1:] else "gives"
    step = Instruction(f"{listed(answer['victims'])} {each} Belle one jewel.", why, "BE-29")
    jewels = [picture("token", "A jewel", token="gem")] * len(answer["victims"])
    return Outcome("Belle steals", [step], jewels)


_CARDS: dict[int, Callable[[list[str]], Steps[Outcome]]] = {
    cards.MOVE: _move,
    cards.ROB: _rob,
    cards.PUNCH: _punch,
    cards.CHARM: _charm,
    cards.THEFT: _steal,
}
