"""Why a move ranks where it does, in the game's own words.

Each move is played on while the game's events are watched. Its reason says what puts it above or
below another move, as the game counts its `stakes`, and quotes what comes of it and not of others.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from sundown.bots.advice.trials import Budget, Estimate, Trials
from sundown.core.data import Json
from sundown.core.journal import Journal
from sundown.core.stakes import Stake
from sundown.core.state import State

MOST_STEPS = 8
# How much more often an event must follow one move than the others, to be worth quoting.
TELLING = 0.3
# An event that only repeats the move explains nothing: it needs this many words of its own.
NEW_WORDS = 2
# Chances that differ by less than this count as equal.
CLOSE = 0.015

# A kind of event, with its very text or with none.
Mark = tuple[str, str]


@dataclass(frozen=True)
class _Story:
    """In one deal, the texts of the events that came of a move, and how the seat stood later."""

    texts: dict[Mark, str]
    stakes: list[Stake]


@dataclass(frozen=True)
class _Words:
    """What the player has read already, and which of it names this move and few others."""

    known: set[str]
    naming: set[str]

    @classmethod
    def of(cls, trials: Trials, action: int) -> "_Words":
        world, seat = trials.seen.sample(0), trials.seen.seat
        offers = [_stems(world.describe(seat, other)) for other in trials.seen.legal_actions]
        said = _stems(*(text for _, text in choice(trials, action)))
        naming = {word for word in said if 2 * sum(word in o for o in offers) <= len(offers)}
        name = _stems(world.seat_name(seat))
        return cls(said | name | _stems(world.prompt(seat)), naming - name)


def choice(trials: Trials, action: int) -> list[tuple[int, str]]:
    """The action and its text, then the steps that would complete the same choice."""
    world, seat = trials.seen.sample(0), trials.seen.seat
    return [(step, world.describe(seat, step)) for step in _steps(trials, action, world)]


def reasons(
    trials: Trials, ranked: list[int], budget: Budget, second: str = "the next best"
) -> dict[int, str]:
    """A sentence or two for each. The first is compared with the `second`, the rest with it."""
    trials.keep(ranked)
    words = {action: _Words.of(trials, action) for action in ranked}
    stories: dict[int, list[_Story]] = {action: [] for action in ranked}
    for action, world in trials.worlds(budget):
        stories[action].append(_story(trials, action, world, words[action]))
    seen = trials.seen
    now = _Story({}, seen.game.stakes(seen.view, seen.seat))
    found = {}
    for action, own in stories.items():
        rivals = [other for other in ranked if other != action]
        outcome = _outcome(own, [story for other in rivals for story in stories[other]])
        gain, loss = _balance(own, stories[rivals[0]]) if rivals else ("", "")
        if not (outcome or gain or loss):
            brings, _ = _balance(own, [now] * len(own))
            outcome = brings and f"Soon after it, expect {brings} than now."
        verdict = "No other move is worth a look."
        if rivals and action == ranked[0]:
            verdict = _verdict(trials, action, rivals[0], second, gain, loss, first=True)
        elif rivals:
            verdict = _verdict(trials, rivals[0], action, "the best move", loss, gain, first=False)
        found[action] = f"{verdict} {outcome}".strip()
    return found


def _watch(world: State) -> Journal:
    journal = Journal(world.players, scenes=False)
    world.watch(journal)
    return journal


def _steps(trials: Trials, action: int, world: State) -> Iterator[int]:
    """Each step of a choice, just before it is made in `world`. A choice ends with an event."""
    seat, journal = trials.seen.seat, _watch(world)
    for _ in range(MOST_STEPS):
        yield action
        world.perform(seat, action)
        if journal.count(seat) or seat not in world.actors:
            return
        action = trials.tactics.quick(world, seat)


def _events(world: State, seat: int) -> list[Json]:
    return list(map(json.loads, world.encoded_events(seat)))


def _story(trials: Trials, action: int, world: State, words: _Words) -> _Story:
    seat, game, soon = trials.seen.seat, world.game, world.clone()

    def is_news(event: Json) -> bool:
        return event.get("seat") == seat and len(_stems(event["text"]) - words.known) >= NEW_WORDS

    def names_the_move(event: Json) -> bool:
        said = _stems(event["text"])
        return event.get("seat") == seat and bool(said & words.naming) and not is_news(event)

    _watch(world)
    trials.tactics.play_on(world, seat, action)
    for _ in _steps(trials, action, soon):
        pass
    direct = _events(soon, seat)
    # A move that shows nothing yet, as a card laid for later, tells when it is next spoken of.
    later = [
        following
        for event, following in pairwise(_events(world, seat)[len(direct) :])
        if names_the_move(event)
    ]
    news = list(filter(is_news, direct)) or list(filter(is_news, later))
    texts = {(e["kind"], text): e["text"] for e in reversed(news) for text in (e["text"], "")}
    return _Story(texts, game.stakes(game.view(world, seat), seat))


def _outcome(own: list[_Story], others: list[_Story]) -> str:
    """The event that most sets this move apart."""
    marks = dict.fromkeys(mark for story in own for mark in story.texts)
    lifts = {mark: _share(own, mark) - _share(others, mark) for mark in marks}
    mark = max(lifts, key=lambda mark: lifts[mark] * (1 if mark[1] else 0.7), default=None)
    if mark is None or lifts[mark] < TELLING:
        return ""
    texts = Counter(story.texts[mark] for story in own if mark in story.texts)
    share, text = _share(own, mark), texts.most_common(1)[0][0]
    when = "It" if share == 1 else f"In {min(9, round(10 * share))} deals of 10 it"
    return f"{when} leads to {'something like ' if len(texts) > 1 else ''}“{text}”"


def _balance(own: list[_Story], other: list[_Story]) -> tuple[str, str]:
    """The clearest gain and loss, against another move in the same deals."""
    gains, losses = [(0.0, "")], [(0.0, "")]
    for at, stake in enumerate(own[0].stakes):
        pairs = zip(own, other, strict=True)
        more = Estimate.of([a.stakes[at].amount - b.stakes[at].amount for a, b in pairs])
        size = abs(more.mean)
        if size >= max(stake.least, 2 * more.error):
            figure = f"{size:.1f}" if size < 10 else f"{float(f'{size:.2g}'):,.0f}"
            words = (stake.gain if more.mean > 0 else stake.loss).format(figure)
            (gains if more.mean > 0 else losses).append((size / stake.least, words))
    return max(gains)[1], max(losses)[1]


def _verdict(
    trials: Trials, upper: int, lower: int, other: str, cause: str, despite: str, *, first: bool
) -> str:
    """Why the upper move ranks above the lower, told of the upper if `first`, else of the lower.

    `cause` is the stake that explains that order and `despite` one that goes against it, if any.
    """
    lead = trials.lead(upper, lower)
    if lead.mean <= max(CLOSE, 2 * lead.error):
        differences = ", but ".join(filter(None, (cause, despite)))
        return f"It is too close to {other} to call{differences and f': expect {differences}'}."
    rank = f"It {'beats' if first else 'trails'} {other}"
    if cause:
        return f"{rank}: expect {cause}{despite and f', which outweighs {despite}'}."
    pairs = list(zip(trials.values[upper], trials.values[lower], strict=True))
    more, fewer = sum(a > b for a, b in pairs), sum(a < b for a, b in pairs)
    way, other_way = ("better", "worse") if first else ("worse", "better")
    record = f"it did {way} in {more} of {len(pairs)} deals, and {other_way} in {fewer}"
    margin = "" if more > fewer else ", but by less"
    return f"{rank} later on{despite and f', despite {despite}'}: {record}{margin}."


def _share(stories: list[_Story], mark: Mark) -> float:
    return fmean(mark in story.texts for story in stories) if stories else 0.0


def _stems(*texts: str) -> set[str]:
    return {word[:4] for word in re.findall(r"\w{3,}|\w*\d+", " ".join(texts).lower())}
