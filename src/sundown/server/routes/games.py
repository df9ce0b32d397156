"""The catalog and the rules."""

from typing import Annotated

from fastapi import Query, Request

from sundown.bots import guests
from sundown.core.data import Json
from sundown.server import schema
from sundown.server.context import Routes, context_of
from sundown.tables.calls import games

router = Routes()


@router.serving(games.list_games, schema.Catalog)
def list_games() -> Json:
    catalog = games.list_games()
    own = [{"name": name, "help": guests.HELP} for name in guests.GUESTS]
    return {**catalog, "bots": catalog["bots"] + own}


@router.serving(games.check_setup, schema.CheckedSetup)
async def check_setup(body: schema.Setup, request: Request) -> Json:
    if body.pack is not None:
        context_of(request).admit(request, "checking a pack")
    return await games.check_setup(**dict(body))


@router.serving(games.fit_setup, schema.FittedSetup)
def fit_setup(body: schema.Fit) -> Json:
    return games.fit_setup(**dict(body))


@router.serving(games.list_rules, schema.Rules)
def list_rules(
    game: str,
    q: Annotated[str, Query(max_length=300)] = "",
    players: int | None = None,
    options: Annotated[str, Query(max_length=300)] = "",
) -> Json:
    return games.list_rules(game, q, players, options)


@router.serving(games.read_rule, schema.Rule)
def read_rule(game: str, rule: str) -> Json:
    return games.read_rule(game, rule)
