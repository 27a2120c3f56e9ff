"""Every case here is invented."""

import pytest

from faisla import Judgment
from faisla.citing import cite
from faisla.citing.authorities import recounted
from faisla.citing.names import name_key, same_case
from faisla.judgment import Footnote, Removed


def cited(*sentences):
    return cite(Judgment.from_sentences(["JUDGMENT", "1. The tenant was evicted.", *sentences]))


def mentions(judgment):
    return {
        a.name: [judgment.text[m.start : m.end] for m in a.mentions] for a in judgment.authorities
    }


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("In Alpha Mills v. Beta Board, this Court held so.", ["Alpha Mills v. Beta Board"]),
        ("See Alpha & Ors. Vs. State of U.P. & Anr.", ["Alpha & Ors. v. State of U.P. & Anr."]),
        ("It is laid down in Article V of the Treaty, and in Part V, Chapter II.", []),
        ("He cites Alpha -vs-Beta [(2031) 1 SCC 1].", ["Alpha v. Beta"]),
        (
            "In the case of M/s Alpha (P) Ltd. versus CIT the Court agreed.",
            ["M/s Alpha (P) Ltd. v. CIT"],
        ),
        ("Reliance is placed on V. Alpha v. K. V. Beta.", ["V. Alpha v. K. V. Beta"]),
        ("In Alpha Rao V. State of Goa it was so held.", ["Alpha Rao v. State of Goa"]),
        ("See Zeta v. ITO 982 ITR 3 (Del.), CIT v. Alpha.", ["Zeta v. ITO", "CIT v. Alpha"]),
        ("It is so. (See Alpha v. State of Goa.)", ["Alpha v. State of Goa"]),
        ("So said the Bombay High Court Alpha v. Beta.", ["Alpha v. Beta"]),
        (
            "Similarly, Alpha and 2 others v. Beta and two others says so.",
            ["Alpha and 2 others v. Beta and two others"],
        ),
        ("In Alpha v. Beta, Zeta, J. held so.", ["Alpha v. Beta"]),
        (
            "In Alpha v. Collector, Delta District, it was held so.",
            ["Alpha v. Collector, Delta District"],
        ),
        ("(ii) Alpha (Dead) through LRs v. Beta;", ["Alpha (Dead) through LRs v. Beta"]),
        (
            "See Alpha v. Beta, Gamma v. Delta and Zeta v. Eta.",
            ["Alpha v. Beta", "Gamma v. Delta", "Zeta v. Eta"],
        ),
        (
            "See Alpha v. Union of India and Gamma and Sons v. State of Jammu and Kashmir.",
            ["Alpha v. Union of India", "Gamma and Sons v. State of Jammu and Kashmir"],
        ),
        ("This follows from In Re: Alpha Reference, (2031) 1 SCC 1.", ["In re Alpha Reference"]),
        ("It was held in Alpha Reference, In re.", ["Alpha Reference, In re"]),
        ("It was so held in Alpha Mills, AIR 2031 SC 5.", ["Alpha Mills"]),
        ("He relies on the decision reported in AIR 2031 SC 5.", [None]),
        ("Mr. Alpha V. Zeta, Advocate, and Justice V.S. Eta were present.", []),
        ("The Petitioner's case under clause (v) of Chapter V is weak.", []),
        ("He was convicted in Sessions Case No. 5 of 2030 (State v. Alpha).", []),
    ],
)
def test_names(text, names):
    assert [authority.name for authority in cited(text).authorities] == names


@pytest.mark.parametrize(
    ("text", "citations"),
    [
        (
            "Alpha v. Beta, 2031 (1) SCC 1 : AIR 2031 SC 5 says so.",
            [["(2031) 1 SCC 1", "AIR 2031 SC 5"]],
        ),
        (
            "See Alpha v. Beta reported in AIR 2031 SC 5 and AIR 2020 SC 9.",
            [["AIR 2031 SC 5"], ["AIR 2020 SC 9"]],
        ),
        (
            "See AIR 2031 SC 5 (Alpha v. Beta), 2032 INSC 9 (Gamma v. Delta).",
            [["AIR 2031 SC 5"], ["2032 INSC 9"]],
        ),
        (
            "See Alpha v. Beta, AIR 2031 SC 5; Gamma v. Delta, 2032 INSC 9.",
            [["AIR 2031 SC 5"], ["2032 INSC 9"]],
        ),
        (
            "See Alpha v. Beta, AIR 2031 SC 5, and Alpha v. Beta, AIR 2020 SC 9.",
            [["AIR 2031 SC 5"], ["AIR 2020 SC 9"]],
        ),
    ],
)
def test_each_citation_goes_to_its_case(text, citations):
    assert [authority.citations for authority in cited(text).authorities] == citations


def test_a_case_is_listed_once_with_every_mention():
    judgment = cited(
        "He cites Alpha Mills Ltd. v. Beta, (2031) 1 SCC 1, and CIT v. Gamma Stores.",
        "Alpha Mills (supra) is older than Gamma's case.",
        "In Alpha Mills the lease had ended.",
        "The report at (2031) 1 SCC 1 is short.",
        "M/s Alpha Mills & Anr. vs. Beta is clear.",
        "We have read Alpha Mills and Gamma Stores (supra).",
    )
    assert mentions(judgment) == {
        "Alpha Mills Ltd. v. Beta": [
            "Alpha Mills Ltd. v. Beta, (2031) 1 SCC 1",
            "Alpha Mills (supra)",
            "Alpha Mills",
            "(2031) 1 SCC 1",
            "M/s Alpha Mills & Anr. vs. Beta",
            "Alpha Mills",
        ],
        "CIT v. Gamma Stores": ["CIT v. Gamma Stores", "Gamma's case", "Gamma Stores"],
    }
    assert [m.sentence for m in judgment.authorities[0].mentions] == [2, 3, 4, 5, 6, 7]


def test_initials_and_a_given_name_stand_for_their_case():
    judgment = cited(
        "See Alpha Tenants Welfare Society v. Union of India and Gamma v. Delta (“Second Lease”).",
        "ATWS (supra) came before the Second Lease case.",
    )
    assert [len(authority.mentions) for authority in judgment.authorities] == [2, 2]


def test_cases_against_the_state_stay_apart():
    judgment = cited(
        "See Alpha v. State of Goa, Alpha Rao v. State of Goa and Beta v. State of Goa."
    )
    assert len(judgment.authorities) == 3


def test_a_name_that_the_splitter_cut_is_whole():
    judgment = cited("It was held in Alpha Mills Vrs.", "Beta Board, (2031) 1 SCC 1.")
    assert [(a.name, a.citations) for a in judgment.authorities] == [
        ("Alpha Mills v. Beta Board", ["(2031) 1 SCC 1"])
    ]


def test_a_footnote_gives_its_citation_to_the_name_with_its_marker():
    sentence = "See Alpha v. Beta and Gamma v. Delta."
    judgment = Judgment.from_sentences(["JUDGMENT", "1. He was evicted.", sentence])
    notes = [
        ("(2031) 1 SCC 1", "Beta"),
        ("Ibid, para 4", "and"),
        ("AIR 2032 SC 5; see also Zeta v. Eta", "Delta"),
    ]
    for number, (text, carrier) in enumerate(notes, 1):
        start = len(judgment.text) + 1
        judgment.text += f"\n{text}"
        offset = sentence.index(carrier) + len(carrier)
        judgment.footnotes.append(Footnote(str(number), text, start, start + len(text), 2, offset))
        judgment.removed.append(Removed(start, start + len(text), "footnote"))
    judgment = cite(judgment)
    assert [(a.name, a.citations) for a in judgment.authorities] == [
        ("Alpha v. Beta", ["(2031) 1 SCC 1"]),
        ("Gamma v. Delta", ["AIR 2032 SC 5"]),
        ("Zeta v. Eta", []),
    ]
    assert mentions(judgment)["Alpha v. Beta"] == ["Alpha v. Beta", "(2031) 1 SCC 1", "Ibid"]
    assert {m.sentence for a in judgment.authorities for m in a.mentions} == {2}


def test_neither_a_quoted_case_nor_this_one_is_an_authority():
    judgment = Judgment.from_text(
        "IN THE SUPREME COURT OF INDIA\n\n2033 INSC 7\n\nCIVIL APPEAL NO. 1 OF 2033\n\n"
        "Omega Rao ... Appellant\n\nVersus\n\nSigma Bank ... Respondent\n\nJUDGMENT\n\n"
        "1. The High Court decided Sigma Bank v. Omega Rao, 2032 SCC OnLine Del 5, against him.\n\n"
        "2. In Alpha v. Beta, this Court held as under:\n\n"
        '"9. The rule was settled in Gamma v. Delta, AIR 2020 SC 9. It needs no gloss."\n\n'
        "3. The appeal is dismissed."
    )
    assert [authority.name for authority in judgment.authorities] == ["Alpha v. Beta"]


@pytest.mark.parametrize("saved", [False, True])
def test_a_case_is_an_authority_once_its_sentence_is_no_quotation(saved, monkeypatch):
    judgment = cited("In Alpha v. Beta it was held:", '"The rule is that of Gamma v. Delta."')
    judgment = Judgment.from_dict(judgment.to_dict()) if saved else judgment
    assert list(mentions(judgment)) == ["Alpha v. Beta"]
    if not saved:  # What was just read is not searched again.
        monkeypatch.delattr("faisla.citing.authorities.cited_cases")
    judgment.sentences[-1].quoted = False
    assert list(mentions(recounted(judgment))) == ["Alpha v. Beta", "Gamma v. Delta"]


def test_a_bare_name_may_be_abbreviated():
    judgment = cited("He cites Alpha Corporation v. Beta.", "But Alpha Corpn. was a case of fraud.")
    assert mentions(judgment)["Alpha Corporation v. Beta"][1:] == ["Alpha Corpn."]


def test_a_name_has_one_key():
    names = "M/s A.B. Alpha Ltd. & Ors. Vs. U.O.I.", "alpha limited v union of india and another"
    assert {name_key(name) for name in names} == {"alpha v union india"}


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Deepak Zetapathy v. State of U.P.", "Dipak Zetapati vs State of Uttar Pradesh", True),
        ("alpha mills", "Alpha Mills Ltd. v. Beta", True),
        ("Beta", "Alpha v. Beta (Dead) by LRs", True),
        ("Alpha v. State of Goa", "Alpha v. State of Bihar", False),
        ("Alpha v. Beta", "Beta v. Alpha", False),
        ("Alpha Singh", "K. Singh v. State", False),
        ("", "Alpha v. Beta", False),
    ],
)
def test_same_case(one, other, same):
    assert same_case(one, other) is same


def test_a_citations_court_is_no_short_name():
    judgment = cited("We follow Alpha's case (2030) 2 Cri LJ 329 (SC) (supra).")
    assert "SC" not in [authority.name for authority in judgment.authorities]


def test_a_footnotes_number_is_no_part_of_a_short_name():
    judgment = cited(
        "We have read Union of India v. Alpha Gamma.",
        "It was followed in Alpha Gamma14 (supra) and in Delta Kappa7 (supra).",
    )
    names = {authority.name: len(authority.mentions) for authority in judgment.authorities}
    assert names == {"Union of India v. Alpha Gamma": 2, "Delta Kappa": 1}
