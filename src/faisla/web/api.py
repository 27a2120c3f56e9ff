"""The endpoints for programs. They answer with the bytes that the command line prints."""

import io
from typing import Annotated

from fastapi import APIRouter, Query, Response

from faisla.briefing import make_brief
from faisla.present.brief import write_briefs
from faisla.present.records import write_json
from faisla.roles import check_roles
from faisla.web.schema import Health, JudgmentBrief, LabelledJudgment, answers
from faisla.web.services import AppServices
from faisla.web.upload import Uploaded

router = APIRouter()

Presplit = Annotated[bool, Query(description="Read one sentence a line.")]


@router.post("/label", responses=answers(LabelledJudgment, "The judgment with its roles."))
async def label(
    services: AppServices,
    upload: Uploaded,
    role: Annotated[list[str], Query(default_factory=list, description="Keep only these roles.")],
    presplit: Presplit = False,
) -> Response:
    """Give each sentence its role: the JSON of `faisla label -f json`."""
    roles = check_roles(role, services.model.roles)

    def answer() -> bytes:
        judgments = upload.labelled(services.model, presplit, build_labels=False)
        write_json((j.only(roles) if roles else j for j in judgments), out := io.BytesIO())
        return out.getvalue()

    return Response(await services.in_turn(answer), media_type="application/json")


@router.post("/brief", responses=answers(JudgmentBrief, "The brief."))
async def brief(
    services: AppServices,
    upload: Uploaded,
    words: Annotated[int, Query(ge=1, description="The most words in all sections.")] = 500,
    presplit: Presplit = False,
) -> Response:
    """Say what was decided and why: the JSON of `faisla brief -f json`."""

    def answer() -> bytes:
        judgments = upload.labelled(services.model, presplit)
        write_briefs("json", [make_brief(j, words) for j in judgments], out := io.BytesIO())
        return out.getvalue()

    return Response(await services.in_turn(answer), media_type="application/json")


@router.get("/health")
async def health(services: AppServices) -> Health:
    """Answers at once, even while judgments are being labelled."""
    return Health("ok", services.model.name)
