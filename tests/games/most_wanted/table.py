"""Sets a scene and plays it, in few words. Seat 0 is the actor unless a test says otherwise."""

import sundown

OPTIONS = ("saloon", "dishonest_labor", "shootout", "opening_duel", "pack")
# Ranks that no test plays fill each hand up to five.
FILLER = ("8", "9", "10", "J")


def cards(text):
    """`"A A:red"` is any Ace and a red one."""
    return [card.replace(":", " ") for card in text.split()]


def table(*hands, sheriff=None, deck="", deck_size=None, **fields):
    """With `deck_size`, all the other cards that nobody holds are in the discards."""
    options = {name: fields.pop(name) for name in OPTIONS if name in fields}
    game = sundown.load("most-wanted", players=len(hands), **options)
    filler = iter(FILLER * 8)
    held = [cards(hand) + [next(filler) for _ in range(5 - len(cards(hand)))] for hand in hands]
    top = cards(f"{sheriff or ''} {deck}")
    state = game.from_position({"actor": 0, "hands": held, "deck": top, **fields})
    if deck_size is None:
        return state
    position = state.position()
    rest = position["deck"]
    return game.from_position({**position, "deck": rest[:deck_size], "discards": rest[deck_size:]})


def do(state, seat, *moves):
    for move in moves:
        state.apply(seat, state.game.action(move))


def offered(state, seat):
    return [state.game.notation(action) for action in state.legal_actions(seat)]


def pick(state, seat, text):
    for wanted in cards(text):
        do(state, seat, next(m for m in offered(state, seat) if m.startswith(f"pick {wanted}")))


def play(state, *hands):
    """Each seat in turn picks and confirms those cards. None is a seat that takes no part."""
    for seat, text in enumerate(hands):
        if text is not None:
            pick(state, seat, text)
            do(state, seat, "confirm")


def answer(state, *ayes, yes="in", no="out"):
    for seat in state.actors:
        do(state, seat, yes if seat in ayes else no)


def rob(state, robbery, *hands):
    """Declare it, have those with a hand join, and play the hands."""
    do(state, state.actors[0], f"rob {robbery}")
    while state.view()["phase"] != "commit":
        answer(state, *(seat for seat, hand in enumerate(hands) if hand))
    play(state, *hands)
    return state


def robbed(robbery, *hands, **fields):
    return rob(table(*(hand or "" for hand in hands), **fields), robbery, *hands)


def standings(state):
    """Each seat's space and bags, as the rules' examples write them."""
    return " ".join(f"{outlaw['space']}/{outlaw['bags']}" for outlaw in state.view()["outlaws"])


def each(state, key):
    return [outlaw[key] for outlaw in state.view()["outlaws"]]


def ranks(names):
    return " ".join(name.split()[0] for name in names)


def told(state, kind, seat=None):
    return [event for event in state.events(seat) if event["kind"] == kind]
