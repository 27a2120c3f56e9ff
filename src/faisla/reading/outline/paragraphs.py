"""The court's own paragraph numbers, told from those of the lists and passages that it quotes.

Each number at the start of a sentence is weighed by the signs that it is somebody else's. The
court's numbers are the rising sequence with the greatest weight.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from faisla.judgment import Sentence
from faisla.reading.layout import is_set_in
from faisla.reading.outline.caption import CONTENTS_ENTRY
from faisla.reading.outline.signature import SIGNING_LINE, find_closing

_NUMBER = re.compile(
    r"""(?P<quote>[\"'“‘„][.…\ ]{0,6})?(?:
        (?:\d{1,3}\ (?=\d{1,3}\.\ ?[A-Z]))?  # A page number that was run into the text.
        (?P<major>\d{1,4})(?P<minor>(?:\.\d{1,2}){1,3}(?=[.)]?\ ?[^\d%/.,\ a-z-])|-?[A-Z](?=\.))?
        (?:(?P<mark>\ ?[.)\]](?!\d))|(?=\ [\"“(]?[A-Z]))
      | [\[(](?P<bracketed>\d{1,3})[\])](?=\.?\ ?[A-Z])
    )""",
    re.VERBOSE,
)
_FIGURES = re.compile(r"\d+")
_QUOTE_CLOSED = re.compile(r"[\"”‟’'][.,]?(?: ?[(\[][^()]{3,60}[)\]]\.?)?$")

# What a number weighs.
_PLAIN, _UNUSUAL, _DOUBTFUL, _LISTED, _QUOTED = 1.0, 0.7, 0.5, 0.3, -0.2
# What it costs to skip numbers, and to begin after 2, as an excerpt or a later opinion does.
_SKIP, _LATE_START = 0.6, 1.1
_LONGEST_SKIP = 12


class _Candidate(NamedTuple):
    sentence: int
    major: int
    minor: str
    style: str
    weight: float


def number_paragraphs(sentences: Sequence[Sentence]) -> None:
    """Give one opinion's sentences their paragraph numbers."""
    sentences = sentences[: find_closing([sentence.text for sentence in sentences])]
    candidates = list(_candidates(sentences))
    chain = _best_chain([c for c in candidates if c.minor in ("", ".0", ".1")], len(sentences))
    chosen = {candidate.sentence for candidate in chain}
    numbers, current = {}, None
    for candidate in candidates:
        is_part = candidate.minor and candidate.major == current and candidate.weight > 0
        if candidate.sentence in chosen or is_part:
            numbers[candidate.sentence] = f"{candidate.major}{candidate.minor}"
            current = candidate.major
    number = None
    for index, sentence in enumerate(sentences):
        number = None if SIGNING_LINE.match(sentence.text) else numbers.get(index, number)
        heads_the_next = (
            index + 1 in numbers and index not in numbers and _is_heading(sentence.text)
        )
        sentence.paragraph = None if heads_the_next else number


def _is_heading(text: str) -> bool:
    if len(text) >= 130 or len(_FIGURES.findall(text)) > 3:  # Many figures make a table's row.
        return False
    return text[-1].isalnum() or (text[-1] in ":-" and len(text) < 40)


def _is_contents(text: str) -> bool:
    return text[-1].isdigit() and len(CONTENTS_ENTRY.findall(text)) > 2


def _candidates(sentences: Sequence[Sentence]) -> list[_Candidate]:
    found: list[_Candidate] = []
    in_quotation, run_weight, last = False, _PLAIN, ""
    for index, sentence in enumerate(sentences):
        text = sentence.text
        introduced = last.endswith((":", ":-", ": -", ":–", ":—", ":--"))
        # "Brief facts:" over the first paragraph is a heading, and introduces no list.
        introduced = introduced and (bool(found) or (last.count(" ") > 1 and not last.isupper()))
        in_quotation = in_quotation or (text[0] in '"“„' and (introduced or text[1:2].isdigit()))
        if not text[0].isalpha() and (match := _NUMBER.match(text)) and not _is_contents(text):
            major, minor = int(match["major"] or match["bracketed"]), match["minor"] or ""
            style = "(" if match["bracketed"] else "." if minor else (match["mark"] or "").strip()
            follows = bool(found) and 0 <= major - found[-1].major <= (3 if in_quotation else 1)
            if match["quote"]:
                run_weight = _QUOTED
            elif in_quotation and follows:
                # Where the court's own count goes on, the typist has not closed the quotation.
                goes_on = run_weight in (_PLAIN, _DOUBTFUL) and major == found[-1].major + 1
                run_weight = _DOUBTFUL if goes_on else _QUOTED
            elif introduced and not (follows and major > 1 and run_weight == _PLAIN):
                run_weight = _LISTED
            elif not follows:
                run_weight, in_quotation = _PLAIN, False
            weight = min(run_weight, _PLAIN if style in (".", ")", "]") else _UNUSUAL)
            if is_set_in(sentence):
                weight -= 0.4
            found.append(_Candidate(index, major, minor, style, weight))
        if in_quotation and _QUOTE_CLOSED.search(text[-70:]):
            in_quotation, run_weight = False, _PLAIN
        last = text
    return found


def _best_chain(candidates: list[_Candidate], sentences: int) -> list[_Candidate]:
    scores: list[float] = []
    links: list[int | None] = []
    best_with: dict[int, dict[str, int]] = {}  # The best chain that ends in each number and style.
    for index, candidate in enumerate(candidates):
        # A court that numbers its paragraphs does so from the start.
        score = -(_LATE_START if candidate.major > 2 else 0) - 3 * candidate.sentence / max(
            sentences, 40
        )
        link = None
        for step in range(1, _LONGEST_SKIP):
            for style, earlier in best_with.get(candidate.major - step, {}).items():
                cost = (step > 1) * (_SKIP + step / 20) + (style != candidate.style) * _SKIP
                if scores[earlier] - cost > score:
                    score, link = scores[earlier] - cost, earlier
        scores.append(score + candidate.weight)
        links.append(link)
        rivals = best_with.setdefault(candidate.major, {})
        if scores[index] > scores[rivals.setdefault(candidate.style, index)]:
            rivals[candidate.style] = index
    chain = []
    last = max(range(len(scores)), key=scores.__getitem__, default=None)
    total = 0 if last is None else scores[last]
    while last is not None:
        chain.append(candidates[last])
        last = links[last]
    return chain if total > min(_LISTED * len(chain), 3) else []
