"""`sundown rules`."""

import re
from itertools import groupby
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from sundown import rulebook
from sundown.cli.options import GameId, Players, Settings
from sundown.cli.output import terminal
from sundown.rulebook.book import STANDINGS, Rule, options_in

ANSWERS = 5
INDENT = (0, 0, 0, 2)


def _table(lines: list[str]) -> Table:
    head, _, *rows = ([Text(cell.strip()) for cell in line.split("|")[1:-1]] for line in lines)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for title in head:
        table.add_column(title, overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table


def _show(console: Console, rule: Rule) -> None:
    colour = "green" if rule.standing == "printed" else "yellow"
    standing = f"[{STANDINGS.get(rule.standing, rule.standing)}]"
    console.print(Text.assemble((f"{rule.id} {rule.title}", "bold"), "  ", (standing, colour)))
    for block in re.sub(r"`|\*\*(?=\w)|(?<=[\w.])\*\*", "", rule.text).split("\n\n"):
        shown = _table(block.splitlines()) if block.startswith("|") else Text(block)
        console.print(Padding(shown, INDENT, expand=False))
    if rule.why:
        console.print(Padding(Text(f"Why: {rule.why}", "dim"), INDENT, expand=False))
    console.print()


def rules(
    game: GameId,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[WORDS]...", help="A question in your own words, or a rule's id."),
    ] = None,
    players: Players = None,
    settings: Settings = None,
) -> None:
    """Find a rule, or without words read them all."""
    book, console = rulebook.rules(game), terminal()
    question = " ".join(words or []).strip()
    if not question:
        for section, listed in groupby(book, lambda rule: rule.section):
            console.rule(Text(section, "bold"), align="left", style="dim")
            for rule in listed:
                _show(console, rule)
        return
    found = book.search(question, ANSWERS, players=players, options=options_in(settings or []))
    for rule in found:
        _show(console, rule)
    if not found:
        console.print("No rule matches. Try other words, or none to read all the rules.")
