"""The catalog and the rules."""

import asyncio
from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import JSONResponse

from sundown.bots import BOTS
from sundown.core.errors import PackError, UnknownName
from sundown.core.info import GameInfo
from sundown.core.packs import parse_pack
from sundown.core.registry import catalog, find
from sundown.rulebook import rules
from sundown.server import schema
from sundown.server.context import context_of
from sundown.server.errors import one_line
from sundown.tables.errors import NotFound
from sundown.tables.setup import Setup, checked_setup

router = APIRouter(prefix="/api/games")


async def read_setup(
    body: schema.Setup, last: Setup | None = None
) -> tuple[Setup, list[str | None]]:
    """A checked set-up and its bots. Without a pack it keeps that of `last`, for the same game."""

    def read() -> tuple[Setup, list[str | None]]:
        kept = last.pack if last and last.game == find(body.game).id else None
        return checked_setup(
            body.game,
            body.options,
            body.seats,
            pack=kept if body.pack is None else parse_pack(body.pack),
            turn_seconds=body.turn_seconds,
            auto_start=body.auto_start,
            hints=body.hints,
        )

    return await asyncio.to_thread(read)


@router.get("")
def list_games() -> schema.Catalog:
    bots = [schema.BotEntry(name=name, help=kind.help) for name, kind in BOTS.items()]
    return schema.Catalog(games=[_entry(info) for info in catalog()], bots=bots)


@router.post("/check", response_model=schema.CheckedSetup)
async def check_setup(body: schema.Setup, request: Request) -> schema.CheckedSetup | JSONResponse:
    if body.pack is not None:
        context_of(request).admit(request, "checking a pack")
    try:
        setup, bots = await read_setup(body)
    except PackError as fault:
        if len(fault.problems) < 2:
            raise
        faults = schema.Error(error=one_line(fault), problems=list(map(one_line, fault.problems)))
        return JSONResponse(faults.model_dump(), 400)
    players, options = setup.info.resolve(len(bots), setup.options)
    return schema.CheckedSetup(game=setup.game, players=players, options=options)


@router.get("/{game}/rules")
def list_rules(game: str, q: Annotated[str, Query(max_length=300)] = "") -> schema.Rules:
    try:
        book = rules(game)
    except UnknownName as fault:
        raise NotFound(fault) from None
    found = book.search(q) if q.strip() else book
    return schema.Rules(rules=[schema.Rule.model_validate(r, from_attributes=True) for r in found])


@router.get("/{game}/rules/{rule}")
def read_rule(game: str, rule: str) -> schema.Rule:
    try:
        return schema.Rule.model_validate(rules(game)[rule], from_attributes=True)
    except UnknownName as fault:
        raise NotFound(fault) from None


def _entry(info: GameInfo) -> schema.GameEntry:
    players, options = info.play_now
    return schema.GameEntry.model_validate(
        {
            **vars(info),
            "options": [asdict(option) for option in info.options.values()],
            "presets": [asdict(preset) for preset in info.presets],
            "play_now": {"players": players, "options": options},
            "has_review": info.has_review,
        }
    )
