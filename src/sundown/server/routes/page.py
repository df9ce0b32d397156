"""The page's files. They are read once, so no request ever names a file on the server."""

import gzip
import re
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

from fastapi import APIRouter, Request, Response

from sundown.tables.errors import NotFound

# Stated here, as Windows takes these from a registry that other programs get wrong.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_NAMED_BY_CONTENT = re.compile(r"assets/.+-[\w-]{8}\.\w+")


@dataclass(frozen=True)
class _File:
    content: bytes
    zipped: bytes
    kind: str
    headers: dict[str, str]

    def answer(self, request: Request) -> Response:
        if request.headers.get("if-none-match") == self.headers["ETag"]:
            return Response(status_code=304, headers=self.headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            headers = {**self.headers, "Content-Encoding": "gzip"}
            return Response(self.zipped, headers=headers, media_type=self.kind)
        return Response(self.content, headers=self.headers, media_type=self.kind)


def page_router(folder: Path) -> APIRouter:
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    files = {name: _read(name, p) for name, p in paths.items() if p.is_file() and name[0] != "."}
    router = APIRouter(include_in_schema=False)

    @router.api_route("/", methods=["GET", "HEAD"])
    @router.api_route("/t/{table_id}", methods=["GET", "HEAD"])
    async def index(request: Request) -> Response:
        return files["index.html"].answer(request)

    @router.api_route("/{name}", methods=["GET", "HEAD"])
    @router.api_route("/assets/{name:path}", methods=["GET", "HEAD"])
    async def asset(request: Request) -> Response:
        file = files.get(request.scope["path"][1:])
        if file is None:
            raise NotFound("there is nothing at this address")
        return file.answer(request)

    return router


def _read(name: str, path: Path) -> _File:
    content = path.read_bytes()
    lasting = _NAMED_BY_CONTENT.fullmatch(name)
    headers = {
        "Cache-Control": "max-age=31536000, immutable" if lasting else "no-cache",
        "ETag": f'W/"{blake2b(content, digest_size=12).hexdigest()}"',
        "Vary": "Accept-Encoding",
    }
    kind = _TYPES.get(path.suffix, "application/octet-stream")
    return _File(content, gzip.compress(content, 6), kind, headers)
