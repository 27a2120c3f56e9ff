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
