"""PDFs whose text layer does not give the words as the page shows them."""

import io

import pikepdf
import pytest

from faisla.present.pdf.places import locate
from faisla.reading import read_document
from faisla.reading.language import seems_garbled

LINES = [
    "1. The notice was never served on the tenant of the",
    "shop, and so the suit was bound to fail.",
    "2. The appeal is allowed and the decree is set aside.",
]
SENTENCES = [" ".join(LINES[:2]), LINES[2]]
TURNED = {0: "1 0 0 1 0 0", 90: "0 1 -1 0 842 0", 180: "-1 0 0 -1 595 842", 270: "0 -1 1 0 0 595"}


def edited(data, change=lambda page: None):
    """Saved again, which also compresses the pages."""
    with pikepdf.open(io.BytesIO(data)) as pdf:
        for page in pdf.pages:
            change(page)
        pdf.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("shown", TURNED)
@pytest.mark.parametrize("drawn", TURNED)
def test_a_page_that_is_turned_or_shown_turned(drawn, shown, pdfs, seen):
    def turn(page):
        page.Rotate, page.MediaBox = shown, [0, 0, 842, 595] if drawn % 180 else [0, 0, 595, 842]

    data = edited(pdfs.write([f"{TURNED[drawn]} cm", *pdfs.lines(*LINES)]), turn)
    judgment = read_document(data, "a.pdf")
    assert seen(judgment).texts == SENTENCES
    assert [sentence.indent for sentence in judgment.sentences] == [0, 0]
    box = locate(data, judgment)[0].lines[0]
    across = (box.left + box.right) / 2 if drawn % 180 else (box.bottom + box.top) / 2
    assert across == pytest.approx(744 if drawn in (0, 270) else 98, abs=4)


def test_a_long_stamp_up_the_margin_does_not_turn_the_page(pdfs, seen):
    stamp = "Downloaded from the server of the registry, and not to be used as a certified copy"
    page = [pdfs.text("No costs."), "0 1 -1 0 842 0 cm", *pdfs.lines(stamp, stamp, y=820)]
    assert "No costs." in " ".join(seen(pdfs.read(page)).texts)


@pytest.mark.parametrize("by_row", [True, False])
def test_two_columns_under_a_heading(by_row, pdfs, seen, columns):
    left, right, text = columns
    one, other = pdfs.lines(*left, x=50), pdfs.lines(*right, x=310)
    rows = [line for n in range(len(other)) for line in (*one[n : n + 1], other[n])]
    heading = "The facts, as they were found by the trial court and are not in dispute, are these."
    result = seen(pdfs.read([pdfs.text(heading, 50, 770), *(rows if by_row else one + other)]))
    assert result.texts == [heading, text]


def test_the_second_column_is_not_set_in(pdfs, columns):
    left, right, _ = columns
    page = [*pdfs.lines(*left, "left.", x=50), *pdfs.lines("And so", *right, x=310)]
    assert [sentence.indent for sentence in pdfs.read(page).sentences] == [0, 0]


def test_a_table_is_still_read_by_row(pdfs, seen):
    rows = [(f"Loss of income in the year 203{n}", f"Rs. {n}0,000 with Interest") for n in range(6)]
    cells = zip(pdfs.lines(*dict(rows)), pdfs.lines(*dict(rows).values(), x=330), strict=True)
    texts = seen(pdfs.read([cell for row in cells for cell in row])).texts
    assert " ".join(texts) == " ".join(map(" ".join, rows))


@pytest.mark.parametrize("mode", ["0 Tr", "3 Tr"], ids=["visible", "invisible"])
@pytest.mark.parametrize("line_by_line", [True, False])
def test_a_doubled_layer(mode, line_by_line, pdfs, seen):
    misread = [line.replace("o", "0") if mode == "3 Tr" else line + " " for line in LINES]
    first = pdfs.lines(*LINES)
    second = [f"q {mode} {line} Q" for line in pdfs.lines(*misread, x=73, y=739)]
    pairs = [line for pair in zip(first, second, strict=True) for line in pair]
    assert seen(pdfs.read(pairs if line_by_line else first + second)).texts == SENTENCES


@pytest.mark.parametrize("lost", [False, True], ids=["overwritten", "missing"])
def test_a_damaged_page_is_named(lost, pdfs, prose):
    data = edited(pdfs.write(pdfs.lines(*LINES), pdfs.lines(*prose(1).split("\n"))))
    assert not read_document(data, "a.pdf").warnings
    with pikepdf.open(io.BytesIO(data)) as pdf:
        contents = pdf.pages[1].Contents
        packed, name = contents.read_raw_bytes(), b"\n%d 0 obj" % contents.objgen[0]
    old = name if lost else packed[-40:-20]
    (warning,) = read_document(data.replace(old, b" " * len(old)), "a.pdf").warnings
    assert (warning.page, warning.message[:17]) == (2, "page 2 has damage")


@pytest.mark.parametrize("shift", range(1, 26))
def test_any_shift_of_the_alphabet_is_noticed(shift, prose):
    letters = "abcdefghijklmnopqrstuvwxyz"
    assert seems_garbled(prose(1, 4).translate(str.maketrans(letters, (letters * 2)[shift:][:26])))


@pytest.mark.parametrize(
    "text",
    [
        "Mukund Gupta, Bhupendra Yadav, Lakshmi Krishnamurthy, Jagjit Sawhney, Advs.",
        "CRL.M.C. 12/2031 & CRL.M.A. 77/2031, CBDT v. NTPC, https://example.org/xkcdqz",
        "गवाह ने कहा कि वह घर गया और उसने वहाँ किसी को नहीं देखा",
    ],
)
def test_names_numbers_and_hindi_are_not_garbled(text):
    assert not seems_garbled(text)
