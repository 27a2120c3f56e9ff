"""What the record says of each sentence, apart from its words: layout, outline and citations."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter, ne

import numpy as np

from faisla.judgment import Judgment, Sentence
from faisla.model.base import Floats
from faisla.model.fast.cues import Cues
from faisla.model.fast.tokens import Hashes, tokenize
from faisla.patterns import regex

_COLUMNS = (
    "set off", "opens a block", "ends a block", "caption", "headnote", "blockquote", "italic",
    "numbered", "opens a paragraph", "later opinion", "has type", "indent", "size", "spacing",
    "indent changes", "size changes", "spacing changes", "cites a case", "cites a provision",
    "under a stray number", "that number",
)  # fmt: skip
SET_OFF, OPENS_BLOCK = _COLUMNS.index("set off"), _COLUMNS.index("opens a block")
_ANYWHERE = [
    _COLUMNS.index(name)
    for name in ("numbered", "caption", "headnote", "blockquote", "italic", "cites a case")
]
_NUMBER = regex(r"[\"“]?([0-9]{1,3})\.\s")  # "22. The rule is"

_numbers = attrgetter(
    "set_off", "block", "opinion", "caption", "headnote", "blockquote", "italic",
    "indent", "size", "spacing",
)  # fmt: skip


def structure_of(judgment: Judgment) -> Floats:
    """(sentence, `_COLUMNS`). A measure that the format does not show counts as the usual one."""
    sentences = judgment.sentences
    set_off, block, opinion, *flags, indent, size, spacing = np.array(
        list(map(_numbers, sentences)), np.float32
    ).T
    opens_block = np.diff(block, prepend=-1) != 0
    paragraphs = [sentence.paragraph for sentence in sentences]
    numbered = np.array([paragraph is not None for paragraph in paragraphs])
    opens_paragraph = np.array(list(map(ne, paragraphs, [None, *paragraphs], strict=False)))
    measures = [
        np.nan_to_num(values).clip(-2, 3)
        for values in (indent / 36, 8 * (size - 1), 3 * (spacing - 1))
    ]
    cites, provides = np.zeros((2, len(sentences)))
    for column, cited in (cites, judgment.authorities), (provides, judgment.provisions):
        column[[m.sentence for each in cited for m in each.mentions if m.sentence is not None]] = 1
    strays = np.fromiter(_strays(sentences), int)
    columns = [
        set_off,
        opens_block,
        np.roll(opens_block, -1),
        *flags,
        numbered,
        opens_paragraph & numbered,
        opinion > 1,
        ~np.isnan(size),
        *measures,
        *(np.diff(values, prepend=values[0]).clip(-1, 1) for values in measures),
        cites,
        provides,
        strays > 0,
        np.log1p(strays) / 2,
    ]
    return np.stack(columns, 1, dtype=np.float32)


def _strays(sentences: list[Sentence]) -> Iterator[int]:
    """The last number since the court's own, or 0. A quoted paragraph runs on under its number."""
    own, stray = None, 0
    for sentence in sentences:
        if sentence.paragraph not in (own, None):
            own, stray = sentence.paragraph, 0
        elif own and (number := _NUMBER.match(sentence.text)):
            stray = int(number[1])
        yield stray


@dataclass(frozen=True)
class Parties:
    """The words in each side's names, and on which side the State is."""

    petitioners: Hashes
    respondents: Hashes
    state: float
    """+1 where it is the petitioner, -1 where the respondent, else 0."""

    @classmethod
    def of(cls, judgment: Judgment) -> Parties:
        case = judgment.case
        if not (case.petitioners and case.respondents):
            return cls(np.zeros(0, np.uint64), np.zeros(0, np.uint64), 0)
        tokens = tokenize([case.petitioners[0], case.respondents[0]])
        one, other = np.split(tokens.words, tokens.starts[1:])
        is_state = np.bincount(tokens.sentence[Cues(tokens).at("state")], minlength=2) > 0
        return cls(_only(one, other), _only(other, one), float(is_state @ [1, -1]))


def _only(words: Hashes, others: Hashes) -> Hashes:
    # `np.setdiff1d` would import numpy.ma, which takes longer than a short order's labelling.
    return np.array(sorted(set(words.tolist()) - set(others.tolist())), np.uint64)


def overall(structure: Floats) -> Floats:
    """The same row for each sentence. What one of them lacks means more where others have it."""
    present = structure[:, _ANYWHERE].max(0)
    row = np.insert(present, 1, structure[:, OPENS_BLOCK].min())
    return np.broadcast_to(row, (len(structure), len(row)))
