import pytest

from faisla.citing.citations import citations_in

SPELLINGS = {
    "(2031) 3 SCC 11": [
        "2031 (3) SCC 11",
        "2031(3) S.C.C. 11",
        "(2031)3SCC11",
        "[2031] 3 SCC 11",
        "2031 3 SCC 11",
        "2031 SCC (3) 11",
        "(2031) 3 Supreme Court Cases 11",
        "(2031) 03 SCC page 11",
    ],
    "(2031) 1 SCC 11": ["[2031] I SCC 11"],
    "2031 Supp (2) SCC 5": [
        "(2031) Suppl. 2 SCC 5",
        "2031 (2) Supp. SCC 5",
        "2031 SCC Supl. (2) 5",
    ],
    "2031 Supp SCC 5": ["2031 (Supp) SCC 5"],
    "2031 SCC (L&S) 40": ["[2031] SCC (L & S) 40"],
    "(2031) 2 SCC (Cri) 40": ["2031 (2) SCC (Crl.) 40"],
    "[2031] 2 SCR 88": ["(2031) 2 S.C.R. 88", "2031 SCR (2) 88"],
    "[2031] SCR 88": ["2031 SCR 88"],
    "AIR 2031 SC 27": [
        "A.I.R. 2031 S.C. 27",
        "AIR 2031 Supreme Court 27",
        "AIR (2031) SC 27",
        "AIR2031SC27",
        "2031 AIR 27",
        "2031 AIR (SC) 27",
    ],
    "AIR 2031 P&H 9": ["AIR 2031 Punjab and Haryana 9"],
    "2031 AIR SCW 12": [],
    "ILR 2031 Kar 7": ["I.L.R. 2031 KARNATAKA 7"],
    "(2031) 4 JT 6": ["JT 2031 (4) SC 6"],
    "2031 SCC OnLine Del 5": ["(2031) SCC Online Delhi 5"],
    "2031 INSC 12": ["2031:INSC:12"],
    "2031:DHC:77": ["2031 : DHC : 77", "2031:DHC:000077-DB"],
    "2031:BHC-AS:77": [],
    "2031 Cri LJ 90": ["2031 Crl.L.J. 90", "2031CRILJ90"],
    "(2031) 982 ITR 363": ["[2031] 982 I.T.R. 363"],
    "982 ITR 363": ["982 I.T.R. 363"],
    "(2031) 420 DLT 7": ["420 (2031) DLT 7"],
    "[2031] 1 All ER 3": ["(2031) 1 All E.R. 3"],
    "MANU/SC/0012/2031": ["MANU/SC/12/2031"],
}


@pytest.mark.parametrize("usual", SPELLINGS)
def test_a_citation_has_one_spelling_in_any_letter_case(usual):
    for printed in (usual, *SPELLINGS[usual]):
        for written in (printed, printed.lower()):
            text = f"See the report, {written}, at para 4."
            found = [(text[c.start : c.end], c.spelling) for c in citations_in(text)]
            assert found == [(written, usual)]


@pytest.mark.parametrize(
    "text",
    [
        "Civil Appeal No. 12 of 2031 With Civil Appeal No. 13",
        "In 2031 all 5 accused were tried.",
        "the 2031 scale 3 was revised",
        "on 4.3.2031 at 5 pm, under the 2031 Act. 14 persons came",
        "Rules, 2031 (2) Rule 5",
        "the decision of 2031 Supreme Court 5 judges",
        "Order dated 2031:NOTE:12",
    ],
)
def test_other_numbers_are_no_citations(text):
    assert citations_in(text) == []


def test_parallel_citations_are_each_found():
    text = "of 2030 in 2031 (3) SCC 11 : AIR 2031 SC 27 2031 Indlaw SC 4; (2031) 2 ZETA LR 6"
    assert [c.spelling for c in citations_in(text)] == [
        "(2031) 3 SCC 11",
        "AIR 2031 SC 27",
        "2031 Indlaw SC 4",
        "(2031) 2 ZETA LR 6",
    ]


def test_a_page_that_runs_into_the_next_year():
    assert citations_in("2031 (2) SCC 1302030 Indlaw SC 4")[0].spelling == "(2031) 2 SCC 130"


def test_old_reports_by_volume_alone():
    found = citations_in("(2031) I.L.R. 98 Pat. 95 and 948 Cal WN 712")
    assert [c.spelling for c in found] == ["ILR 98 Pat 95", "948 CWN 712"]


def test_a_running_volume_is_the_same_with_or_without_its_year():
    with_year, without, other = citations_in("(2031) 982 ITR 363, 982 ITR 363, 98 ITR 2363")
    assert with_year.key == without.key != other.key
