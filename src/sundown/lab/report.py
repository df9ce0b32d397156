"""A run's summary as one page that needs no other file, and runs no script."""

from html import escape
from pathlib import Path

from sundown.core.data import Json
from sundown.core.registry import find
from sundown.lab import charts, standings
from sundown.lab.sections import (
    Section,
    changes,
    headline,
    length_line,
    provenance,
    sections,
    verdict,
)

POLICY = "default-src 'none'; style-src 'unsafe-inline'"
KEY = (
    "Winners share a game's win. A dot is an estimate and its line a 95% interval; a dashed line"
    " marks an even share. Play rate is the share of games in which any seat had or played it, and"
    " By winners the share of its plays that winners made. A card's win share shows who tends to"
    " play it as much as what it does: to learn what it does, change it and compare the packs."
)


def page(summary: Json) -> str:
    """The report on what `simulate` or `tournament` returned, as HTML."""
    title = escape(headline(summary))
    if "pairs" in summary:
        body = [
            _section(standings.ratings(summary), "Rating", "{:+z.0f}", wide=True),
            _section(standings.grid(summary), "", wide=True),
            _section(standings.neighbours(summary), "The first bot's share", wide=True),
        ]
    elif "versus" in summary:
        body = [
            f'<p class="verdict">{escape(verdict(summary))}</p>',
            _section(changes(summary), "Change in share", "{:+z.1%}", wide=True),
            f"<h2>The base pack</h2>{_figures(summary)}",
            f"<h2>The other pack</h2>{_figures(summary['versus'])}",
        ]
    else:
        body = [f"<h2>Results</h2>{_figures(summary)}"]
    style = Path(__file__).with_name("report.css").read_text("utf-8")
    key = standings.KEY if "pairs" in summary else KEY
    notes = escape(f"{key} {find(summary['game']).stand_ins} {provenance(summary)}")
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
        f"<title>{title}</title><style>{style}</style></head>"
        f"<body><header><h1>{title}</h1></header><main>{''.join(body)}</main>"
        f"<footer><p>{notes}</p></footer></body></html>\n"
    )


def _figures(figures: Json) -> str:
    cards = [_section(section, section.header[1]) for section in sections(figures)]
    chart = charts.lengths(figures["length"]["histogram"])
    cards.insert(2, f"<section><h3>Length</h3><p>{length_line(figures)}</p>{chart}</section>")
    return f'<div class="cards">{"".join(cards)}</div>'


def _section(section: Section, axis: str, form: str = "{:.1%}", *, wide: bool = False) -> str:
    heading = "h2" if wide else "h3"
    head = "".join(f"<th>{escape(cell)}</th>" for cell in section.header)
    rows = "".join(
        f"<tr>{''.join(f'<td>{escape(cell)}</td>' for cell in row)}</tr>" for row in section.rows
    )
    chart = charts.estimates(section.points, axis, section.even, form) if section.points else ""
    return (
        f"<section><{heading}>{escape(section.title)}</{heading}><p>{escape(section.note)}</p>"
        f'<div class="figures">{chart}'
        f'<div class="scroll" tabindex="0"><table><thead><tr>{head}</tr></thead>'
        f"<tbody>{rows}</tbody></table></div></div></section>"
    )
