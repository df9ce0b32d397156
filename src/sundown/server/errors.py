"""Every refusal as a status and one line."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from sundown.core.errors import SundownError
from sundown.core.names import quoted
from sundown.tables.errors import status_of, worded


def refusal(error: SundownError) -> JSONResponse:
    return error_response(status_of(error), error)


def error_response(
    status: int, text: object, headers: Mapping[str, str] | None = None
) -> JSONResponse:
    extra = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}.get(status, {})
    return JSONResponse(worded(text), status, {**extra, **(headers or {})})


def first_fault(faults: Any) -> str:
    """The first of pydantic's complaints. It never repeats a value, which might be a token."""
    fault = faults[0]
    path = [str(part) for part in fault["loc"] if part not in ("body", "query", "path")]
    if fault["type"] == "json_invalid":
        return "the body is not valid JSON"
    if not path:
        return "the body must be a JSON object"
    where = quoted(".".join(path))
    if fault["type"] == "missing":
        return f"{where} is missing"
    if fault["type"] == "extra_forbidden":
        return f"{where} is not a key of this request: see /api/openapi.json"
    return f"{where}: {fault['msg'][0].lower()}{fault['msg'][1:]}"


def word_errors(app: FastAPI) -> None:
    @app.exception_handler(SundownError)
    async def refused(request: Request, error: SundownError) -> JSONResponse:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> JSONResponse:
        return error_response(400, first_fault(error.errors()))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> JSONResponse:
        text = {
            404: "there is nothing at this address",
            405: f"this address does not take {request.method}",
        }.get(error.status_code, error.detail)
        return error_response(error.status_code, text, error.headers)

    @app.exception_handler(Exception)
    async def failed(request: Request, error: Exception) -> JSONResponse:
        return error_response(500, "the server failed, and nothing was changed: its log says why")
