"""Real judgments, as the courts and Indian Kanoon publish them."""

import re
from functools import cache

import pytest

from faisla.reading import read_bytes, read_document


@pytest.fixture(scope="module")
def document(data, seen):
    return cache(lambda name: seen(read_document(read_bytes(data / "documents" / name), name)))


@pytest.mark.parametrize(
    ("name", "opinions", "last_paragraph", "furniture"),
    [
        ("hc_delhi_a.pdf", 1, 23, r"Page \d+ of 13"),
        ("hc_madras_madurai.pdf", 1, 9, r"mhc\.tn|\b\d/9\b"),
        ("ik_1145861.txt", 1, 23, "Premium|Disclaimer"),
        ("ik_district_bengaluru.pdf", 1, 29, r"Kanoon|Crl\.A\. No"),
        ("ik_hc_allahabad_hindi_passages_101776672.html", 1, 66, "<|&quot"),
        ("ik_hc_bombay_tax.pdf", 1, 70, r"Kanoon|2024 ITXA"),
        ("ik_hc_delhi_66482610.html", 3, 36, r"Page \d+ of 24"),
        ("ik_hc_kerala.pdf", 1, 9, "Kanoon|:KER:"),
        ("ik_itat_mumbai_56749059.html", 1, 3, "4511 TO"),
        ("ik_sc_kesavananda.pdf", 12, 2264, "Kanoon"),
        ("itat_mumbai_short.pdf", 1, 10, "===="),
        ("opennyai_sample_judgment2.txt", 1, 26, "Digitally|IST"),
        ("sc_2024insc102.pdf", 1, 55, r"Page \d+ of 38"),
        ("sc_2024insc102_pdftext.txt", 1, 55, r"Page \d+ of 38|Digitally"),
        ("sc_cox_and_kings.pdf", 2, 166, r"PART [A-H]\b"),
        ("uk_test1.docx", 3, 82, "Approved by the court"),
    ],
)
def test_outline_and_cleaning(name, opinions, last_paragraph, furniture, document):
    result = document(name)
    assert len(result.authors) == opinions
    assert max(int(n.partition(".")[0]) for n in result.paragraphs if n) == last_paragraph
    assert [text for text in result.texts if re.search(furniture, text)] == []


def test_each_opinion_has_its_own_paragraph_56(document):
    result = document("sc_cox_and_kings.pdf")
    assert {s.opinion for s in result.judgment.sentences if s.paragraph == "56"} == {1, 2}
    assert "Chandrachud" in result.authors[0]
    assert "NARASIMHA" in result.authors[1]


def test_the_reporters_held_is_headnote(document):
    result = document("ik_sc_mc_mehta.pdf")
    assert result.sentence("HELD").headnote
    assert not any(s.headnote for s in result.judgment.sentences if s.page > 7)


def test_a_pdf_and_its_text_dump_give_the_same_sentences(document):
    assert document("sc_2024insc1.pdf").texts == document("sc_2024insc1_pdftext.txt").texts
