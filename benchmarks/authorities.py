"""How many cited cases are found, how often their treatment is right, and what both cost.

FAISLA_MODEL may name a model folder to use in place of the bundled one.
"""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import pypdfium2
from sklearn.metrics import f1_score

import faisla
from benchmarks.case import overlapping, tagged
from benchmarks.harness import Figure, cpu_seconds
from faisla import Judgment
from faisla.briefing.treatment import with_treatment
from faisla.briefing.treatment.voice import NOT_RELIED
from faisla.citing import cite
from faisla.citing.authorities import cited_cases, with_authorities
from faisla.citing.authorities.find import find_references
from faisla.citing.prose import Prose
from faisla.model import Model, open_model
from faisla.pipeline import BUNDLED
from faisla.train.treatment import Label, matches, read_labelled

AGAINST = ("distinguished", "overruled")


def run(data: Path) -> Iterator[Figure]:
    corpus, labels = zip(*read_labelled(data / "courts" / "validation.jsonl.xz"), strict=True)
    folder = Path(os.environ.get("FAISLA_MODEL", BUNDLED / "fast"))
    model = open_model(folder, folder.name, None, threads=1)  # It adds no treatment of itself.
    # Cited afresh, since the corpus's quotations have sifted its authorities.
    untreated = [model.label(cite(judgment.unlabelled())) for judgment in corpus]
    treated = [with_treatment(judgment) for judgment in untreated]
    yield from _treatment("the model's roles", treated, labels)
    yield from _roles(corpus, untreated, treated)
    yield from _treatment("the corpus's roles", [with_treatment(j) for j in corpus], labels)
    yield _precedents(data)
    yield from _cost(data, model)


def _share(count: int, total: int) -> str:
    return f"{count / max(total, 1):.1%} ({count} of {total})"


def _treatment(
    roles: str, judgments: list[Judgment], labels: list[list[Label]]
) -> Iterator[Figure]:
    """Against the model-labelled validation set. A case that is not found has no treatment."""
    pairs = Counter(
        (label.treatment, None if at is None else judgment.authorities[at].treatment)
        for judgment, cases in zip(judgments, labels, strict=True)
        for label, at in zip(cases, matches(cases, judgment.authorities), strict=True)
    )
    found = [(label, said) for label, said in pairs.elements() if said]
    listed = sum(len(judgment.authorities) for judgment in judgments)
    yield Figure(f"With {roles}: cases found", _share(len(found), pairs.total()), target="≥ 92%")
    yield Figure("Authorities listed that are among the labels", _share(len(found), listed))
    right, followed = (
        sum(label == (always or said) for label, said in found) for always in ("", "followed")
    )
    measure = 'Their treatment right (baseline: always "followed")'
    yield Figure(measure, _share(right, len(found)), _share(followed, len(found)), target="≥ 82%")
    both = sum(label in AGAINST and said in AGAINST for label, said in found)
    said_so = sum(said in AGAINST for _, said in found)
    labelled_so = sum(label in AGAINST for label, _ in pairs.elements())
    f1 = 2 * both / (said_so + labelled_so)
    value = f"{f1:.2f} ({both} right of {said_so} said and {labelled_so} labelled)"
    yield Figure("F1 of distinguished or overruled", value, target="≥ 0.65")
    for treatment in ("followed", "overruled"):
        said_so = sum(said == treatment for _, said in found)
        yield Figure(f'"{treatment}" right', _share(pairs[treatment, treatment], said_so))


def _roles(*labellings: Sequence[Judgment]) -> Iterator[Figure]:
    gold, before, after = ([s.role for j in each for s in j.sentences] for each in labellings)
    for measure, labels in (("F1 of PRE_NOT_RELIED", [NOT_RELIED]), ("Weighted F1 of roles", None)):
        new, old = (
            f1_score(gold, roles, labels=labels, average="weighted") for roles in (after, before)
        )
        yield Figure(f"{measure} (baseline: before treatment)", f"{new:.3f}", f"{old:.3f}")


def _precedents(data: Path) -> Figure:
    """On every second sentence of InLegalNER. The others were read while writing the patterns.

    Its precedents are full names and citations, so a bare "Alpha (supra)" is not counted.
    """
    right = said = seen = marked = 0
    for text, spans in list(tagged(data, "PRECEDENT"))[1::2]:
        found = [(r.start, r.end) for r in find_references(text) if r.kind == "full" or r.citations]
        right, said = right + len(overlapping(found, spans)), said + len(found)
        seen, marked = seen + len(overlapping(spans, found)), marked + len(spans)
    precision, recall = right / said, seen / marked
    f1 = 2 * precision * recall / (precision + recall)
    value = f"{f1:.3f} (precision {precision:.3f}, recall {recall:.3f})"
    return Figure("InLegalNER, unseen half: F1 of precedents, by overlap", value, target="≥ 0.88")


def _cost(data: Path, model: Model) -> Iterator[Figure]:
    def seconds(judgments: list[Judgment]) -> float:
        texts = [Prose(judgment) for judgment in judgments]
        return cpu_seconds(
            lambda: [
                with_treatment(
                    with_authorities(prose.judgment, cited_cases(prose, prose.judgment.case))
                )
                for prose in texts
            ]
        )

    def extract() -> None:
        for path in paths:
            with pypdfium2.PdfDocument(path) as pdf:
                for page in pdf:
                    page.get_textpage().get_text_range()

    def joined(times: int) -> Judgment:
        sentences = [s for judgment in judgments[:10] for s in judgment.sentences] * times
        long = Judgment.from_sentences([sentence.text for sentence in sentences])
        pairs = zip(long.sentences, sentences, strict=True)
        return replace(long, sentences=[new.with_role(old.role) for new, old in pairs])

    paths = sorted((data / "pdf-batch").glob("*.pdf"))
    judgments = [model.label(faisla.read(path)) for path in paths]
    own, bare = seconds(judgments), cpu_seconds(extract)
    measure = "The authorities and treatment of 80 PDFs, against bare pypdfium2"
    yield Figure(measure, f"{own:.2f} s", f"{bare:.2f} s", f"{own / bare:.2f} ×", "≤ 0.25 ×")
    once, tenfold = seconds([joined(1)]), seconds([joined(10)])
    measure = "The same, for one text at ten times the size"
    yield Figure(measure, f"{tenfold:.2f} s", f"{once:.2f} s", f"{tenfold / once:.1f} ×", "linear")
