"""What users pickle, and a summary of each by which to know it again."""

import sundown
from sundown.bots.advice import hint


def things():
    kept = []
    for entry in sundown.catalog():
        state = sundown.load(entry.id).new(seed=1)
        state.playout(seed=1)
        early = state.rewound(9)
        seen = early.observe(early.actors[0])
        screen = sundown.Companion(entry.id, seed=1).screen
        kept += [entry.settle, early, seen, state.record(), state.result(), screen, early.clock()]
    book = sundown.rules("motley-west")
    return [*kept, sundown.bot("hard:4", seed=1), hint(seen), book.search("who wins")[0], book]


def summary(thing):
    match type(thing).__name__:
        case "Observation":
            return thing.legal_actions
        case "Record":
            return thing.replay().move_count
        case "Result" | "Rule":
            return thing.text
        case "Screen":
            return thing.title
        case "Rulebook":
            return thing.search("who wins")[0].id
    return thing.history()[-1] if isinstance(thing, sundown.State) else type(thing).__name__
