"""The pages for people: open a judgment, read it and correct it."""

import io
from collections.abc import Sequence
from pathlib import PurePath

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse, JSONResponse

from faisla import pipeline
from faisla.errors import FaislaError
from faisla.judgment import Judgment
from faisla.present.html.layout import lay_out
from faisla.present.html.templating import render
from faisla.present.records import write_build
from faisla.reading import MAX_BYTES
from faisla.roles import labels_of
from faisla.web.corrections import Corrections, check, corrected, summaries
from faisla.web.services import AppServices, Services
from faisla.web.upload import Uploaded

router = APIRouter(include_in_schema=False)


def page(services: Services, template: str, status: int = 200, /, **values: object) -> HTMLResponse:
    return HTMLResponse(render(template, "faisla.web", library=services.library, **values), status)


def home_page(
    services: Services, status: int = 200, error: str = "", text: str = ""
) -> HTMLResponse:
    return page(services, "home.html", status, limit=MAX_BYTES, error=error, text=text)


def correcting_page(
    services: Services,
    judgments: Sequence[Judgment],
    address: str,
    template: str = "correct.html",
    **more: object,
) -> HTMLResponse:
    """The reading view, which sends corrections to `address`. It carries the whole records."""
    return page(
        services,
        template,
        address=address,
        records=[judgment.to_dict() for judgment in judgments],
        stem=PurePath(judgments[0].source or "judgment").stem.removesuffix("-corrected"),
        **lay_out(judgments, services.model.roles),
        **more,
    )


@router.get("/")
def home(services: AppServices) -> HTMLResponse:
    return home_page(services)


@router.post("/")
async def open_file(services: AppServices, upload: Uploaded) -> HTMLResponse:
    try:
        judgments = await services.in_turn(lambda: upload.labelled(services.model))
    except FaislaError as error:
        return home_page(services, 400, str(error), upload.text)
    return await read(services, services.opened.hold(judgments))


@router.get("/read/{name}")
async def read(services: AppServices, name: str) -> HTMLResponse:
    judgments, address = services.opened[name], f"/read/{name}"
    answer = await services.in_turn(lambda: correcting_page(services, judgments, address))
    answer.headers["Content-Location"] = address
    return answer


@router.post("/read/{name}/corrections")
async def correct(services: AppServices, name: str, sent: list[Corrections]) -> Response:
    held, roles = services.opened[name], services.model.roles

    def answer() -> Response:
        check(sent, held, roles)
        judgments = [corrected(j, each.roles) for j, each in zip(held, sent, strict=True)]
        return JSONResponse(summaries(sent, judgments, {*roles, *labels_of(held)}))

    return await services.in_turn(answer)


@router.post("/export")
async def export(services: AppServices, upload: Uploaded) -> Response:
    def answer() -> Response:
        write_build(pipeline.parse(*upload.read()), out := io.BytesIO())
        return Response(out.getvalue(), media_type="application/json")

    return await services.in_turn(answer)
