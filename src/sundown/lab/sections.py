"""A run's summary in words and tables, for the terminal and the report alike."""

from dataclasses import dataclass, field

from sundown.bots.entrants import numbered
from sundown.core.data import Json
from sundown.core.names import capital, counted
from sundown.core.registry import find

MOST_NAMED = 3


@dataclass(frozen=True)
class Point:
    """An estimate with its interval."""

    label: str
    value: float
    interval: list[float]


@dataclass(frozen=True)
class Section:
    """A table, and the shares that its chart shows.

    Attributes:
        even: Where the points would lie if nothing set them apart.
    """

    title: str
    note: str
    header: list[str]
    rows: list[list[str]]
    points: list[Point] = field(default_factory=list)
    even: float | None = None


def headline(summary: Json) -> str:
    info = find(summary["game"])
    options = [
        name if value is True else f"{name}={value}"
        for name, value in summary["options"].items()
        if value != (info.options[name].default or False)
    ]
    facts = [counted(summary["players"], "player"), *options, f"seed {summary['seed']}"]
    games = "1 game" if summary["games"] == 1 else f"{summary['games']:,} games"
    each = " with each pack" if "versus" in summary else ""
    return f"{info.title}: {games}{each} ({', '.join(facts)})"


def provenance(summary: Json) -> str:
    """A summary that 0.1.0 saved does not say."""
    if "version" not in summary:
        return ""
    return f"Sundown {summary['version']}, rules revision {summary['revision']}."


def length_line(figures: Json) -> str:
    length = figures["length"]
    margin = length["interval"][1] - length["mean"]
    return (
        f"A game took {length['mean']:.1f} ± {margin:.1f} moves on average,"
        f" and from {length['min']} to {length['max']}."
    )


def sections(figures: Json) -> list[Section]:
    """For a summary, or for its `versus`."""
    seats = figures["seats"]
    even = (1 - figures["automa"]["win_share"]) / len(seats)
    by_seat = [(f"Seat {entry['seat']}", entry) for entry in seats]
    if figures["automa"]["win_share"]:
        by_seat.append(("The automa", figures["automa"]))
    names = numbered([entry["name"] for entry in figures["bots"]])
    by_bot = list(zip(names, figures["bots"], strict=True))
    endings = [Point(each["name"], each["share"], each["interval"]) for each in figures["endings"]]
    found = [
        _standings("Bot", "Each bot takes each seat in turn.", by_bot, even),
        _standings("Seat", "Whichever bot sat there.", by_seat, even),
        Section(
            "Endings",
            "The share of games that ended each way.",
            ["Ending", "Games", "95% interval"],
            [[point.label, *share_cells(point)] for point in endings],
            endings,
        ),
    ]
    return found + [_items(kind, entries) for kind, entries in figures["items"].items()]


def _standings(who: str, note: str, entries: list[tuple[str, Json]], even: float) -> Section:
    points = [Point(name, entry["win_share"], entry["interval"]) for name, entry in entries]
    scores = [
        f"{entry['mean_score']:,.1f}" if "mean_score" in entry else "" for _, entry in entries
    ]
    rows = [[p.label, *share_cells(p), score] for p, score in zip(points, scores, strict=True)]
    header = [who, "Win share", "95% interval", "Mean score"]
    return Section(f"Wins by {who.lower()}", note, header, rows, points, even)


def _items(kind: str, entries: list[Json]) -> Section:
    points = [Point(entry["name"], entry["win_share"], entry["interval"]) for entry in entries]
    rows = [
        [
            point.label,
            *share_cells(point),
            f"{entry['play_rate']:.1%}",
            f"{entry['plays_a_game']:.2f}",
            f"{entry['by_winners']:.1%}",
        ]
        for point, entry in zip(points, entries, strict=True)
    ]
    title = capital(kind)
    header = [title, "Win share", "95% interval", "Play rate", "Per game", "By winners"]
    note = "How often a seat won when it had or played each."
    return Section(f"Wins by {kind}", note, header, rows, points)


def share_cells(point: Point) -> list[str]:
    low, high = point.interval
    return [f"{point.value:.1%}", f"{100 * low:.1f}–{high:.1%}"]


def verdict(summary: Json) -> str:
    versus, games = summary["versus"], summary["games"]
    if not versus["changed_games"]:
        return "The packs do not differ: every game came out the same with both."
    changed = f"{versus['changed_games']:,} of {games:,} games came out differently."
    if not versus["differ"]:
        return (
            f"No real difference shows between the packs. {changed} Chance explains the changes"
            " in every measure; a small effect may need more games."
        )
    clear = [each for each in versus["measures"] if each["differs"]]
    wins = [each for each in clear if each["unit"] == "win share"]
    others = [each for each in clear if each["unit"] != "win share"]
    balance = f"Wins shift: {_named(wins)}." if wins else "Who wins shows no clear change."
    rest = f" Other changes: {_named(others)}." if others else ""
    return f"The packs really differ. {balance}{rest} {changed}"


def _named(measures: list[Json]) -> str:
    named = [f"{each['name']} {_amount(each, 'change')}" for each in measures[:MOST_NAMED]]
    more = len(measures) - MOST_NAMED
    return "; ".join(named + [f"and {more} more"] * (more > 0))


def changes(summary: Json) -> Section:
    """The measures of the whole game, and those of cards and tiles that really differ."""
    shown = [m for m in summary["versus"]["measures"] if m["differs"] or not m["of_item"]]
    rows = [
        [
            each["name"],
            "yes" if each["differs"] else "no",
            *(_amount(each, key) for key in ("base", "versus", "change")),
            f"± {(each['interval'][1] - each['change']) * _scale(each):.{_places(each)}f}",
        ]
        for each in shown
    ]
    points = [Point(m["name"], m["change"], m["interval"]) for m in shown if m["unit"] != "number"]
    header = ["Measure", "Real?", "Base", "Versus", "Change", "Margin"]
    note = "Margins hold for all measures together. Cards and tiles are listed if they differ."
    return Section("What the other pack changes", note, header, rows, points, even=0.0)


def _scale(measure: Json) -> int:
    return 100 if measure["unit"] != "number" else 1


def _places(measure: Json) -> int:
    return 2 if measure["of_item"] and measure["unit"] == "number" else 1


def _amount(measure: Json, key: str) -> str:
    sign, unit = "+" if key == "change" else "", "%" if measure["unit"] != "number" else ""
    return f"{measure[key] * _scale(measure):{sign}z,.{_places(measure)}f}{unit}"
