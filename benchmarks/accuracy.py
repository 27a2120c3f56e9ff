"""The bundled model on BUILD dev, as split by its makers and by us, and on the AILA 2020 test."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import faisla
from benchmarks.harness import Figure
from faisla.corpus import read_corpus
from faisla.corpus.alignment import carry_roles, without_line_breaks
from faisla.evaluate.report import score
from faisla.judgment import Judgment


def from_raw_text(model: faisla.Model, gold: Judgment, text: str) -> Judgment:
    """A gold sentence that our reader removes as page furniture counts as NONE."""
    carried = carry_roles(model.label(Judgment.from_text(text)), gold)
    return replace(carried, sentences=[s.with_role(s.role or "NONE") for s in carried.sentences])


def run(data: Path) -> Iterator[Figure]:
    model, dev = faisla.load(), read_corpus(data / "build" / "dev.json")
    split = score(dev, [model.label(judgment.unlabelled()) for judgment in dev])
    for average, best, target in [
        ("micro", 82.5, 80.8),
        ("weighted", 81.9, 82),
        ("macro", 62.1, 66),
    ]:
        low, high = split["intervals"][f"{average}_f1"]
        yield Figure(
            f"BUILD dev, {average} F1",
            f"{100 * split[f'{average}_f1']:.1f} ({100 * low:.1f}–{100 * high:.1f})",
            f"{best}, the best published",
            target=f"≥ {target}",
        )
    for how, change, loss in [("raw text", str, 1), ("one line", without_line_breaks, 2)]:
        raw = score(dev, [from_raw_text(model, j, change(j.text)) for j in dev])
        yield Figure(
            f"BUILD dev from {how}, micro / weighted F1",
            *(f"{100 * s['micro_f1']:.1f} / {100 * s['weighted_f1']:.1f}" for s in (raw, split)),
            target=f"within {loss}",
        )
    model, test = faisla.load(scheme="aila"), read_corpus(data / "aila" / "test")
    strict = score(test, [model.label(j.unlabelled()) for j in test])["aila"]["strict"]
    yield Figure(
        "AILA 2020 test, strict macro-F by judgment",
        "{:.3f} ({:.3f}–{:.3f})".format(strict["f1"], *strict["interval"]),
        "0.468, the track's best",
        target="≥ 0.54",
    )
