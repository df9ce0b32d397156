"""`sundown pack export` and `sundown pack check`."""

import os
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import Annotated

import typer

from sundown.cli.options import GameId, number_option
from sundown.cli.trials import Trial, trials
from sundown.core import registry
from sundown.core.data import read_bytes
from sundown.core.errors import OptionError, PackError
from sundown.core.loading import components_of
from sundown.core.names import counted, listed, quoted
from sundown.core.own_packs import DEFAULT, own_pack, pack_files
from sundown.core.packs import as_toml, as_workbook, open_pack

MOST_GAMES = 10_000
# Endings that promise another format, so that TOML under such a name would not open.
OTHER_KINDS = (
    *(".csv", ".tsv", ".xls", ".xlsb", ".xlsm", ".ods", ".numbers"),
    *(".doc", ".docx", ".odt", ".rtf", ".pdf", ".html", ".json", ".xml", ".yaml", ".yml", ".zip"),
)
WHAT_WORKS = "end the name in .xlsx for a spreadsheet, or in .toml for text"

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
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new .xlsx or .toml file to write.")
    ] = None,
    pack: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write this pack, not the game's own.")
    ] = None,
) -> None:
    """Write a game's components as a workbook or as commented TOML, for you to correct."""
    info = registry.find(game)
    kind = out.suffix.lower() if out else ".toml"
    if kind in OTHER_KINDS:
        raise OptionError(f"a pack cannot be written as {kind}: {WHAT_WORKS}")
    data = components_of(info.id, pack)
    if kind == ".xlsx":
        content = as_workbook(data or own_pack(info), info)
    else:
        text = as_toml(data) if data else pack_files(info)[DEFAULT].read_text("utf-8")
        text = HEADER.format(title=info.title, id=info.id) + text
        content = text.replace("\n", os.linesep).encode()
        if out is None:
            sys.stdout.write(text)
    if out is None:
        return
    try:
        with out.open("xb") as file:
            file.write(content)
    except OSError as fault:
        raise PackError(f"cannot write {quoted(str(out))}: {fault.strerror}") from None
    if kind not in (".toml", ".xlsx"):
        print(f"{quoted(out.name)} was written as TOML. To choose, {WHAT_WORKS}.", file=sys.stderr)


@pack.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A pack, as TOML or .xlsx.")],
    games: Annotated[int, number_option("Random games for each player count and option.")] = 10,
) -> None:
    """List all of a pack's mistakes, then play random games to see that it does not jam."""
    if not 1 <= games <= MOST_GAMES:
        raise OptionError(f"--games must be from 1 to {MOST_GAMES}, not {games}")
    try:
        opened = open_pack(read_bytes(file, "the pack", PackError))
        for warning in opened.warnings:
            print(f"Warning: {warning}.")
        components = opened.data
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
    if opened.warnings:
        doubts = counted(len(opened.warnings), "warning")
        print(f"The {info.title} pack can be played{otherwise}, but see the {doubts} above.")
    else:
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
