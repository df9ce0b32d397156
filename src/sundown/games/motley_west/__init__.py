"""Motley West: cards flash by and are covered; be first to spot a Bounty and its Outlaw."""

from pathlib import Path

from sundown.core.info import GameInfo, Option, Options, Preset, by_name


def _tenths(name: str, label: str, lasting: str, default: int, maximum: int = 100) -> Option:
    unit = "tenths of a second"
    return Option(name, label, f"{unit.capitalize()} {lasting}.", default, 1, maximum, unit)


_OPTIONS = by_name(
    _tenths("show_ticks", "Showing time", "that a card shows", 10),
    _tenths("window_ticks", "Time to hit", "from card to card", 15),
    _tenths("naming_ticks", "Time to point", "to name two piles", 50, 600),
    _tenths("verdict_ticks", "Verdict", "that named cards show", 15),
    _tenths("last_ticks", "Last call", "to hit at the last card", 30),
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
    form=f"{__name__}.formats.form:FORM",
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
