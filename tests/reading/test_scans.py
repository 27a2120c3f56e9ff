"""Pages that need OCR. Each is a small invented page, drawn and then spoilt in one way."""

import io
import shutil
import zlib

import docx
import pytest
from PIL import Image, ImageDraw

from faisla.errors import InputError
from faisla.present.pdf.places import locate
from faisla.reading import read_document
from faisla.reading.pdfium import open_pdf

needs_tesseract = pytest.mark.skipif(not shutil.which("tesseract"), reason="needs Tesseract")
ORDER = [
    "2. The notice was never served on the tenant of the shop.",
    "3. The appeal is allowed and the decree is set aside.",
]
FIRST = "1. The owner sued the tenant for the rent."
STAMP = [f"This copy is issued under rule {n} and is valid only with the seal." for n in range(8)]


@pytest.fixture
def picture(pdfs):
    def draw(page):
        with open_pdf(pdfs.write(page), "page") as document:
            return document[0].render(scale=2.5, grayscale=True).to_pil().copy()

    return draw


@pytest.fixture
def order(pdfs, picture):
    return picture(pdfs.lines(ORDER[0], "", ORDER[1]))


def drawn(image, place="595 0 0 842 0 0"):
    pixels = zlib.compress(image.tobytes()).hex()
    size = f"/W {image.width} /H {image.height}"
    return f"q {place} cm BI {size} /CS /G /BPC 8 /F [/AHx /Fl] ID {pixels}> EI Q"


def stamp(pdfs, y, size):
    return [pdfs.text(line, y=y - n * size, size=size) for n, line in enumerate(STAMP)]


def emblem():
    image = Image.new("L", (600, 850), 255)
    for radius in range(30, 280, 20):
        ImageDraw.Draw(image).ellipse(
            (300 - radius, 425 - radius, 300 + radius, 425 + radius), None, 180, 4
        )
    return image


@needs_tesseract
@pytest.mark.parametrize(("y", "size"), [(110, 11), (400, 7)], ids=["at the foot", "small"])
def test_a_short_page_under_a_long_stamp(y, size, pdfs, seen, order):
    result = seen(pdfs.read(pdfs.lines(FIRST), [drawn(order), *stamp(pdfs, y, size)]))
    assert result.texts == [FIRST, *ORDER]
    assert result.removed == [("stamp", " ".join(STAMP))]


@needs_tesseract
def test_faint_print_on_grey_paper(pdfs, seen, order):
    faint = order.point(lambda shade: 185 + shade // 6).rotate(2, fillcolor=227)
    assert seen(pdfs.read([drawn(faint)])).texts == ORDER


@needs_tesseract
@pytest.mark.parametrize("turn", [90, 180, 270])
def test_a_turned_scan_is_read_and_its_words_are_found(turn, pdfs, seen, picture):
    square = picture(pdfs.lines(ORDER[0], "", ORDER[1])).crop((0, 0, 1487, 1487))
    data = pdfs.write([drawn(square.rotate(turn), "595 0 0 595 0 0")])
    judgment = read_document(data, "invented.pdf")
    assert seen(judgment).texts == ORDER
    (box,) = locate(data, judgment)[0].lines
    # The line stood 98 points from the top of the square.
    middle = (box.bottom + box.top) / 2 if turn == 180 else (box.left + box.right) / 2
    assert middle == pytest.approx(497 if turn == 270 else 98, abs=5)


@needs_tesseract
def test_two_columns(pdfs, seen, picture, columns):
    left, right, text = columns
    page = [*pdfs.lines(*left, x=50), *pdfs.lines(*right, x=320, y=733)]
    assert seen(pdfs.read([drawn(picture(page))])).texts == [text]


@needs_tesseract
def test_a_scan_pasted_between_typed_lines(pdfs, seen, order):
    pasted = drawn(order.crop((0, 200, 1488, 400)), "595 0 0 80 0 600")
    page = [pdfs.text(FIRST), pasted, pdfs.text("4. There is no order as to costs.", y=560)]
    assert seen(pdfs.read(page)).texts == [FIRST, *ORDER, "4. There is no order as to costs."]


@needs_tesseract
def test_a_text_layer_that_has_half_of_the_scan(pdfs, seen, order):
    assert seen(pdfs.read([drawn(order), "3 Tr", pdfs.text(ORDER[0])])).texts == ORDER


@needs_tesseract
def test_a_pasted_table_is_reported(pdfs, seen, picture):
    table = picture(pdfs.lines(*[f"Plot {n}     Acre {n}2     Rs. {n}500" for n in range(1, 6)]))
    judgment = pdfs.read(
        [pdfs.text(FIRST), drawn(table.crop((0, 200, 1488, 500)), "595 0 0 120 0 500")]
    )
    assert seen(judgment).texts == [FIRST]
    assert [warning.message for warning in judgment.warnings] == [
        "page 1 has a picture, such as a table, that was not read"
    ]


@needs_tesseract
def test_a_short_order_on_a_watermark_is_no_stamp(pdfs, seen):
    judgment = pdfs.read([drawn(emblem()), pdfs.text(ORDER[1], y=790)])
    assert (seen(judgment).texts, judgment.warnings) == ([ORDER[1]], [])


def test_a_background_that_typed_pages_share_needs_no_ocr(pdfs, prose, monkeypatch):
    monkeypatch.setenv("PATH", "")
    full = pdfs.lines(*prose(1, 20).split("\n"))
    assert not pdfs.read([drawn(emblem()), *full], [drawn(emblem()), pdfs.text("left.")]).warnings


def test_without_tesseract_a_scan_is_refused_and_part_of_a_page_reported(pdfs, order, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(InputError, match=r"page 1 is scanned.*on Windows: winget install"):
        pdfs.read([drawn(order), *stamp(pdfs, 110, 11)])
    (warning,) = pdfs.read([pdfs.text(FIRST), drawn(order, "300 0 0 400 0 100")]).warnings
    assert warning.message.startswith("page 1 has a picture that was not read; OCR needs")


@needs_tesseract
def test_one_page_with_a_wrong_character_map(pdfs, seen):
    import pikepdf

    good, bad = (
        pikepdf.open(io.BytesIO(data))
        for data in (pdfs.write(pdfs.lines(FIRST)), pdfs.write(pdfs.lines(*ORDER), to_unicode=0x24))
    )
    good.pages.extend(bad.pages)
    good.save(file := io.BytesIO())
    assert seen(read_document(file.getvalue(), "a.pdf")).texts == [FIRST, *ORDER]


@pytest.mark.parametrize("has_tesseract", [pytest.param(True, marks=needs_tesseract), False])
def test_a_scan_pasted_into_word(has_tesseract, seen, order, monkeypatch):
    if not has_tesseract:
        monkeypatch.setenv("PATH", "")
    document, image, file = docx.Document(), io.BytesIO(), io.BytesIO()
    order.rotate(180).save(image, "PNG")
    document.add_paragraph(FIRST)
    document.add_picture(image)
    document.save(file)
    judgment = read_document(file.getvalue(), "a.docx")
    assert seen(judgment).texts == [FIRST, *ORDER * has_tesseract]
    assert ["Tesseract" in w.message for w in judgment.warnings] == [True] * (not has_tesseract)
