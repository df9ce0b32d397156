"""The end of a game with Belle beside the physical box. The engine scores the loot keyed in."""

from collections import Counter

from sundown.companions.runtime import Steps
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
from sundown.games.colt_express.rules import loot, pieces, scoring
from sundown.games.colt_express.rules.pieces import Bandit
from sundown.games.colt_express.rules.state import Heist
from sundown.games.colt_express.show import names, result

_MOST_JEWELS = 20
_MOST_HITS = 50
_REASONS = {
    "belle": ("She wins if her score is the highest.", "BE-52"),
    "shared": ("They are level on loot and on bullets received.", "CE-74"),
    "tie-break": (
        "A tie goes to the fewest bullets received, and never to Belle if level.",
        "BE-54",
    ),
    "richest": ("The highest score wins, and Belle is never Gunslinger.", "BE-51"),
}


def score(heist: Heist) -> Steps[None]:
    loot.clear(heist)
    for bandit in heist.bandits:
        yield from _count(heist, bandit)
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
    steps = [Instruction(ending.text, *_REASONS[ending.reason])]
    yield Screen("result", "The final score", steps, placings=placings)


def _count(heist: Heist, bandit: Bandit) -> Steps[None]:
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
    answer = yield Screen("loot", f"{name}'s loot", questions=questions, main=go_on())
    for value in answer["purses"]:
        grade = setup.values.index(int(value))
        any(loot.hand_out(heist, grade, home, pocket, 0) for home in homes)
    loot.add(heist, pocket, pieces.JEWEL, answer["jewels"])
    loot.add(heist, pocket, pieces.STRONGBOX, answer["strongboxes"])
    bandit.shots = answer.get("fired", 0)


def _break_tie(heist: Heist, level: list[Bandit]) -> Steps[None]:
    players = {names.name(bandit): bandit for bandit in level if not heist.is_automa(bandit)}
    why = "The fewest wins. Neutral ones count, and Sundown has counted Belle's."
    answer = yield Screen(
        "tie",
        "A tie for the top score",
        [Instruction("Count the bullet cards that each has received.", why, "CE-73")],
        questions=[number(name, name, _MOST_HITS) for name in players],
        main=go_on(),
    )
    for name, bandit in players.items():
        bandit.hits = answer[name]
