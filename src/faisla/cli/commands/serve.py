import ipaddress
import socket
from pathlib import Path
from typing import Annotated

import typer

from faisla import pipeline
from faisla.cli.messages import say
from faisla.cli.options import ModelOption, SchemeOption
from faisla.errors import naming, require_extra


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8000,
    library: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Add a page that searches this library.")
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Answer to this host name too. May be repeated."),
    ] = None,
    model: ModelOption = "fast",
    scheme: SchemeOption = None,
) -> None:
    """Read, correct and search judgments in a browser."""
    require_extra("serve", "fastapi", "fastapi_offline", "python_multipart", "uvicorn")
    import uvicorn

    from faisla.web import create_app

    app = create_app(pipeline.load(model, scheme), library, [host, *(allow_host or [])])
    family, shown = (socket.AF_INET6, f"[{host}]") if ":" in host else (socket.AF_INET, host)
    with naming(f"{shown}:{port}"):
        listener = socket.create_server((host, port), family=family)
    # Connections inherit this; without it each short answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if not ipaddress.ip_address(listener.getsockname()[0]).is_loopback:
        say("there is no password: anyone who can reach this address can use the server")
    say(f"serving at http://{shown}:{listener.getsockname()[1]} until Ctrl+C")
    # The log of requests is left off, since it would keep what was searched for.
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
