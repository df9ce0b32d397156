"""Printing in the terminal. Text from games and files is never read as markup."""

from rich.console import Console
from rich.table import Table
from rich.text import Text

from sundown.core.data import Json
from sundown.core.result import Result
from sundown.core.state import State


def terminal() -> Console:
    return Console(markup=False, highlight=False, emoji=False)


def show_events(console: Console, events: list[Json]) -> None:
    for event in events:
        why = f" ({event['why']})" if "why" in event else ""
        console.print(Text.assemble(event["text"], (why, "italic"), (f"  {event['rule']}", "dim")))


def show_table(console: Console, state: State, seat: int | None) -> None:
    console.rule(style="dim")
    console.print("\n".join(state.game.sketch(state.view(seat))), soft_wrap=True)
    console.rule(style="dim")


def show_result(console: Console, result: Result) -> None:
    table = Table("Final score", "", "Total", box=None, pad_edge=False)
    table.columns[2].justify = "right"
    for line in sorted(result.lines, key=lambda line: -line.total):
        items = ", ".join(f"{item.label}: {item.points:,}" for item in line.items)
        style = "bold" if line.seat in result.winners else ""
        table.add_row(Text(line.name), Text(items), f"{line.total:,}", style=style)
    console.print()
    if result.lines:
        console.print(table)
    console.print(result.text, style="bold")
