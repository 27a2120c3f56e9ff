"""The pages for people: open a judgment, read it and correct it."""

from collections.abc import Sequence
from pathlib import PurePath

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from faisla import pipeline
from faisla.corpus import to_build
from faisla.errors import FaislaError
from faisla.judgment import Judgment
from faisla.model import Model
from faisla.present.html.layout import lay_out
from faisla.present.html.templating import render
from faisla.reading import MAX_BYTES
from faisla.web.services import AppServices, Services
from faisla.web.upload import Uploaded

router = APIRouter(include_in_schema=False)


def page(services: Services, template: str, status: int = 200, /, **values: object) -> HTMLResponse:
    return HTMLResponse(render(template, "faisla.web", library=services.library, **values), status)


def correcting_page(services: Services, judgments: Sequence[Judgment]) -> HTMLResponse:
    """The reading view. It carries its own BUILD file, so saving needs no server."""
    return page(
        services,
        "correct.html",
        entries=[to_build(judgment, n) for n, judgment in enumerate(judgments, 1)],
        stem=PurePath(judgments[0].source or "judgment").stem.removesuffix("-corrected"),
        **lay_out(judgments, services.model.roles),
    )


def _labelled(model: Model, data: bytes, source: str) -> list[Judgment]:
    return [pipeline.labelled(judgment, model) for judgment in pipeline.parse(data, source)]


@router.get("/")
def home(services: AppServices) -> HTMLResponse:
    return page(services, "home.html", limit=MAX_BYTES, error="", text="")


@router.post("/")
async def view(services: AppServices, upload: Uploaded) -> HTMLResponse:
    try:
        return await services.in_turn(
            lambda: correcting_page(services, _labelled(services.model, *upload.read()))
        )
    except FaislaError as error:
        return page(services, "home.html", 400, limit=MAX_BYTES, error=str(error), text=upload.text)
