"""Why a move is good, in the game's own words.

Each move is played on while the game's events are watched. A reason quotes what happens to the
seat after this move much more often, or much less often, than after the others.
"""

import json
import re
from collections import Counter
from dataclasses import dataclass
from statistics import fmean

from sundown.bots.advice_trials import Budget, Estimate, Trials
from sundown.bots.rollouts import roll_out
from sundown.core.journal import Journal
from sundown.core.state import State

MOST_STEPS = 8
# The seat's own events, from the move on, that can be put down to it.
NEAR_EVENTS = 12
# How much more often a thing must follow one move than the others, to be worth telling.
TELLING = 0.25

# A kind of event or its very text, and whether it is the first, second... time that it happens.
Mark = tuple[str, str, int]


@dataclass(frozen=True)
class _Story:
    """What happened to the seat in one deal, and its chance at the end of it."""

    texts: dict[Mark, str]
    chance: float


def choice(trials: Trials, action: int) -> list[tuple[int, str]]:
    """The action and its text, then the steps that would complete the same choice."""
    seat, world = trials.seen.seat, trials.seen.sample(0)
    journal = _watch(world)
    steps = []
    while True:
        steps.append((action, world.describe(seat, action)))
        world.perform(seat, action)
        if journal.count(seat) or seat not in world.actors or len(steps) == MOST_STEPS:
            return steps
        action = trials.tactics.quick(world, seat)


def reasons(trials: Trials, budget: Budget) -> dict[int, str]:
    """A sentence or two for each move that is in the running."""
    stories: dict[int, list[_Story]] = {action: [] for action in trials.values}
    for action, world in trials.worlds(budget):
        stories[action].append(_story(trials, action, world))
    found = {}
    for action, own in stories.items():
        others = [story for other in stories if other != action for story in stories[other]]
        said = " ".join(text for _, text in choice(trials, action))
        known = _stems(f"{said} {trials.seen.sample(0).seat_name(trials.seen.seat)}")
        found[action] = _consequences(own, others, known) or _comparison(trials, action)
    return found


def _watch(world: State) -> Journal:
    journal = Journal(world.players, scenes=False)
    world.watch(journal)
    return journal


def _story(trials: Trials, action: int, world: State) -> _Story:
    seat, journal = trials.seen.seat, _watch(world)
    chance = roll_out(world, seat, trials.tactics, action)
    name = re.compile(rf"\b{re.escape(world.seat_name(seat))}\b", re.IGNORECASE)
    events = map(json.loads, journal.events(seat, 0))
    own = (event for event in events if event.get("seat") == seat or name.search(event["text"]))
    times: Counter[tuple[str, str]] = Counter()
    texts = {}
    for _, event in zip(range(NEAR_EVENTS), own, strict=False):
        kind = f"{event['kind']} {event.get('seat') == seat}"
        for key in ((kind, event["text"]), (kind, "")):
            times[key] += 1
            texts[*key, times[key]] = event["text"]
    return _Story(texts, chance)


def _consequences(own: list[_Story], others: list[_Story], known: set[str]) -> str:
    """What the move brings, and what it risks or avoids."""
    gains, risks, escapes = [], [], []
    for mark in dict.fromkeys(mark for story in own + others for mark in story.texts):
        lift = _share(own, mark) - _share(others, mark)
        if abs(lift) < TELLING:
            continue
        where = own if lift > 0 else others
        texts = Counter(story.texts[mark] for story in where if mark in story.texts)
        text, how_often = texts.most_common(1)[0][0], _how_often(_share(where, mark))
        quote = f"“{text}”" if len(texts) == 1 else f"something like “{text}”"
        # An event that only repeats the move explains nothing.
        weight = abs(lift) * (len(_stems(text) - known) / len(_stems(text) | {""})) ** 2
        weight *= 1.0 if len(texts) == 1 else 0.8
        if lift > 0 and _hurts(own, mark):
            risks.append((weight, f"The risk, {how_often}, is {quote}"))
        elif lift > 0:
            gains.append((weight, f"{how_often.capitalize()} it leads to {quote}"))
        elif _hurts(others, mark):
            escapes.append((weight, f"It steers clear of {quote}"))
    best = (max(found, key=lambda entry: entry[0]) for found in (gains, risks + escapes) if found)
    return " ".join(sentence for _, sentence in best)


def _comparison(trials: Trials, action: int) -> str:
    """For a move whose effects are too far off, or too varied, to be quoted."""
    rival = next((other for other in trials.ranked() if other != action), None)
    if rival is None:
        return "No other move is worth a look."
    pairs = list(zip(trials.values[action], trials.values[rival], strict=True))
    better, worse = sum(a > b for a, b in pairs), sum(a < b for a, b in pairs)
    name = trials.seen.sample(0).describe(trials.seen.seat, rival).rstrip(".")
    if not better + worse:
        return f"It comes to the same as “{name}”."
    return f"It turns out better than “{name}” in {better} deals, and worse in {worse}."


def _share(stories: list[_Story], mark: Mark) -> float:
    return fmean(mark in story.texts for story in stories) if stories else 0.0


def _hurts(stories: list[_Story], mark: Mark) -> bool:
    """Whether the deals in which it happens end clearly worse than the rest."""
    marked = [story.chance for story in stories if mark in story.texts]
    rest = [story.chance for story in stories if mark not in story.texts]
    if min(len(marked), len(rest)) < 3:
        return False
    low, high = Estimate.of(marked), Estimate.of(rest)
    return high.mean - low.mean > 1.5 * (low.error + high.error)


def _how_often(share: float) -> str:
    return "in every deal" if share == 1 else f"in {min(9, round(10 * share))} deals out of 10"


def _stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"\w{3,}|\d+", text.lower())}
