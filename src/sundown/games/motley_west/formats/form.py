"""The pack, as the workshop shows it."""

from sundown.core.forms import Cards, Form, blank, choice
from sundown.games.motley_west.rules.cards import ITEMS, PATTERNS

_COLOURS = ["colours", "name"]
_COPIES = blank("copies", "number", default=1)

FORM = Form(
    lists=[
        Cards(
            "outlaws",
            "outlaw",
            [
                blank("hat", "choice", source=_COLOURS),
                blank("scarf", "choice", source=_COLOURS),
                blank("armed", "flag", "Caught only with a gun Bounty.", default=False),
                _COPIES,
            ],
        ),
        Cards(
            "bounties",
            "bounty",
            [
                choice("item", ITEMS),
                blank("colour", "choice", source=_COLOURS, when={"item": ["hat", "scarf"]}),
                blank("reward", "number", "A point for each full $1,000."),
                _COPIES,
            ],
            {"item": "hat", "reward": 2000},
        ),
        Cards(
            "colours",
            "colour",
            [
                blank("name", "text"),
                blank("paint", "text", "Written like #d92d20."),
                choice("pattern", PATTERNS, "For players who cannot tell the paints apart."),
            ],
            {"paint": "#2e8b57"},
        ),
    ],
    notes={
        "fame.tokens": "In the box.",
        "fame.each": "What each player starts with.",
        "fame.lock": "Cards sat out for a failed arrest with no token to pay.",
    },
)
