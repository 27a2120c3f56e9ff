import pytest
from hypothesis import given
from hypothesis import strategies as st

from faisla.library.search.terms import searchable, terms


# Libraries hold these terms: if a row has to change, so does the format version.
@pytest.mark.parametrize(
    ("expected", "spellings"),
    [
        ("crpc", ["Cr.P.C.", "CrPC", "Cr. P. C.", "Cr.PC", "Cr PC", "CR.P.C", "Crl.P.C."]),
        ("ipc", ["I.P.C.", "IPC", "I. P. C.", "i.p.c"]),
        ("section 302", ["Section 302", "S. 302", "s.302", "Sec. 302", "§302", "Section-302"]),
        ("under section 302", ["u/s 302", "U/S. 302", "u/s302", "under Section 302", "u/sec.302"]),
        (
            "section 498a",
            ["Section 498A", "Section 498-A", "section 498 A", "S. 498(A)", "s 498 a"],
        ),
        ("section 304b ipc", ["Section 304 B IPC", "Section 304-B, I.P.C.", "s.304b ipc"]),
        ("section 304b section 498a", ["Sections 304-B/498-A", "Sections 304 B, 498 A"]),
        ("section 304b and section 498a", ["Sections 304B and 498A", "ss. 304 B and 498 A"]),
        ("section 80hhc 3", ["Section 80HHC(3)", "Section 80-HHC (3)"]),
        ("section 2 a", ["Section 2(a)", "Section 2 (a)"]),
        ("article 300 a suit lies", ["Art. 300 A suit lies"]),
        ("section 151 cpc", ["Section 151 C.P.C.", "Section 151 C. P. C.", "Section 151CPC"]),
        ("section 482 crpc", ["Section 482 Cr.P.C.", "Section 482Cr.P.C.", "Section 482CrPC"]),
        ("498a", ["498A", "498-A"]),
        ("order 39 rule 1", ["order xxxix rule 1", "Order XXXIX Rule 1", "o.xxxix r.1"]),
        ("order 10 rule 2", ["order x rule 2", "Order X, Rule 2"]),
        ("the order i made", ["the order i made"]),
        ("section 138 1 a", ["Section 138(1)(a)", "Sec 138 (1) (a)"]),
        ("section 302 section 34", ["Sections 302/34", "ss. 302, 34"]),
        ("section 302 read with section 34", ["S.302 r/w 34", "Section 302 read with Section 34"]),
        ("section 302 ipc", ["Section 302 IPC", "Section 302IPC", "S.302 I.P.C."]),
        ("article 21", ["Art. 21", "Article 21", "Art 21"]),
        ("order 41 rule 27", ["Order XLI Rule 27", "O. 41, R. 27", "O.XLI r.27"]),
        ("pw 1", ["P.W. 1", "PW-1", "PW1", "P. W. 1"]),
        ("rs 302", ["Rs. 302"]),
        ("the appellant 2 sons", ["the appellant's 2 sons", "the appellant’s 2 sons"]),
        ("section 5 1963", ["Section 5, 1963"]),
        ("ipc a person", ["I.P.C. A person"]),
        ("up v alpha", ["U.P. v. Alpha", "U.P. vs Alpha", "UP versus Alpha"]),
        ("alpha private ltd", ["Alpha Pvt. Ltd.", "Alpha Private Limited"]),
        ("cognisance", ["cognizance", "Cognisance"]),
        ("prima facie cafe", ["primâ facie café", "prima-facie CAFE"]),
        ("धारा 302", ["धारा 302।"]),
    ],
)
def test_spellings_of_one_thing_give_the_same_terms(expected, spellings):
    assert [searchable(spelling) for spelling in spellings] == [expected] * len(spellings)


PIECES = ["Section", "s", "u/s", "Order", "XI", "302", "A", "Cr", "P", "C", "and", "ſ", "İ", "ı"]
PIECES += [*" ./-(),'§\"", "½", "⑴", "\u0301", "ﷺ", "K"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=12).map("".join))
def test_highlighting_sees_the_terms_that_were_indexed(text):
    found = list(terms(text))
    assert [term.word for term in found] == searchable(text).split()
    assert all(0 <= term.start <= term.end <= len(text) for term in found)
