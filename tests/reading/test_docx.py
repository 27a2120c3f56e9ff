import io
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from faisla.errors import InputError
from faisla.reading import read_document
from faisla.reading.formats import docx as reader

W = nsdecls("w")
NUMBERING = [
    f"""<w:abstractNum {W} w:abstractNumId="90">
      <w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/>
        <w:lvlText w:val="%1."/></w:lvl>
      <w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="decimal"/>
        <w:lvlText w:val="%1.%2"/></w:lvl>
      <w:lvl w:ilvl="2"><w:start w:val="4"/><w:numFmt w:val="lowerRoman"/>
        <w:lvlText w:val="(%3)"/></w:lvl>
    </w:abstractNum>""",
    f'<w:num {W} w:numId="90"><w:abstractNumId w:val="90"/></w:num>',
    f"""<w:num {W} w:numId="91"><w:abstractNumId w:val="90"/>
      <w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride></w:num>""",
]


@pytest.fixture
def document():
    document = docx.Document()
    document.part.numbering_part.element.extend(map(parse_xml, NUMBERING))
    return document


def number(element, list_id, level=0):
    numbering = element.get_or_add_pPr().get_or_add_numPr()
    numbering.get_or_add_ilvl().val, numbering.get_or_add_numId().val = level, list_id


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def test_automatic_numbers(document, seen):
    for list_id, level in [(90, 0), (90, 1), (90, 2), (90, 0), (90, 1), (91, 0), (91, 0), (0, 0)]:
        number(document.add_paragraph("He sued.")._p, list_id, level)
    texts = seen(read_document(saved(document), "a.DOCX")).texts
    assert [text.split()[0] for text in texts] == [
        "1.",
        "1.1",
        "(iv)",
        "2.",
        "2.1",
        "7.",
        "8.",
        "He",
    ]


def test_numbers_that_come_from_a_style(document, seen):
    number(document.styles.add_style("Numbered", 1).element, 90)
    document.styles.add_style("Reasons", 1).base_style = document.styles["Numbered"]
    document.add_paragraph("He sued. He lost.", "Numbered")
    document.add_paragraph("He appeals.", "Reasons")
    assert seen(read_document(saved(document), "a.docx")).paragraphs == ["1", "1", "2"]


def test_tables_tracked_changes_and_headers(document, seen):
    document.sections[0].header.paragraphs[0].text = "Appeal 9 of 2031"
    document.add_table(1, 1).cell(0, 0).text = "The sum is due."
    document.add_paragraph("The appeal is ")._p.extend(
        [
            parse_xml(f"<w:del {W}><w:r><w:delText>dismissed</w:delText></w:r></w:del>"),
            parse_xml(f"<w:ins {W}><w:r><w:t>allowed.</w:t></w:r></w:ins>"),
        ]
    )
    result = seen(read_document(saved(document), "a.docx"))
    assert result.texts == ["The sum is due.", "The appeal is allowed."]
    assert result.removed == [("header", "Appeal 9 of 2031")]


def test_refusals(document, monkeypatch):
    data, other = saved(document), io.BytesIO()
    with zipfile.ZipFile(other, "w") as archive:
        archive.writestr("a.txt", "He sued.")
    with pytest.raises(InputError, match="not a Word document"):
        read_document(other.getvalue(), "a.zip")
    with pytest.raises(InputError, match="damaged"):
        read_document(data[:-500], "a.docx")
    monkeypatch.setattr(reader, "MAX_UNPACKED_BYTES", len(data))
    with pytest.raises(InputError, match="unpacks to more"):
        read_document(data, "a.docx")


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def item(text, level=0, mark=""):
    numbering = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr>'
    return f"<w:p><w:pPr>{numbering}<w:rPr>{mark}</w:rPr></w:pPr>{text}</w:p>"


def levels(first="decimal", second="", text="%1.%2"):
    return f"""<w:abstractNum w:abstractNumId="1">
      <w:lvl w:ilvl="0"><w:numFmt w:val="{first}"/><w:lvlText w:val="%1."/></w:lvl>
      <w:lvl w:ilvl="1">{second}<w:lvlText w:val="{text}"/></w:lvl>
    </w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="1"/></w:num>"""


def word_file(body, strict=False, **parts):
    """A file with this body. Each part is linked by its name; bytes are stored as they are."""
    home = "http://purl.oclc.org/ooxml" if strict else "http://schemas.openxmlformats.org"
    main = f"{home}/wordprocessingml/" + ("main" if strict else "2006/main")
    links = f"{home}/officeDocument/" + ("relationships" if strict else "2006/relationships")

    def xml(root, content):
        return f'<w:{root} xmlns:w="{main}" xmlns:r="{links}">{content}</w:{root}>'

    def listing(**targets):
        each = (
            f'<Relationship Id="{k}" Type="{links}/{k}" Target="{v}"/>' for k, v in targets.items()
        )
        return f"<Relationships>{''.join(each)}</Relationships>"

    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("_rels/.rels", listing(officeDocument="/word/document.xml"))
        archive.writestr("word/document.xml", xml("document", f"<w:body>{body}</w:body>"))
        archive.writestr("word/_rels/document.xml.rels", listing(**{name: name for name in parts}))
        for name, part in parts.items():
            archive.writestr(f"word/{name}", part if isinstance(part, bytes) else xml(name, part))
    return file.getvalue()


@pytest.fixture
def word(seen):
    return lambda body, **parts: seen(read_document(word_file(body, **parts), "a.docx"))


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(
    "between",
    [
        run("dismissed or ", "<w:vanish/>"),
        run("dismissed or ", '<w:rStyle w:val="Aside"/>'),
        run("dismissed", "<w:strike/>"),
        f"<w:r><w:pict><w:txbxContent><w:p>{run('TRUE COPY')}</w:p></w:txbxContent></w:pict></w:r>",
    ],
    ids=["hidden", "hidden by a style", "struck out", "text box"],
)
def test_what_is_not_read_within_a_sentence(between, strict, word):
    styles = """<w:style w:styleId="Hidden"><w:rPr><w:vanish/></w:rPr></w:style>
      <w:style w:styleId="Aside"><w:basedOn w:val="Hidden"/></w:style>"""
    shown = run("allowed.", '<w:rStyle w:val="Aside"/><w:vanish w:val="0"/>')
    body = f"<w:p>{run('The appeal is ')}{between}{shown}</w:p>"
    assert word(body, styles=styles, strict=strict).texts == ["The appeal is allowed."]


def test_prose_in_a_text_box_follows_its_paragraph(word):
    box = f"<w:txbxContent><w:p>{run('There is no order as to costs.')}</w:p></w:txbxContent>"
    boxed = f"<w:r><w:drawing>{box}</w:drawing></w:r>"
    result = word(f"<w:p>{run('The appeal is ')}{boxed}{run('allowed.')}</w:p>")
    assert result.texts == ["The appeal is allowed.", "There is no order as to costs."]


@pytest.mark.parametrize(
    "chunk",
    [b"<html><p>He lost.</p></html>", b"He lost.", word_file(f"<w:p>{run('He lost.')}</w:p>")],
    ids=["html", "text", "docx"],
)
def test_an_inserted_part(chunk, word):
    body = f'<w:p>{run("He sued.")}</w:p><w:altChunk r:id="aFChunk"/><w:p>{run("He left.")}</w:p>'
    assert word(body, aFChunk=chunk).texts == ["He sued.", "He lost.", "He left."]


def test_an_inserted_part_that_cannot_be_read_is_reported(word):
    body = f'<w:p>{run("He sued.")}</w:p><w:altChunk r:id="aFChunk"/>'
    (warning,) = word(body, aFChunk=b"{\\rtf1 He lost.}").judgment.warnings
    assert warning.message.startswith("an inserted part (word/aFChunk) was not read: it is an RTF")


@pytest.mark.parametrize(
    "gone",
    [
        item(f"<w:del>{run('He won.')}</w:del>", mark="<w:del/>"),
        item(f"<w:moveFrom>{run('He won.')}</w:moveFrom>", mark="<w:moveFrom/>"),
        item(run("He won.", "<w:vanish/>"), mark="<w:vanish/>"),
        f"<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>{item('')}</w:tc></w:tr></w:tbl>",
    ],
    ids=["deleted", "moved", "hidden", "in a deleted row"],
)
def test_a_paragraph_that_is_gone_takes_no_number(gone, word):
    result = word(item(run("He sued.")) + gone + item(run("He lost.")), numbering=levels())
    assert result.texts == ["1. He sued.", "2. He lost."]


def test_a_deleted_paragraph_mark_joins_two_paragraphs(word):
    body = item(run("He sued "), mark="<w:del/>") + item(run("and lost."))
    assert word(body, numbering=levels()).texts == ["1. He sued and lost."]


@pytest.mark.parametrize(
    ("second", "text", "expected"),
    [
        ("", "%1.%2", "I. I.1 II. II.1"),
        ("<w:isLgl/>", "%1.%2", "I. 1.1 II. 2.1"),
        ('<w:lvlRestart w:val="0"/>', "%2.", "I. 1. II. 2."),
        ('<w:lvlRestart w:val="1"/>', "%2.", "I. 1. II. 1."),
    ],
)
def test_legal_numbering_and_restarts(second, text, expected, word):
    body = (item(run("Facts")) + item(run("Facts"), 1)) * 2
    printed = word(body, numbering=levels("upperRoman", second, text)).judgment.text
    assert " ".join(printed.replace("Facts", "").split()) == expected


def test_layout_comes_through_styles(word, prose):
    styles = """<w:style w:type="paragraph" w:default="1" w:styleId="Normal">
        <w:pPr><w:ind w:left="400"/><w:spacing w:line="480"/></w:pPr>
        <w:rPr><w:sz w:val="28"/></w:rPr>
      </w:style><w:style w:styleId="Set"><w:basedOn w:val="Normal"/>
        <w:pPr><w:ind w:left="92pt"/><w:spacing w:line="240"/></w:pPr>
        <w:rPr><w:i/><w:sz w:val="21"/></w:rPr>
      </w:style><w:style w:styleId="Q"><w:name w:val="Quote"/><w:basedOn w:val="Set"/></w:style>"""
    own = f"<w:p>{run('In ')}{run('Alpha', '<w:i/>')}{run(f' {prose(1, 3)} left.')}</w:p>"
    quoted = f'<w:p><w:pPr><w:pStyle w:val="Q"/></w:pPr>{run("The notice is void.")}</w:p>'
    sentences = word(own + quoted, styles=styles).judgment.sentences
    assert [(s.indent, s.size, s.spacing, s.italic, s.blockquote) for s in sentences] == [
        (0, 1, 1, False, False),
        (72, 0.75, 0.38, True, True),
    ]


def test_notes_are_tied_to_their_sentences(word):
    def mark(kind, note_id):
        return f'<w:r><w:{kind}Reference w:id="{note_id}"/></w:r>'

    def note(kind, note_id, text):
        return f'<w:{kind} w:id="{note_id}"><w:p>{run(text)}</w:p></w:{kind}>'

    body = run("He sued.") + mark("footnote", 9) + mark("footnote", 4) + run(" He lost")
    result = word(
        f"<w:p>{body}{mark('endnote', 2)}{run(' there.')}</w:p>",
        footnotes=note("footnote", 4, "Ibid.") + note("footnote", 9, " (2031) 2 SCC 4"),
        endnotes=note("endnote", 2, "In 2030."),
    )
    assert result.texts == ["He sued.", "He lost there."]
    assert [(n.number, n.text, n.sentence, n.offset) for n in result.judgment.footnotes] == [
        ("1", "(2031) 2 SCC 4", 0, 8),
        ("2", "Ibid.", 0, 8),
        ("i", "In 2030.", 1, 7),
    ]
