"""Fuzzers for the readers. Each input gives a `SundownError`, or something that plays.

A fuzzer takes a game's id and a seeded generator, and returns a state or None. Changes that load
are kept and changed again, so an input ends far from where it began.
"""

import json
import random
from functools import cache
from pathlib import Path

import sundown
from sundown.core.packs import parse_pack
from sundown.core.registry import build, find
from sundown.effects.form import dialect, suggest
from tests.fuzz.exercise import exercise
from tests.fuzz.mutations import changed, garbled, saved, spliced

GAMES = ("colt-express", "most-wanted", "motley-west", "revolver", "whistle-mountain")
TESTS = Path(__file__).parents[1] / "games"


def attempt(read, *arguments):
    """What was read, or None if it was refused in one printable line."""
    try:
        return read(*arguments)
    except sundown.SundownError as error:
        if not str(error).isprintable():
            raise AssertionError(ascii(str(error))) from error
        return None


@cache
def pack_texts(game_id):
    folder = find(game_id).folder
    files = [folder / "components.toml", *sorted((TESTS / folder.name).glob("*.toml"))]
    files += sorted(folder.glob("packs/*.toml"))
    return [file.read_text("utf-8") for file in files]


def any_game(game_id, dice):
    info, game = find(game_id), None
    while game is None:
        options = {
            name: True
            for name, option in info.options.items()
            if option.maximum is None and dice.random() < 0.5
        }
        players, text = dice.randint(*info.player_limits), dice.choice(pack_texts(game_id))
        if attempt(info.resolve, players, options):
            game = attempt(build, game_id, players, options, parse_pack(text))
    return game


def any_state(game, dice):
    state = game.new(seed=dice.randrange(100))
    state.playout(seed=dice.randrange(100))
    return state.rewound(dice.randint(0, min(state.move_count, dice.choice((20, 9999, 9999)))))


def with_pack(game, pack):
    return build(game.id, game.players, game.options, pack)


def packs(game_id, dice):
    game = any_game(game_id, dice)
    for _ in range(dice.choice((3, 20, 80))):
        game = attempt(with_pack, game, changed(game.components, dice)) or game
    return game.new(seed=dice.randrange(100))


def pack_files(game_id, dice):
    game, state = any_game(game_id, dice), None
    for _ in range(5):
        content = saved(garbled(dice.choice(pack_texts(game_id)), dice), dice)
        if pack := attempt(parse_pack, content):
            state = attempt(lambda pack: with_pack(game, pack).new(seed=1), pack) or state
    return state


EFFECTS = [info.id for info in sundown.catalog() if info.effects]


def effects(game_id, dice):
    """Lines from the game's own grammar, some of them garbled, on its cards and tiles."""
    words, game = dialect(game_id), any_game(game_id, dice)
    pack = game.components
    tables = {name: pack[name] for name in words.pictures}
    tables = {name: list(t.values()) if isinstance(t, dict) else t for name, t in tables.items()}
    for entry in (entry for table in tables.values() for entry in table):
        entry["types"] = dice.choice(("", "red", "red, tall"))
    for _ in range(dice.choice((10, 40))):
        kind = dice.choice([*tables, *words.more_kinds])
        entry = dice.choice(tables.get(kind) or tables["machines"])
        key = kind if kind in words.more_kinds else "effects" if "bandits" in tables else "effect"
        reader = words.reader(kind, entry, pack)
        lines = [reader.language.invent(reader.setting, dice) for _ in range(dice.choice((1, 2)))]
        text = garbled("; ".join(lines), dice) if dice.random() < 0.2 else "; ".join(lines)
        if suggest(game_id, kind, text, entry, pack)["sentence"] or dice.random() < 0.1:
            before, entry[key] = entry.get(key, ""), text
            if changed_game := attempt(with_pack, game, pack):
                game = changed_game
            else:
                entry[key] = before
    return game.new(seed=dice.randrange(100))


def positions(game_id, dice):
    game = any_game(game_id, dice)
    state, other = any_state(game, dice), any_state(game, dice).position()
    for _ in range(dice.choice((5, 20, 60))):
        data = state.position()
        for _ in range(dice.choice((1, 1, 2))):
            data = changed(data, dice) if dice.random() < 0.6 else spliced(data, other, dice)
        state = attempt(game.from_position, data) or state
    return state


def records(game_id, dice):
    game = any_game(game_id, dice)
    start = dice.choice((game.new(seed=1), game.from_position(any_state(game, dice).position())))
    start.playout(seed=1)
    text = start.rewound(min(start.move_count, dice.choice((0, 9, 150)))).record().dumps()
    state = None
    for _ in range(10):
        if dice.random() < 0.5:
            content = saved(garbled(text, dice), dice)
        else:
            content = json.dumps(changed(json.loads(text), dice))
        state = attempt(lambda content: sundown.Record.loads(content).replay(), content) or state
    return state


FUZZERS = {fuzzer.__name__: fuzzer for fuzzer in (packs, pack_files, effects, positions, records)}
CASES = [(name, game) for name in FUZZERS for game in (EFFECTS if name == "effects" else GAMES)]


def run(name, game_id, seed, most_moves=3000):
    """One input, which depends only on the arguments. Returns whether anything loaded."""
    dice = random.Random(f"{name} {game_id} {seed}")
    state = FUZZERS[name](game_id, dice)
    if state is not None:
        exercise(state, dice, most_moves)
    return state is not None
