"""A state as HTML, for notebooks. It draws only what its viewer may know."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from sundown.core.names import counted

if TYPE_CHECKING:
    from sundown.core.state import State

RECENT_EVENTS = 5
MOST_ACTIONS = 24

# Inline, as notebooks drop style sheets from saved outputs; with colours of its own for any theme.
_STYLES = {
    "card": "display:inline-block;box-sizing:border-box;max-width:100%;padding:12px 16px;"
    "border:2px solid #8a5531;border-radius:10px;background:#fdf5e1;color:#2b1a17;"
    "font:14px/1.45 Georgia,serif",
    "title": "font-size:18px;color:#9f3018;margin-right:10px",
    "chip": "display:inline-block;margin:6px 6px 0 0;padding:1px 10px;border-radius:12px;"
    "border:1px solid #c4a36f",
    "lit": "background:#ffc93c;font-weight:bold",
    "table": "margin:10px 0;padding:10px;border-radius:6px;background:#26152b;color:#fbf0d7;"
    "font:13px/1.35 monospace;white-space:pre;overflow-x:auto",
    "line": "max-width:640px",
    "quiet": "color:#654833",
}


def draw(state: State, seat: int | None) -> str:
    """The table as a spectator (None) or a seat sees it."""
    game = state.game
    where = f"after {counted(state.move_count, 'move')}"
    if seat is not None:
        where = f"as {state.seat_name(seat)} sees it"
    parts = [
        _text("b", game.info.title, "title") + _text("span", where, "quiet"),
        "".join(_chip(state, other) for other in range(state.players)),
        _text("pre", "\n".join(game.sketch(state.view(seat))), "table"),
    ]
    # Of a clone, because a state that is asked for events keeps a journal from then on.
    ending = state.result().text if state.is_over else ""
    for event in state.clone().events(seat)[-RECENT_EVENTS:]:
        if event["text"] != ending:
            parts.append(_text("div", f"{event['text']} ({event['rule']})", "line", "quiet"))
    if ending:
        parts.append(_text("b", ending))
    elif seat is not None:
        parts += _menu(state, seat)
    rows = "".join(f"<div>{part}</div>" for part in parts)
    return f'<div style="{_STYLES["card"]}">{rows}</div>'


def _chip(state: State, seat: int) -> str:
    if state.is_over:
        result = state.result()
        lit = seat in result.winners
        note = f": {result.scores[seat]:,}{', wins' if lit else ''}"
    else:
        lit = seat in state.actors
        note = ", to act" if lit else ""
    return _text("span", f"{seat} · {state.seat_name(seat)}{note}", "chip", *["lit"] * lit)


def _menu(state: State, seat: int) -> list[str]:
    legal = state.legal_actions(seat)
    labels = [f"{action} · {state.describe(seat, action)}" for action in legal[:MOST_ACTIONS]]
    if len(legal) > MOST_ACTIONS:
        labels.append(f"and {len(legal) - MOST_ACTIONS} more")
    return [
        _text("b", state.prompt(seat)),
        "".join(_text("span", label, "chip") for label in labels),
    ]


def _text(tag: str, text: str, *styles: str) -> str:
    """The classes keep Jupyter from reading the text between two dollar signs as mathematics."""
    style = ";".join(_STYLES[name] for name in styles)
    return f'<{tag} class="tex2jax_ignore mathjax_ignore" style="{style}">{escape(text)}</{tag}>'
