"""The bundled model against the released one and `roberta-base`, and one whole command."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import FAISLA, Figure, process_usage, released_source, roberta_rate

_BARE = """
import sys, onnxruntime, pypdfium2
for page in pypdfium2.PdfDocument(sys.argv[1]):
    page.get_textpage().get_text_range()
"""


_RATE = """
import sys, time
sys.path[:0] = sys.argv[2:]
import faisla
from faisla.corpus import read_corpus
corpus = [[s.text for s in judgment.sentences] for judgment in read_corpus(sys.argv[1])]
model = faisla.load()
for _ in range(5):
    started = time.process_time()
    list(model.label_many(map(faisla.Judgment.from_sentences, corpus)))
    print(sum(map(len, corpus)) / (time.process_time() - started))
"""


def _rate(corpus: Path, *source: Path) -> float:
    command = [sys.executable, "-c", _RATE, corpus, *source]
    return max(map(float, subprocess.run(command, capture_output=True, check=True).stdout.split()))


def run(data: Path) -> Iterator[Figure]:
    dev = data / "build" / "dev.json"
    with released_source() as source:  # By turns, since a machine's speed drifts.
        turns = [(_rate(dev), _rate(dev, source)) for _ in range(3)]
    rate, released = map(max, zip(*turns, strict=True))
    for name, baseline, target in [
        ("the released faisla", released, "≥ 1.3"),
        ("`roberta-base`", roberta_rate(data), "≥ 1,000"),
    ]:
        yield Figure(
            "`label_many` on BUILD dev's sentences, one core",
            f"{rate:,.0f} sentences/s",
            f"{baseline:,.1f}/s, {name}",
            f"{rate / baseline:,.2f}",
            target,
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
