"""What a page sends after a correction, and what it is sent back."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import msgspec
from fastapi import HTTPException

from faisla.briefing.treatment import with_treatment
from faisla.errors import UsageError
from faisla.judgment import Judgment
from faisla.present.html.layout import lay_out
from faisla.present.html.templating import render
from faisla.roles import labels_of


@dataclass
class Corrections:
    """All that a tab has done to one judgment."""

    sentences: int
    """How many the page shows, since an index means nothing once the text is split anew."""
    roles: dict[int, str | None]
    """By the sentence's index. None takes a correction back."""


def check(sent: Sequence[Corrections], held: Sequence[Judgment], roles: Collection[str]) -> None:
    if [each.sentences for each in sent] != [len(judgment.sentences) for judgment in held]:
        raise HTTPException(409, "the judgment has been read anew since this page was opened")
    known = {None, *roles, *labels_of(held)}
    for each in sent:
        for index, role in each.roles.items():
            if role not in known or not 0 <= index < each.sentences:
                raise UsageError(f"sentence {index} cannot be given the role {role}")


def corrected(judgment: Judgment, roles: Mapping[int, str | None]) -> Judgment:
    sentences = list(judgment.sentences)
    for index, role in roles.items():
        if role:
            sentences[index] = replace(sentences[index].with_role(role), corrected=True)
    # The page shows the other sentences' roles already, so only the treatment may change.
    return with_treatment(replace(judgment, sentences=sentences), keeps_roles=True)


def summaries(
    sent: Sequence[Corrections],
    judgments: Sequence[Judgment],
    roles: Collection[str],
    **more: object,
) -> list[dict[str, object]]:
    """What follows from the roles, for each judgment that was touched. `roles` are the page's."""
    page: dict[str, Any] = lay_out(judgments, roles) | more
    return [
        {
            "index": index,
            "summary": render("summary.html", view=view, **page).decode(),
            "authorities": msgspec.to_builtins(view.judgment.authorities),
        }
        for index, view in enumerate(page["views"])
        if sent[index].roles
    ]
