"""The server's parts joined."""

from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline

from faisla.library.search import Library
from faisla.model import Model
from faisla.reading import MAX_BYTES
from faisla.web import api, pages, search, stored
from faisla.web.guard import Guard
from faisla.web.refusals import explain_refusals
from faisla.web.schema import introduction
from faisla.web.services import Services


def create_app(model: Model, library: Path | None = None, hosts: Iterable[str] = ()) -> FastAPI:
    """The pages and the API. `hosts` are the names it answers to besides localhost."""
    app = FastAPIOffline(
        title="faisla",
        summary="Give each sentence of an Indian court judgment its rhetorical role.",
        description=introduction(model.roles),
        version=version("faisla"),
        redoc_url=None,
        form_limits={"max_files": 1, "max_part_size": MAX_BYTES},
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.services = Services(model, library)
    explain_refusals(app, MAX_BYTES)
    app.add_middleware(Guard, hosts=hosts)
    app.include_router(api.router)
    app.include_router(pages.router)
    if library:
        Library(library, progress=True).close()  # Refuse a wrong file now, not at the first search.
        app.include_router(search.router)
        app.include_router(stored.router)
    return app
