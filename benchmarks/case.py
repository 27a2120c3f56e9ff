"""How often the court, date, bench and provisions are right, and what finding them costs."""

import json
import lzma
import re
import tarfile
from collections.abc import Iterator
from pathlib import Path

import pypdfium2

from benchmarks.harness import Figure, cpu_seconds
from faisla import Judgment
from faisla.citing.case import find_case
from faisla.citing.case.ends import Ends
from faisla.citing.case.territory import court_of_territory
from faisla.citing.prose import Prose
from faisla.citing.provisions import list_provisions
from faisla.pipeline import parse
from faisla.reading import read_document

Span = tuple[int, int]

# InLegalNER is cut into tokens; these are the spaces that its sentences did not have.
_CLOSES_UP = re.compile(r"[.,;:)\]/-]|['’]s")
_OPENS = re.compile(r"[(\[/-]")


def run(data: Path) -> Iterator[Figure]:
    yield from _case(data)
    yield _provisions(data)
    yield from _cost(data)


def _case(data: Path) -> Iterator[Figure]:
    """Against the model-labelled validation set, wherever its label is not empty."""
    with lzma.open(data / "courts" / "validation.jsonl.xz", "rt", encoding="utf-8") as lines:
        labels = {record["file"]: record for record in map(json.loads, lines)}
    with tarfile.open(data / "courts" / "files.tar.xz") as files:
        read = [
            (parse(files.extractfile(file).read(), name)[0], labels[name])
            for file in files
            if (name := file.name.removeprefix("./")) in labels
        ]
    measures = [("court", same_court, 98), ("date", str.__eq__, 95), ("judges", same_bench, 93)]
    for field, is_same, target in measures:
        pairs = [(getattr(j.case, field) or "", label[field]) for j, label in read if label[field]]
        right = sum(is_same(*pair) for pair in pairs)
        value = f"{right / len(pairs):.1%} ({right} of {len(pairs)})"
        yield Figure(f"Validation: {field} right", value, target=f"≥ {target}%")
    told = [(_by_territory(j), label["court"]) for j, label in read if label["court"]]
    verdicts = [same_court(found, labelled) for found, labelled in told if found]
    value = f"{sum(verdicts)} of {len(verdicts)}"
    yield Figure("Validation: court right where the territory alone gives one", value)


def _by_territory(judgment: Judgment) -> str | None:
    """As if the judgment did not name its court: the places in its caption do not count."""
    ends = Ends(Prose(judgment))
    ends.caption = ""
    return court_of_territory(ends, judgment.sentences, judgment.case.date)


def _provisions(data: Path) -> Figure:
    """On every second sentence of InLegalNER. The others were read while writing the patterns."""
    counts = [0, 0, 0, 0]
    for text, marked in list(tagged(data, "PROVISION"))[1::2]:
        provisions = list_provisions(Prose(Judgment.from_sentences([text])), None)
        found = list({(m.start, m.end) for provision in provisions for m in provision.mentions})
        for at, spans in enumerate(
            [overlapping(found, marked), found, overlapping(marked, found), marked]
        ):
            counts[at] += len(spans)
    precision, recall = counts[0] / counts[1], counts[2] / counts[3]
    f1 = 2 * precision * recall / (precision + recall)
    value = f"{f1:.3f} (precision {precision:.3f}, recall {recall:.3f})"
    return Figure("InLegalNER, unseen half: F1 of provisions, by overlap", value, target="≥ 0.95")


def _cost(data: Path) -> Iterator[Figure]:
    def find(judgments: list[Judgment]) -> float:
        return cpu_seconds(
            lambda: [(find_case(p), list_provisions(p, None)) for p in map(Prose, judgments)]
        )

    def extract() -> None:
        for path in paths:
            with pypdfium2.PdfDocument(path) as pdf:
                for page in pdf:
                    page.get_textpage().get_text_range()

    paths = sorted((data / "pdf-batch").glob("*.pdf"))
    judgments = [read_document(path.read_bytes(), path.name) for path in paths]
    own, bare = find(judgments), cpu_seconds(extract)
    measure = "The case and provisions of 80 PDFs, against bare pypdfium2"
    yield Figure(measure, f"{own:.2f} s", f"{bare:.2f} s", f"{own / bare:.2f} ×", "≤ 0.2 ×")
    texts = [sentence.text for judgment in judgments[:10] for sentence in judgment.sentences]
    once, tenfold = (find([Judgment.from_sentences(texts * times)]) for times in (1, 10))
    measure = "The same, for one text at ten times the size"
    yield Figure(measure, f"{tenfold:.2f} s", f"{once:.2f} s", f"{tenfold / once:.1f} ×", "linear")


def tagged(data: Path, kind: str) -> Iterator[tuple[str, list[Span]]]:
    """InLegalNER's sentences, each with the spans that people marked as this kind of entity."""
    lines = lzma.decompress((data / "entities" / "judgement.bio.xz").read_bytes()).decode()
    for sentence in lines.split("\n\n"):
        text, spans, last = "", [], "("
        for token, tag in re.findall(r"(?m)^(\S+)\t(\S+)$", sentence):
            text += "" if _CLOSES_UP.fullmatch(token) or _OPENS.fullmatch(last) else " "
            if tag.endswith(kind):
                start = spans.pop()[0] if tag[0] == "I" and spans else len(text)
                spans.append((start, len(text) + len(token)))
            text, last = text + token.replace("\xad", "-"), token
        if text:
            yield text, spans


def overlapping(spans: list[Span], others: list[Span]) -> list[Span]:
    return [(a, b) for a, b in spans if any(a < end and start < b for start, end in others)]


def same_court(found: str, labelled: str) -> bool:
    """A tribunal's bench and a trial court's office are spelt freely, so they are not compared."""
    if labelled.startswith("Court of"):
        return found.startswith("Court of")
    return found.split(",")[0] == labelled.split(",")[0]


def same_bench(found: list[str], labelled: list[str]) -> bool:
    """As many judges, and each one's last long word among the words of a judge found."""

    def words(name: str) -> list[str]:
        return re.findall(r"[a-z]{3,}", name.lower()) or [name]

    return len(found) == len(labelled) and all(
        any(words(judge)[-1] in words(name) for name in found) for judge in labelled
    )
