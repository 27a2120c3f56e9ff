"""What the API's docs say of its answers."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import with_config

from faisla.briefing import Brief
from faisla.judgment import Judgment
from faisla.reading import MAX_BYTES
from faisla.roles import role_name

_described = with_config(use_attribute_docstrings=True)


@_described
@dataclass
class LabelledJudgment(Judgment):
    """All the text of a judgment, split into sentences, each with its role."""

    key: str = ""
    """Names the content, whatever the file is called."""


@_described
@dataclass(frozen=True)
class JudgmentBrief(Brief):
    """The outcome and the most telling sentences, in the court's own words."""


@dataclass
class Refusal:
    detail: str


@dataclass
class Health:
    status: str
    model: str


def answers(model: type, description: str) -> dict[int | str, dict[str, Any]]:
    refusals = {
        400: "The judgment cannot be read, or a role is unknown; `detail` names the cause.",
        403: "The host's name is unknown, or the request comes from another site's page.",
        413: f"The upload is over the limit of {MAX_BYTES // 2**20} MB.",
    }
    several = " A file of several judgments gives a list. What could not be read is in `warnings`."
    return {
        200: {"model": model | list[model], "description": description + several},  # type: ignore[valid-type]
        **{status: {"model": Refusal, "description": why} for status, why in refusals.items()},
    }


def introduction(roles: Iterable[str]) -> str:
    rows = "".join(f"| `{role}` | {role_name(role)} |\n" for role in roles)
    return (
        "Send a PDF, DOCX, web page or text as `file`, or paste it as `text`. faisla's own saved "
        "JSON is taken too, and keeps its roles and corrections.\n\n"
        f"This server's model gives these roles:\n\n| Role | Meaning |\n|---|---|\n{rows}"
    )
