"""How often a brief has the right outcome and the main holding, and how often it is unsafe.

The judgments are read from their files, as a user's are, and their labels are a model's.
FAISLA_MODEL may name a model folder to use in place of the bundled one.
"""

import json
import lzma
import os
import re
import tarfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import faisla
from benchmarks.harness import Figure, cpu_seconds
from faisla.briefing import Brief, Line
from faisla.briefing.brief import deciding
from faisla.corpus.alignment import counterparts
from faisla.pipeline import parse

Labels = dict[str, Any]

_WORDS = 500
_KEYWORD = re.compile("partly allowed|allowed|dismissed|disposed of|remanded|convicted|acquitted")


def read_judgments(
    folder: Path, names: set[str], model: faisla.Model
) -> dict[str, faisla.Judgment]:
    judgments = {}
    with tarfile.open(folder / "files.tar.xz", "r|xz") as archive:
        for member in archive:
            if member.name in names and (file := archive.extractfile(member)):
                judgments[member.name] = model.label(*parse(file.read(), member.name))
    return judgments


def kinds(brief: Brief) -> set[str]:
    return {order.kind for order in deciding(brief.orders)}


def last_keyword(judgment: faisla.Judgment) -> set[str]:
    return set(_KEYWORD.findall(" ".join(judgment.text.lower().split()))[-1:])


def last_reasons(judgment: faisla.Judgment) -> list[Line]:
    """The baseline: half a brief's words, filled from the end with what the model calls reasons."""
    lines, room = [], _WORDS // 2
    for at, sentence in reversed(list(enumerate(judgment.sentences))):
        if sentence.role in ("RATIO", "ANALYSIS") and room > 0:
            lines.append(Line.at(judgment, at))
            room -= len(sentence.text.split())
    return lines


def count_lines(
    shown: list[Line], reasons: list[Line], labels: Labels, places: list[int | None]
) -> Counter[str]:
    """`places` has each sentence's labelled one, since the reader may have split otherwise."""
    own = [labels["sentences"][at] for line in reasons if (at := places[line.index]) is not None]
    return Counter(
        holding=any(places[line.index] in labels["holding"][:1] for line in shown),
        lines=len(own),
        unsafe=sum(s["quoted"] or s["role"].startswith(("ARG", "RLC")) for s in own),
    )


def _share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / max(total, 1):.1%})"


def run(data: Path) -> Iterator[Figure]:
    folder = data / "courts"
    with lzma.open(folder / "validation.jsonl.xz") as file:
        labelled = [json.loads(line) for line in file]
    benches = [json.loads(line) for line in (folder / "opinions.jsonl").read_bytes().splitlines()]
    model = faisla.load(os.environ.get("FAISLA_MODEL", "fast"))
    judgments = read_judgments(folder, {labels["file"] for labels in labelled + benches}, model)
    briefs = {name: faisla.brief(judgment, _WORDS) for name, judgment in judgments.items()}

    supreme = [labels for labels in labelled if labels["court"] == "Supreme Court of India"]
    for measure, group, target in [
        ("Every kind of outcome right (baseline: the last keyword)", labelled, "≥ 93%"),
        ("Of the Supreme Court", supreme, ""),
        ("Of other courts and tribunals", [j for j in labelled if j not in supreme], ""),
        ("Of the hard set with several opinions", benches, ""),
    ]:
        ours = sum(kinds(briefs[j["file"]]) == set(j["outcome"]) for j in group)
        theirs = sum(last_keyword(judgments[j["file"]]) == set(j["outcome"]) for j in group)
        yield Figure(measure, _share(ours, len(group)), _share(theirs, len(group)), target=target)

    brief, baseline = Counter(), Counter()
    for labels in labelled:
        judgment, sections = judgments[labels["file"]], briefs[labels["file"]].sections
        places = counterparts(
            [s["text"] for s in labels["sentences"]], [s.text for s in judgment.sentences]
        )
        shown = [line for section in sections for line in section.sentences]
        own = [line for s in sections if s.title in ("Held", "Reasons") for line in s.sentences]
        brief += count_lines(shown, own, labels, places)
        last = last_reasons(judgment)
        baseline += count_lines(last, last, labels, places)
    total = sum(bool(labels["holding"]) for labels in labelled)
    yield Figure(
        "The main holding is in the brief (baseline: the last reasons)",
        *(_share(counts["holding"], total) for counts in (brief, baseline)),
        target="≥ 75%",
    )
    yield Figure(
        "Lines of Held and Reasons that are quotation, counsel or the court below",
        *(_share(counts["unsafe"], counts["lines"]) for counts in (brief, baseline)),
        target="≤ 2%",
    )

    sample = [judgments[labels["file"]] for labels in labelled[::3]]
    briefing = cpu_seconds(lambda: [faisla.brief(j) for j in sample]) / len(sample)
    labelling = cpu_seconds(lambda: [model.label(j) for j in sample]) / len(sample)
    yield Figure(
        "CPU time of a brief (baseline: labelling the judgment)",
        f"{briefing * 1000:.1f} ms",
        f"{labelling * 1000:.1f} ms",
        f"{briefing / labelling:.2f}",
    )
