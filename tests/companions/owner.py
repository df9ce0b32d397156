"""Uses a companion as an owner of the box would, or at random."""

import random

import sundown

GAMES = [info.id for info in sundown.catalog() if info.companion]


def said(screen):
    return " ".join([screen.title, *(f"{s.text} {s.why}" for s in screen.instructions)])


def cited(screen):
    return [step.rule for step in screen.instructions]


def offered(screen):
    return [offer.id for offer in screen.buttons]


def fact(companion, label):
    return next(fact.value for fact in companion.screen.facts if fact.label == label)


def any_value(question, dice):
    if question.kind == "number":
        return dice.randint(question.least, min(question.most, 12))
    if question.kind == "switch":
        return dice.random() < 0.5
    if question.kind == "one":
        return dice.choice(question.offers).id
    count = dice.randint(question.least, min(question.most, question.least + 4))
    if question.kind == "lines":
        return [f"Name {number}" for number in range(count)]
    return dice.sample([offer.id for offer in question.offers for _ in range(offer.copies)], count)


def any_answer(screen, dice):
    """A button and its values. Asides are rare, as at a real table."""
    usual = [screen.main] * len(screen.buttons or [0]) * bool(screen.main) + list(screen.buttons)
    if screen.asides and (not usual or dice.random() < 0.15):
        return dice.choice(screen.asides).id, {}
    return dice.choice(usual).id, {q.id: any_value(q, dice) for q in screen.questions}


def play_at_random(companion, seed):
    """Yields every screen to the end."""
    dice = random.Random(seed)
    yield companion.screen
    while not companion.is_over:
        press, values = any_answer(companion.screen, dice)
        yield companion.answer(press, **values)


def press_on(companion, *steps):
    """Take the usual way until one of these steps shows."""
    while (screen := companion.screen).step not in steps:
        companion.answer(screen.presses[0].id)
    return screen
