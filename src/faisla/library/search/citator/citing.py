"""A judgment that cites a case: how, and in which sentence."""

import sqlite3
from dataclasses import dataclass
from typing import Any

import msgspec

from faisla.judgment import Opinion, Stance, Treatment
from faisla.library.search.citator.links import citing_judgment, reports
from faisla.library.search.store.passages import place
from faisla.library.search.store.records import source_of

_WEIGHTIEST_FIRST = ("overruled", "distinguished", "followed", "argued", "mentioned")
_ADVERSE = _WEIGHTIEST_FIRST[:2]

_SENTENCE = """
SELECT key, source, entry, title, court, date, opinions, text, paragraph, page, opinion, quoted
FROM judgments LEFT JOIN sentences ON place = ? WHERE judgments.id = ?
"""


@dataclass(frozen=True, slots=True)
class Citing:
    """The fields from `index` on are of the sentence that shows the treatment."""

    judgment_id: int
    key: str
    source: str
    title: str | None
    court: str | None
    date: str | None
    treatment: Treatment
    cited_as: str
    """The name and citations that this judgment gives the case."""
    index: int | None
    """None where the case is cited only in a footnote whose marker was not found."""
    text: str | None
    paragraph: str | None
    page: int | None
    author: str | None
    stance: Stance | None
    quoted: bool

    @property
    def is_flag(self) -> bool:
        """Whether the court, and not a dissenting judge, distinguishes or overrules the case."""
        return self.treatment in _ADVERSE and Opinion(self.author, self.stance).may_bind

    def to_dict(self) -> dict[str, Any]:
        """The object that `faisla cited-by -f json` prints."""
        plain: dict[str, Any] = msgspec.to_builtins(self)
        return plain


def citing(database: sqlite3.Connection, authorities: list[sqlite3.Row]) -> list[Citing]:
    """One for each judgment, whatever its copies: the weightiest treatment, then the latest."""
    latest_first = sorted(authorities, key=lambda a: a["date"] or "", reverse=True)
    chosen: dict[int, sqlite3.Row] = {}
    for authority in sorted(latest_first, key=lambda a: _WEIGHTIEST_FIRST.index(a["treatment"])):
        chosen.setdefault(authority["family"], authority)
    return [_citing(database, authority) for authority in chosen.values()]


def flags(database: sqlite3.Connection, id: int) -> list[Citing]:
    adverse = [a for a in citing_judgment(database, id) if a["treatment"] in _ADVERSE]
    return [found for found in citing(database, adverse) if found.is_flag]


_opinions = msgspec.json.Decoder(list[Opinion]).decode


def _citing(database: sqlite3.Connection, authority: sqlite3.Row) -> Citing:
    id, at = authority["id"], authority["sentence"]
    row = database.execute(_SENTENCE, [None if at is None else place(id, at), id]).fetchone()
    opinion = _opinions(row["opinions"])[row["opinion"] - 1] if row["opinion"] else Opinion()
    names = [authority["printed"], *(report.spelling for report in reports(authority))]
    return Citing(
        id,
        row["key"],
        source_of(row),
        row["title"],
        row["court"],
        row["date"],
        authority["treatment"],
        ", ".join(filter(None, names)),
        at,
        row["text"],
        row["paragraph"],
        row["page"],
        opinion.author,
        opinion.stance,
        bool(row["quoted"]),
    )
