"""How every view words a brief's headings and citations."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from faisla.briefing.brief import Brief, CitedCase, Line, deciding
from faisla.briefing.topics import SEPARATE

# What is left of a paragraph's number at its start: "14. ", "14] ", "(14) ", "Para 14: ", "14.It".
_NUMBER = r"(?:para(?:graph)?[ .-]*)?[(\[]?{}(?:\.0)?(?: ?[.)\]:/–-]+(?: |(?=[^\W\d]|[(“\"]))| )"


class Entry(NamedTuple):
    """A line of a list: a label to set apart, and the words."""

    label: str
    text: str


def headline(brief: Brief) -> str:
    """The outcome in a few words."""
    if brief.extract:
        return "Outcome: not given, since this is only an extract"
    if any(order.stance == "split" for order in brief.orders):
        result = brief.outcome.kind if brief.outcome and brief.outcome.kind != "other" else "none"
        return f"Outcome: {result}; the bench is evenly divided"
    if brief.outcome:
        return f"Outcome: {brief.outcome.kind}"
    if not brief.orders:
        return "Outcome: no order found"
    if not (courts := deciding(brief.orders)):
        return "Outcome: an order found only in a dissent"
    are_opinions = len({order.opinion for order in courts}) > 1
    return f"Outcome: the {'opinions' if are_opinions else 'orders'} differ"


def place(line: Line, brief: Brief) -> str:
    """Who wrote a line and where: "Eta, J. (dissenting), ¶ 4", or "page 2", or nothing."""
    is_named = brief.opinions > 1 or not line.writer.may_bind
    author = is_named and (line.writer.byline or f"Opinion {line.opinion}")
    where = f"¶ {line.paragraph}" if line.paragraph else line.page and f"page {line.page}"
    # Not every sentence of a quotation shows that it is one.
    if line.quoted and line.text[:1] not in "“\"‘'":
        where = f"quoted in {where}" if where else "quoted"
    return ", ".join(part for part in (author, where) if part)


def unnumbered(text: str, paragraph: str) -> str:
    """A sentence less the number of the paragraph that it opens."""
    number = re.match(_NUMBER.format("0?" + re.escape(paragraph)), text, re.IGNORECASE)
    return text[number.end() :] if number else text


def cited(line: Line, brief: Brief) -> Entry:
    """A line's author and place, and its words less a paragraph number that the place repeats."""
    label = ", ".join(filter(None, ["The court’s answer" * line.rejects, place(line, brief)]))
    text = unnumbered(line.text, line.paragraph) if line.paragraph else line.text
    if line.quoted:  # Another judgment's number would be taken for a part of this one's.
        text = re.sub(r"^\d{1,3}(?:\.\d+)*\. (?=[A-Z])", "", text)
    stop = "." if line.paragraph or line.page else ":"
    return Entry(label and label + stop, " ".join(filter(None, [text, line.continuation])))


def authority(case: CitedCase, brief: Brief) -> Entry:
    """As in "Distinguished, ¶ 14." and "Gamma Stores v. Delta Trust, (2029) 3 SCC 11"."""
    label = [case.treatment.capitalize(), place(case.line, brief) if case.line else ""]
    name = [case.name, "; ".join(case.citations)]
    return Entry(", ".join(filter(None, label)) + ".", ", ".join(filter(None, name)))


def ordered(brief: Brief) -> Iterator[tuple[Line, Entry]]:
    """The orders, the court's first, each with its kind where they are not all alike."""
    courts = deciding(brief.orders)
    shows_kinds = any(not brief.outcome or o.kind != brief.outcome.kind for o in brief.orders)
    courts_first = courts + [order for order in brief.orders if order not in courts]
    for _, group in groupby(courts_first, lambda order: order.index):
        orders = list(group)  # One sentence may end several matters.
        label, text = cited(orders[0], brief)
        kinds = f"({'; '.join(order.kind for order in orders)})" * shows_kinds
        yield orders[0], Entry(f"{kinds} {label}".strip(), text)


def parts(brief: Brief) -> Iterator[tuple[str, list[Entry]]]:
    """Each heading with its lines."""
    if brief.warnings:
        yield "Not all of the file could be read", [Entry("", w.message) for w in brief.warnings]
    yield headline(brief), [entry for _, entry in ordered(brief)]
    for section in brief.sections:
        caution = " (any may be a dissent)" * (section.title == SEPARATE.title)
        yield section.title + caution, [cited(line, brief) for line in section.sentences]
    if brief.authorities:
        yield "Authorities", [authority(case, brief) for case in brief.authorities]
