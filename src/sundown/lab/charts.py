"""Charts as SVG. The same figures give the same bytes."""

import io
import warnings
from collections.abc import Callable, Sequence
from html import escape

from sundown.core.extras import extra

with extra("report", "a report"):
    import matplotlib

# isort: split
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from sundown.core.data import Json
from sundown.lab.sections import Point

PAPER, INK, RUST, LINE, MUTED = "#fdf5e1", "#2b1a17", "#ad3a20", "#e7d0a3", "#654833"
WIDTH, ROW_HEIGHT, AXIS_HEIGHT = 5.0, 0.26, 0.7  # In inches.
LONGEST_LABEL = 38


def estimates(
    points: Sequence[Point], axis: str, even: float | None = None, form: str = "{:.1%}"
) -> str:
    """A dot for each estimate, on a line for its interval. `even` is marked by a dashed line."""

    def draw(axes: Axes) -> None:
        rows = range(len(points))
        lows, highs = zip(*(point.interval for point in points), strict=True)
        if even is not None:
            axes.axvline(even, color=MUTED, linestyle="--", linewidth=1)
        axes.hlines(rows, lows, highs, color=RUST, linewidth=2)
        axes.plot([point.value for point in points], rows, "o", color=RUST, clip_on=False)
        axes.set_ylim(len(points) - 0.4, -0.6)
        axes.set_yticks(rows, [_shortened(point.label) for point in points])
        values = axes.secondary_yaxis("right")
        values.set_ticks(rows, [form.format(point.value) for point in points])
        values.spines["right"].set_visible(False)
        axes.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
        if "%" in form:
            axes.xaxis.set_major_formatter(lambda share, _: f"{round(100 * share, 6):zg}%")
        axes.set_xlabel(axis)
        axes.grid(color=LINE)

    said = "; ".join(f"{point.label}: {form.format(point.value)}" for point in points)
    return _svg(draw, AXIS_HEIGHT + ROW_HEIGHT * len(points), f"{axis}. {said}")


def lengths(histogram: Json) -> str:
    """How many games took how many moves."""

    def draw(axes: Axes) -> None:
        start, width, games = histogram["start"], histogram["width"], histogram["games"]
        middles = [start + (at + 0.5) * width - 0.5 for at in range(len(games))]
        axes.bar(middles, games, width * 0.9, color=RUST)
        axes.set(xlabel="Moves", ylabel="Games")
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
        axes.grid(axis="y", color=LINE)

    return _svg(draw, 2.2, "How many games took how many moves")


def _shortened(label: str) -> str:
    return label if len(label) <= LONGEST_LABEL else f"{label[: LONGEST_LABEL - 1]}…"


def _svg(draw: Callable[[Axes], None], height: float, description: str) -> str:
    text = io.StringIO()
    with matplotlib.rc_context(), warnings.catch_warnings():
        # The reader's browser draws the text, with fonts that may well have the glyph.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        matplotlib.rcdefaults()
        matplotlib.rc("svg", fonttype="none", hashsalt="sundown")
        matplotlib.rc("text", color=INK, parse_math=False)
        matplotlib.rc("axes", facecolor=PAPER, labelcolor=MUTED, edgecolor=MUTED, axisbelow=True)
        matplotlib.rc("axes.spines", left=False, right=False, top=False)
        matplotlib.rc("xtick", color=MUTED)
        matplotlib.rc("ytick", color=INK)
        matplotlib.rc("ytick.major", size=0, pad=7)
        figure = Figure((WIDTH, height), facecolor=PAPER, layout="constrained")
        draw(figure.add_subplot())
        unsigned = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        figure.savefig(text, format="svg", metadata=unsigned)
    rest = text.getvalue().partition("<svg ")[2]
    return f'<svg role="img" aria-label="{escape(description)}" {rest}'
