"""The workshop. Nothing of a pack is kept here: the page sends its draft each time."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import partial

from sundown import workshop
from sundown.core.data import Json, Shown
from sundown.core.errors import OptionError, UnknownName
from sundown.core.registry import build, find
from sundown.tables.calls.desk import Desk, call
from sundown.tables.errors import NotFound

STINT_SECONDS = 1.0


@call("GET", "/workshop/{game}")
def describe_pack(game: str) -> Shown:
    return workshop.layout.layout_of(_known(game))


@call("POST", "/workshop/{game}/draft")
async def make_draft(game: str, pack: Json) -> Json:
    return {"draft": await asyncio.to_thread(workshop.drafts.draft_of, _known(game), pack)}


@call("POST", "/workshop/{game}/pack")
async def make_pack(game: str, draft: Json, name: str = "") -> Json:
    return {"pack": await asyncio.to_thread(workshop.drafts.finished, _known(game), draft, name)}


@call("POST", "/workshop/{game}/check")
async def check_draft(game: str, draft: Json) -> Shown:
    return await asyncio.to_thread(workshop.checking.verdict, _known(game), draft)


@call("POST", "/workshop/{game}/faces")
async def draw_list(game: str, draft: Json, shelf: str) -> Json:
    return {"faces": await asyncio.to_thread(workshop.checking.faces, _known(game), draft, shelf)}


@call("POST", "/workshop/{game}/proof")
async def draw_entry(game: str, draft: Json, shelf: str, entry: Json) -> Shown:
    return await asyncio.to_thread(workshop.checking.proof, _known(game), draft, shelf, entry)


@call("POST", "/workshop/{game}/trial")
async def try_draft(
    desk: Desk,
    game: str,
    draft: Json,
    players: int,
    options: Mapping[str, object],
    first: int,
    games: int,
    moves: Sequence[Sequence[int]] = [],
) -> Shown:
    trial = workshop.trial
    if not 1 <= games <= trial.MOST_GAMES:
        raise OptionError(f"games must be from 1 to {trial.MOST_GAMES}, not {games}")
    pack = await asyncio.to_thread(workshop.drafts.finished, _known(game), draft)
    built = await asyncio.to_thread(build, game, players, options, pack)
    job = partial(trial.play, built, range(first, first + games), moves)
    return await desk.adviser.apart(built.info, job, STINT_SECONDS)


def _known(game: str) -> str:
    try:
        return find(game).id
    except UnknownName as fault:
        raise NotFound(fault) from None
