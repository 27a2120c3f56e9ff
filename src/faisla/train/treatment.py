"""Fit the weights by which `briefing.treatment` infers a treatment that no plain words state.

python -m faisla.train.treatment courts/train.jsonl.xz > weights.json
"""

import json
import lzma
import random
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from faisla.briefing.treatment.decide import GUESSED
from faisla.briefing.treatment.features import features
from faisla.briefing.treatment.passages import read_passages
from faisla.citing.authorities import recounted
from faisla.citing.names import is_office, parties, same_case, same_party
from faisla.corpus.alignment import counterparts
from faisla.corpus.courts import read_courts
from faisla.judgment import Authority, Judgment, Treatment

_WORD_SCALE = 0.3
"""Facts with a colon are about words. They are many and mostly noise, so they count for less."""
_FEWEST_JUDGMENTS = {_WORD_SCALE: 12, 1.0: 3}
_SMALLEST_WEIGHT = 10  # In thousandths.
_BLURRINGS = 3
_RUN, _WRONG_RUNS, _REACH = 4, 0.3, 40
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


def examples(judgment: Judgment, labels: list[Label]) -> Iterator[Example]:
    passages = read_passages(judgment)
    for label, at in zip(labels, matches(labels, judgment.authorities), strict=True):
        if at is not None:
            treatment = "distinguished" if label.treatment == "overruled" else label.treatment
            yield Example(judgment.name, features(judgment, passages[at]), treatment)


def fit(labelled: list[Example]) -> dict[str, list[int]]:
    seen = Counter(fact for _, fact in {(e.judgment, fact) for e in labelled for fact in e.facts})
    scales = {fact: _WORD_SCALE if ":" in fact else 1.0 for fact in seen}
    scales = {f: scale for f, scale in scales.items() if seen[f] >= _FEWEST_JUDGMENTS[scale]}
    columns = DictVectorizer()
    matrix = columns.fit_transform({f: scales[f] for f in e.facts if f in scales} for e in labelled)
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")
    cases = Counter(example.judgment for example in labelled)
    says = [min(1, _FULL_SAY * (1 + _BLURRINGS) / cases[e.judgment]) ** 0.5 for e in labelled]
    model = LogisticRegression(C=0.04, fit_intercept=False, max_iter=500)
    model.fit(matrix, [example.treatment for example in labelled], says)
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


def blurred(judgment: Judgment, chance: random.Random) -> Judgment:
    """With errors like a model's: some runs of sentences take the role of one nearby.

    The bundled model cannot supply them, since it has learnt these judgments almost by heart.
    """
    old, new = judgment.sentences, []
    for at in range(0, len(old), _RUN):
        run, other = old[at : at + _RUN], chance.choice(old[max(at - _REACH, 0) : at + _REACH])
        new += [s.with_role(other.role) for s in run] if chance.random() < _WRONG_RUNS else run
    return replace(judgment, sentences=new)


def train(path: Path) -> dict[str, list[int]]:
    """Each case is seen with the corpus's roles, and again with errors in them."""
    chance = random.Random(0)
    return fit([
        example
        for judgment, labels in read_labelled(path)
        for seen in (judgment, *(blurred(judgment, chance) for _ in range(_BLURRINGS)))
        for example in examples(seen, labels)
    ])  # fmt: skip


if __name__ == "__main__":
    sys.stdout.write(to_json(train(Path(sys.argv[1]))))
