"""Seeded changes to data and to files."""

import copy

from tests.kit.records import mutated

NUMBERS = (0, 0, 1, 1, 2, 3, 4, 5, 6, 8, 9, 10, 12, 15, 20, 24, 30, 40, 99, 200, 1000, 100_000)
TEXTS = (
    "{0}{x}%s", "[bold]x[/]", "<b>&", "=1+1", "\x1b[2J", "\u202ex", "\ud800", "名前", "ß",
    "İ", "-", "_", "a b", "a-b", "A,b", "w" * 12, "W" * 20, "m" * 24, "n" * 40,
    "x" * 999, "٣", "²", " ", "0",
)  # fmt: skip
SIGNS = (*"\"'[]{}=,.#\\\n\t -+0e", '"""', "“", "”", "’", "\u00a0", "\0", "\\u", "[[", "9" * 5000)


def places(data):
    """Each table or list in the data, with each of its keys."""
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def _grow(node, key, dice):
    """More entries like this one, under new names."""
    for _ in range(dice.choice((1, 1, 2, 5, 20))):
        twin, mark = copy.deepcopy(node[key]), f"z{dice.randrange(10**4)}"
        if isinstance(twin, dict):
            twin |= {name: mark for name in ("id", "name") if name in twin}
        if isinstance(node, dict):
            node[mark] = twin
        else:
            node.append(twin)


def changed(data, dice):
    """A copy with one change. Most are plausible, so that they get past the first checks."""
    way = dice.randrange(12)
    if way == 0 and data:
        return mutated(data, dice)
    data = copy.deepcopy(data)
    everywhere = list(places(data))
    # Settings near the top matter more than one of a hundred cards.
    node, key = dice.choice([place for place in everywhere if place[0] is data] or [({0: 0}, 0)])
    while node[key] and isinstance(node[key], dict | list) and dice.random() < 0.8:
        node = node[key]
        key = dice.choice(list(node) if isinstance(node, dict) else range(len(node)))
    value = node[key]
    alike = [other[name] for other, name in everywhere if name == key] or [value]
    if way == 1:
        del node[key]
    elif way == 2:
        _grow(node, key, dice)
    elif way == 3 and isinstance(value, list):
        node[key] = dice.sample(value, dice.randint(0, len(value)))
    elif way == 3 and isinstance(value, dict):
        node[key] = dict(dice.sample(list(value.items()), dice.randint(0, len(value))))
    elif way == 4 and isinstance(value, list) and value:
        lists = [other[name] for other, name in everywhere if isinstance(other[name], list)]
        dice.choice(lists).append(copy.deepcopy(value.pop(dice.randrange(len(value)))))
    elif isinstance(value, bool):
        node[key] = not value
    elif isinstance(value, int):
        node[key] = dice.choice((dice.choice(NUMBERS), value + dice.choice((-1, 1))))
    elif isinstance(value, str) and way < 7:
        node[key] = dice.choice(TEXTS)
    elif isinstance(node, dict) and way == 7:
        node[dice.choice(TEXTS)] = node.pop(key)
    else:
        node[key] = copy.deepcopy(dice.choice(alike))
    return data


def spliced(data, other, dice):
    """A copy with one part as it is in `other`."""
    data = node = copy.deepcopy(data)
    while True:
        key = dice.choice(list(other) if isinstance(other, dict) else range(len(other)))
        there = key in node if isinstance(node, dict) else key < len(node)
        deeper = there and isinstance(other[key], dict | list) and other[key]
        if not (deeper and type(node[key]) is type(other[key]) and dice.random() < 0.6):
            break
        node, other = node[key], other[key]
    if there or isinstance(node, dict):
        node[key] = copy.deepcopy(other[key])
    else:
        node.append(copy.deepcopy(other[key]))
    return data


def garbled(text, dice):
    """The text with a few signs added, dropped or repeated."""
    for _ in range(dice.randint(1, 3)):
        start = dice.randrange(len(text) + 1)
        end = start + dice.choice((0, 1, 1, 5, 80))
        text = (
            text[:start] + dice.choice(("", dice.choice(SIGNS), text[start:end] * 2)) + text[end:]
        )
    return text


def saved(text, dice):
    """The text as bytes, which are now and then cut short."""
    content = text.encode(dice.choice(("utf-8", "utf-8-sig", "utf-16", "cp1252")), "replace")
    return content[: dice.randrange(len(content) + 1)] if dice.random() < 0.1 else content
