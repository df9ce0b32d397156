"""The workshop."""

from fastapi import Depends, Request

from sundown.core.data import Json, Shown
from sundown.server.context import Routes, context_of
from sundown.server.schema import workshop as schema
from sundown.tables.calls import workshop
from sundown.workshop.checking import Inspection, Proof
from sundown.workshop.layout import Layout
from sundown.workshop.trial import Stint


async def admit(request: Request) -> None:
    context_of(request).admit(request, "the workshop")


router = Routes(dependencies=[Depends(admit)])


@router.serving(workshop.describe_pack, Layout)
def describe_pack(game: str) -> Shown:
    return workshop.describe_pack(game)


@router.serving(workshop.make_draft, schema.Drafted)
async def make_draft(game: str, body: schema.Packed) -> Json:
    return await workshop.make_draft(game, **dict(body))


@router.serving(workshop.make_pack, schema.Packed)
async def make_pack(game: str, body: schema.Named) -> Json:
    return await workshop.make_pack(game, **dict(body))


@router.serving(workshop.check_draft, Inspection)
async def check_draft(game: str, body: schema.Drafted) -> Shown:
    return await workshop.check_draft(game, **dict(body))


@router.serving(workshop.draw_list, schema.Faces)
async def draw_list(game: str, body: schema.Shelved) -> Json:
    return await workshop.draw_list(game, **dict(body))


@router.serving(workshop.draw_entry, Proof)
async def draw_entry(game: str, body: schema.Typed) -> Shown:
    return await workshop.draw_entry(game, **dict(body))


@router.serving(workshop.try_draft, Stint)
async def try_draft(game: str, body: schema.Trying, request: Request) -> Shown:
    return await workshop.try_draft(context_of(request), game, **dict(body))
