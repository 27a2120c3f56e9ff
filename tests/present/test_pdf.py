import io
import shutil
from dataclasses import replace

import numpy as np
import pikepdf
import pypdfium2
import pytest
from pikepdf import Dictionary, Name

import faisla
from faisla.errors import InputError
from faisla.judgment import Authority, Case
from faisla.pipeline import parse
from faisla.present.colours import palette, tint
from faisla.present.pdf import highlighted

FOOTER = "Invented Appeal No. 9 of 2031 Page {} of 3"
PAGES = [
    [
        "1. The appellant kept a grain depot in the town. The manager",
        "counted the stock and found that wheat was missing from it.",
        "2. The trial court held that the appellant alone had the keys and",
    ],
    [
        "had failed to account for the wheat that was in his charge.",
        "3. There is nothing on the record to connect him with the loss.",
        "The register of the depot was never produced before the court.",
    ],
    [
        "4. For these reasons we hold that the charge is not proved.",
        "5. In the result, the appeal is allowed.",
    ],
]
ROLES = ["FAC", "FAC", "RLC", "ANALYSIS", "ANALYSIS", "RATIO", "RPC"]
# Drawing that comes out upright on a page with this /Rotate.
UPRIGHT = {0: "1 0 0 1 0 0", 90: "0 1 -1 0 700 0", 180: "-1 0 0 -1 700 700", 270: "0 -1 1 0 0 700"}


def saved(pdf, **options):
    pdf.save(file := io.BytesIO(), **options)
    return file.getvalue()


def invented(rotate=0, drawn=None, crop=None):
    pdf = pikepdf.new()
    font = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
    for number, lines in enumerate(PAGES, 1):
        page = pdf.add_blank_page(page_size=(700, 700))
        placed = [(600 - 24 * row, line) for row, line in enumerate(lines)]
        text = "".join(
            f"BT /F 14 Tf 100 {y} Td ({line}) Tj ET\n"
            for y, line in [*placed, (70, FOOTER.format(number))]
        )
        matrix = UPRIGHT[rotate if drawn is None else drawn]
        page.Contents = pdf.make_stream(f"{matrix} cm {text}".encode())
        page.Resources, page.Rotate = Dictionary(Font=Dictionary(F=font)), rotate
        if crop:
            page.CropBox = crop
    return pdf


def labelled(data, roles=ROLES):
    [judgment] = parse(data, "invented.pdf")
    pairs = zip(judgment.sentences, roles, strict=True)
    return replace(judgment, sentences=[sentence.with_role(role, 0.9) for sentence, role in pairs])


def marked(pdf, roles=ROLES, **options):
    data = saved(pdf, **options)
    return highlighted(data, labelled(data, roles))


def covered(data):
    """Each highlight's page, name, and the words that lie under it."""
    found = []
    with pikepdf.open(io.BytesIO(data)) as pdf, pypdfium2.PdfDocument(data) as shown:
        for index, page in enumerate(pdf.pages):
            text = shown[index].get_textpage()
            for mark in page.get("/Annots", []):
                if mark.Subtype == "/Highlight":
                    quads = np.array(list(mark.QuadPoints), float).reshape(-1, 4, 2)
                    boxes = [(*(quad.min(0) + 1), *(quad.max(0) - 1)) for quad in quads]
                    words = " ".join(text.get_text_bounded(*box) for box in boxes)
                    found.append((index + 1, str(mark.T), " ".join(words.split())))
    return found


def pixels(data, index):
    with pypdfium2.PdfDocument(data) as pdf:
        return pdf[index].render(rev_byteorder=True).to_numpy()[..., :3].astype(int)


def bookmarks(data):
    with pikepdf.open(io.BytesIO(data)) as pdf:

        def listed(items):
            return [
                (item.title, pikepdf.Page(item.destination[0]).index + 1, listed(item.children))
                for item in items
            ]

        return listed(pdf.open_outline().root)


EXPECTED = [
    (1, "Facts", "1. The appellant kept a grain depot in the town."),
    (1, "Facts", "The manager counted the stock and found that wheat was missing from it."),
    (1, "Ruling by the lower court", PAGES[0][2]),
    (2, "Ruling by the lower court", PAGES[1][0]),
    (2, "Analysis", PAGES[1][1]),
    (2, "Analysis", PAGES[1][2]),
    (3, "Reasons for the ruling", PAGES[2][0]),
    (3, "Ruling by this court", PAGES[2][1]),
]


@pytest.mark.parametrize("crop", [None, [30, 45, 670, 680]])
@pytest.mark.parametrize(("rotate", "drawn"), [(0, 0), (90, 90), (180, 180), (270, 270)])
def test_each_sentence_is_covered_and_no_footer(rotate, drawn, crop):
    assert covered(marked(invented(rotate, drawn, crop))) == EXPECTED


def test_a_highlight_tints_the_paper_and_leaves_the_ink():
    before, after = pixels(saved(invented()), 2), pixels(marked(invented()), 2)
    ruling = tint(palette(["RPC"])["RPC"], 0.35)
    assert (abs(after[120:126, 100:320] - ruling).max(-1) <= 3).mean() > 0.4
    assert (after <= before).all()


@pytest.mark.skipif(not shutil.which("tesseract"), reason="Tesseract is not installed")
def test_a_scanned_page_is_highlighted_where_its_words_are():
    with pypdfium2.PdfDocument(saved(invented(90))) as pdf:
        picture = pdf[2].render(scale=3, rotation=270, grayscale=True).to_pil().copy()
    picture.save(scan := io.BytesIO(), "PDF", resolution=216)
    crop = [30, 45, 670, 680]
    pdf, scanned = invented(90, crop=crop), pikepdf.open(scan)
    pdf.pages[2] = scanned.pages[0]
    pdf.pages[2].Rotate, pdf.pages[2].CropBox = 90, crop

    def rectangles(data):
        with pikepdf.open(io.BytesIO(data)) as copy:
            return np.array([list(mark.Rect) for mark in copy.pages[2].Annots], float)

    data = saved(pdf)
    found = rectangles(highlighted(data, faisla.load().label(parse(data, "scan.pdf")[0])))
    assert found[:2] == pytest.approx(rectangles(marked(invented(90))), abs=6)


def test_bookmarks_lead_to_the_outcome_and_each_passage():
    roles = ["FAC", "FAC", "RLC", "ANALYSIS", "FAC", "RATIO", "RPC"]
    facts = [
        ("¶ 1. The appellant kept a grain depot in …", 1, []),
        ("¶ 3. The register of the depot was never …", 2, []),
    ]
    [(root, _, entries)] = bookmarks(marked(invented(), roles))
    assert root == "Roles (faisla)"
    assert entries == [
        ("Appeal No. 9 of 2031", 1, []),
        ("Outcome: allowed", 3, []),
        ("Facts", 1, facts),
        ("Ruling by the lower court", 1, []),
        ("Analysis", 2, []),
        ("Reasons for the ruling", 3, []),
        ("Ruling by this court", 3, []),
    ]


def test_bookmarks_open_with_the_case_and_list_its_authorities():
    data = saved(invented())
    cited = Authority("Gamma v. Delta", ["(2029) 3 SCC 11"], "distinguished", 4)
    judgment = replace(labelled(data), case=Case("Delhi High Court"), authorities=[cited])
    [(_, _, entries)] = bookmarks(highlighted(data, judgment))
    assert entries[0] == ("Delhi High Court", 1, [])
    listed = ("Distinguished, ¶ 3. Gamma v. Delta, (2029) 3 SCC 11", 2, [])
    assert entries[-1] == ("Authorities", 2, [listed])


def test_an_extract_marks_only_its_sentences_and_states_no_outcome():
    data = saved(invented())
    copy = highlighted(data, labelled(data).only({"RLC", "RPC"}))
    assert covered(copy) == [*EXPECTED[2:4], EXPECTED[-1]]
    assert not any("Outcome" in title for title, _, _ in bookmarks(copy)[0][2])
    assert covered(highlighted(data, labelled(data).only({"STA"}))) == []


def test_marking_again_replaces_our_marks_and_keeps_the_users():
    pdf = invented()
    note = Dictionary(Subtype=Name.Text, Rect=[10, 10, 30, 30], Contents="My note")
    pdf.pages[0].Annots = [pdf.make_indirect(note)]
    with pdf.open_outline() as outline:
        outline.root.append(pikepdf.OutlineItem("My bookmark", 1))
    twice = marked(pikepdf.open(io.BytesIO(marked(pdf))))
    assert covered(twice) == EXPECTED
    assert [title for title, _, _ in bookmarks(twice)] == ["My bookmark", "Roles (faisla)"]
    with pikepdf.open(io.BytesIO(twice)) as copy:
        assert copy.pages[0].Annots[0].Contents == "My note"


def test_a_users_own_label_stays_text():
    label = r"धारा) /A << /S /Named >> (\ <b>"
    copy = marked(invented(), [label] * len(ROLES))
    assert {name for _, name, _ in covered(copy)} == {label}
    assert bookmarks(copy)[0][2][-1][0] == label


def test_a_file_that_restricts_editing_is_marked_and_keeps_its_restrictions():
    limits = pikepdf.Encryption(owner="registry", allow=pikepdf.Permissions(extract=False))
    copy = marked(invented(), encryption=limits)
    assert covered(copy) == EXPECTED
    assert not pikepdf.open(io.BytesIO(copy)).allow.extract


def test_a_file_with_a_broken_index_is_marked():
    data = saved(invented()).replace(b"startxref\n", b"startxref\n1")
    assert covered(highlighted(data, labelled(data))) == EXPECTED


def test_a_file_that_changed_since_it_was_read_is_refused():
    judgment, other = labelled(saved(invented())), invented()
    del other.pages[0]
    with pytest.raises(InputError, match="has changed"):
        highlighted(saved(other), judgment)


def test_a_courts_signature_is_not_left_looking_forged(data, recwarn):
    path = data / "documents" / "sc_2024insc1.pdf"
    with pikepdf.open(io.BytesIO(highlighted(path.read_bytes(), faisla.label(path)))) as copy:
        assert copy.check_pdf_syntax() == []
        assert not copy.acroform.fields
        assert "/Stamp" in [mark.Subtype for mark in copy.pages[0].Annots]
    assert not recwarn.list


def test_the_command_writes_a_copy_and_never_the_input(cli, tmp_path):
    path, copy = tmp_path / "in.pdf", tmp_path / "out.pdf"
    path.write_bytes(data := saved(invented()))
    assert cli("label", path, "-o", copy) == (0, "", "")
    assert [words for *_, words in covered(copy.read_bytes())] == [row[2] for row in EXPECTED]
    assert cli("label", path, "-o", path).status == 2
    assert cli("label", path, copy, "-o", tmp_path / "both.pdf").status == 2
    assert path.read_bytes() == data
    assert sorted(tmp_path.iterdir()) == [path, copy]


def test_an_input_that_is_no_pdf_is_refused(cli, example, tmp_path):
    status, _, said = cli("label", example, "-o", tmp_path / "out.pdf")
    assert (status, list(tmp_path.iterdir())) == (1, [])
    assert "invented-appeal.txt: it is not a PDF" in said
