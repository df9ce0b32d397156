"""A tournament's and a benchmark's results in words and tables, for the terminal and the report."""

from itertools import pairwise

from sundown.core.data import Json
from sundown.core.registry import find
from sundown.lab.sections import Point, Section, share_cells

KEY = (
    "Each deal is played with each of its bots in each seat. A dot is an estimate and its line a"
    " 95% interval. Ratings hold only among these bots, in this set-up."
)


def ratings(summary: Json) -> Section:
    bots = summary["bots"]
    rows = [
        [
            f"{rank}. {bot['name']}",
            f"{bot['rating']:+z.0f}",
            "{:+z.0f} to {:+z.0f}".format(*bot["interval"]),
            f"{bot['games']:,}",
            f"{bot['win_share']:.1%}",
            f"{bot['mean_score']:,.1f}",
        ]
        for rank, bot in enumerate(bots, 1)
    ]
    header = ["Bot", "Rating", "95% interval", "Games", "Win share", "Mean score"]
    points = [Point(bot["name"], bot["rating"], bot["interval"]) for bot in bots]
    note = "The mean is 0. A bot that is 400 ahead of another wins ten times as often."
    return Section("Ratings", note, header, rows, points, even=0.0)


def grid(summary: Json, columns: slice = slice(None)) -> Section:
    ranked = list(enumerate((bot["name"] for bot in summary["bots"]), 1))
    cells = {(pair["bot"], pair["against"]): f"{pair['share']:.0%}" for pair in summary["pairs"]}
    rows = [
        [f"{rank}. {name}", *(cells.get((name, other), "–") for _, other in ranked[columns])]
        for rank, name in ranked
    ]
    note = "Of the games that one of two bots won while both played, the share of the row's bot."
    if summary["players"] == 1:
        note = "How often the row's bot did better than the other on the same deal."
    return Section("Pairs", note, ["Against", *(f"{n}." for n, _ in ranked[columns])], rows)


def neighbours(summary: Json) -> Section:
    close = set(pairwise(bot["name"] for bot in summary["bots"]))
    pairs = [pair for pair in summary["pairs"] if (pair["bot"], pair["against"]) in close]
    points = [Point(f"{p['bot']} v {p['against']}", p["share"], p["interval"]) for p in pairs]
    rows = [
        [point.label, *share_cells(point), f"{pair['games']:,}"]
        for point, pair in zip(points, pairs, strict=True)
    ]
    note = "While an interval holds 50%, the games between the two do not settle their order."
    header = ["Pair", "Share", "95% interval", "Games"]
    return Section("Each bot against the next", note, header, rows, points, even=0.5)


def scores(found: Json) -> Section:
    """For what `benchmark` returned. The note is the line to cite."""
    setups = found["setups"]
    rows = [
        [
            find(setup["game"]).title,
            str(setup["revision"]),
            *(f"{match['score']:.1%}" for match in setup["matches"]),
            *share_cells(Point("", setup["score"], setup["interval"])),
        ]
        for setup in setups
    ]
    rivals = [f"v {match['against']}" for match in setups[0]["matches"]]
    score, interval = share_cells(Point("", found["score"], found["interval"]))
    suite = found["suite"] if found["whole"] else f"part of {found['suite']}"
    note = f"{found['bot']} scores {score} ({interval}) on {suite}."
    if not found["intact"]:
        note += (
            " Do not compare this with other results: the opponents here do not play as they did"
            " when the suite was frozen."
        )
    title = f"{found['suite']}: {found['games']:,} games, with Sundown {found['version']}"
    return Section(title, note, ["Game", "Rules", *rivals, "Score", "95% interval"], rows)
