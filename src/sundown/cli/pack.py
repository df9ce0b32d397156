"""`sundown pack export` and `sundown pack check`."""

import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import Annotated

import typer

from sundown.cli.options import GameId, number_option
from sundown.cli.trials import Trial, trials
from sundown.core import registry
from sundown.core.errors import OptionError, PackError
from sundown.core.names import counted, listed, quoted
from sundown.core.packs import read_pack

MOST_GAMES = 10_000

HEADER = """\
# A pack for {title}. Correct it from your box in any text editor, then:
#     sundown pack check FILE
#     sundown play {id} --pack FILE
# or choose the file when you set up a table. What follows a # is a comment.

"""

pack = typer.Typer(help="Play with the cards and tiles of your own box.")


@pack.command()
def export(
    game: GameId,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="A new file to write.")] = None,
) -> None:
    """Print a game's components as commented TOML, for you to correct."""
    info = registry.find(game)
    text = HEADER.format(title=info.title, id=info.id)
    text += (info.folder / "components.toml").read_text("utf-8")
    if out is None:
        sys.stdout.write(text)
        return
    try:
        with out.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as fault:
        raise PackError(f"cannot write {quoted(str(out))}: {fault.strerror}") from None


@pack.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A pack, as TOML.")],
    games: Annotated[int, number_option("Random games for each player count and option.")] = 10,
) -> None:
    """List all of a pack's mistakes, then play random games to see that it does not jam."""
    if not 1 <= games <= MOST_GAMES:
        raise OptionError(f"--games must be from 1 to {MOST_GAMES}, not {games}")
    try:
        components = read_pack(file)
        info = registry.game_of(components)
        tried = list(trials(info, components, games))
        if all(trial.faults for trial in tried):
            raise PackError("no set-up can be played", tried[0].faults)
    except PackError as error:
        if len(error.problems) == 1:
            raise PackError(error.problems[0]) from None
        print("\n".join(error.problems))
        raise PackError(f"the pack has {len(error.problems)} mistakes, listed above") from None
    _print_limits(tried)
    if jams := sum(bool(trial.jam) for trial in tried):
        raise PackError(f"the pack jams in {counted(jams, 'set-up')}, listed above")
    endings = sum((trial.endings for trial in tried), Counter[str]())
    ways = listed(f"{count} by {reason!r}" for reason, count in endings.most_common())
    otherwise = " otherwise" if any(trial.faults for trial in tried) else ""
    print(f"The {info.title} pack is sound{otherwise}.")
    print(f"All {endings.total()} random games ended: {ways}.")


def _print_limits(tried: list[Trial]) -> None:
    """A pack may suit only some set-ups, as one of the base game alone does."""
    causes = defaultdict(list)
    for trial in tried:
        for fault in trial.faults:
            causes["Not for", fault].append(trial.label)
        if trial.jam:
            causes["Jams for", trial.jam].append(trial.label)
    for (verdict, cause), labels in causes.items():
        print(f"{verdict} {listed(labels, 'or')}: {cause}")
