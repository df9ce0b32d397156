"""Reads a pack into a `Setup`."""

from sundown.core.fields import Field
from sundown.core.info import Options
from sundown.core.naming import likeness
from sundown.games.most_wanted.rules.hands import COLOURS, LARGEST_HAND, RANKS, card_of
from sundown.games.most_wanted.rules.pieces import Robbery, Setup

MOST_CARDS_HELD = 10
MOST_COPIES = 4
MOST_ROBBERIES = 4
MOST_SPACES = 30
MOST_POINTS = 9
MOST_BAGS = 9
TILE_NAMES = ("Church", "Saloon", "Honest Labor", "Dishonest Labor", "Duel", "Shootout")


def read(pack: Field, players: int, options: Options) -> Setup:
    setup = Setup(players)
    setup.saloon = bool(options["saloon"])
    setup.dishonest = bool(options["dishonest_labor"])
    setup.shootout = bool(options["shootout"])
    setup.opening_duel = bool(options["opening_duel"])
    setup.turn_limit = pack["turn_limit"].whole(1, 5000)
    setup.bail = [bail.whole(0, MOST_BAGS) for bail in pack["bail"].items(2, MOST_SPACES)] + [0]
    setup.goal = len(setup.bail) - 1
    setup.hand = pack["hand"].whole(1, MOST_CARDS_HELD)
    setup.cards = sorted(
        card_of(rank, colour)
        for colour, name in enumerate(COLOURS)
        for rank, copies in enumerate(pack["deck"][name].items(len(RANKS), len(RANKS)))
        for _ in range(copies.whole(0, MOST_COPIES))
    )
    # Nobody may ever be short of cards for a hand (MW-81).
    largest = min(LARGEST_HAND, setup.hand)
    setup.robberies = _robberies(pack["robberies"], largest)
    # Both sides of each tile are read, so that a fault shows whatever the options.
    rests = [
        (tile["price"].whole(0, MOST_BAGS), tile["hand"].whole(setup.hand, MOST_CARDS_HELD))
        for tile in (pack["church"], pack["saloon"])
    ]
    wages = [
        tile["bags_per_card"].whole(1, MOST_BAGS)
        for tile in (pack["honest_labor"], pack["dishonest_labor"])
    ]
    sizes = [tile["most_cards"].whole(1, largest) for tile in (pack["duel"], pack["shootout"])]
    setup.rest_price, setup.rest_hand = rests[setup.saloon]
    setup.wage = wages[setup.dishonest]
    setup.fight_cards = sizes[setup.shootout]
    setup.shootout_points = pack["shootout"]["points"].whole(1, MOST_POINTS)
    setup.sheriff_draws = pack["sheriff"]["draws"].whole(1, 3)
    pack.finish()

    needed = players * setup.rest_hand
    if setup.has_sheriff:
        needed += setup.sheriff_draws * max(robbery.cards for robbery in setup.robberies)
    if len(setup.cards) < needed:
        pack["deck"].fail(f"has {len(setup.cards)} cards, but {players} players need {needed}")
    return setup


def _robberies(field: Field, largest: int) -> list[Robbery]:
    robberies = []
    taken = {likeness(name) for name in TILE_NAMES}
    for entry in field.items(1, MOST_ROBBERIES):
        name = entry["name"].name(20)
        if name and likeness(name) in taken:
            entry["name"].fail("must be a name that no other tile has")
        taken.add(likeness(name))
        robberies.append(
            Robbery(
                name,
                entry["cards"].whole(1, largest),
                entry["points"].whole(1, MOST_POINTS),
                entry["flipped"].whole(1, MOST_POINTS),
                entry["flips_at"].whole(1, 99),
            )
        )
    return robberies
