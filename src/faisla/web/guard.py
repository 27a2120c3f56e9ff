"""Keeping other sites' pages, open in the user's browser, away from the server."""

import ipaddress
from collections.abc import Iterable

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Cache-Control": "no-store",
    # This much suits the API's docs too; our own pages narrow it with a policy in their head.
    "Content-Security-Policy": (
        "default-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def _is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


class Guard:
    def __init__(self, app: ASGIApp, hosts: Iterable[str]) -> None:
        self.app = app
        self.hosts = {"localhost", *map(str.lower, hosts)}

    def _objection(self, request: Request) -> str | None:
        # A site can point its own name at this machine (DNS rebinding), but not a bare address.
        host = request.url.hostname or ""
        if host not in self.hosts and not _is_address(host):
            return "the server does not answer to this name; see faisla serve --allow-host"
        origin = request.headers.get("origin")
        if origin and origin.partition("://")[2] != request.headers.get("host"):
            return "the server takes no request from another site's page"
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        objection = scope["type"] == "http" and self._objection(Request(scope))
        app = JSONResponse({"detail": objection}, 403) if objection else self.app
        await app(scope, receive, send_with_headers)
