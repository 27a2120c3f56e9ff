"""Bookmarks: the case, its outcome, each opinion's roles and passages, and the authorities."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import groupby

from pikepdf import Array, Name, OutlineItem, Page, Pdf

from faisla.briefing import Brief, make_brief
from faisla.judgment import Judgment, Opinion
from faisla.present.brief import authority, headline, ordered, unnumbered
from faisla.present.colours import palette
from faisla.present.pdf.places import Place
from faisla.roles import role_name

_ROOT = "Roles (faisla)"
_TITLE_WORDS = 9

Bookmark = Callable[[str, int | None], OutlineItem]
"""Makes one from its title and the index of the sentence that it opens."""


def add_bookmarks(pdf: Pdf, pages: list[Page], judgment: Judgment, places: list[Place]) -> None:
    """They go under one entry, after the file's own. That of an earlier run is replaced."""
    starts: dict[int | None, Place] = {place.sentence: place for place in reversed(places)}

    def bookmark(title: str, sentence: int | None) -> OutlineItem:
        if not (place := starts.get(sentence)):
            return OutlineItem(title)
        left, _, _, top = place.lines[0]
        page = pages[place.page].obj
        x = round(left) if page.get("/Rotate") else None
        return OutlineItem(title, Array([page, Name.XYZ, x, round(top) + 12, None]))

    root, brief = bookmark(_ROOT, 0), make_brief(judgment, words=1)
    root.children += _case(brief, bookmark)
    root.children += _opinions(judgment, bookmark)
    root.children += _authorities(brief, bookmark)
    with pdf.open_outline() as outline:
        outline.root[:] = [*(item for item in outline.root if item.title != _ROOT), root]
    pdf.Root.PageMode = Name.UseOutlines


def _opening(text: str) -> str:
    words = text.split(maxsplit=_TITLE_WORDS)
    return " ".join(words[:_TITLE_WORDS]) + " …" * (len(words) > _TITLE_WORDS)


def _case(brief: Brief, bookmark: Bookmark) -> Iterator[OutlineItem]:
    if brief.case.line:
        yield bookmark(brief.case.line, 0)
    if orders := list(ordered(brief)):
        item = bookmark(headline(brief), orders[0][0].index)
        for order, (label, text) in orders if len(brief.orders) > 1 else []:
            item.children.append(bookmark(f"{label} {_opening(text)}".strip(), order.index))
        yield item


def _authorities(brief: Brief, bookmark: Bookmark) -> Iterator[OutlineItem]:
    places = [case.line.index if case.line else None for case in brief.authorities]
    if places:
        item = bookmark("Authorities", places[0])
        item.is_closed = True
        for case, at in zip(brief.authorities, places, strict=True):
            item.children.append(bookmark(" ".join(authority(case, brief)), at))
        yield item


def _heading(opinion: Opinion, number: int) -> str:
    if opinion.stance == "court":
        return "Order of the Court"
    return f"Opinion of {opinion.byline}" if opinion.byline else f"Opinion {number}"


def _opinions(judgment: Judgment, bookmark: Bookmark) -> Iterator[OutlineItem]:
    sentences = judgment.sentences
    for opinion, group in groupby(range(len(sentences)), lambda index: sentences[index].opinion):
        indexes = list(group)
        if len(judgment.opinions) == 1:
            yield from _roles(judgment, indexes, bookmark)
        else:
            item = bookmark(_heading(judgment.opinions[opinion - 1], opinion), indexes[0])
            item.children += _roles(judgment, indexes, bookmark)
            yield item


def _roles(judgment: Judgment, indexes: list[int], bookmark: Bookmark) -> Iterator[OutlineItem]:
    sentences, passages = judgment.sentences, defaultdict(list)
    for role, run in groupby(indexes, lambda index: sentences[index].role):
        passages[role].append(next(run))
    for role in palette(role for role in passages if role and role != "NONE"):
        item = bookmark(role_name(role), passages[role][0])
        item.is_closed = True
        for index in passages[role] if len(passages[role]) > 1 else []:
            number, text = sentences[index].paragraph, sentences[index].text
            title = f"¶ {number}. {unnumbered(text, number)}" if number else text
            item.children.append(bookmark(_opening(title), index))
        yield item
