import ipaddress
import socket
from pathlib import Path

import click

from faisla import pipeline
from faisla.cli import options
from faisla.cli.messages import say
from faisla.errors import naming, require_extra


@click.command()
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, metavar="N", help="0 takes any free one."
)
@click.option("--library", type=Path, metavar="FILE", help="Add a page that searches this library.")
@click.option(
    "--allow-host",
    multiple=True,
    metavar="NAME",
    help="Answer to this host name too. May be repeated.",
)
@options.model
@options.scheme
def serve(
    host: str,
    port: int,
    library: Path | None,
    allow_host: tuple[str, ...],
    model: str,
    scheme: str | None,
) -> None:
    require_extra("serve", "fastapi", "fastapi_offline", "python_multipart", "uvicorn")
    import uvicorn

    from faisla.web import create_app

    app = create_app(pipeline.load(model, scheme), library, [host, *allow_host])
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
