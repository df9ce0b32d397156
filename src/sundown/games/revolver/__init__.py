"""Revolver, with the ambushes and San Manzanillo Prison."""

from pathlib import Path

from sundown.core.info import GameInfo, Option, Options, OwnPack, Preset, by_name


def _settle(players: int, options: Options) -> None:
    if options["prison"]:
        options["ambush"] = True  # PR-1


INFO = GameInfo(
    id="revolver",
    title="Revolver",
    tagline="A gang runs for the 3:15 Express, and the Law means to shoot them all first.",
    publisher="White Goblin Games",
    minutes=30,
    entry="sundown.games.revolver.game:Revolver",
    levels=("easy", "medium", "hard", "master"),
    form=f"{__name__}.formats.form:FORM",
    companion=f"{__name__}.companion.guide:PrisonGuide",
    effects=f"{__name__}.formats.effects:DIALECT",
    packs=(
        OwnPack("bad-blood", "Bad Blood", "Our own cards, which work together and offer choices."),
    ),
    folder=Path(__file__).parent,
    players=(2,),
    player_limits=(2, 2),
    players_text="2",
    default_players=2,
    play_now=(2, {"prison": True}),
    first_game=(2, {}),
    sides=("the Gang", "the Law"),
    options=by_name(
        Option("ambush", "Ambushes", "The Law hides a surprise at each battlefield."),
        Option(
            "prison",
            "San Manzanillo Prison",
            "The Gang may stop to break Santiago out. It brings the ambushes with it.",
        ),
    ),
    presets=(
        Preset("Base game", "Five battlefields and a train.", {"ambush": False, "prison": False}),
        Preset("Ambushes", "A surprise at each battlefield.", {"ambush": True, "prison": False}),
        Preset("Prison", "The ambushes and a jailbreak.", {"ambush": True, "prison": True}),
    ),
    stand_ins="The bandits, decks, battlefields and ambushes are our own stand-ins, not the"
    " published cards. If you own the box, you can type its cards into a pack.",
    settle=_settle,
)
