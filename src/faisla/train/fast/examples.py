"""Training examples, varied as real inputs vary: in format, in length and in their parts."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from faisla.judgment import Judgment
from faisla.model.base import Floats, Ints
from faisla.model.fast import opinions_of
from faisla.model.fast.inputs import FIRST_TOKENS, KINDS, LAST_TOKENS, Wording, in_order
from faisla.model.fast.lexicon import Lexicon
from faisla.model.fast.structure import Parties, structure_of
from faisla.model.fast.tokens import Hashes, tokenize
from faisla.reading import read_sentences
from faisla.reading.outline.quotations import mark_quotations

_LONGEST, _SHORT_ORDERS = 400, 3
_FORMS = (0.65, 0.2, 0.15)
"""How often a judgment is seen as it was read, as plain text, and as bare sentences."""


@dataclass
class Example:
    """One opinion. Each array has a row a sentence."""

    structures: list[Floats]
    """In each of the `_FORMS`."""
    described: list[Floats]
    """With the parties' names known, and without. So are `tokens`."""
    tokens: list[NDArray[np.int32]]
    """Word and kind as one number, and -1 after a sentence's end."""
    wanted: Floats
    own: int
    is_aside: bool
    phrases: Hashes
    starts: Ints
    scores: Floats
    """The phrases' scores, from a table that has not seen this judgment."""

    def __len__(self) -> int:
        return len(self.wanted)


Variation = tuple[Example, int, Ints]
"""An example, the form that it takes, and the sentences that are kept."""


def examples_of(
    judgment: Judgment, wanted: Floats, words: Lexicon, own: int = 0, is_aside: bool = False
) -> Iterator[Example]:
    texts = [sentence.text for sentence in judgment.sentences]
    bare = read_sentences(texts)
    structures = [structure_of(form) for form in (judgment, _as_plain_text(judgment), bare)]
    for opinion in opinions_of(judgment):
        rows = slice(opinion.start, opinion.stop)
        tokens = tokenize(texts[rows])
        named, unnamed = (Wording.of(tokens, words, Parties.of(form)) for form in (judgment, bare))
        yield Example(
            [structure[rows] for structure in structures],
            [named.described, unnamed.described],
            [_padded(named), _padded(unnamed)],
            wanted[rows],
            own,
            is_aside,
            tokens.phrases,
            tokens.starts,
            scores=np.zeros((len(opinion), 0), np.float32),
        )


def _as_plain_text(judgment: Judgment) -> Judgment:
    sentences = [sentence.unlabelled() for sentence in judgment.sentences]
    for sentence in sentences:
        sentence.indent = sentence.size = sentence.spacing = None
        sentence.italic = sentence.blockquote = False
    mark_quotations(sentences)
    return replace(judgment, sentences=sentences)


def _padded(wording: Wording) -> NDArray[np.int32]:
    sizes = np.bincount(wording.owners)
    padded = np.full((len(sizes), FIRST_TOKENS + LAST_TOKENS), -1, np.int32)
    padded[np.arange(padded.shape[1]) < sizes[:, None]] = wording.words * KINDS + wording.kinds
    return padded


def whole(example: Example) -> Variation:
    return example, 0, np.arange(len(example))


def variations(example: Example, random: np.random.Generator) -> Iterator[Variation]:
    """What one epoch sees of an opinion."""
    form = int(np.searchsorted(np.cumsum(_FORMS[:-1]), random.random()))
    everything, roles = np.arange(len(example)), example.wanted.argmax(1)
    # The first passage is the preamble.
    preamble, body = np.split(everything, [np.argmax(roles != roles[0])])
    kept = body if random.random() < 0.1 else everything
    cut = int(random.integers(len(kept) // 3 + 1)) if random.random() < 0.25 else 0
    cut = max(cut, len(kept) - _LONGEST)
    start = random.integers(len(kept) - cut + 1)
    yield example, form, np.delete(kept, np.s_[start : start + cut])

    size = int(2 ** random.uniform(0, 5))
    if random.random() < 0.3:
        # An excerpt.
        start = random.integers(len(example))
        yield example, int(random.integers(len(_FORMS))), everything[start : start + size]
    # Short orders: perhaps a caption, a few sentences that open a passage, and the end.
    openings = body[np.diff(roles[body], prepend=-1) != 0]
    # The last passage is mostly the signature, and the order comes before it.
    ending = body if len(openings) < 2 else np.arange(*openings[-2:])
    for _ in range(_SHORT_ORDERS):
        caption = preamble[: 12 * random.integers(2)]
        some = random.permutation(openings)[: int(2 ** random.uniform(0, 3.5)) - 1]
        end = np.append(random.choice(ending, random.integers(1, 4)), body[-1])
        yield example, int(random.integers(len(_FORMS))), np.append(caption, np.union1d(some, end))


def inputs_of(variation: Variation) -> tuple[Floats, Ints, NDArray[np.int32]]:
    """Its features, its leads and its tokens."""
    example, form, kept = variation
    # Bare sentences name no parties, and neither does a text without its opening.
    wording = -1 if form == len(_FORMS) - 1 or kept[0] else 0
    features, leads = in_order(
        example.structures[form][kept],
        example.described[wording][kept],
        example.scores[kept],
        example.is_aside,
    )
    return features, leads, example.tokens[wording][kept]
