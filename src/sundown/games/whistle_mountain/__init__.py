"""Whistle Mountain, with the Outlaws solo mode."""

from pathlib import Path

from sundown.core.errors import OptionError
from sundown.core.info import GameInfo, Option, Options, OwnPack, Preset, by_name


def _settle(players: int, options: Options) -> None:
    solo = players == 1
    if options.setdefault("outlaws", solo) != solo:
        raise OptionError(
            "one player needs an opponent: turn the Outlaws on"
            if solo
            else f"the Outlaws play against one player, not {players}: play alone"
        )
    for name in ("head_start", "literal_icons"):
        if options[name] and not solo:
            raise OptionError(f"{name} belongs to the game against the Outlaws: play alone")


INFO = GameInfo(
    id="whistle-mountain",
    title="Whistle Mountain",
    tagline="Fly airships, raise machines, and get your crew up the tower before the flood.",
    publisher="Bézier Games",
    minutes=45,
    entry=f"{__name__}.game:WhistleMountain",
    levels=("easy", "medium", "hard", "master"),
    form=f"{__name__}.formats.form:FORM",
    companion=f"{__name__}.companion.guide:OutlawsGuide",
    effects=f"{__name__}.formats.effects:DIALECT",
    packs=(
        OwnPack(
            "second-shift", "Second Shift", "Our own tiles, with choices, discounts and bargains."
        ),
    ),
    folder=Path(__file__).parent,
    players=(1, 2, 3, 4),
    player_limits=(1, 4),
    players_text="2-4; 1 with the Outlaws",
    play_now=(1, {}),
    first_game=(2, {}),
    options=by_name(
        Option("outlaws", "The Outlaws", "Play alone against a card-driven gang.", None),
        Option(
            "head_start",
            "Head start",
            "Points you begin with against the Outlaws.",
            0,
            0,
            500,
            "points",
        ),
        Option(
            "literal_icons",
            "Literal icons",
            "Swap Promote and Climb on eight Outlaw cards, as one copy of the rulebook reads.",
        ),
    ),
    presets=(
        Preset("Easy", "Against the Outlaws, start 120 points ahead.", {"head_start": 120}),
        Preset("Medium", "Against the Outlaws, start 60 points ahead.", {"head_start": 60}),
        Preset("As printed", "No head start.", {"head_start": 0}),
    ),
    stand_ins=(
        "The board's measurements, the dock prices and nearly all tiles and cards are our own"
        " stand-ins, not the publisher's. The Outlaw deck follows the rulebook."
    ),
    settle=_settle,
)
