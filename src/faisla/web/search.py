"""The pages of a library: search it, see who cited a case, and save a research note."""

from collections.abc import Callable
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse
from starlette.datastructures import QueryParams

from faisla.errors import FaislaError, InputError, UsageError
from faisla.library.search import Library
from faisla.library.search.find.filters import outcomes
from faisla.library.search.find.results import PER_CASE
from faisla.present.colours import palette
from faisla.present.hits import wording
from faisla.present.hits.note import research_note
from faisla.web.pages import page
from faisla.web.services import AppServices, Services

router = APIRouter(include_in_schema=False)

_PAGE, _LONGEST_PAGE = 20, 500
_FILTERS = {name: name for name in ("court", "judge", "outcome", "within")}
_FILTERS |= {"from": "since", "to": "until"}
_DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"


@router.get("/search")
def search(services: AppServices, request: Request) -> HTMLResponse:
    asked = request.query_params
    shown: dict[str, Any] = {"found": None, "colours": {}, "courts": []}

    def answer(library: Library) -> None:
        shown.update(colours=palette(library.roles), courts=library.courts)
        shown["found"] = library.research(
            asked.get("q", ""), asked.getlist("role"), whole_cases=True, **_options(asked)
        )

    def address(**changes: object) -> str:
        """This search's query string, with some of it changed."""
        kept = [item for item in asked.multi_items() if item[0] not in changes]
        return urlencode([(name, value) for name, value in [*kept, *changes.items()] if value])

    values = {"asked": asked, "address": address, "outcomes": outcomes(), "page_size": _PAGE}
    return _page(services, "search.html", answer, shown, **values)


def _options(asked: QueryParams) -> dict[str, Any]:
    def number(name: str, default: int) -> int:
        typed = asked.get(name) or str(default)
        if not typed.isdecimal() or len(typed) > 9:
            raise UsageError(f"the {name} must be a whole number, not {typed}")
        return int(typed)

    return {option: asked.get(name, "").strip() or None for name, option in _FILTERS.items()} | {
        "held": bool(asked.get("held")),
        "sort": asked.get("sort") or "relevance",
        "limit": min(number("limit", _PAGE), _LONGEST_PAGE),
        "offset": number("offset", 0),
        "per_case": _LONGEST_PAGE if asked.get("within") else PER_CASE,
    }


@router.get("/cited-by")
def cited_by(services: AppServices, case: str = "") -> HTMLResponse:
    shown: dict[str, Any] = {"found": [], "case": case}

    def answer(library: Library) -> None:
        shown["found"] = [citing.to_dict() for citing in library.cited_by(case)]
        shown["case"] = library.title(case) or case

    return _page(services, "cited-by.html", answer, shown)


@router.get("/search/note")
def note(
    services: AppServices,
    hit: Annotated[list[str], Query(default_factory=list)],
    format: str = "docx",
) -> Response:
    assert services.library
    if not hit:
        raise UsageError("tick the passages that the note should have")
    try:
        with Library(services.library) as library:
            chosen = [library.hit(address).to_dict() for address in dict.fromkeys(hit)]
    except InputError as error:
        raise UsageError(_cause(error)) from error
    suffix, kind = ("md", "text/markdown") if format == "markdown" else ("docx", _DOCX)
    return Response(
        research_note(chosen, "markdown" if format == "markdown" else "docx"),
        media_type=kind,
        headers={"Content-Disposition": f'attachment; filename="research-note.{suffix}"'},
    )


def _page(
    services: Services,
    template: str,
    answer: Callable[[Library], None],
    shown: dict[str, Any],
    **values: object,
) -> HTMLResponse:
    """A page with what `answer` put in `shown`, or with the reason why it could not."""
    assert services.library
    error = ""
    try:
        with Library(services.library) as library:
            answer(library)
    except FaislaError as refusal:
        error = _cause(refusal)
    status = 400 if error else 200
    return page(services, template, status, error=error, wording=wording, **shown, **values)


def _cause(error: FaislaError) -> str:
    """Without the library's path, which is the server's own business."""
    return f"The library: {error.cause}" if isinstance(error, InputError) else str(error)
