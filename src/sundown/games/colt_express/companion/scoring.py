"""The end of a game with Belle beside the physical box. The engine scores the loot keyed in."""

from collections import Counter

from sundown.companions.runtime import Guide, Steps
from sundown.companions.screen import (
    Instruction,
    Offer,
    Placing,
    Screen,
    go_on,
    number,
    picture,
    sequence,
)
from sundown.core.names import counted, listed
from sundown.games.colt_express.companion.cards import check_jewels
from sundown.games.colt_express.rules import loot, pieces, scoring
from sundown.games.colt_express.rules.pieces import Bandit
from sundown.games.colt_express.rules.state import Heist
from sundown.games.colt_express.show import names, result

_MOST_JEWELS = 20
_MOST_HITS = 50
_REASONS = {
    "belle": ("She wins if her score is the highest.", "BE-52"),
    "richest": ("The highest score wins, and Belle is never Gunslinger.", "BE-51"),
}


def score(guide: Guide, heist: Heist) -> Steps[None]:
    loot.clear(heist)
    jewels = 0
    for bandit in heist.bandits:
        jewels += yield from _count(heist, bandit)
        check_jewels(guide, heist.setup, jewels)
    scores = [scoring.score(heist, bandit.player) for bandit in heist.bandits]
    level = [bandit for bandit in heist.bandits if scores[bandit.player] == max(scores)]
    if level[1:]:
        yield from _break_tie(heist, level)
    ending = result.result(heist)
    placings = [
        Placing(
            line.name,
            names.money(line.total),
            [f"{item.label}: {names.money(item.points)}" for item in line.items],
            [picture("bandit", "", name=line.name)],
            line.seat in ending.winners if ending.winners else line.seat is None,
        )
        for line in sorted(ending.lines, key=lambda line: -line.total)
    ]
    if level[1:]:
        step = _tie_explained(heist, level, ending.text)
    else:
        step = Instruction(ending.text, *_REASONS[ending.reason])
    yield Screen("result", "The final score", [step], placings=placings)


def _tie_explained(heist: Heist, level: list[Bandit], ending: str) -> Instruction:
    counts = listed(f"{names.name(bandit)} {bandit.hits}" for bandit in level)
    why = f"They are level on loot, so the fewest bullets received wins: {counts}."
    if not any(map(heist.is_automa, level)):
        fewest = min(bandit.hits for bandit in level)
        shared = sum(bandit.hits == fewest for bandit in level) > 1
        return Instruction(ending, why, "CE-74" if shared else "CE-73")
    hers = "Belle's discarded bullets count too, and if she is still level she loses."
    return Instruction(ending, f"{why} {hers}", "BE-54")


def _count(heist: Heist, bandit: Bandit) -> Steps[int]:
    """Hand the bandit what is keyed in. Returns how many jewels that is."""
    setup, name, pocket = heist.setup, names.name(bandit), bandit.pocket
    homes = (pieces.SUPPLY, pieces.BANK)
    left = Counter(value for home in homes for value in loot.purse_values(heist, home))
    purses = [
        Offer(
            str(value),
            names.money(value),
            picture("token", names.money(value), token="purse", value=value),
            copies,
        )
        for value, copies in sorted(left.items())
    ]
    questions = [
        sequence("purses", "Purses", purses, 0, left.total(), help="Tap each one's value."),
        number("jewels", "Jewels", _MOST_JEWELS),
        number("strongboxes", "Strongboxes", setup.strongboxes),
    ]
    if not heist.is_automa(bandit) and setup.players > 1:
        gun = f"Of the {setup.bullets} in the gun, for Gunslinger."
        questions.append(number("fired", "Bullets fired", setup.bullets, help=gun))
    answer = yield Screen("loot", f"{name}'s loot", questions=questions, main=go_on(), about=name)
    for value in answer["purses"]:
        grade = setup.values.index(int(value))
        any(loot.hand_out(heist, grade, home, pocket, 0) for home in homes)
    loot.add(heist, pocket, pieces.JEWEL, answer["jewels"])
    loot.add(heist, pocket, pieces.STRONGBOX, answer["strongboxes"])
    bandit.shots = answer.get("fired", 0)
    return int(answer["jewels"])


def _break_tie(heist: Heist, level: list[Bandit]) -> Steps[None]:
    players = {names.name(bandit): bandit for bandit in level if not heist.is_automa(bandit)}
    why = "The fewest wins, and neutral ones count."
    steps = [Instruction("Count the bullet cards that each has received.", why, "CE-73")]
    for belle in filter(heist.is_automa, level):
        why = "That counts those that she discarded. A player with no more than that beats her."
        steps.append(
            Instruction(f"Belle has received {counted(belle.hits, 'bullet')}.", why, "BE-54")
        )
    answer = yield Screen(
        "tie",
        "A tie for the top score",
        steps,
        questions=[number(name, name, _MOST_HITS) for name in players],
        main=go_on(),
    )
    for name, bandit in players.items():
        bandit.hits = answer[name]
