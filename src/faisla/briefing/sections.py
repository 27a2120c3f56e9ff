"""Sharing a brief's words among its sections."""

from collections.abc import Collection

from faisla.briefing.brief import Line, Section
from faisla.judgment import Judgment
from faisla.roles import role_name

_TITLES = {
    "ISSUE": "Issues",
    "FAC": "Facts",
    "RLC": "Ruling below",
    "ARG_PETITIONER": "Petitioner's arguments",
    "ARG_RESPONDENT": "Respondent's arguments",
    "ARG": "Arguments",
    "STA": "Statutes",
    "PRE_RELIED": "Precedents",
    "PRE": "Precedents",
    "RATIO": "Reasons",
    "RPC": "Order",
}


def choose_sections(judgment: Judgment, words: int, orders: Collection[int]) -> list[Section]:
    """The most telling sentences of each role, in the judgment's order."""
    chosen: dict[str, list[int]] = {title: [] for title in _TITLES.values()}
    for index, s in sorted(enumerate(judgment.sentences), key=lambda s: -(s[1].confidence or 1)):
        size = len(s.text.split())
        if (
            s.role not in (None, "PREAMBLE", "NONE", "ANALYSIS")
            and not s.headnote
            and size <= words
        ):
            lines = chosen.setdefault(_TITLES.get(s.role or "", role_name(s.role or "")), [])
            if len(lines) < 3:
                lines.append(index)
                words -= size
    return [
        Section(title, [Line.at(judgment, index) for index in sorted(lines)])
        for title, lines in chosen.items()
        if lines
    ]
