"""The catalog and the rules."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from sundown.bots import BOTS
from sundown.core.data import Json
from sundown.core.errors import OptionError, UnknownName
from sundown.core.info import GameInfo, Options
from sundown.core.own_packs import completed
from sundown.core.registry import catalog, find
from sundown.rulebook import rules
from sundown.rulebook.book import options_in
from sundown.tables.calls.desk import call
from sundown.tables.calls.packs import opened
from sundown.tables.errors import NotFound, listing_faults
from sundown.tables.practice import read_start
from sundown.tables.setup import Setup, checked_setup

_SHOWN = (
    *("id", "title", "tagline", "publisher", "minutes", "stand_ins", "live", "has_review"),
    *("players", "player_limits", "players_text", "default_players", "sides", "levels"),
)


async def read_setup(
    game: str,
    seats: Sequence[str],
    options: Mapping[str, object] | None = None,
    pack: str | Json | None = None,
    last: Setup | None = None,
    start: Mapping[str, Any] | None = None,
    **rest: Any,
) -> tuple[Setup, list[str | None]]:
    """A checked set-up and its bots. Without a pack it keeps that of `last`, for the same game."""

    def read() -> tuple[Setup, list[str | None]]:
        if start is not None:
            if pack is not None:
                raise OptionError("practice keeps the record's pack: send no other")
            begun, played, own = read_start(game, seats, options or {}, dict(start))
            return checked_setup(game, played, seats, pack=own, start=begun, **rest)
        kept = last.pack if last and last.game == find(game).id else None
        components = kept if pack is None else completed(opened(pack, game).data, find(game))
        return checked_setup(game, options or {}, seats, pack=components, **rest)

    return await asyncio.to_thread(read)


@call("GET", "/games")
def list_games() -> Json:
    bots = [{"name": name, "help": kind.help} for name, kind in BOTS.items()]
    return {"games": [_entry(info) for info in catalog()], "bots": bots}


@call("POST", "/games/check")
async def check_setup(game: str, pack: str | Json | None = None, **wanted: Any) -> Json:
    with listing_faults():
        found = None if pack is None else await asyncio.to_thread(opened, pack, game)
        setup, bots = await read_setup(game, pack=found.data if found else None, **wanted)
    players, options = setup.info.resolve(len(bots), setup.options)
    checked = {"game": setup.game, "players": players, "options": options}
    return checked | {"warnings": found.warnings if found else []}


@call("POST", "/games/fit")
def fit_setup(game: str, players: int, options: Options, keep: Sequence[str] = []) -> Json:
    info = find(game)
    count, asked = info.nearest(players, options, keep)
    settled = info.resolve(count, asked)[1]
    cast = info.cast(settled) if info.cast else ()
    return {"players": count, "asked": asked, "options": settled, "cast": cast}


@call("GET", "/games/{game}/rules")
def list_rules(game: str, q: str = "", players: int | None = None, options: str = "") -> Json:
    try:
        book = rules(game)
    except UnknownName as fault:
        raise NotFound(fault) from None
    chosen = options_in(options.split(","))
    found = book.search(q, players=players, options=chosen) if q.strip() else book
    return {"rules": [asdict(rule) for rule in found]}


@call("GET", "/games/{game}/rules/{rule}")
def read_rule(game: str, rule: str) -> Json:
    try:
        return asdict(rules(game)[rule])
    except UnknownName as fault:
        raise NotFound(fault) from None


def _entry(info: GameInfo) -> Json:
    starts = {"play_now": info.play_now, "first_game": info.first_game or info.play_now}
    return {
        **{name: getattr(info, name) for name in _SHOWN},
        "options": [asdict(option) for option in info.options.values()],
        "packs": [
            {"name": own.name, "help": own.help, "text": info.file_of(own).read_text("utf-8")}
            for own in info.packs
        ],
        "presets": [asdict(preset) for preset in info.presets],
        **{name: {"players": count, "options": asked} for name, (count, asked) in starts.items()},
    }
