"""How often quotations, paragraph numbers, captions and opinions are right."""

import json
import re
import tarfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from benchmarks.harness import Figure
from faisla import Judgment
from faisla.corpus.courts import ARCHIVE, read_courts
from faisla.reading import read_document

# "12. The", "12) The", "4.1 The". It shares nothing with the reader's pattern.
_NUMBERED = re.compile(r"0?(\d{1,3}(?:\.\d{1,2})*)(?:[.)] *|(?<=\.\d) +|(?<=\.\d\d) +)[A-Z]")
_APART = ("dissenting", "partly dissenting", "split")


def run(data: Path) -> Iterator[Figure]:
    for name in ("validation", "train"):
        yield from _sentences(name, read_courts(data / "courts" / f"{name}.jsonl.xz"))
    yield from _opinions(data / "courts")


def _sentences(name: str, judgments: list[Judgment]) -> Iterator[Figure]:
    sentences = [sentence for judgment in judgments for sentence in judgment.sentences]
    split = [Judgment.from_sentences(s.text for s in j.sentences) for j in judgments]
    yield _agreement(
        f"`set_off` against `quoted`, {name}", ((s.set_off, s.quoted) for s in sentences)
    )
    yield _agreement(
        f"The same from the sentences alone, {name}",
        zip(
            (s.set_off for j in split for s in j.sentences),
            (s.quoted for s in sentences),
            strict=True,
        ),
    )
    yield _agreement(
        f"`caption` or `headnote` against PREAMBLE, {name}",
        ((s.caption or s.headnote, s.role == "PREAMBLE") for s in sentences),
    )
    right = sum(
        all(j.sentences[at].paragraph == number for at, number in _own_numbers(j))
        for j in judgments
    )
    yield _share(
        f"Judgments with each paragraph number right, {name}", right, len(judgments), "≥ 97%"
    )
    several = sum(len(judgment.opinions) > 1 for judgment in judgments)
    yield Figure(f"Judgments with several opinions, {name}", f"{several} of {len(judgments)}")


def _own_numbers(judgment: Judgment) -> list[tuple[int, str]]:
    """The corpus has no paragraphs. Take its longest rising run of numbers that are not quoted."""
    runs: list[tuple[list[int], list[tuple[int, str]]]] = []
    for at, sentence in enumerate(judgment.sentences):
        match = _NUMBERED.match(sentence.text)
        if match and not sentence.quoted and sentence.role not in ("PREAMBLE", "NONE"):
            value = [int(part) for part in match[1].split(".")]
            before = (run for last, run in runs if last < value and value[0] - last[0] <= 3)
            runs.append((value, [*max(before, key=len, default=[]), (at, match[1])]))
    return max((run for _, run in runs if len(run) > 2), key=len, default=[])


def _opinions(folder: Path) -> Iterator[Figure]:
    lines = (folder / "opinions.jsonl").read_text(encoding="utf-8").splitlines()
    expected = {entry["file"]: entry["opinions"] for entry in map(json.loads, lines)}
    counted, marked, wronged = 0, [], []
    with tarfile.open(folder / ARCHIVE, "r|*") as archive:
        for member in archive:
            if not (truths := expected.get(member.name.removeprefix("./"))):
                continue
            found = read_document(archive.extractfile(member).read(), member.name).opinions
            counted += len(found) == len(truths) and all(map(_is_by, found, truths, strict=True))
            for truth in truths:
                is_apart = any(_is_by(o, truth) and not o.may_bind for o in found)
                (marked if truth["stance"] in _APART else wronged).append(is_apart)
    yield _share("Count and authors of opinions right", counted, len(expected), "≥ 90%")
    yield _share("Dissents and split benches marked", sum(marked), len(marked), "≥ 85%")
    yield _share("Other opinions called a dissent", sum(wronged), len(wronged), "none")


def _is_by(opinion, truth: dict) -> bool:
    if truth["author"] is None:
        return opinion.stance == "court"
    return truth["author"].lower() in (opinion.author or "").lower()


def _agreement(measure: str, pairs: Iterable[tuple[bool, bool]]) -> Figure:
    found, true = zip(*pairs, strict=True)
    both = sum(map(min, found, true, strict=True))
    f1 = 2 * both / (sum(found) + sum(true))
    return Figure(
        measure, f"F1 {f1:.1%} (precision {both / sum(found):.1%}, recall {both / sum(true):.1%})"
    )


def _share(measure: str, count: int, total: int, target: str) -> Figure:
    return Figure(measure, f"{count} of {total} ({count / total:.1%})", target=target)
