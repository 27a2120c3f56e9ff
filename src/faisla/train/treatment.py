"""Fit the weights by which `briefing.treatment` infers a treatment that no plain words state.

python -m faisla.train.treatment courts/train.jsonl.xz > weights.json
"""

import json
import lzma
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from faisla.briefing.treatment.decide import GUESSED
from faisla.briefing.treatment.features import features
from faisla.briefing.treatment.passages import read_passages
from faisla.citing import cite
from faisla.citing.authorities import recounted
from faisla.citing.names import is_office, parties, same_case, same_party
from faisla.corpus.alignment import counterparts
from faisla.corpus.courts import read_courts
from faisla.judgment import Authority, Judgment, Treatment
from faisla.train.validation import cross_validate

_WORD_SCALE = 0.45
"""Facts with a colon are about words. They are many and mostly noise, so they count for less."""
_FEWEST_JUDGMENTS = {_WORD_SCALE: 12, 1.0: 3}
_SMALLEST_WEIGHT = 10  # In thousandths.
_FOLDS, _GUESSED_SHARE = 4, 0.75
_FULL_SAY = 8
"""The cases of a judgment that cites more count for less, since they share one judge's habits."""


class Label(NamedTuple):
    """A cited case, as the corpus labels it."""

    name: str
    """Its first party."""
    sentence: int
    """Its first mention."""
    treatment: Treatment


class Example(NamedTuple):
    judgment: str
    facts: set[str]
    treatment: Treatment
    weight: float


def read_labelled(path: Path) -> Iterator[tuple[Judgment, list[Label]]]:
    """The judgments of a corpus in the courts format, with its roles, and the cases it lists."""
    with lzma.open(path) as lines:
        for judgment, record in zip(read_courts(path), map(json.loads, lines), strict=True):
            labelled = [sentence["text"] for sentence in record["sentences"]]
            places = counterparts([sentence.text for sentence in judgment.sentences], labelled)
            labels = [
                Label(case["name"] or "", places[case["sentence"]] or 0, case["treatment"])
                for case in record["cases"]
            ]
            yield recounted(judgment), labels


def matches(labels: list[Label], authorities: list[Authority]) -> list[int | None]:
    """The authority that each label means, if it was found. None serves two labels."""
    found: list[int | None] = []
    for label in labels:
        party, fitting = parties(label.name)[0], []
        for at, authority in enumerate(authorities):
            if at in found or not (
                same_case(label.name, authority.name or "") or label.name in authority.citations
            ):
                continue
            sentences = [m.sentence for m in authority.mentions if m.sentence is not None]
            distance = min(
                (abs(other - label.sentence) for other in sentences), default=sys.maxsize
            )
            if distance <= 1 or not is_office(party):  # Many cases are the State's.
                is_first = same_party(party, parties(authority.name or "")[0])
                fitting.append((distance, not is_first, at))
        found.append(min(fitting)[-1] if fitting else None)
    return found


def examples(judgment: Judgment, labels: list[Label], share: float) -> Iterator[Example]:
    passages = read_passages(judgment)
    for label, at in zip(labels, matches(labels, judgment.authorities), strict=True):
        if at is not None:
            treatment = "distinguished" if label.treatment == "overruled" else label.treatment
            weight = share * min(1, _FULL_SAY / len(labels)) ** 0.5
            yield Example(judgment.name, features(judgment, passages[at]), treatment, weight)


def fit(labelled: list[Example]) -> dict[str, list[int]]:
    seen = Counter(fact for _, fact in {(e.judgment, fact) for e in labelled for fact in e.facts})
    scales = {fact: _WORD_SCALE if ":" in fact else 1.0 for fact in seen}
    scales = {f: scale for f, scale in scales.items() if seen[f] >= _FEWEST_JUDGMENTS[scale]}
    columns = DictVectorizer()
    matrix = columns.fit_transform({f: scales[f] for f in e.facts if f in scales} for e in labelled)
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    model = LogisticRegression(alpha=15, fit_intercept=False, max_iter=500)
    model.fit(matrix, [e.treatment for e in labelled], [e.weight for e in labelled])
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


def weights_from(
    corpus: Sequence[Judgment], guessed: Sequence[Judgment], labels: Sequence[list[Label]]
) -> dict[str, list[int]]:
    """Each case is seen with a model's roles, as in use, and with the corpus's, as if corrected."""
    return fit([
        example
        for judgments, share in ((guessed, _GUESSED_SHARE), (corpus, 1 - _GUESSED_SHARE))
        for judgment, cases in zip(judgments, labels, strict=True)
        for example in examples(judgment, cases, share)
    ])  # fmt: skip


def train(path: Path) -> dict[str, list[int]]:
    """The bundled model knows these judgments almost by heart, so others give them their roles."""
    corpus, labels = zip(*read_labelled(path), strict=True)
    # Cited afresh, since the corpus's quotations have sifted its authorities.
    guessed = [cite(judgment) for judgment in cross_validate(corpus, _FOLDS)]
    return weights_from(corpus, guessed, labels)


if __name__ == "__main__":
    sys.stdout.write(to_json(train(Path(sys.argv[1]))))
