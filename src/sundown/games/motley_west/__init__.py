"""Motley West: cards flash by and are covered; be first to spot a Bounty and its Outlaw."""

from pathlib import Path

from sundown.core.info import GameInfo, Option, Options, Preset, by_name

_OPTIONS = by_name(
    Option("show_ticks", "Showing time", "Tenths of a second that a card shows.", 10, 1, 100),
    Option("window_ticks", "Time to hit", "Tenths of a second from card to card.", 15, 1, 100),
    Option("naming_ticks", "Time to point", "Tenths of a second to name two piles.", 50, 1, 600),
    Option("verdict_ticks", "Verdict", "Tenths of a second that named cards show.", 15, 1, 100),
    Option("last_ticks", "Last call", "Tenths of a second to hit at the last card.", 30, 1, 100),
)


def _pace(*ticks: int) -> Options:
    return dict(zip(_OPTIONS, ticks, strict=True))


RELAXED = Preset("Relaxed", "A card every 2.5 seconds. Start here.", _pace(18, 25, 80, 25, 40))
NORMAL = Preset("Normal", "A card every 1.5 seconds.", _pace(10, 15, 50, 15, 30))
FAST = Preset("Fast", "A card every 1.2 seconds, and only a glimpse.", _pace(7, 12, 35, 12, 24))

INFO = GameInfo(
    id="motley-west",
    title="Motley West",
    tagline="Spot the Outlaw, remember the Bounty, and be first to the badge.",
    publisher="Mandoo Games",
    minutes=5,
    entry="sundown.games.motley_west.game:MotleyWest",
    companion=f"{__name__}.companion.guide:ArrestGuide",
    critic=f"{__name__}.bots.critic:critique",
    folder=Path(__file__).parent,
    players=(3, 4, 5, 6),
    player_limits=(3, 6),
    players_text="3-6",
    play_now=(3, RELAXED.options),
    options=_OPTIONS,
    presets=(RELAXED, NORMAL, FAST),
    stand_ins="The deck has the published size, but its colours, copies and rewards are our own.",
    live=True,
)
