"""A library's judgment: read with what later judgments say of it, and corrected in place."""

from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import JSONResponse

from faisla.errors import InputError
from faisla.judgment import Judgment
from faisla.library.search import Library
from faisla.present.hits.wording import flag
from faisla.roles import labels_of
from faisla.web.corrections import Corrections, check, summaries
from faisla.web.pages import correcting_page
from faisla.web.services import AppServices, Services

router = APIRouter(include_in_schema=False)


@contextmanager
def _opening(services: Services, address: str) -> Iterator[tuple[Library, Judgment]]:
    assert services.library
    status = 404
    try:
        with Library(services.library) as library:
            judgment, status = library.judgment(address), 503
            yield library, judgment
    except InputError as error:  # Its path is the server's own business.
        raise HTTPException(status, f"The library: {error.cause}") from error


def _addresses(library: Library, key: str) -> list[str | None]:
    return [cited and f"/library/{cited}" for cited in library.resolve(key)]


@router.get("/library/{address}")
async def read(services: AppServices, address: str, back: str = "") -> Response:
    """`back` is the query of the search that led here."""

    def answer() -> Response:
        with _opening(services, address) as (library, judgment):
            key = judgment.key
            flags = [(citing, flag(citing.to_dict())) for citing in library.flags(key)]
            more = {"flags": flags, "addresses": _addresses(library, key), "back": back}
        return correcting_page(services, [judgment], f"/library/{key}", "stored.html", **more)

    return await services.in_turn(answer)


@router.post("/library/{address}/corrections")
async def correct(services: AppServices, address: str, sent: list[Corrections]) -> Response:
    """Another site's page cannot call this: see `Guard`."""

    def answer() -> Response:
        with _opening(services, address) as (library, judgment):
            check(sent, [judgment], services.model.roles)
            stored = library.correct(address, sent[0].roles)
            addresses = _addresses(library, address)
        roles = {*services.model.roles, *labels_of([judgment])}
        return JSONResponse(summaries(sent, [stored], roles, addresses=addresses))

    return await services.in_turn(answer)
