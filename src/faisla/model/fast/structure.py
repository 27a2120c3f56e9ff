"""What the record says of each sentence, apart from its words: layout, outline and citations."""

from dataclasses import dataclass
from operator import attrgetter

import numpy as np

from faisla.judgment import Judgment
from faisla.model.base import Floats
from faisla.model.fast.cues import Cues
from faisla.model.fast.tokens import Hashes, tokenize

SET_OFF, OPENS_BLOCK = 0, 1
"""Two columns of `structure_of`."""

_numbers = attrgetter(
    "set_off", "block", "opinion", "caption", "headnote", "blockquote", "italic",
    "indent", "size", "spacing",
)  # fmt: skip


def structure_of(judgment: Judgment) -> Floats:
    """(sentence, feature). A measure that the format does not show counts as the usual one."""
    sentences = judgment.sentences
    set_off, block, opinion, *flags, indent, size, spacing = np.array(
        list(map(_numbers, sentences)), np.float32
    ).T
    opens_block = np.diff(block, prepend=-1) != 0
    paragraphs = [sentence.paragraph for sentence in sentences]
    numbered = np.array([paragraph is not None for paragraph in paragraphs])
    opens_paragraph = np.array(
        list(map(str.__ne__, map(str, paragraphs), map(str, [None, *paragraphs])))
    )
    measures = [
        np.nan_to_num(values).clip(-2, 3)
        for values in (indent / 36, 8 * (size - 1), 3 * (spacing - 1))
    ]
    cites, provides = np.zeros((2, len(sentences)))
    for column, cited in (cites, judgment.authorities), (provides, judgment.provisions):
        column[[m.sentence for each in cited for m in each.mentions if m.sentence is not None]] = 1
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
    ]
    # What one sentence lacks means more where others have it.
    whole = [numbered.any(), opens_block.all(), *(flag.any() for flag in (*flags, cites))]
    return np.hstack(
        [np.stack(columns, 1), np.broadcast_to(whole, (len(sentences), len(whole)))],
        dtype=np.float32,
    )


@dataclass(frozen=True)
class Parties:
    """The words in each side's names, and on which side the State is."""

    petitioners: Hashes
    respondents: Hashes
    state: float
    """+1 where it is the petitioner, -1 where the respondent, else 0."""

    @classmethod
    def of(cls, judgment: Judgment) -> "Parties":
        case = judgment.case
        if not (case.petitioners and case.respondents):
            return cls(np.zeros(0, np.uint64), np.zeros(0, np.uint64), 0)
        tokens = tokenize([case.petitioners[0], case.respondents[0]])
        one, other = np.split(tokens.words, tokens.starts[1:])
        is_state = np.isin([0, 1], tokens.sentence[Cues(tokens).at("state")])
        return cls(np.setdiff1d(one, other), np.setdiff1d(other, one), float(is_state @ [1, -1]))
