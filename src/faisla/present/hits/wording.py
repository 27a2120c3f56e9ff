"""How the terminal, the page and the research note all word a hit."""

import re
from collections.abc import Iterator
from typing import Any

from faisla.files import split_packed
from faisla.judgment import Case, Opinion
from faisla.present.citation import case_citation
from faisla.roles import role_name

Fields = dict[str, Any]

ONLY_THIS_LIBRARY = (
    "Only this library was searched, and treatments are read by machine: "
    "a case without a flag may still have been overruled."
)
# "Overruled" is also the record's word for doubted and disapproved.
_TREATMENTS = {"overruled": "Overruled or doubted", "argued": "Cited by counsel"}


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def name(hit: Fields) -> str:
    """The title, or else the file's name. A page or a note is passed on, so it has no folder."""
    member, path = split_packed(hit["source"])
    return str(hit["title"] or re.split(r"[/\\]", member or str(path))[-1])


def about(hit: Fields) -> str:
    """Court, date, bench, numbers and outcome."""
    outcome = hit["outcome"] and f"Outcome: {hit['outcome']}"
    return " · ".join(filter(None, [Case(**hit["case"]).line, outcome]))


def place(hit: Fields) -> str:
    """As in "Eta, J. (dissenting), ¶ 4, page 2"."""
    byline = Opinion(hit["author"], hit["stance"]).byline
    parts = [
        byline or (hit.get("opinion", 1) > 1 and f"opinion {hit['opinion']}"),
        hit["paragraph"] and f"¶ {hit['paragraph']}",
        hit.get("footnote") is not None and f"footnote {hit['footnote']}".strip(),
        hit["page"] and f"page {hit['page']}",
    ]
    return ", ".join(part for part in parts if part)


def cautions(hit: Fields) -> list[str]:
    """Why these words may not be taken for the court's holding."""
    marks = {
        "a quotation": hit["quoted"],
        "a reporter’s headnote": hit.get("headnote"),
        "a dissent": hit["stance"] in ("dissenting", "partly dissenting"),
        "a divided bench": hit["stance"] == "split",
        "role in doubt": hit.get("doubtful"),
    }
    return [mark for mark, applies in marks.items() if applies]


def role(hit: Fields) -> str:
    return "Footnote" if hit["footnote"] is not None else role_name(hit["role"])


def citation(hit: Fields) -> str:
    """All that is needed to find the words again."""
    cited = case_citation(name(hit), Case(**hit["case"]))
    return ", ".join(filter(None, [cited, place(hit)]))


def treatment(citing: Fields) -> str:
    return _TREATMENTS.get(citing["treatment"], str(citing["treatment"]).capitalize())


def citing_case(citing: Fields) -> str:
    """As in "Alpha v. Beta (Delhi High Court · 4 March 2031)"."""
    decided = Case(citing["court"], citing["date"]).line
    return name(citing) + f" ({decided})" * bool(decided)


def flag(citing: Fields) -> str:
    return ", ".join(filter(None, [f"{treatment(citing)} in {citing_case(citing)}", place(citing)]))


def pieces(hit: Fields) -> Iterator[tuple[str, str]]:
    """A hit's text as pairs: plain words, then highlighted ones."""
    done = 0
    for start, end in hit["highlights"]:
        yield hit["text"][done:start], hit["text"][start:end]
        done = end
    yield hit["text"][done:], ""
