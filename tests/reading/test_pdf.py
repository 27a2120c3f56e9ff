import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from faisla.errors import InputError
from faisla.judgment import ReadingWarning
from faisla.reading import read_document
from faisla.reading.formats import pdf
from faisla.reading.pdfium import open_pdf, page_text

needs_tesseract = pytest.mark.skipif(not shutil.which("tesseract"), reason="needs Tesseract")
ORDER = ["1. The notice was never served on the tenant.", "", "2. The appeal is allowed."]


@pytest.fixture
def no_tesseract(monkeypatch):
    monkeypatch.setenv("PATH", "")


def test_headers_and_footers_are_known_by_position(pdfs, seen):
    def page(number, *lines):
        return [
            pdfs.text(f"Civil Appeal No. 9 of 2031    Page {number} of 3", y=40),
            *pdfs.lines(*lines),
            pdfs.text("ALPHA v. BETA", y=800),
            pdfs.text("This copy is not to be used for any appeal.", y=20, size=7),
        ]

    result = seen(
        pdfs.read(
            page(1, "1. The appeal is dismissed.", "2. The notice was never", "served on the"),
            page(2, "tenant of the shop.", "3. The appeal is dismissed.", "4. It is late."),
            page(3, "5. The appeal is dismissed.", "6. No costs.", "7. So ordered."),
        )
    )
    assert result.texts[1] == "2. The notice was never served on the tenant of the shop."
    assert [s.page for s in result.judgment.sentences] == [1, 1, 2, 2, 3, 3, 3]
    assert result.removed[:3] == [
        ("footer", "Civil Appeal No. 9 of 2031 Page 1 of 3"),
        ("header", "ALPHA v. BETA"),
        ("footer", "This copy is not to be used for any appeal."),
    ]


@pytest.mark.parametrize("turned", [True, False])
def test_watermarks(turned, pdfs, seen):
    mark = pdfs.text("DRAFT COPY", 150, 400, 50, turned)
    first, second = pdfs.lines("The notice", "was never", "served on"), pdfs.lines("the tenant.")
    result = seen(pdfs.read([*first, mark], [mark, *second]))
    assert result.texts == ["The notice was never served on the tenant."]
    assert {kind for kind, _ in result.removed} == {"watermark"}


def test_footnotes_are_known_by_size_and_may_run_over(pdfs, seen):
    result = seen(
        pdfs.read(
            [
                *pdfs.lines("1. It arises under Section 14^1^, and was filed on the 6^th^ day of"),
                *pdfs.lines(
                    "^1^ It says that no tenant shall be", "put out unless the", y=100, size=9
                ),
            ],
            [*pdfs.lines("the month by the owner."), *pdfs.lines("rent is unpaid.", y=100, size=9)],
        )
    )
    assert result.texts == [
        "1. It arises under Section 14, and was filed on the 6th day of the month by the owner."
    ]
    assert [kind for kind, _ in result.removed] == ["footnote marker", "footnote", "footnote"]


def test_a_small_quotation_that_wraps_at_a_markers_number_is_no_footnote(pdfs, seen):
    result = seen(
        pdfs.read(
            [
                *pdfs.lines("1. It was held in Alpha v. Beta^31^ as follows:"),
                *pdfs.lines(
                    "“The power is given by Sections 30 and", "31 of the Code.”", y=200, size=10
                ),
                pdfs.text("^31^ (2031) 4 SCC 12", y=90, size=9),
            ]
        )
    )
    assert result.texts[1] == "“The power is given by Sections 30 and 31 of the Code.”"
    assert result.removed[1] == ("footnote", "31 (2031) 4 SCC 12")


def test_a_marker_may_point_back_to_an_earlier_page(pdfs, seen):
    first = pdfs.lines("We follow the ruling in Alpha^2^ here.")
    note = pdfs.text("^2^ AIR 2031 SC 4", y=90, size=9)
    result = seen(
        pdfs.read([*first, note], pdfs.lines("In Alpha^2^ the whole of the plot was 9 m^2^."))
    )
    assert result.texts[1] == "In Alpha the whole of the plot was 9 m2."


def test_hyphens_at_the_ends_of_lines(pdfs, seen):
    lines = ["He spoke of the acqui-", "sition when he was cross-", "examined."]
    assert seen(pdfs.read(pdfs.lines(*lines))).texts == [
        "He spoke of the acquisition when he was cross-examined."
    ]


def test_the_text_is_pdfiums_characters_page_by_page(pdfs):
    data = pdfs.write(pdfs.lines("It was an acqui-", "sition of\x03 land."), [], pdfs.lines(*ORDER))
    judgment = read_document(data, "invented.pdf")
    with open_pdf(data, "invented.pdf") as document:
        textpages = [page.get_textpage() for page in document]
        assert judgment.text.split("\f") == [page_text(textpage) for textpage in textpages]
        assert [len(page_text(t)) for t in textpages] == [t.count_chars() for t in textpages]
    assert [sentence.page for sentence in judgment.sentences] == [1, 3, 3]


def test_threads_may_read_at_once(pdfs):
    data = pdfs.write(*[pdfs.lines(*ORDER)] * 5)
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(lambda _: read_document(data, "invented.pdf"), range(40)))
    assert results == [read_document(data, "invented.pdf")] * 40


@needs_tesseract
def test_a_scanned_page_among_others_is_read_though_it_has_a_stamp(pdfs, seen):
    scan = [*pdfs.scan(pdfs.lines(*ORDER)), pdfs.text("WEB COPY", y=20)]
    result = seen(pdfs.read(scan, pdfs.lines("3. No costs.")))
    assert result.texts == [ORDER[0], ORDER[2], "3. No costs."]


@needs_tesseract
@pytest.mark.parametrize("first_code", [0xE000, 0x24], ids=["symbols", "wrong letters"])
def test_a_garbled_text_layer_is_read_by_ocr(first_code, pdfs, seen, prose):
    judgment = pdfs.read(pdfs.lines(*prose(1, 4).split("\n")), to_unicode=first_code)
    assert seen(judgment).texts == [" ".join(prose(1, 4).split())]


@needs_tesseract
def test_a_picture_without_words_is_reported(pdfs):
    judgment = pdfs.read(pdfs.lines(*ORDER), ["100 100 300 300 re f"])
    assert judgment.warnings == [ReadingWarning(2, "page 2 has no text that OCR can read")]


@pytest.mark.usefixtures("no_tesseract")
def test_without_tesseract_the_pages_and_the_command_are_named(pdfs):
    text, scan = pdfs.lines(*ORDER), pdfs.scan(pdfs.lines(*ORDER))
    with pytest.raises(InputError, match=r"pages 2-3, 5 are scanned.*apt install tesseract-ocr"):
        pdfs.read(text, scan, scan, [], scan)
    with pytest.raises(InputError, match="page 1 is symbol soup"):
        pdfs.read(text, to_unicode=0xE000)


def test_a_damaged_pdf(pdfs):
    with pytest.raises(InputError, match=r"cut\.pdf: the PDF is damaged"):
        read_document(pdfs.write(pdfs.lines(*ORDER))[:200], "cut.pdf")


def test_a_password_protected_pdf(pdfs):
    key = "ab" * 32
    lock = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{key}> /U <{key}> >> /ID [<ab> <ab>]"
    with pytest.raises(InputError, match="password-protected"):
        pdfs.read(pdfs.lines(*ORDER), trailer=lock)


def test_too_many_pages(pdfs, monkeypatch):
    monkeypatch.setattr(pdf, "MAX_PAGES", 2)
    with pytest.raises(InputError, match="it has 3 pages; the limit is 2"):
        pdfs.read([], [], [])
