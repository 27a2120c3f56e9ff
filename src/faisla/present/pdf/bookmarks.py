"""Bookmarks: the outcome, then each role with its passages, opinion by opinion."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import groupby

from pikepdf import Array, Name, OutlineItem, Page, Pdf

from faisla.briefing import make_brief
from faisla.judgment import Judgment
from faisla.judgment.omissions import omissions
from faisla.present.brief import cited, headline
from faisla.present.colours import palette
from faisla.present.pdf.places import Place
from faisla.roles import role_name

_ROOT = "Roles (faisla)"
_TITLE_WORDS = 9

Bookmark = Callable[[str, int], OutlineItem]
"""Makes one from its title and the index of the sentence that it opens."""


def add_bookmarks(pdf: Pdf, pages: list[Page], judgment: Judgment, places: list[Place]) -> None:
    """They go under one entry, after the file's own. That of an earlier run is replaced."""
    starts = {place.sentence: place for place in reversed(places)}

    def bookmark(title: str, sentence: int) -> OutlineItem:
        if not (place := starts.get(sentence)):
            return OutlineItem(title)
        left, _, _, top = place.lines[0]
        page = pages[place.page].obj
        x = round(left) if page.get("/Rotate") else None
        return OutlineItem(title, Array([page, Name.XYZ, x, round(top) + 12, None]))

    root = bookmark(_ROOT, 0)
    root.children += [*_outcome(judgment, bookmark), *_opinions(judgment, bookmark)]
    with pdf.open_outline() as outline:
        outline.root[:] = [*(item for item in outline.root if item.title != _ROOT), root]
    pdf.Root.PageMode = Name.UseOutlines


def _opening(text: str) -> str:
    words = text.split(maxsplit=_TITLE_WORDS)
    return " ".join(words[:_TITLE_WORDS]) + " …" * (len(words) > _TITLE_WORDS)


def _outcome(judgment: Judgment, bookmark: Bookmark) -> Iterator[OutlineItem]:
    if not omissions(judgment) and (brief := make_brief(judgment, words=1)).orders:
        item = bookmark(headline(brief), (brief.outcome or brief.orders[0]).index)
        for order in brief.orders if len(brief.orders) > 1 else []:
            title = f"{order.kind.capitalize()}: {_opening(' '.join(cited(order, brief)))}"
            item.children.append(bookmark(title, order.index))
        yield item


def _opinions(judgment: Judgment, bookmark: Bookmark) -> Iterator[OutlineItem]:
    sentences = judgment.sentences
    for opinion, group in groupby(range(len(sentences)), lambda index: sentences[index].opinion):
        indexes = list(group)
        if len(judgment.opinions) == 1:
            yield from _roles(judgment, indexes, bookmark)
        else:
            author = judgment.opinions[opinion - 1].author
            item = bookmark(f"Opinion of {author}" if author else f"Opinion {opinion}", indexes[0])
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
            title = f"¶ {number}. {text.removeprefix(f'{number}. ')}" if number else text
            item.children.append(bookmark(_opening(title), index))
        yield item
