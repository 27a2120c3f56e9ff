import json

import pytest

from faisla.judgment import Opinion

ALPHA = "Alpha Mills v. Beta Board"


@pytest.fixture
def alpha(invent):
    return invent(ALPHA, "2020-11-04", "A flood is sufficient cause.", citations=["2020 INSC 7"])


@pytest.fixture
def citer(invent):
    def build(words, date="2031-01-01", **more):
        opening = f"1. This appeal was heard on {date}."
        return invent(
            f"Omega v. Psi {date}",
            date,
            opening,
            f"We have read the decision in {words} with care.",
            **more,
        )

    return build


@pytest.mark.parametrize(
    ("words", "is_linked"),
    [
        ("2020 INSC 7", True),
        ("M/s Alpha Mills Ltd. & Anr. vs. Beta Board, (2021) 3 SCC 11", True),
        ("Alpha Mills v. Beta Board, AIR 2020 SC 5", True),
        (ALPHA, True),
        (f"{ALPHA}, (2021) 3 SCC 11 : 2021 SCC OnLine SC 9", False),
        ("Alpha Mills Workers v. Beta Board", False),
        (f"{ALPHA}, (2011) 3 SCC 11", False),
        (f"{ALPHA}, AIR 2020 Bom 5", False),
        ("Alpha Traders v. Beta Board, (2020) 3 SCC 11", False),
        ("Gamma Stores v. Delta Trust, 2020 INSC 7", False),
    ],
)
def test_an_authority_is_linked_by_citation_or_by_name_court_and_year(
    alpha, citer, library_of, words, is_linked
):
    later = citer(words)
    library = library_of(later, alpha)
    assert [citing.key for citing in library.cited_by(alpha.key)] == [later.key] * is_linked
    assert library.resolve(later.key) == [alpha.key if is_linked else None]


def test_a_name_alone_is_not_linked_where_another_case_has_it(alpha, citer, invent, library_of):
    library = library_of(alpha, citer(ALPHA), citer(ALPHA, "2019-01-01"))
    assert [citing.date for citing in library.cited_by(alpha.key)] == ["2031-01-01"]
    library_of(invent(ALPHA, "2025-01-01", "The second round of this dispute ends here."))
    assert library.cited_by(alpha.key) == []


@pytest.mark.parametrize("is_there", [True, False])
def test_cited_by_joins_a_cases_names_and_citations(alpha, citer, library_of, cli, is_there):
    library = library_of(
        citer(f"{ALPHA}, (2021) 3 SCC 11", "2030-01-01", treats="followed"),
        citer("2021 (3) S.C.C. 11", "2029-01-01", treats="overruled"),
        citer(ALPHA, "2031-01-01"),
        citer("Gamma Stores v. Beta Board, (2021) 3 SCC 111", "2032-01-01"),
        *[alpha] * is_there,
    )
    for case in ALPHA, "alpha mills", "(2021) 3 scc 11", f"{ALPHA} (2020)":
        found = json.loads(cli("cited-by", case, "--library", library.path, "-f", "json").out)
        treatments = [(citing["treatment"], citing["date"][:4]) for citing in found]
        assert treatments == [("overruled", "2029"), ("followed", "2030"), ("mentioned", "2031")]
    assert found[0]["text"] == "We have read the decision in 2021 (3) S.C.C. 11 with care."
    assert library.cited_by("Nobody v. Nothing") == library.cited_by("") == []


def test_a_hit_is_flagged_and_no_flag_is_not_good_law(alpha, citer, library_of, cli):
    dissent = [Opinion("Eta, J.", "dissenting")]
    library = library_of(alpha, citer(ALPHA, "2029-01-01", treats="overruled", opinions=dissent))
    assert library.flags(alpha.key) == []
    result = cli("cited-by", ALPHA, "--library", library.path)
    assert "Eta, J. (dissenting)" in result.out and "may still have been overruled" in result.err

    library_of(citer(ALPHA, "2030-01-01", treats="distinguished"), citer(ALPHA, treats="overruled"))
    (hit,) = library.search("flood")
    assert [(f.treatment, f.index) for f in hit.flags] == [("overruled", 1), ("distinguished", 1)]
    shown = cli("search", "flood", "--library", library.path).out
    assert "! Overruled or doubted in Omega v. Psi 2031-01-01 (Supreme Court of India" in shown
