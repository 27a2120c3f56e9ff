"""Invented documents for the readers' tests."""

import textwrap
import zlib
from itertools import pairwise

import pytest

from faisla.reading import read_document

LEFT, TOP, PITCH = 72, 740, 18


class Pdfs:
    """Writes small PDFs. A page is a list of drawing commands, made by the methods below."""

    @staticmethod
    def text(words, x=LEFT, y=TOP, size=12, turned=False):
        """One line. What stands between two carets is raised and small: "Act^1^ says"."""
        runs = ""
        for index, run in enumerate(words.split("^")):
            escaped = run.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)")
            runs += (
                f" /F 0.6 Tf 0.4 Ts ({escaped}) Tj"
                if index % 2
                else f" /F 1 Tf 0 Ts ({escaped}) Tj"
            )
        # As in many courts' files, the font has size 1 and the matrix scales it.
        along, across = (size * 0.7, size * 0.7) if turned else (size, 0)
        return f"BT {along} {across} {-across} {along} {x} {y} Tm{runs} ET"

    def lines(self, *lines, x=LEFT, y=TOP, size=12):
        """Lines down the page; an empty one leaves a gap."""
        return [self.text(line, x, y - n * PITCH, size) for n, line in enumerate(lines) if line]

    def scan(self, page):
        """The same page as a picture, with no text layer."""
        from faisla.reading.pdfium import open_pdf

        with open_pdf(self.write(page), "page") as document:
            bitmap = document[0].render(scale=2.5, grayscale=True)
            size = f"/W {bitmap.stride} /H {bitmap.height}"
            pixels = zlib.compress(bytes(bitmap.buffer)).hex()
        return [f"q 595 0 0 842 0 0 cm BI {size} /CS /G /BPC 8 /F [/AHx /Fl] ID {pixels}> EI Q"]

    @staticmethod
    def write(*pages, trailer="", to_unicode=None):
        """`to_unicode` makes the font misreport its letters, as a badly embedded one does."""
        kids = " ".join(f"{5 + 2 * n} 0 R" for n in range(len(pages)))
        ranges = f"1 beginbfrange <21> <7e> <{(to_unicode or 0x21):04x}> endbfrange"
        objects = [
            "<< /Type /Catalog /Pages 2 0 R >>",
            f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
            "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding"
            + (" /ToUnicode 4 0 R >>" if to_unicode else " >>"),
            _stream(
                f"begincmap 1 begincodespacerange <00> <ff> endcodespacerange {ranges} endcmap"
            ),
        ]
        for n, page in enumerate(pages):
            objects += [
                f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents {6 + 2 * n} 0 R"
                " /Resources << /Font << /F 3 0 R >> >> >>",
                _stream("\n".join(page)),
            ]
        pieces, table, position = ["%PDF-1.4\n"], "0000000000 65535 f \n", 9
        for number, body in enumerate(objects, 1):
            pieces.append(f"{number} 0 obj\n{body}\nendobj\n")
            table += f"{position:010} 00000 n \n"
            position += len(pieces[-1])
        size = len(objects) + 1
        pieces.append(f"xref\n0 {size}\n{table}trailer\n<< /Size {size} /Root 1 0 R {trailer} >>\n")
        return "".join([*pieces, f"startxref\n{position}\n%%EOF\n"]).encode("cp1252")

    def read(self, *pages, **options):
        return read_document(self.write(*pages, **options), "invented.pdf")


def _stream(content):
    return f"<< /Length {len(content)} >>\nstream\n{content}\nendstream"


class Seen:
    """What the tests look at in a judgment. Making one checks that nothing was lost."""

    def __init__(self, judgment):
        self.judgment = judgment
        self.texts = [sentence.text for sentence in judgment.sentences]
        self.paragraphs = [sentence.paragraph for sentence in judgment.sentences]
        self.authors = [opinion.author for opinion in judgment.opinions]
        self.removed = [
            (span.kind, " ".join(judgment.text[span.start : span.end].split()))
            for span in judgment.removed
        ]
        for spans in (judgment.sentences, judgment.removed):
            assert all(span.start < span.end for span in spans)
            assert all(earlier.end <= later.start for earlier, later in pairwise(spans))
        position = 0
        for start, end in sorted((s.start, s.end) for s in judgment.sentences + judgment.removed):
            assert not judgment.text[position:start].strip()
            position = max(position, end)
        assert not judgment.text[position:].strip()

    def sentence(self, words):
        (found,) = [sentence for sentence in self.judgment.sentences if words in sentence.text]
        return found


@pytest.fixture(scope="session")
def pdfs():
    return Pdfs()


@pytest.fixture(scope="session")
def seen():
    return Seen


@pytest.fixture(scope="session")
def read():
    from faisla.reading import read_text

    return lambda text: Seen(read_text(text))


@pytest.fixture(scope="session")
def prose():
    """Lines of wrapped prose, different for each number, that end in mid-sentence."""

    def lines(number, count=12):
        things = [
            "gate",
            "well",
            "barn",
            "field",
            "road",
            "shed",
            "tank",
            "wall",
            "pond",
            "mill",
            "dam",
        ]
        return "\n".join(
            f"then the witness went past the {things[(number + n) % 11]} and came to the"
            f" {things[(number * n + 3) % 11]} of the owner and"
            for n in range(count)
        )

    return lines


@pytest.fixture(scope="session")
def columns(prose):
    """One sentence as the lines of two narrow columns, and whole."""
    text = f"And {' '.join(prose(1, 8).split())} left."
    lines = textwrap.wrap(text, 40)
    return lines[: len(lines) // 2], lines[len(lines) // 2 :], text
