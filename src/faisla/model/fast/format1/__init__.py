"""`fast` models in folders of format 1, which saw words alone and must keep their roles."""

from itertools import groupby

import numpy as np

from faisla.judgment import Judgment
from faisla.model.base import Floats, Model, ModelSpec, Prediction
from faisla.model.fast.format1.context import describe, in_context
from faisla.model.fast.runtime import open_network
from faisla.model.fast.table import Table
from faisla.model.fast.tokens import tokenize


class WordsOnlyModel(Model):
    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        self._phrases = Table.load(spec.folder / "phrases.npz")
        self._vectors = Table.load(spec.folder / "vectors.npz")
        self._network = open_network(spec.folder / "network.onnx")

    def predict(self, judgment: Judgment) -> Prediction:
        # A separate opinion runs from its own facts to its own order, as a judgment does.
        opinions = groupby(judgment.sentences, lambda sentence: sentence.opinion)
        chances = np.vstack([self._chances([s.text for s in run]) for _, run in opinions])
        if "PREAMBLE" in self.roles:
            self._doubt_preamble(chances, judgment)
        if "RPC" in self.roles and len(chances) > 1:
            self._find_lone_ruling(chances)
        return Prediction(chances.argmax(axis=1), chances.max(axis=1))

    def _doubt_preamble(self, chances: Floats, judgment: Judgment) -> None:
        """BUILD's preambles hold headnotes, so the court's own prose is often taken for one."""
        preamble = self.roles.index("PREAMBLE")
        # Not ruled out, since the reader may take a numbered list of parties for paragraphs.
        chances[[s.paragraph is not None for s in judgment.sentences], preamble] *= 0.05
        chances /= chances.sum(axis=1, keepdims=True)

    def _find_lone_ruling(self, chances: Floats) -> None:
        """An order that says one thing under its caption rules it. The confidence stays low."""
        says_nothing = np.isin(self.roles, ("PREAMBLE", "NONE"))
        best, substance = chances.argmax(axis=1), chances[1:, ~says_nothing].sum(axis=1)
        if self.roles[best[0]] == "PREAMBLE" and says_nothing[best].all() and substance.max() > 0.1:
            chances[1 + substance.argmax()] *= np.equal(self.roles, "RPC")

    def _chances(self, sentences: list[str]) -> Floats:
        tokens = tokenize(sentences)
        words = self._vectors.lexicon.rows(tokens.words)
        described = [
            describe(tokens, words),
            self._phrases.scores(tokens.phrases, tokens.starts),
            self._vectors.pool(words[:, None], tokens.starts),
        ]
        features = in_context(np.hstack(described))
        return np.asarray(self._network.run([self.scheme], {"sentences": features})[0])
