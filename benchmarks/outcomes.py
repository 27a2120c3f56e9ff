"""How often the brief's outcome is right, on real judgments that its rules were not written from.

Each archive's files are ordered by the SHA-256 of their names. Sample 1 is the first 30 of each,
sample 2 the next 30, and so on. Rules were mended on every sample but the last, so only the last
is scored: after mending them on that one too, label a new one.

The labels in outcomes.tsv are model-labelled, from each judgment's closing text and before faisla
was run on it. Where connected matters end differently, the label lists every kind, and so must
the brief.
"""

import csv
import re
import tarfile
from collections.abc import Collection, Iterator
from pathlib import Path

import faisla
from benchmarks.harness import Figure, cpu_seconds
from faisla.pipeline import parse

_KEYWORD = re.compile("partly allowed|allowed|dismissed|disposed of|remanded|convicted|acquitted")


def read_labels() -> dict[str, set[str]]:
    with Path(__file__).with_suffix(".tsv").open(newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    last = [row for row in rows if row["sample"] == rows[-1]["sample"]]
    return {row["judgment"]: set(row["kinds"].split("; ")) for row in last}


def read_judgments(data: Path, names: Collection[str]) -> Iterator[faisla.Judgment]:
    for path in sorted((data / "unlabelled").glob("*.tar.xz")):
        with tarfile.open(path) as archive:
            for member in archive:
                if member.name in names and (file := archive.extractfile(member)):
                    yield from parse(file.read(), member.name)


def brief_kinds(judgment: faisla.Judgment) -> set[str]:
    brief = faisla.brief(judgment)
    return {brief.outcome.kind} if brief.outcome else {order.kind for order in brief.orders}


def last_keyword(judgment: faisla.Judgment) -> set[str]:
    """The baseline: the last of the kinds' own names in the text."""
    return set(_KEYWORD.findall(" ".join(judgment.text.lower().split()))[-1:])


def _share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / max(total, 1):.1%})"


def score(kinds: dict[str, set[str]], labels: dict[str, set[str]]) -> list[str]:
    stated = [name for name in labels if kinds[name]]
    right = sum(kinds[name] == labels[name] for name in stated)
    single = sum(len(kinds[name]) == 1 for name in stated)
    return [_share(right, len(stated)), *(_share(n, len(labels)) for n in (len(stated), single))]


def run(data: Path) -> Iterator[Figure]:
    labels, model = read_labels(), faisla.load()
    judgments = [model.label(judgment) for judgment in read_judgments(data, labels)]
    ours = score({j.name: brief_kinds(j) for j in judgments}, labels)
    baseline = score({j.name: last_keyword(j) for j in judgments}, labels)
    measure = "Stated kinds that are right (baseline: the last keyword)"
    yield Figure(measure, ours[0], baseline[0], target="≥ 95%")
    yield Figure("Judgments with an order", ours[1], baseline[1], target="≥ 90%")
    yield Figure("Judgments with a single outcome", ours[2], baseline[2], target="≥ 90%")

    briefing = cpu_seconds(lambda: [faisla.brief(j) for j in judgments]) / len(labels)
    labelling = cpu_seconds(lambda: [model.label(j) for j in judgments]) / len(labels)
    yield Figure(
        "CPU time of a brief (baseline: labelling the judgment)",
        f"{briefing * 1000:.1f} ms",
        f"{labelling * 1000:.1f} ms",
        f"{briefing / labelling:.2f}",
    )
