"""The bundled model against `roberta-base`, and one PDF from start to finish."""

import sys
from collections.abc import Iterator
from pathlib import Path

import faisla
from benchmarks.harness import FAISLA, Figure, cpu_seconds, process_usage, roberta_rate
from faisla.corpus import read_corpus

_BARE = """
import sys, onnxruntime, pypdfium2
for page in pypdfium2.PdfDocument(sys.argv[1]):
    page.get_textpage().get_text_range()
"""


def run(data: Path) -> Iterator[Figure]:
    corpus = [[s.text for s in j.sentences] for j in read_corpus(data / "build" / "dev.json")]
    model = faisla.load()
    seconds = cpu_seconds(
        lambda: list(model.label_many(map(faisla.Judgment.from_sentences, corpus))), repeats=5
    )
    rate, baseline = sum(map(len, corpus)) / seconds, roberta_rate(data)
    yield Figure(
        "`label_many` on BUILD dev's sentences, one core",
        f"{rate:,.0f} sentences/s",
        f"{baseline:.1f}/s, `roberta-base`",
        f"{rate / baseline:,.0f}",
        "≥ 1,000",
    )
    pdf = data / "documents" / "sc_2024insc1.pdf"
    ours = process_usage(*FAISLA, "label", pdf, repeats=5)
    bare = process_usage(sys.executable, "-c", _BARE, pdf, repeats=5)
    yield Figure(
        "`faisla label` on an 8-page PDF, whole process",
        f"{ours.seconds:.2f} s, {ours.megabytes:.0f} MB",
        f"{bare.seconds:.2f} s, {bare.megabytes:.0f} MB, to load onnxruntime and extract the text",
        f"{ours.seconds / bare.seconds:.1f}",
        "about 1 s, < 250 MB",
    )
