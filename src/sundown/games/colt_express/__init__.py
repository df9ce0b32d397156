"""Colt Express, with Belle as an automa."""

from pathlib import Path

from sundown.core.errors import OptionError
from sundown.core.info import GameInfo, Option, Options, by_name


def _settle(players: int, options: Options) -> None:
    belle = options["belle"]
    teams = options.setdefault("teams", players == 2 and not belle)
    if belle and players > 5:
        raise OptionError(f"Belle takes a place on the train: play with 1-5 players, not {players}")
    if players == 1 and not belle:
        raise OptionError("Colt Express takes 2-6 players; 1 player needs Belle: turn belle on")
    if teams and belle:
        raise OptionError("teams cannot be combined with belle (BE-5): turn one of them off")
    if teams and players > 3:
        raise OptionError(f"teams needs 2 or 3 players, not {players} (CE-77)")
    if players == 2 and not teams and not belle:
        raise OptionError("2 players need either teams or belle (CE-77): turn one of them on")
    if teams and options["expert"]:
        cure = "add belle or a third player" if players == 2 else "turn one of them off"
        raise OptionError(f"expert cannot be combined with teams (CE-98): {cure}")


def _cast(options: Options) -> tuple[str, ...]:
    """CE-99. Teams pick their bandits in play (CE-81), and the game runs Belle (BE-1)."""
    if options["teams"]:
        return ()
    return ("Cheyenne", "Django", "Doc", "Ghost", "Tuco", *(() if options["belle"] else ("Belle",)))


INFO = GameInfo(
    id="colt-express",
    title="Colt Express",
    tagline="Plan your moves in advance, then watch the train robbery go wrong.",
    publisher="Ludonaute",
    minutes=25,
    entry=f"{__name__}.game:ColtExpress",
    levels=("easy", "medium", "hard", "master"),
    form=f"{__name__}.formats.form:FORM",
    companion=f"{__name__}.companion.guide:BelleGuide",
    folder=Path(__file__).parent,
    players=(2, 3, 4, 5, 6),
    player_limits=(1, 6),
    players_text="2-6; 1-5 with Belle",
    play_now=(3, {"belle": True}),
    first_game=(3, {"intro": True}),
    cast=_cast,
    options=by_name(
        Option(
            "belle",
            "Belle rides along",
            "The game runs Belle, a jewel thief. If she ends up richest, every player loses.",
        ),
        Option(
            "expert",
            "Expert decks",
            "Keep cards from round to round, and shuffle only when your deck runs out.",
        ),
        Option(
            "teams",
            "Two bandits each",
            "For 2 or 3 players. Two players always play this way unless Belle rides along.",
            default=None,
        ),
        Option("intro", "First game", "No bandit powers and no events at the end of a round."),
    ),
    settle=_settle,
)
