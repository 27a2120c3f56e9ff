"""Invented pages of law reports."""

import textwrap

import pytest

HEAD = "12    SUPREME COURT REPORTS    [2031]"
TITLE = "ALPHA MILLS\nv.\nBETA BOARD\n[ZETA and ETA JJ.]\n\n"
BODY = [
    "The appellant took a godown on lease from the owner",
    "and paid the rent until the roof fell in during the",
    "monsoon, when the owner sued to have him put out of",
    "the godown and got a decree from the trial court and",
    "so the matter has come before us, and we allow the",
    "appeal with costs.",
]
NOTES = ["2031", "Alpha Mills", "v.", "Beta Board.", "Zeta J.", ""]


@pytest.mark.parametrize("form", ["{line:56}{note}", "{note:14}{line}"], ids=["right", "left"])
def test_side_notes_in_a_text(form, read):
    rows = (form.format(line=line, note=note) for line, note in zip(BODY, NOTES, strict=True))
    result = read(f"{HEAD}\n\n{textwrap.indent(TITLE, ' ' * 25)}" + "\n".join(rows))
    assert result.texts[-1] == " ".join(BODY)
    assert [words for kind, words in result.removed if kind == "side note"] == NOTES[:-1]


@pytest.mark.parametrize("x", [40, 450], ids=["left", "right"])
def test_side_notes_in_a_pdf(x, pdfs, seen):
    lines, notes = pdfs.lines(*BODY, x=130), pdfs.lines(*NOTES, x=x, size=9)
    rows = [part for n, line in enumerate(lines) for part in (line, *notes[n : n + 1])]
    result = seen(pdfs.read([pdfs.text(HEAD, 130, 800), *rows]))
    assert result.texts[-1].endswith(" ".join(BODY))
    assert [words for kind, words in result.removed if kind == "side note"] == NOTES[:-1]


def test_the_cases_before_and_after(read):
    before = (
        f"{HEAD}\nno ground to interfere.\n\nPetition dismissed.\n\nAgent for the State: Iota.\n"
    )
    after = "GAMMA STORES\nv.\nDELTA TRUST\n[ETA and THETA JJ.]\nThe petition is dismissed."
    result = read(before + TITLE + "\n".join(BODY) + "\n\nK.L.M.   Appeal allowed.\n\n" + after)
    assert " ".join(result.texts) == " ".join([*TITLE.split(), *BODY])
    assert [kind for kind, _ in result.removed] == ["other case", "editor's note", "other case"]


@pytest.mark.parametrize(
    "ending",
    [
        "Result of the case: Appeal allowed.\n\n†Headnotes prepared by: Kappa",
        "Headnotes prepared by: Kappa\nResult of the case:\nAppeal allowed.",
        "Result of the case: Appeal allowed.",
    ],
)
def test_the_editors_last_lines(ending, read):
    result = read("[2031] 2 S.C.R. 101 : 2031 INSC 5\n\n" + "\n".join([*BODY, "", ending]))
    assert result.texts[-1].endswith("appeal with costs.")
    assert result.removed == [("editor's note", " ".join(ending.split()))]


def test_outside_a_report_such_a_line_is_the_courts(read):
    assert read("\n".join([*BODY, "", "Appeal allowed."])).texts[-1] == "Appeal allowed."
