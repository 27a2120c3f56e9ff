"""Where a text cites provisions, in whichever of the usual ways it spells them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from faisla.citing.provisions.acts import Act, act_after
from faisla.numerals import from_roman, to_roman
from faisla.patterns import regex

# The word that opens a reference. A hyphen rules out "sub-section 2"; a stop or a stroke,
# "U.S. 483" and "M/s. 3M"; an apostrophe, "the 1990's 5".
_KINDS = r"""(?i:(?P<Section>u\ ?/[ .]?s(?:s|ecs?|ections?)?|u\.s(?=\.?\ ?\d)(?-i:(?<=u\.s))
      | sections?(?:\(s\))?|sec(?:s|tn)?|ss|s(?=\.|\ ?\d{3})|§§?)
    | (?P<Article>articles?|arts?)
    | (?P<Rule>rules?|rr?(?=\.))
    | (?P<Order>orders?|or?(?=\.))
    | (?P<Regulation>regulations?|regn?s?(?=\.))
    | (?P<Clause>clauses?|cls?(?=\.))
    | (?P<Entry>entry|entries)|(?P<Chapter>chapters?)|(?P<Part>parts?)|(?P<Schedule>schedule))
    (?:\.?\ ?[-–:]?\ ?|\ Nos?\.\ ?)"""
_OPENING = regex(
    rf"(?<![\w.'’/-])(?<![A-Z]\.\ )(?<![Ss]ub\ )(?<![Ss]ub-\ ){_KINDS}(?=[\dIVXLivxl])",
    re.VERBOSE,
)
# Trying that at every letter is slow, so the search is for numbers, and a glance at what stands
# before one spares most of them the pattern.
_NUMBER_AHEAD = regex(
    r"""[0-9IVXL](?<!\d.)(?<!\d[.,/-].)            # a number's first figure; not in a date
    (?:(?<=\d)(?!\d{3})|(?<!\w.)(?=[IVXL]*+A?\b))  # not a year, or a word's capital
    """,
    re.VERBOSE,
)
_TYPED_ORDER = regex(r"rder (?=[ivxl]+\b)")  # "order xxi", in a query
_ENDINGS = ("tion", "s", "sec", "icle", "art", "ule", "der", "use", "cl", "reg", "try", "ter")
_REACH = len("section(s) No. ")

_NO_SUFFIX = "IPC|CPC|RPC|BNS|BSA|IBC|HMA|NSA|OF|OR|TO|IN|IS|AND|THE|FOR|ST|ND|RD|TH"
_AFTER_SUFFIX = "of|and|or|read|r/w|is|was|has|to|in|which|as|would"
_SUFFIX = rf"""
    (?: (?:\ ?[-‐‑–]\ ?)?(?!(?i:{_NO_SUFFIX})\b)
        (?:[A-Z]{{1,4}}|[a-z]{{1,3}})                     # 304B, 304-B, 80HHC; not 302IPC
      | \ (?!(?:{_NO_SUFFIX}|I|V)\b)
        (?!A\ (?!(?:{_AFTER_SUFFIX})\b)[a-z])[A-Z]{{1,3}} # 498 A; not "Art. 300 A suit lies"
        (?!\ (?:Act|ACT|Code|Rules)|\ [A-Z][ .])          # nor "138 NI Act"
      | \ [a-e](?=$|\ (?:of|ipc)\b)                       # 498 a, as typed in a query
    )\b(?![./][A-Za-z]\b|\.\ ?[A-Z]\.|\.\ ?PC)            # not the start of "N.I. Act"
"""
# (1), (1-A), (a), (viii), (ia); not (2005) or (IPC)
_PART = r"\ ?\(\ ?(?:\d\d?-?[A-Za-z]{0,3}|[a-z]{1,2}|[ivx]{1,5}-?[a-z]?|[A-Z]|[IVX]{2,4})\ ?\)"
_HALF = r"(?:,?\ ?[-(]?\ ?(?i:part)[\ -]{0,3}|-(?=I))(?P<half>II?|[12])\b(?:\))?"  # 304 Part II
# A longer number is a year, and one that runs on after a stop or a comma is a date or a sum.
_NUMBER = r"(?P<number>[1-9]\d{0,2})(?!\d|[./-]\d\d?[./-](?:19|20)\d\d|,\d{2,3},?000)"
_ITEM = regex(
    rf"{_NUMBER}(?P<point>(?:\.\d{{1,2}}\b){{1,2}})?"
    rf"(?:(?!-II?\b)(?P<suffix>{_SUFFIX}))?(?P<parts>(?:{_PART}){{0,6}})(?:{_HALF})?",
    re.VERBOSE,
)
_PARTS = regex(rf"(?:{_PART}){{1,6}}", re.VERBOSE)
_ROMAN = regex(r"(?ai)((?:xl|l?x{0,3})(?:i[xv]|v?i{0,3}))(-?A)?\b")  # XXXII-A
# What joins a list: "147, 149 and 302 read with 34", "302/34", "3 to 5"
_AND = regex(r"(?i) ?(?:,? ?(?:(?P<to>to)|and/or|and|or|&|read with|r/w\.?|r\.w\.?)|[,/]) ?")
# "Section 302 and 3 others", "Section 307 to 5 years", "Section 5 of 2030" (a case's number)
_COUNTED = regex(
    r"(?i) ?(?:%|(?:st|nd|rd|th|years?|months?|weeks?|days?|others?|ors|more|persons?|accused"
    r"|witnesses|lakhs?|crores?|per ?cent|SCC|SCR|ITR|[ap]\.m)\b|of (?:19|20)\d\d\b(?! Act))"
)
_RULE_OF_ORDER = regex(r"(?i)[ ,-]{0,3}(?:rules?|rr?)\b[. -]{0,3}|,? ?r(?=\d)")  # O. 7, r. 11
_ORDER_OF_RULE = regex(r"(?i),? of (?:order|o\.)[ -]{0,3}")  # Rule 11 of Order VII
_LIST_OF_ENTRY = regex(r"(?:,| of| in| to)? (?:the )?List[ -]{1,3}(I{1,3})\b")  # of List II
_DIVISION = regex(r"([IVXL]{1,7}|\d\d?(?![\d.]))(?:-?([A-H]))?\b(?! propert)")  # XX-C
# "clause (b) of sub-section (2) of" before "Section 43"
_WITHIN = regex(
    rf"(?i:(?:sub[ -]{{0,3}})?(?:section|clause|rule|article|regulation|cl\.|s\.|sec\.))"
    rf"(?P<parts>(?:{_PART}){{1,3}})\ (?:of|to)\ $",
    re.VERBOSE,
)
# "302/34 IPC": no word says "section", but these codes have nothing else.
_BARE = regex(
    r"\d{2,3}(?:-?[A-Za-z])?(?:/\d{2,3}(?:-?[A-Za-z])?){0,20} (?:of (?:the )?)?"
    r"(?i:I\.?P\.?C|Cr\.? ?P\.?C|BNSS?|N\.?I\.? Act)\b"
)
_LONGEST_RANGE = 12


class Reference(NamedTuple):
    """One provision. The first of a list spans the word "Sections" too, the others their number."""

    start: int
    end: int
    kind: str
    """Section, Article, Rule, Order, Regulation, Clause, Entry, Chapter, Part or Schedule."""
    number: str
    """"304B". An Order's is in arabic figures too."""
    parts: str = ""
    """"(1)(a)", or " Part II"."""
    order: str | None = None
    """The number of the Order that a rule belongs to."""
    act: Act | None = None
    """What the words straight after it name."""

    @property
    def provision(self) -> str:
        """Its one spelling: "Section 304B", "Article 19(1)(a)", "Order XXI Rule 97"."""
        if self.kind == "Order":
            return f"Order {_in_roman(self.number)}"
        order = f"Order {_in_roman(self.order)} " if self.order else ""
        return f"{order}{self.kind} {self.number}{self.parts}"


def provisions_in(text: str) -> list[Reference]:
    """Each provision that a sentence or a query cites, in order."""
    return [reference for references in lists_in(text) for reference in references]


def lists_in(text: str) -> Iterator[list[Reference]]:
    """The same, with those of one list together: "Sections 147, 149 and 302"."""
    done = 0
    numbers = [number.start() for number in _NUMBER_AHEAD.finditer(text)]
    for at in sorted(numbers + [word.end() for word in _TYPED_ORDER.finditer(text)]):
        if at < done:
            continue
        opening = _opening(text, at)
        if opening:
            references = _read(text, opening)
        elif _BARE.match(text, at):
            references = _with_act(text, _list(text, at, at, "Section"))
        else:
            continue
        if references:
            yield references
            done = max(reference.end for reference in references)


def _opening(text: str, number: int) -> re.Match[str] | None:
    """The word for a kind of provision that leads straight to the number."""
    before = text[max(number - _REACH, 0) : number]
    word = before.lower().rstrip(" .:-–").removesuffix(" no")
    if word[-2:-1].isalpha() and word[-1].isalpha() and not word.endswith(_ENDINGS):
        return None
    for opening in _OPENING.finditer(text, number - len(before), number + 8):
        if opening.end() == number:
            return opening
    return None


def _read(text: str, opening: re.Match[str]) -> list[Reference]:
    kind, (start, at) = str(opening.lastgroup), opening.span()
    if kind == "Order":
        return _order(text, opening)
    if kind in ("Chapter", "Part", "Schedule") or (kind == "Article" and text[at].isalpha()):
        return _division(text, opening)
    references = _list(text, start, at, kind, is_plural="s" in opening[kind][-2:].lower())
    if not references:
        return []
    if kind == "Rule" and (of_order := _ORDER_OF_RULE.match(text, references[-1].end)):  # noqa: SIM102
        if order := _order_number(text, of_order.end()):
            references = [reference._replace(order=order[0]) for reference in references]
            references[-1] = references[-1]._replace(end=order[1])
    if kind == "Entry" and (of_list := _LIST_OF_ENTRY.match(text, references[-1].end)):
        return [r._replace(parts=f"{r.parts} of List {of_list[1]}") for r in references]
    references[0] = _narrowed(text, references[0])
    references = _with_act(text, references)
    # A contract has clauses too, and "R. 2" is more often the second respondent.
    needs_act = kind in ("Clause", "Entry") or opening[kind] == "R"
    return [] if needs_act and not (_has_act(references) or references[-1].order) else references


def _list(text: str, start: int, at: int, kind: str, is_plural: bool = False) -> list[Reference]:
    references: list[Reference] = []
    link = None
    while True:
        if (item := _ITEM.match(text, at)) and not _COUNTED.match(text, item.end()):
            reference = _reference(item, start, kind)
        elif references and (parts := _PARTS.match(text, at)):
            if not (sibling := _sibling(references[-1], parts)):
                break
            reference = sibling
        else:
            break
        if link and link["to"] and is_plural:
            references += _between(references[-1], reference)
        references.append(reference)
        if not (link := _AND.match(text, reference.end)):
            break
        start = at = link.end()
    return references


def _reference(item: re.Match[str], start: int, kind: str) -> Reference:
    if item["point"] and kind in ("Section", "Article"):  # A footnote's marker after a full stop.
        return Reference(start, item.end("number"), kind, item["number"])
    suffix = "".join(filter(str.isalpha, item["suffix"] or "")).upper()
    parts = _closed_up(item["parts"])
    if item["half"]:
        parts += " Part II" if item["half"] in ("II", "2") else " Part I"
    return Reference(
        start, item.end(), kind, item["number"] + (item["point"] or "") + suffix, parts
    )


def _closed_up(parts: str) -> str:
    return parts.replace(" ", "").replace("-", "")


def _sibling(last: Reference, parts: re.Match[str]) -> Reference | None:
    """The "(g)" of "Article 19(1)(a) and (g)" replaces the last part of its own sort."""
    new = _closed_up(parts[0])
    old = [f"({part}" for part in last.parts.split("(")[1:]]
    alike = [at for at, part in enumerate(old) if _sort(part) == _sort(new)]
    if not alike:
        return None
    return Reference(*parts.span(), last.kind, last.number, "".join(old[: alike[-1]]) + new)


def _sort(part: str) -> str:
    return "figure" if part[1].isdigit() else "roman" if part[1] in "ivx" else "letter"


def _between(first: Reference, last: Reference) -> list[Reference]:
    """What "Sections 3 to 6" leaves unsaid."""
    if not (first.number.isdigit() and last.number.isdigit()):
        return []
    numbers = range(int(first.number) + 1, int(last.number))
    if len(numbers) > _LONGEST_RANGE:
        return []
    return [Reference(first.end, last.start, first.kind, str(number)) for number in numbers]


def _narrowed(text: str, reference: Reference) -> Reference:
    """ "Clause (b) of sub-section (2) of Section 43" is Section 43(2)(b)."""
    while text.endswith((") of ", ") to "), 0, reference.start) and (
        within := _WITHIN.search(text, max(reference.start - 40, 0), reference.start)
    ):
        parts = reference.parts + _closed_up(within["parts"])
        reference = reference._replace(start=within.start(), parts=parts)
    return reference


def _division(text: str, opening: re.Match[str]) -> list[Reference]:
    """Chapter XX-C, Schedule VI. Pleadings have parts too, so "Part III" needs its Act."""
    kind, numeral = str(opening.lastgroup), _DIVISION.match(text, opening.end())
    if not numeral:
        return []
    number = "-".join(filter(None, numeral.groups()))
    references = _with_act(text, [Reference(opening.start(), numeral.end(), kind, number)])
    is_clear = kind != "Part" and opening[kind].istitle() and numeral[1].isalpha()
    return references if is_clear or _has_act(references) else []


def _order(text: str, opening: re.Match[str]) -> list[Reference]:
    """ "Order XXI Rules 97 and 99", or an Order alone where it cannot be the court's own."""
    if not (found := _order_number(text, opening.end())):
        return []
    (number, end), start = found, opening.start()
    if (rule := _RULE_OF_ORDER.match(text, end)) and (
        rules := _list(text, start, rule.end(), "Rule", is_plural="s" in rule[0])
    ):
        return _with_act(text, [reference._replace(order=number) for reference in rules])
    references = _with_act(text, [Reference(start, end, "Order", number)])
    numeral = text[opening.end() : end]
    is_clear = opening["Order"] == "Order" and not _COUNTED.match(text, end)
    is_clear &= numeral != "I" and not (numeral.isdigit() and text.startswith(".", end))
    is_query = end - start == len(text) or (numeral.isalpha() and len(numeral) > 1)
    return references if _has_act(references) or is_clear or is_query else []


def _order_number(text: str, at: int) -> tuple[str, int] | None:
    if (roman := _ROMAN.match(text, at)) and roman[1]:
        number = str(from_roman(roman[1]))
        return number + "A" * bool(roman[2]), roman.end()
    item = _ITEM.match(text, at)
    if not item or item["point"] or int(item["number"]) > 60:
        return None
    if (item["suffix"] or "").strip(" -").upper() == "A":
        return item["number"] + "A", item.end("suffix")
    return item["number"], item.end("number")


def _with_act(text: str, references: list[Reference]) -> list[Reference]:
    act = act_after(text, references[-1].end) if references else None
    return [Reference(*reference[:-1], act) for reference in references] if act else references


def _has_act(references: list[Reference]) -> bool:
    return bool(references[-1].act and references[-1].act.is_law)


def _in_roman(number: str) -> str:
    return to_roman(int(number.removesuffix("A"))) + "-A" * number.endswith("A")
