"""Real PDFs, each spoilt in one way and read again; and the footnotes of the unspoilt ones."""

import io
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from pathlib import Path
from statistics import fmean

import pikepdf
import pypdfium2
from PIL import Image

from benchmarks.harness import Figure
from faisla.judgment import Judgment
from faisla.reading import read_document

STAMP = b"""q BT /Stamp 7 Tf 60 40 Td 9 TL
(This is a certified copy of the order that was downloaded from the website of the Court.) Tj
(It is issued under the rules of the Court and is valid only with the seal of the Registry.) '
(Any error in the copy should be brought to the notice of the Registrar within thirty days.) '
ET Q"""
SCANS: dict[str, Callable[[Image.Image], Image.Image]] = {
    "under a stamp": lambda scan: scan,
    "faint and askew, under a stamp": lambda scan: scan.rotate(
        2, Image.Resampling.BICUBIC, fillcolor=255
    ).point(lambda shade: 180 + shade // 5),
    "sideways, under a stamp": lambda scan: scan.rotate(90, expand=True),
    "upside down, under a stamp": lambda scan: scan.rotate(180),
}
SCANS_OF_A_KIND = 10


def _read(data: bytes) -> Judgment:
    return read_document(data, "judgment.pdf")


def _words(judgment: Judgment) -> list[str]:
    return " ".join(sentence.text for sentence in judgment.sentences).split()


def _saved(pdf: pikepdf.Pdf) -> bytes:
    pdf.save(file := io.BytesIO())
    return file.getvalue()


def _rotated(pdf: pikepdf.Pdf) -> None:
    for page in pdf.pages:
        page.Rotate = 90


def _doubled(pdf: pikepdf.Pdf) -> None:
    for page in pdf.pages:
        page.contents_coalesce()
        drawing = page.Contents.read_bytes()
        page.Contents = pdf.make_stream(b"q %b Q 1 0 0 1 .5 -.4 cm 3 Tr %b" % (drawing, drawing))


def _reads_the_same(data: bytes, spoil: Callable[[pikepdf.Pdf], None]) -> bool:
    with pikepdf.open(io.BytesIO(data)) as pdf:
        spoil(pdf)
        return _words(_read(_saved(pdf))) == _words(_read(data))


def _names_the_damage(data: bytes) -> bool:
    with pikepdf.open(io.BytesIO(data)) as pdf:
        pdf.pages[0].contents_coalesce()
        data = _saved(pdf)
    with pikepdf.open(io.BytesIO(data)) as pdf:
        packed = pdf.pages[0].Contents.read_raw_bytes()
    at = data.index(packed) + len(packed) // 2
    warnings = _read(data[:at] + bytes(20) + data[at + 20 :]).warnings
    return any(warning.page == 1 and "damage" in warning.message for warning in warnings)


def _last_page_kept(data: bytes, spoil: Callable[[Image.Image], Image.Image]) -> float:
    """The share of the last page's words that are read, in order, once it is a stamped scan."""
    with pypdfium2.PdfDocument(data) as document:
        scan = document[len(document) - 1].render(scale=200 / 72, grayscale=True).to_pil()
        spoil(scan).save(file := io.BytesIO(), "PDF", resolution=200)
    with pikepdf.open(io.BytesIO(data)) as pdf, pikepdf.open(file) as scanned:
        pdf.pages[-1] = scanned.pages[0]
        name = pikepdf.Name
        font = pikepdf.Dictionary(Type=name.Font, Subtype=name.Type1, BaseFont=name.Helvetica)
        pdf.pages[-1].add_resource(font, name.Font, name("/Stamp"))
        pdf.pages[-1].contents_add(STAMP)
        judgment = _read(_saved(pdf))
    typed = [word for word in _read(data).text.rpartition("\f")[2].split() if word.isalpha()]
    read = judgment.text.rpartition("\f")[2].split()
    same = SequenceMatcher(None, typed, read, autojunk=False).get_matching_blocks()
    return sum(block.size for block in same) / max(len(typed), 1)


def run(data: Path) -> Iterator[Figure]:
    files = [file.read_bytes() for file in sorted((data / "pdf-batch").glob("*.pdf"))]
    notes = [note for file in files for note in _read(file).footnotes if note.number]
    tied = sum(note.sentence is not None for note in notes)
    yield Figure("Numbered footnotes tied to a sentence", f"{tied} of {len(notes)}")
    for what, spoil in ("`/Rotate`", _rotated), ("a doubled text layer", _doubled):
        same = sum(_reads_the_same(file, spoil) for file in files)
        yield Figure(f"The same words with {what}", f"{same} of {len(files)}", target="all")
    named = sum(map(_names_the_damage, files))
    yield Figure("A damaged page named in a warning", f"{named} of {len(files)}", target="all")
    for kind, (what, change) in enumerate(SCANS.items()):
        shares = [
            _last_page_kept(file, change) for file in files[kind :: len(SCANS)][:SCANS_OF_A_KIND]
        ]
        yield Figure(
            f"Words of {len(shares)} last pages read when scanned {what}",
            f"{fmean(shares):.1%}, at worst {min(shares):.1%}",
        )
