"""Saying why a request failed: as a page to a browser, and as JSON to a program."""

from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from faisla.errors import FaislaError
from faisla.web.pages import home_page

_FORM_BYTES = 2**16  # Room for the headers and boundaries around a file of the greatest size.


def _refusal(
    request: Request, status: int, cause: str, headers: Mapping[str, str] | None = None
) -> Response:
    if "text/html" in request.headers.get("accept", ""):
        return home_page(request.app.state.services, status, cause)
    return JSONResponse({"detail": cause}, status, headers)


class _UploadLimit:
    """Starlette's limit, whose own answer is a bare "Content Too Large"."""

    def __init__(self, app: ASGIApp, most_bytes: int) -> None:
        self.app = RequestBodyLimitMiddleware(app, most_bytes + _FORM_BYTES)
        self.cause = f"the upload is over the limit of {most_bytes / 2**20:g} MB"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_refused = False

        async def send_unless_refused(message: Message) -> None:
            nonlocal is_refused
            is_refused = is_refused or message.get("status") == 413
            if not is_refused:
                await send(message)

        await self.app(scope, receive, send_unless_refused)
        if is_refused:
            await _refusal(Request(scope), 413, self.cause)(scope, receive, send)


def explain_refusals(app: FastAPI, most_bytes: int) -> None:
    app.add_middleware(_UploadLimit, most_bytes)

    @app.exception_handler(FaislaError)
    async def bad_input(request: Request, error: FaislaError) -> Response:
        return _refusal(request, 400, str(error))

    @app.exception_handler(HTTPException)
    async def bad_request(request: Request, error: HTTPException) -> Response:
        return _refusal(request, error.status_code, error.detail, error.headers)
