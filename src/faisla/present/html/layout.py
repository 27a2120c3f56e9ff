"""The values that the reading view's templates take."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import Any, NamedTuple

from faisla.briefing import Brief, CitedCase, Line, make_brief
from faisla.briefing.topics import HELD, TOPICS
from faisla.judgment import Judgment
from faisla.judgment.omissions import blank_furniture, omissions
from faisla.present.citation import case_citation
from faisla.present.colours import palette
from faisla.present.html.links import Links, anchor, find_links
from faisla.present.html.paragraphs import Part, parts_of
from faisla.roles import BUILD_ROLES, DOUBTFUL, SCHEMES, labels_of

# What "Copy with citation" says of a sentence whose role shows that it is no finding of the court.
_REPORTS = {
    "ARG_PETITIONER": "counsel’s argument for the petitioner",
    "ARG_RESPONDENT": "counsel’s argument for the respondent",
    "ARG": "counsel’s argument",
    "RLC": "the lower court’s ruling",
}


class Entry(NamedTuple):
    """An authority in the page's list."""

    number: int
    """Its index in the judgment's `authorities`."""
    anchor: str
    case: CitedCase
    others: list[Line]
    """The first mention in each other paragraph."""


@dataclass
class View:
    """One judgment. Each part is worked out when a template first asks for it."""

    judgment: Judgment
    prefix: str
    """Keeps its elements' ids apart from those of the page's other judgments."""

    @property
    def file(self) -> str:
        """The page may be passed on, so it names no folder of the user's."""
        return PurePath(self.judgment.name).name

    @property
    def model(self) -> str:
        return PurePath(self.judgment.model or "").name

    @property
    def title(self) -> str:
        return self.judgment.title or self.file

    @property
    def citation(self) -> str:
        return case_citation(self.title, self.judgment.case)

    @cached_property
    def counts(self) -> Counter[str | None]:
        return Counter(sentence.role for sentence in self.judgment.sentences)

    @cached_property
    def omissions(self) -> set[int]:
        return omissions(self.judgment)

    @cached_property
    def brief(self) -> Brief | None:
        return make_brief(self.judgment) if self.counts and None not in self.counts else None

    @cached_property
    def parts(self) -> list[Part]:
        return list(parts_of(self.judgment, self._text))

    @cached_property
    def links(self) -> Links:
        return find_links(self.judgment, self._text)

    @cached_property
    def _text(self) -> str:
        return blank_furniture(self.judgment)

    def notes(self) -> dict[str | None, list[int]]:
        """The footnotes' indexes under their opinion's byline. An extract has only its own."""
        starts = [part.paragraphs[0].first for part in self.parts]
        groups: dict[str | None, list[int]] = {}
        byline = None
        for index, note in enumerate(self.judgment.footnotes):
            if note.sentence is not None:
                byline = self.parts[bisect_right(starts, note.sentence) - 1].byline
            if note.sentence is not None or not self.omissions:
                groups.setdefault(byline, []).append(index)
        return groups

    def authorities(self) -> Iterator[Entry]:
        """In the brief's order. An extract lists only those that its sentences cite."""
        judgment = self.judgment
        numbers = {(a.name, *a.citations): n for n, a in enumerate(judgment.authorities)}
        for case in self.brief.authorities if self.brief else []:
            number = numbers[case.name, *case.citations]
            authority = judgment.authorities[number]
            mentions = [mention.sentence for mention in authority.mentions]
            places: dict[object, Line] = {}
            for line in (case.line, *(Line.at(judgment, at) for at in mentions if at is not None)):
                if line:
                    places.setdefault((line.opinion, line.paragraph or line.page), line)
            if places or not self.omissions:
                yield Entry(number, anchor(authority), case, list(places.values())[1:])


def _roles(views: Sequence[View]) -> Collection[str]:
    """The whole scheme, so that the legend can say that a role has no sentence."""
    labels = labels_of(view.judgment for view in views)
    if not labels or any(view.omissions for view in views):
        return labels
    return next((s for s in (BUILD_ROLES, *SCHEMES.values()) if labels <= s.keys()), labels)


def lay_out(judgments: Sequence[Judgment], roles: Collection[str] = ()) -> dict[str, Any]:
    """The values that `view.html` takes. `roles` are those that a reader may yet choose."""
    views = [View(j, f"j{n}-" if len(judgments) > 1 else "") for n, j in enumerate(judgments, 1)]
    colours = palette({*(roles or _roles(views)), *labels_of(judgments)})
    numbers = {role: number for number, role in enumerate(colours)}
    # A section of the brief has its topic's colour, even where it borrows another role's sentence.
    roles_of = {topic.title: topic.roles for topic in TOPICS} | {HELD.title: ("RATIO",)}
    topics = {t: numbers[r] for t, own in roles_of.items() for r in own[::-1] if r in numbers}
    return {
        "views": views,
        "colours": colours,
        "numbers": numbers,
        "topics": topics,
        "reports": _REPORTS,
        "doubtful": DOUBTFUL,
    }
