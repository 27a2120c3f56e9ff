"""Fits the weights of the signs of a quotation, and prints them beside those that are shipped.

The model is a linear-chain conditional random field with two states: own words and quoted.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
from scipy import optimize, sparse

from benchmarks.harness import Figure
from faisla.corpus.courts import read_courts
from faisla.judgment import Judgment, Sentence
from faisla.reading.outline.quotations import mark_quotations
from faisla.reading.outline.quotations.signs import Signs, find_signs, number_signs
from faisla.reading.outline.quotations.weights import WEIGHTS

Example = list[tuple[Signs, bool]]

_PENALTY = 2.0  # On the squares of the weights.


def run(data: Path) -> Iterator[Figure]:
    judgments = read_courts(data / "courts" / "train.jsonl.xz")
    examples = [example for n, j in enumerate(judgments) for example in _examples(n, j)]
    for sign, weights in zip(WEIGHTS, _fit(examples), strict=True):
        yield Figure(sign, str(tuple(weights.round(1).tolist())), str(WEIGHTS[sign]))


def _examples(n: int, judgment: Judgment) -> Iterator[Example]:
    """Each opinion as read. Some come again with less to go by, so that no sign stands alone."""
    for opinion in range(1, len(judgment.opinions) + 1):
        body = [
            s for s in judgment.sentences if s.opinion == opinion and not (s.caption or s.headnote)
        ]
        quoted = [sentence.quoted for sentence in body]
        versions = [body]
        if n % 3 == 0:
            versions.append([Sentence(s.text, 0, 0, block=at) for at, s in enumerate(body)])
        elif n % 6 == 1:
            versions.append([Sentence(s.text, 0, 0, block=s.block) for s in body])
        elif n % 3 == 2 and any(s.size for s in body):
            versions.append([replace(s, text=re.sub('["“”―‖]', "", s.text)) for s in body])
        for sentences in filter(None, versions):
            numbers, own = mark_quotations(sentences)
            more = number_signs(
                numbers, own if n % 4 else []
            )  # The first pass knows no own numbers.
            signs = [(*found, more.get(at, "")) for at, found in enumerate(find_signs(sentences))]
            yield list(zip(signs, quoted, strict=True))


def _fit(examples: list[Example]) -> np.ndarray:
    # All first sentences, then all second ones, and so on: each step is one slice of the rows.
    examples.sort(key=len, reverse=True)
    steps = [[e for e in examples if at < len(e)] for at in range(len(examples[0]))]
    rows = [(*e[at], at > 0 and e[at - 1][1]) for at, step in enumerate(steps) for e in step]
    bounds = list(pairwise(np.cumsum([0, *map(len, steps)])))
    signs = sparse.csr_matrix([[sign in row[0] for sign in WEIGHTS] for row in rows], dtype=float)
    truth = np.array([(now > was, now and was, was > now) for _, now, was in rows], dtype=float)
    scale = 1 / np.sqrt(np.asarray(signs.sum(axis=0)).T / 50 + 4)  # Rare signs take longer steps.

    def loss(scaled: np.ndarray) -> tuple[float, np.ndarray]:
        weights = scaled.reshape(-1, 3) * scale
        scores = signs @ weights
        totals, expected = _forward_backward(np.exp(scores), bounds)
        value = np.log(totals).sum() - (scores * truth).sum() + _PENALTY * (weights**2).sum()
        return value, ((signs.T @ (expected - truth) + 2 * _PENALTY * weights) * scale).ravel()

    start = np.zeros(3 * len(WEIGHTS))
    best = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 200})
    return best.x.reshape(-1, 3) * scale


def _forward_backward(factors: np.ndarray, bounds: list) -> tuple[np.ndarray, np.ndarray]:
    """Each step's normaliser, and the chances that a quotation begins, goes on and ends there."""
    begins, goes_on, ends = factors.T
    before, totals, quoted = np.zeros(len(begins)), np.zeros(len(begins)), np.zeros(bounds[0][1])
    for a, b in bounds:
        before[a:b] = was = quoted[: b - a]
        quoted = (1 - was) * begins[a:b] + was * goes_on[a:b]
        totals[a:b] = quoted + 1 - was + was * ends[a:b]
        quoted /= totals[a:b]
    if_own, if_quoted = np.ones(len(begins)), np.ones(len(begins))
    for (last, _), (a, b) in reversed(list(pairwise(bounds))):
        own, other = if_own[a:b] / totals[a:b], if_quoted[a:b] / totals[a:b]
        if_own[last : last + b - a] = own + begins[a:b] * other
        if_quoted[last : last + b - a] = ends[a:b] * own + goes_on[a:b] * other
    ways = [(1 - before) * if_quoted, before * if_quoted, before * if_own]
    return totals, np.stack(ways, axis=1) * factors / totals[:, None]
