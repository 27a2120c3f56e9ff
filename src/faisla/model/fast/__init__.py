"""The `fast` model: one small network reads a judgment's words and its record, in order."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np

from faisla.judgment import Judgment
from faisla.model.base import Floats, Model, ModelSpec, Prediction
from faisla.model.fast.inputs import Wording, in_order
from faisla.model.fast.lexicon import Lexicon
from faisla.model.fast.runtime import open_network
from faisla.model.fast.structure import OPENS_BLOCK, Parties, structure_of
from faisla.model.fast.table import Table
from faisla.model.fast.tokens import tokenize

PHRASES, WORDS, NETWORK = "phrases.npz", "words.npy", "network.onnx"

_WINDOW, _MARGIN = 500, 30
"""A long opinion is read so many sentences at a time, with so many more on each side."""
_QUOTED = 0.3
"""The chance above which a sentence is `quoted`. To miss a quotation does the greater harm."""


class FastModel(Model):
    reads_the_record = True

    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        self._phrases = Table.load(spec.folder / PHRASES)
        self._words = Lexicon(np.load(spec.folder / WORDS))
        self._network = open_network(spec.folder / NETWORK)
        self._outputs = [self.scheme, *spec.record["marks"]]
        self._bare_aside = spec.record["aside_for_bare_sentences"].get(self.scheme, 0)

    def predict(self, judgment: Judgment) -> Prediction:
        structure, parties = structure_of(judgment), Parties.of(judgment)
        parts = [
            part
            for opinion in opinions_of(judgment)
            for part in self._read(judgment, opinion, structure, parties)
        ]
        chances, *others = map(np.concatenate, zip(*parts, strict=True))
        marks = {name: mark[:, 0] for name, mark in zip(self._outputs[1:], others, strict=True)}
        quoted = marks["quoted"] > _QUOTED if "quoted" in marks else None
        return Prediction(chances.argmax(1), chances.max(1), quoted, marks.get("holding"))

    def _read(
        self, judgment: Judgment, opinion: range, structure: Floats, parties: Parties
    ) -> Iterator[list[Floats]]:
        for kept in range(opinion.start, opinion.stop, _WINDOW):
            seen = slice(
                max(kept - _MARGIN, opinion.start), min(kept + _WINDOW + _MARGIN, opinion.stop)
            )
            tokens = tokenize([sentence.text for sentence in judgment.sentences[seen]])
            wording = Wording.of(tokens, self._words, parties)
            scores = self._phrases.scores(tokens.phrases, tokens.starts)
            features, leads = in_order(
                structure[seen],
                wording.described,
                scores,
                aside=self._bare_aside * structure[seen, OPENS_BLOCK].min(),
                before=seen.start - opinion.start,
                after=opinion.stop - seen.stop,
            )
            inputs = {"sentences": features, "leads": leads, "words": wording.words}
            inputs |= {"kinds": wording.kinds, "owners": wording.owners[:, None]}
            outputs = self._network.run(self._outputs, inputs)
            yield [output[kept - seen.start :][:_WINDOW] for output in outputs]


def opinions_of(judgment: Judgment) -> Iterator[range]:
    """A separate opinion runs from its own facts to its own order, as a judgment does."""
    start = 0
    for _, run in groupby([sentence.opinion for sentence in judgment.sentences]):
        yield range(start, start := start + len(list(run)))
