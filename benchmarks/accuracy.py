"""The model on real judgments from their files, on BUILD dev and on the AILA 2020 test."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import faisla
from benchmarks.harness import Figure, released_source
from faisla.corpus import read_corpus
from faisla.corpus.alignment import carry_roles, without_line_breaks
from faisla.evaluate.report import score
from faisla.judgment import Judgment

_EXCERPT = 12  # Sentences.


def run(data: Path) -> Iterator[Figure]:
    with released_source() as source:
        released = faisla.load(source / "faisla/model/bundled/fast")
    yield from _courts(read_corpus(data / "courts" / "validation.jsonl.xz"), released)
    yield from _build(read_corpus(data / "build" / "dev.json"))
    model, test = faisla.load(scheme="aila"), read_corpus(data / "aila" / "test")
    strict = _scored(test, model)["aila"]["strict"]
    yield Figure(
        "AILA 2020 test, strict macro-F by judgment",
        "{:.3f} ({:.3f}–{:.3f})".format(strict["f1"], *strict["interval"]),
        "0.468, the track's best",
        target="≥ 0.58",
    )


def _courts(gold: list[Judgment], released: faisla.Model) -> Iterator[Figure]:
    model = faisla.load()
    ours, old = _scored(gold, model), _scored(gold, released)
    for average, target in ("weighted", 85), ("macro", 80):
        measure = f"Courts validation, {average} F1"
        yield Figure(measure, _f1(ours, average), _f1(old, average), target=f"≥ {target}")
    shares: list[tuple[str, Callable[[dict[str, Any]], float], str]] = [
        ("Shown as this court's, but another's", lambda s: s["mistaken_for_the_court"], "≤ 0.07"),
        ("F1 of `quoted`", lambda s: s["marks"]["quoted_f1"], "≥ 0.95"),
        ("Best holding among the top five", lambda s: s["marks"]["holding_in_top_five"], ""),
        ("Calibration error", lambda s: s["calibration"]["error"], "≤ 0.03"),
        *((f"F1 of {r}", lambda s, r=r: s["roles"][r]["f1"], "") for r in ours["roles"]),
    ]
    for measure, share, target in shares:
        yield Figure(measure, f"{share(ours):.3f}", f"{share(old):.3f}", target=target)
    excerpts = [
        replace(j, sentences=j.sentences[start : start + _EXCERPT])
        for j in gold
        for start in range(0, len(j.sentences), _EXCERPT)
    ]
    for form, judgments, read in [
        ("as plain text", gold, lambda j: Judgment.from_text(_paragraphs(j))),
        ("as bare sentences", gold, _bare),
        (f"in excerpts of {_EXCERPT} bare sentences", excerpts, _bare),
        ("of under 30 sentences", [j for j in gold if len(j.sentences) < 30], Judgment.unlabelled),
    ]:
        both = (_averages(_scored(judgments, each, read)) for each in (model, released))
        yield Figure(f"Courts validation {form}, weighted / macro F1", *both)


def _build(dev: list[Judgment]) -> Iterator[Figure]:
    model = faisla.load()
    split = _scored(dev, model)
    for average, best, target in ("micro", 82.5, ""), ("weighted", 81.9, 84), ("macro", 62.1, 71):
        measure, baseline = f"BUILD dev, {average} F1", f"{best}, the best published"
        yield Figure(measure, _f1(split, average), baseline, target=target and f"≥ {target}")
    for form, change in ("raw text", str), ("one line", without_line_breaks):
        raw = _scored(dev, model, lambda j, change=change: Judgment.from_text(change(j.text)))
        yield Figure(f"BUILD dev from {form}, weighted / macro F1", _averages(raw))


def _scored(
    gold: list[Judgment],
    model: faisla.Model,
    read: Callable[[Judgment], Judgment] = Judgment.unlabelled,
) -> dict[str, Any]:
    """A gold sentence that the reader removes as page furniture counts as NONE."""

    def predicted(judgment: Judgment) -> Judgment:
        labelled = model.label(read(judgment))
        if [s.text for s in labelled.sentences] == [s.text for s in judgment.sentences]:
            return labelled
        carried = carry_roles(labelled, judgment).sentences
        return replace(judgment, sentences=[s.with_role(s.role or "NONE") for s in carried])

    return score(gold, list(map(predicted, gold)))


def _bare(judgment: Judgment) -> Judgment:
    return Judgment.from_sentences(sentence.text for sentence in judgment.sentences)


def _paragraphs(judgment: Judgment) -> str:
    sentences = judgment.sentences
    pairs = zip([sentences[0], *sentences], sentences, strict=False)
    return "".join((" " if s.block == last.block else "\n\n") + s.text for last, s in pairs)


def _f1(report: dict[str, Any], average: str) -> str:
    low, high = report["intervals"][f"{average}_f1"]
    return f"{100 * report[f'{average}_f1']:.1f} ({100 * low:.1f}–{100 * high:.1f})"


def _averages(report: dict[str, Any]) -> str:
    return f"{100 * report['weighted_f1']:.1f} / {100 * report['macro_f1']:.1f}"
