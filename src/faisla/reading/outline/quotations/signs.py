"""The signs that a sentence is, or is not, another text's words. `weights` gives their worth."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_low

from faisla.judgment import Sentence
from faisla.patterns import regex
from faisla.reading.outline.paragraphs.numbers import Number
from faisla.reading.outline.quotations.marks import Marks, enclosures, find_marks
from faisla.reading.outline.stops import LEAD_IN

Signs = tuple[str, ...]

# "It reads as under." and "It was held that," introduce without a colon.
_SOFT_LEAD_IN = (
    *(word + mark for word in ("under", "follows", "thus", "below") for mark in (*".;,", "")),
    *("that", "that,", "-", "–", "—"),
)
_STOPPED_LEAD_IN = tuple(ending for ending in _SOFT_LEAD_IN if ending.endswith("."))
# "We pass the following order:", "The appeal is disposed of with these directions:"
_ORDERS = regex(
    r"\b(?:we|i)\b(?! \w* ?(?:quot|extract|reproduc|refer|set out|note))|\b(?:is|are|hereby) "
    r"(?:ordered|directed|disposed|allowed|issued|passed|answered|summari[sz]ed)|\bour\b"
)
# "The Tribunal held as under:", "Section 9 reads:", "The relevant part is extracted below:"
_REPORTS = regex(
    r"\b(?:held|observ|opined|reads?\b|reproduc|extract|quot|stated|said|noted|provides|runs\b"
    r"|operative|paras?\b|paragraph|passage|words\b|laid down|pray|ordered|directed|concluded)"
)
# "The facts are as follows:", "Counsel made these submissions:"
_LISTS = regex(r"\b(?:facts|submi|conten[dt]|argu|grounds|reasons|points|emerge|tab[lu])")

_OPENING = regex(
    r"""(?P<emphasis>\W{0,2}(?i:emphasis|underlin))   # (emphasis supplied)
      | (?P<dots>[.…*]{2}|…|[xX]\ ?[xX])              # What a quotation leaves out.
      | (?P<statute>Provided\ (?:that|further|also)|Explanation|Illustration|\(\d+-?[A-Z]?\))
      | (?P<item>\(?(?:[a-zA-Z]|[ivxIVX]{2,5})[.)]\ ) # (a)  iv.
      | (?P<apostrophe>[‘'„`])                        # A single mark, whose end cannot be told.
    """,
    re.VERBOSE,
)
# How the court takes up its own thread: "The aforesaid passage shows", "In Alpha v. Beta".
_RESUMES = regex(
    r" (?:afore|above|perusal|reading of|(?:present|instant) case|[Ll]earned|[Ll]d\.|[Vv]s?\. "
    r"|[Ss]imilar|Thus\b|Again\b|\(supra|said (?:judg|decision|order|provision))"
)
_CLOSED = regex(r"[\"”‖][.,]?(?: ?[(\[][^()]{3,60}[)\]]\.?)?$")  # .” (emphasis supplied)

_AMONG = "among another's paragraphs"
_SET_IN = 14  # Points.
_LAST = 6  # So many sentences at the end are most often the order and the signatures.
# By indent, then by type size or line spacing, then by italics.
_LOOKS = (
    (("flush", "italic"), ("small", "italic and small")),
    (("indented", "indented and italic"), ("indented and small", "indented and italic")),
)


def find_signs(sentences: Sequence[Sentence]) -> list[Signs]:
    """Each sentence's signs, but for that of its number. "" stands for none."""
    texts = [sentence.text for sentence in sentences]
    marks = find_marks(texts)
    # How a sentence ends is a sign for the next one.
    above = [""] + [
        "" if text[-1:] == "." and not text.endswith(_STOPPED_LEAD_IN) else _ending(text)
        for text in texts
    ]
    lead_ins = [at for at, sign in enumerate(above[1:]) if sign.startswith("after a lead-in")]
    within = [""] * len(texts)
    for at, found in marks.items():
        within[at] = _marked(texts[at], found)
        if found.opens:
            above[at + 1] = above[at + 1] or "after an opening mark"
        elif _CLOSED.search(texts[at][-70:]):
            above[at + 1] = "after a closing mark"
    enclosed = enclosures(marks, lead_ins, len(texts))
    places = _places(sentences, [at + 1 for at in lead_ins if at + 1 not in marks])
    closing = min(_LAST, len(texts) // 10)
    last = [""] * (len(texts) - closing) + ["near the end"] * closing
    words, looks = map(_wording, texts, places, strict=True), _looks(sentences)
    columns = places, above, within, enclosed, words, looks, _changes(looks), last
    return list(zip(*columns, strict=False))


def number_signs(numbers: list[Number], own: list[Number]) -> dict[int, str]:
    """The signs that numbers give sentences, before or after the court's own are known."""
    signs, last, courts = {}, 0, {number.sentence for number in own}
    stray = None  # The latest of a run such as 22, 23. The court's own lists begin at 1.
    for at, major, minor, _, _ in numbers:
        is_next = major == last + 1 or (major == last and minor)
        sign = "next number" if is_next else "first number" if major == 1 else "stray number"
        signs[at] = "the court's number" if at in courts else f"another's {sign}" if own else sign
        if stray is not None and signs[at] == "another's next number":
            signs |= dict.fromkeys(range(stray + 1, at + 1), _AMONG)
        last, stray = major, at if signs[at] in (_AMONG, "another's stray number") else None
    return signs


def _places(sentences: Sequence[Sentence], extracts: list[int]) -> list[str]:
    """`extracts` are where a passage without marks is introduced. Many fill just one block."""
    blocks = [sentence.block for sentence in sentences]
    if len(set(blocks)) in (1, len(blocks)):  # As in text that came split into sentences.
        return ["new block" if s.text[:1].isdigit() else "no blocks" for s in sentences]
    places = ["same block" if a == b else "new block" for a, b in pairwise([-1, *blocks])]
    starts = [at for at, place in enumerate(places) if place == "new block"]
    for following in {bisect_right(starts, at) for at in extracts} - {len(starts)}:
        if sentences[starts[following]].text[:2].isalpha():
            places[starts[following]] = "new block after an extract"
    return places


def _ending(text: str) -> str:
    if not text.endswith(LEAD_IN):
        return "after a lead-in with no colon" if text.endswith(_SOFT_LEAD_IN) else "after no stop"
    words = text[-120:].lower()
    if _ORDERS.search(words):
        return "after a lead-in to an order"
    if _REPORTS.search(words):
        return "after a lead-in that reports"
    if _LISTS.search(words):
        return "after a lead-in to a list"
    return "after a lead-in" if words.count(" ") > 2 else "after a heading"


def _marked(text: str, marks: Marks) -> str:
    is_mostly = 4 * len(marks.outside) < len(text)
    if text[0] in '"“―' and (marks.opens or is_mostly):
        return "opens with a mark" if marks.opens else "all in marks"
    if is_mostly:
        return "ends with a mark" if marks.closes else "mostly in marks"
    return "leaves a mark open" if marks.opens else "some words in marks"


def _wording(text: str, place: str) -> str:
    if opening := _OPENING.match(text):
        return f"opens with {opening.lastgroup}"
    return "resumes" if place.startswith("new block") and _RESUMES.search(f" {text[:70]}") else ""


def _looks(sentences: Sequence[Sentence]) -> list[str]:
    """How each sentence is set beside the lead-ins, since quotations may fill most of the pages."""
    if all(s.indent is None for s in sentences):
        return ["blockquote" if s.blockquote else "italic" if s.italic else "" for s in sentences]
    own = [s for s in sentences if s.spacing and len(s.text) > 100 and s.text.endswith(LEAD_IN)]
    margin = min(median_low([s.indent or 0 for s in own] or [0]), 40) + _SET_IN
    size = max(median_low([s.size or 1 for s in own] or [1]), 1) * 0.96
    spacing = max(median_low([s.spacing or 1 for s in own] or [1]), 1) * 0.85
    return [
        _LOOKS[(s.indent or 0) > margin][(s.size or 9) < size or (s.spacing or 9) < spacing][
            s.italic
        ]
        for s in sentences
    ]


def _changes(looks: list[str]) -> list[str]:
    if not any(looks):
        return looks
    plain = [look in ("", "flush") for look in looks]
    return [
        "" if was == now else "set as usual again" if now else "set apart"
        for was, now in pairwise([True, *plain])
    ]
