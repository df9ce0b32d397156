"""Most Wanted: a race along a track, won with small poker hands."""

from pathlib import Path

from sundown.core.info import GameInfo, Option, Preset, by_name
from sundown.games.most_wanted.formats.typed_hands import best_hands

__all__ = ["INFO", "best_hands"]

INFO = GameInfo(
    id="most-wanted",
    title="Most Wanted",
    tagline="Hold up trains with tiny poker hands, and beware of the 6s.",
    publisher="North Star Games",
    minutes=15,
    entry="sundown.games.most_wanted.game:MostWanted",
    form=f"{__name__}.formats.form:FORM",
    companion=f"{__name__}.companion.guide:ShowdownGuide",
    folder=Path(__file__).parent,
    players=(2, 3, 4, 5, 6, 7, 8),
    player_limits=(2, 8),
    players_text="2-8",
    play_now=(4, {}),
    options=by_name(
        Option("saloon", "Saloon", "Instead of Church: pay a bag, and draw up to 8 cards."),
        Option(
            "dishonest_labor",
            "Dishonest Labor",
            "Instead of Honest Labor: play your cards face down, and bluff if you dare.",
        ),
        Option("shootout", "Shootout", "Instead of the Duel: take on several outlaws at once."),
        Option("opening_duel", "Opening duel", "A one-card duel decides who starts."),
    ),
    presets=(
        Preset(
            "Classic",
            "Church, Honest Labor and the Duel.",
            {"saloon": False, "dishonest_labor": False, "shootout": False},
        ),
        Preset(
            "Rowdy",
            "The Saloon, Dishonest Labor and the Shootout.",
            {"saloon": True, "dishonest_labor": True, "shootout": True},
        ),
    ),
    stand_ins="The bail zones, the card colours and the order in which robberies flip are ours.",
)
