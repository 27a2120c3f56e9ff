"""Each phrase's weight for each role, from linear SVMs that see one sentence at a time."""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.svm import LinearSVC

from faisla.evaluate.folds import fingerprint
from faisla.judgment import Judgment
from faisla.model.base import Ints
from faisla.model.fast.lexicon import Lexicon
from faisla.model.fast.table import Table, known_rows
from faisla.model.fast.tokens import Tokens, tokenize
from faisla.train.fast.schemes import Scheme

MOST_PHRASES = 200_000


class PhraseLearner:
    """Fits a table of phrases, as often as there are folds to leave out."""

    def __init__(self, schemes: Sequence[Scheme], seed: int) -> None:
        self._schemes, self._seed = schemes, seed
        tokens = {id(j): _tokens(j) for scheme in schemes for j in scheme.judgments}
        distinct = {fingerprint(j): tokens[id(j)] for scheme in schemes for j in scheme.judgments}
        keys, counts = np.unique(
            np.concatenate(
                [np.setdiff1d(each.phrases, np.uint64(0)) for each in distinct.values()]
            ),
            return_counts=True,
        )
        # A phrase of one judgment alone is mostly a name, unless there are very few judgments.
        usual = min(np.count_nonzero(counts >= (2 if len(distinct) > 10 else 1)), MOST_PHRASES)
        self._lexicon = Lexicon(keys[np.argsort(-counts, kind="stable")[:usual]])
        self._counts = {key: self._count(each) for key, each in tokens.items()}

    def fit(self, without: Collection[int] = ()) -> Table:
        """`without` holds the `id` of each judgment to leave out."""
        columns = []
        for scheme in self._schemes:
            judgments = [j for j in scheme.judgments if id(j) not in without] or scheme.judgments
            counts = sparse.vstack([self._counts[id(j)] for j in judgments], "csr")
            roles, size = [scheme.numbers(j) for j in judgments], len(scheme.roles)
            columns.append(self._weights(counts, np.concatenate(roles), size))
            if scheme is self._schemes[0]:
                # The words that open a passage ("Per contra") are not those that carry it on.
                openings = [np.where(np.diff(each, prepend=-1), each, size) for each in roles]
                columns.append(2 * self._weights(counts, np.concatenate(openings), size + 1))
        return Table.of(self._lexicon, np.hstack(columns))

    def _count(self, tokens: Tokens) -> sparse.csr_matrix:
        """(sentence, phrase), scaled as `Table.pool` scales."""
        rows, edges = known_rows(self._lexicon.rows(tokens.phrases), tokens.starts)
        sizes = np.diff(edges)
        shares = np.repeat(sizes**-0.5, sizes) * (rows > 0)
        counts = sparse.csr_matrix((shares, rows, edges), (len(sizes), len(self._lexicon)))
        counts.sum_duplicates()
        return counts

    def _weights(self, counts: sparse.csr_matrix, labels: Ints, size: int) -> NDArray[np.float64]:
        weights = np.zeros((size, len(self._lexicon)))
        if len(set(labels)) > 1:
            svm = LinearSVC(C=0.3, tol=0.1, dual=True, random_state=self._seed).fit(counts, labels)
            # For two classes, scikit-learn gives the second one's weights alone.
            weights[svm.classes_[-len(svm.coef_) :]] = svm.coef_
        return weights.T


def _tokens(judgment: Judgment) -> Tokens:
    return tokenize([sentence.text for sentence in judgment.sentences])
