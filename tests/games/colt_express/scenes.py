"""Small positions for the rule tests, and ways to look at them."""

import sundown
from sundown.core.rng import Rng
from sundown.games.colt_express.rules.pieces import DISCARDING, SCHEMIN, SPEEDING_UP

SPARE_NAMES = ("Ghost", "Doc", "Tuco", "Django", "Cheyenne", "Belle")


def load(players=4, **options):
    return sundown.load("colt-express", players=players, **options)


def luck(seed):
    """A position's `rng`."""
    return Rng(seed).dumps()


def scene(bandits, pile=(), *, options=None, card="Bridge", **fields):
    """Resolve `pile` among `bandits`, and return the state at the next decision.

    `bandits` maps each name, in seat order, to a spot or to that bandit's position fields. With
    the option `belle` she comes last. Bandits are added, out of the way on `r0`, only to fill the
    table. `pile` holds (name, card). The state starts at the round's last action, a draw, so that
    its events tell the whole resolution.
    """
    options = {"players": 4, **(options or {})}
    game = load(**options)
    setup = game.setup
    given = {n: {"spot": b} if isinstance(b, str) else dict(b) for n, b in bandits.items()}
    automa = [("Belle", given.pop("Belle"))] if setup.belle else []
    spare = [name for name in SPARE_NAMES if name not in bandits]
    extra = [(name, {"spot": "r0"}) for name in spare[: setup.bandits - len(bandits)]]
    everyone = [*given.items(), *extra, *automa]
    names = [name for name, _ in everyone]
    rows = [{"name": name, "purses": [], "jewels": 0, **row} for name, row in everyone]
    _account_for_bullets(rows, fields)
    turns = next(c.turns for c in setup.round_cards if c.name == card)
    position = {
        "opening_seat": 0,
        "phase": "schemin",
        "round_card": card,
        "turn": len(turns),
        "round": 2,  # In the first, Belle would have the last action and add a card.
        "acted": setup.ring * (2 if turns[-1] == SPEEDING_UP else 1) - 1,
        "bandits": rows,
        "loot": {},
        "players": [{"hand": []}] * game.players,
        "pile": [_pile_card(setup, names.index(name), word) for name, word in pile],
        **fields,
    }
    state = game.from_position(position)
    while state.phase in (SCHEMIN, DISCARDING) and state.round + 1 == position["round"]:
        seat = state.actors[0]
        state.apply(seat, state.default_action(seat))
    return state


def _pile_card(setup, bandit, word):
    player, slot = divmod(bandit, setup.team_size)
    face_down = word.startswith("hidden ")
    word = word.removeprefix("hidden ")
    return {"player": player, "card": f"{word}-2" if slot else word, "face_down": face_down}


def _account_for_bullets(rows, fields):
    """Every bullet that has left a gun or the neutral pile is in somebody, and the reverse."""
    spent = sum(6 - row.get("bullets", 6) for row in rows) + 13 - fields.get("neutral_bullets", 13)
    hits = sum(row.get("hits", 0) for row in rows)
    if hits > spent:
        fields["neutral_bullets"] = 13 - (hits - spent)
    elif spent > hits:
        unharmed = [row for row in rows if "hits" not in row]
        unharmed[-1]["hits"] = spent - hits


def bandit(state, name):
    return next(row for row in state.position()["bandits"] if row["name"] == name)


def spots(state, *names):
    return [bandit(state, name)["spot"] for name in names]


def hits(state, *names):
    return [bandit(state, name)["hits"] for name in names]


def held(state, name):
    row = bandit(state, name)
    return row["purses"], row["jewels"], row["strongboxes"]


def lying(state, spot):
    row = state.position()["loot"].get(spot, {"purses": [], "jewels": 0, "strongboxes": 0})
    return row["purses"], row["jewels"], row["strongboxes"]


def menu(state, seat=None):
    seat = state.actors[0] if seat is None else seat
    return [state.describe(seat, action) for action in state.legal_actions(seat)]


def do(state, *texts, seat=None):
    """Take the actions whose descriptions contain these texts."""
    for text in texts:
        actor = state.actors[0] if seat is None else seat
        options = dict(zip(menu(state, actor), state.legal_actions(actor), strict=True))
        (found,) = [text] if text in options else [o for o in options if text in o]
        state.apply(actor, options[found])
    return state


def said(state, kind, seat=None):
    return [event for event in state.events(seat) if event["kind"] == kind]


def planning(card="Braking", names=("Doc", "Tuco", "Django", "Cheyenne"), hands=None, **fields):
    """The first action of a round, with seat 0 as First Player."""
    game = load(**{"players": len(names), **fields.pop("options", {})})
    hands = hands or [["move", "move", "fire", "fire", "rob", "rob"]] * game.players
    position = {
        "opening_seat": 0,
        "round_card": card,
        "acted": 0,
        "pile": [],
        "bandits": [{"name": name} for name in names],
        "players": [hand if isinstance(hand, dict) else {"hand": hand} for hand in hands],
    }
    return game.from_position({**position, **fields})


def draw_until(state, stop):
    """Everyone plays their default until `stop(view)`. Returns the seats as they acted."""
    order = []
    while not stop(state.view()):
        seat = state.actors[0]
        order.append(seat)
        state.apply(seat, state.default_action(seat))
    return order
