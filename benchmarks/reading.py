"""Reading real files: encodings, a PDF beside its text dump, speed, and the longest judgment."""

import tempfile
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path

import pypdfium2

import faisla
from benchmarks.harness import FAISLA, Figure, cpu_seconds, process_usage
from faisla.judgment import Judgment
from faisla.pipeline import parse

LONGEST = "ik_sc_kesavananda.pdf"
WAYS_TO_SAVE = [("utf-8", "\r\n"), ("utf-8-sig", "\n"), ("utf-16", "\r\n"), ("cp1252", "\r\n")]


def _label(data: bytes, name: str) -> Judgment:
    return faisla.load().label(parse(data, name)[0])


def _roles(judgment: Judgment) -> list[tuple[str, str | None]]:
    return [(sentence.text, sentence.role) for sentence in judgment.sentences]


def _encodings(documents: Path) -> Figure:
    same = []
    for file in sorted(documents.glob("*.txt")):
        # Only what Windows-1252 can hold, so that every way saves the same text.
        text = file.read_text(encoding="utf-8").encode("cp1252", "ignore").decode("cp1252")
        expected = _roles(_label(text.encode(), file.name))
        for encoding, line_end in WAYS_TO_SAVE:
            saved = text.replace("\n", line_end).encode(encoding)
            same.append(_roles(_label(saved, file.name)) == expected)
    measure = "Texts with the same sentences and roles as CRLF, BOM, UTF-16 or Windows-1252"
    return Figure(measure, f"{sum(same)} of {len(same)}", "UTF-8", target="all")


def _dumps(documents: Path) -> Iterator[Figure]:
    """A word that only one of the two has in a sentence counts as a miss."""
    for dump in sorted(documents.glob("*_pdftext.txt")):
        pdf = dump.with_name(dump.name.replace("_pdftext.txt", ".pdf"))
        one, other = (
            [(word, role) for text, role in _roles(faisla.label(file)) for word in text.split()]
            for file in (pdf, dump)
        )
        matcher = SequenceMatcher(None, [w for w, _ in one], [w for w, _ in other], autojunk=False)
        pairs = [
            (a + n, b + n) for a, b, size in matcher.get_matching_blocks() for n in range(size)
        ]
        same = sum(one[a] == other[b] for a, b in pairs)
        yield Figure(
            f"Words of `{pdf.name}` with the same role in its text dump",
            f"{same / len(one):.1%}",
            f"{len(pairs) / len(one):.1%} are in both",
            target="≥ 95%",
        )


def _speed(name: str, files: list[Path], most: float = 3) -> Figure:
    """Tesseract is another process, so its time on a doubtful page is not counted."""
    contents = [file.read_bytes() for file in files]

    def extract() -> None:
        for data in contents:
            with pypdfium2.PdfDocument(data) as document:
                for page in document:
                    page.get_textpage().get_text_range()
                    page.close()

    bare = cpu_seconds(extract)
    whole = cpu_seconds(lambda: [_label(data, "judgment.pdf") for data in contents])
    return Figure(
        f"Reading and labelling {name}, processor time",
        f"{whole:.2f} s",
        f"{bare:.2f} s, bare pypdfium2",
        f"{whole / bare:.2f}",
        f"≤ {most}",
    )


def _longest(pdf: Path, folder: Path) -> Iterator[Figure]:
    def usage(file: Path) -> tuple[float, float]:
        return process_usage(*FAISLA, "label", file, "-f", "json")

    seconds, megabytes = usage(pdf)
    yield Figure(
        "721 pages, whole process", f"{megabytes:.0f} MB, {seconds:.1f} s", target="< 600 MB"
    )
    text = faisla.read(pdf).text
    files = [folder / name for name in ("line.txt", "once.txt", "tenfold.txt")]
    for file, content in zip(files, ["It fails.", text, "\f".join([text] * 10)], strict=True):
        file.write_text(content, encoding="utf-8", newline="")
    start_up, once, tenfold = map(usage, files)
    for index, (what, unit) in enumerate([("time", "s"), ("memory", "MB")]):
        small, large = (run[index] - start_up[index] for run in (once, tenfold))
        yield Figure(
            f"Ten times its text, {what} over that of a one-line file",
            f"{large:.1f} {unit}",
            f"{small:.1f} {unit}, its text once",
            f"{large / small:.1f}",
            "about 10",
        )


def run(data: Path) -> Iterator[Figure]:
    documents = data / "documents"
    yield _encodings(documents)
    yield from _dumps(documents)
    batch = sorted((data / "pdf-batch").glob("*.pdf"))
    mixed = [
        file
        for file in sorted(documents.glob("*.pdf"))
        if file.name != LONGEST and "image_only" not in file.name
    ]
    yield _speed(f"{len(batch)} Supreme Court PDFs", batch, most=2.5)
    yield _speed(f"{len(mixed)} PDFs of courts and Indian Kanoon", mixed)
    yield _speed("the 721 pages", [documents / LONGEST])
    with tempfile.TemporaryDirectory() as folder:
        yield from _longest(documents / LONGEST, Path(folder))
