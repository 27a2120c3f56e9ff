"""Fit the weights by which `briefing.treatment` infers a treatment that no plain words state."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from faisla.briefing.treatment.decide import GUESSED
from faisla.briefing.treatment.features import features
from faisla.briefing.treatment.passages import read_passages
from faisla.judgment import Judgment, Treatment

_WORD_SCALE = 0.3
"""Single words are many and mostly noise, so their weights are held down harder."""
_FEWEST_JUDGMENTS = 12
_SMALLEST_WEIGHT = 10  # In thousandths.


class Example(NamedTuple):
    judgment: str
    facts: set[str]
    treatment: Treatment


def examples(judgment: Judgment, treatments: dict[int, Treatment]) -> list[Example]:
    """`treatments` has the label of each authority that has one, by its index."""
    passages = read_passages(judgment)
    return [
        Example(judgment.name, features(judgment, passages[at]), label)
        for at, treatment in treatments.items()
        for label in ["distinguished" if treatment == "overruled" else treatment]
    ]


def fit(labelled: Iterable[Example]) -> dict[str, list[int]]:
    labelled = list(labelled)
    seen = Counter(fact for _, fact in {(e.judgment, fact) for e in labelled for fact in e.facts})
    scales = {
        fact: _WORD_SCALE if ":" in fact else 1.0
        for fact, count in seen.items()
        if count >= (_FEWEST_JUDGMENTS if ":" in fact else 3)
    }
    columns = DictVectorizer()
    matrix = columns.fit_transform({f: scales[f] for f in e.facts if f in scales} for e in labelled)
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    model = LogisticRegression(C=0.1, fit_intercept=False, max_iter=500)
    model.fit(matrix, [example.treatment for example in labelled])
    assert tuple(model.classes_) == GUESSED
    weights = {
        fact: [round(1000 * weight * scales[fact]) for weight in column]
        for fact, column in zip(columns.feature_names_, model.coef_.T, strict=True)
    }
    return {fact: row for fact, row in weights.items() if max(map(abs, row)) >= _SMALLEST_WEIGHT}


def to_json(weights: dict[str, list[int]]) -> str:
    """One fact a line, so that two fittings can be compared."""
    lines = (f"{json.dumps(fact)}: {row}" for fact, row in weights.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"
