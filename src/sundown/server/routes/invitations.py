"""A table's link, and its QR code."""

import io

import segno
from fastapi import APIRouter, Request, Response

from sundown.server import schema
from sundown.server.context import At, bearer, context_of
from sundown.tables.errors import Conflict

router = APIRouter(prefix="/api/tables/{table_id}")


@router.get("/invitation")
async def invitation(at: At, request: Request) -> schema.Invitation:
    url = _link(at, request)
    return schema.Invitation(url=url, qr=url and f"/api/tables/{at.table.id}/invitation.svg")


@router.get("/invitation.svg", response_class=Response)
async def invitation_as_qr_code(at: At, request: Request) -> Response:
    picture = io.BytesIO()
    _qr_code(at, request).save(picture, kind="svg", scale=8, light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.get("/invitation/squares")
async def invitation_as_squares(at: At, request: Request, move: bool = False) -> schema.QrCode:
    """With a seat's token, the code opens that seat. No picture's address could carry one."""
    fragment = f"#{'move=' if move else ''}{bearer(request)}"
    code = _qr_code(at, request, fragment if at.asker.key else "")
    return schema.QrCode(rows=["".join(map(str, row)) for row in code.matrix_iter(border=3)])


def _link(at: At, request: Request) -> str | None:
    address = context_of(request).reach.address
    return address and f"{address}/t/{at.table.id}"


def _qr_code(at: At, request: Request, fragment: str = "") -> segno.QRCode:
    url = _link(at, request)
    if url is None:
        raise Conflict("no other device can reach this server yet: open it to the local network")
    return segno.make_qr(url + fragment, error="m")
