"""Prints whether the engine is compiled, then a checksum of some seeded games of each kind."""

import hashlib
import json

import sundown


def digest(entry):
    players, options = entry.play_now
    game, seen = sundown.load(entry.id, players, **options), []
    for seed in (0, 1, 2**127 + 5):
        state = game.new(seed)
        middle = state.rewound(state.playout(seed) // 2)
        seen += [state.record().dumps(), state.events(0), middle.sample(0, seed).position()]
        seen += [middle.features(0), middle.view(0)]
    for name in ["easy", "medium"] * 8 + ["hard:8", "ismcts:4"]:
        if seat := middle.actors[:1]:
            middle.apply(*seat, sundown.bot(name, seed=1).choose(middle.observe(*seat)))
    return hashlib.sha256(json.dumps([seen, middle.position()]).encode()).hexdigest()


if __name__ == "__main__":
    print(json.dumps([sundown.COMPILED, {entry.id: digest(entry) for entry in sundown.catalog()}]))
