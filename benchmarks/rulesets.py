"""Which of TüReuth's two rule sets is the better, by cross-validation on BUILD train.

TF-IDF stands in for the encoder, which would take hours a fold.
"""

from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier

from benchmarks.harness import Figure
from faisla.corpus import read_corpus
from faisla.evaluate.folds import assign_folds
from faisla.evaluate.metrics import resample
from faisla.model.tuereuth import units_of
from faisla.roles import BUILD_ROLES
from faisla.structure.parts import PARTS, role_indices
from faisla.structure.rules import read_rules
from faisla.train.structure import fit_structure

ROLES = list(BUILD_ROLES)
FOLDS = 5


def stand_in(training, held_out):
    """The structure fitted to some judgments, and a cheap classifier's scores for others."""
    gold = role_indices(training, ROLES)
    words = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True)
    features = words.fit_transform(s.text for j in training for s in j.sentences)
    classifier = OneVsRestClassifier(LogisticRegression(C=10, solver="liblinear", dual=True))
    classifier.set_params(estimator__random_state=0).fit(features, np.concatenate(gold))
    texts = ([s.text for s in judgment.sentences] for judgment in held_out)
    scores = [np.log(classifier.predict_proba(words.transform(each))) for each in texts]
    return fit_structure(gold, len(ROLES), seed=1), scores


def run(data: Path):
    judgments = read_corpus(data / "build" / "train.json")
    folds = assign_folds(judgments, FOLDS)
    settings = {
        "No rules": (read_rules("none", ROLES), PARTS),
        "The paper's rules": (read_rules("paper", ROLES), PARTS),
        "The authors' rules": (read_rules("authors", ROLES), PARTS),
        "The classifier alone": (read_rules("none", ROLES), ["LM"]),
    }
    right, sizes = {name: [] for name in settings}, []
    for fold in range(FOLDS):
        training = [j for j, own in zip(judgments, folds, strict=True) if own != fold]
        held_out = [j for j, own in zip(judgments, folds, strict=True) if own == fold]
        structure, scores = stand_in(training, held_out)
        for judgment, gold, classifier in zip(
            held_out, role_indices(held_out, ROLES), scores, strict=True
        ):
            units = units_of(judgment)
            sizes.append(len(units))
            for name, (rules, parts) in settings.items():
                path = structure.best_path(classifier, rules.breaks(units), 100, parts)
                right[name].append((path == gold).sum())
    for name, counts in right.items():
        gains = resample(np.subtract(counts, right["No rules"])) / resample(np.array(sizes))
        low, high = np.percentile(100 * gains, [2.5, 97.5])
        yield Figure(
            f"{name}: micro-F1",
            f"{100 * sum(counts) / sum(sizes):.2f}",
            f"{100 * sum(right['No rules']) / sum(sizes):.2f} with no rules",
            f"{low:+.2f} to {high:+.2f} (95%)",
        )
