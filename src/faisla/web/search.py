"""The pages of a library: search it, and read the judgment that a hit is from."""

from collections.abc import Iterator
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import HTMLResponse

from faisla.errors import FaislaError
from faisla.library.search import Hit, Library
from faisla.present.colours import palette
from faisla.web.pages import correcting_page, page
from faisla.web.services import AppServices

router = APIRouter(include_in_schema=False)

_FIRST_HITS, _MOST_HITS = 20, 500


def _pieces(hit: Hit) -> Iterator[tuple[str, str]]:
    """A hit's text as pairs: plain words, then highlighted ones."""
    done = 0
    for start, end in hit.highlights:
        yield hit.text[done:start], hit.text[start:end]
        done = end
    yield hit.text[done:], ""


@router.get("/search")
def search(
    services: AppServices,
    q: str = "",
    role: Annotated[list[str] | None, Query()] = None,
    limit: Annotated[int, Query(ge=1, le=_MOST_HITS)] = _FIRST_HITS,
) -> HTMLResponse:
    assert services.library
    ticked, known, hits, error = role or [], [], [], ""
    try:
        with Library(services.library) as library:
            known = library.roles
            hits = library.search(q, ticked, limit + 1)
    except FaislaError as refusal:
        error = str(refusal)
    return page(
        services,
        "search.html",
        400 if error else 200,
        query=q,
        ticked=ticked,
        colours=palette(known),
        hits=[(hit, _pieces(hit)) for hit in hits[:limit]],
        more=min(limit * 5, _MOST_HITS) if limit < len(hits) <= _MOST_HITS else None,
        error=error,
    )


@router.get("/library/{judgment_id}")
async def read(services: AppServices, judgment_id: int) -> HTMLResponse:
    def answer() -> HTMLResponse:
        assert services.library
        with Library(services.library) as library:
            return correcting_page(services, [library.judgment(judgment_id)])

    try:
        return await services.in_turn(answer)
    except FaislaError as error:  # The judgment may have been indexed again since the search.
        return page(
            services, "search.html", 404, query="", colours={}, hits=[], more=0, error=error
        )
