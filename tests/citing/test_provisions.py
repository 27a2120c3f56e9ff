import pytest
from hypothesis import given
from hypothesis import strategies as st

from faisla import Judgment
from faisla.citing import cite
from faisla.citing.provisions import provisions_in
from faisla.judgment import Footnote

IPC = "Indian Penal Code, 1860"
CRPC = "Code of Criminal Procedure, 1973"
CPC = "Code of Civil Procedure, 1908"
NI = "Negotiable Instruments Act, 1881"
CONSTITUTION = "Constitution of India"


@pytest.mark.parametrize(
    ("text", "provisions"),
    [
        (
            "Sections 147, 149 and 302 read with 34 IPC",
            "Section 147|Section 149|Section 302|Section 34",
        ),
        ("u/s.302/34 I.P.C. and 3 others", "Section 302|Section 34"),
        ("U/ss 7 & 8", "Section 7|Section 8"),
        ("Section 304, Section 304-B and s. 304B", "Section 304|Section 304B|Section 304B"),
        (
            "Section 498 A of the Code, section 498a, section 498 a",
            "Section 498A|Section 498A|Section 498A",
        ),
        ("Section 304 Part II and Section 304-I", "Section 304 Part II|Section 304 Part I"),
        ("Art. 300 a suit lies", "Article 300"),
        ("Under Article 300 A person may sue", "Article 300"),
        ("Article 300-A", "Article 300A"),
        ("Article 19(1)(a) and (g), 21", "Article 19(1)(a)|Article 19(1)(g)|Article 21"),
        ("Section 80 HHC and Section 80-IA (4)", "Section 80HHC|Section 80IA(4)"),
        ("Section 138 NI Act, Section 138 N.I. Act", "Section 138|Section 138"),
        ("Section 125 Cr. P.C. and Section 302IPC", "Section 125|Section 302"),
        ("clause (b) of sub-section (2) of section 43B", "Section 43B(2)(b)"),
        ("Sections 3 to 5", "Section 3|Section 4|Section 5"),
        ("altered from Section 302 to 304", "Section 302|Section 304"),
        ("sentenced under Section 307 to 5 years", "Section 307"),
        ("Section 302 (2029) 3 SCC 11", "Section 302"),
        ("Section 138, 1,00,000 being due", "Section 138"),
        ("order xxi rule 97 cpc", "Order XXI Rule 97"),
        ("O. 7, r. 11", "Order VII Rule 11"),
        ("Order 39 Rules 1 and 2", "Order XXXIX Rule 1|Order XXXIX Rule 2"),
        ("Rule 11(d) of Order VII", "Order VII Rule 11(d)"),
        ("a suit under Order XXXII-A", "Order XXXII-A"),
        ("order 21", "Order XXI"),
        ("302/34 ipc", "Section 302|Section 34"),
        ("Regulation 7.2 and Rule 3", "Regulation 7.2|Rule 3"),
        ("Entry 54 of List II", "Entry 54 of List II"),
        ("Part III of the Constitution and Chapter XX-C", "Part III|Chapter XX-C"),
        ("the order 12.03.2030, M/s. 3M, 347 U.S. 483, Rs. 500, P.S. 12, the 1990's 5", ""),
        ("ORDER 1. Leave granted. The order I passed, that order ill became", ""),
        ("Clause 7 of the lease, R.2 and Part II of the plaint, Schedule I property", ""),
        ("sub-section 2 and Sessions Case 57 of 2029", ""),
    ],
)
def test_spellings(text, provisions):
    assert "|".join(found.provision for found in provisions_in(text)) == provisions


def acts(*sentences, **fields):
    judgment = Judgment.from_sentences(sentences)
    for name, value in fields.items():
        setattr(judgment, name, value)
    return [(found.provision, found.act) for found in cite(judgment).provisions]


@pytest.mark.parametrize(
    ("sentences", "expected"),
    [
        (
            ["Section 302 read with Section 34 IPC and Section 27 of the Arms Act, 1959."],
            [("Section 302", IPC), ("Section 34", IPC), ("Section 27", "Arms Act, 1959")],
        ),
        (
            ["Section 34 IPC is not Section 34 of the Arbitration and Conciliation Act."],
            [("Section 34", IPC), ("Section 34", "Arbitration and Conciliation Act, 1996")],
        ),
        (
            [
                "The Negotiable Instruments Act, 1881 (hereinafter called 'the Act') applies.",
                "So does the Limitation Act, 1963.",
                "Section 139 of the Act raises a presumption.",
            ],
            [("Section 139", NI)],
        ),
        (
            [
                "Limitation Act, 1963 (for short, “the Act”), Code of Criminal Procedure.",
                "Section 5 of the Act and Section 482 of the said Code are invoked.",
            ],
            [("Section 5", "Limitation Act, 1963"), ("Section 482", CRPC)],
        ),
        (
            ["He moved under Section 482 Cr.P.C.", "Section 320 of the said Code is no bar."],
            [("Section 482", CRPC), ("Section 320", CRPC)],
        ),
        (
            ["He cites Section 138 of the NI Act.", "Section 139 of the Act helps him."],
            [("Section 138", NI), ("Section 139", NI)],
        ),
        (
            [
                "The Beta Rent Act, 2001 (the “Rent Act”) replaced the Beta Leases Act, 1950.",
                "Section 4 of the Rent Act is like Section 9 of the 1950 Act.",
            ],
            [("Section 4", "Beta Rent Act, 2001"), ("Section 9", "Beta Leases Act, 1950")],
        ),
        (
            ["Section 11 of the Beta Buildings (Lease and Rent Control) Act, 1965 applies."],
            [("Section 11", "Beta Buildings (Lease and Rent Control) Act, 1965")],
        ),
        (
            [
                "Section 302 is grave.",
                "Section 302 IPC and Section 9 of the Arms Act, 1959.",
                "See Section 7.",
            ],
            [("Section 302", IPC), ("Section 9", "Arms Act, 1959"), ("Section 7", None)],
        ),
        (
            [
                "Article 21 of the Constitution and Article 21 of the Convention differ.",
                "See Article 14.",
            ],
            [("Article 21", CONSTITUTION), ("Article 21", None), ("Article 14", CONSTITUTION)],
        ),
        (
            ["Article 65 of the Limitation Act, 1963 and Order VII Rule 11 were pleaded."],
            [("Article 65", "Limitation Act, 1963"), ("Order VII Rule 11", CPC)],
        ),
        (["Section 5 of the Act is clear."], [("Section 5", None)]),
    ],
)
def test_each_provision_has_its_act(sentences, expected):
    assert acts(*sentences) == expected


@pytest.mark.parametrize(("year", "act"), [(1960, ", 1898"), (1976, ""), (2031, ", 1973")])
def test_an_act_passed_twice_takes_its_year_from_the_decision(year, act):
    caption = f"IN THE SUPREME COURT OF INDIA\nDecided on: 04.03.{year}\nJUDGMENT\n"
    judgment = Judgment.from_text(caption + "1. He was examined under Section 342 Cr.P.C. at once.")
    assert judgment.provisions[0].act == f"Code of Criminal Procedure{act}"


def test_a_footnote_may_give_the_short_name():
    first = "The Beta Rent Act, 2001 and the Beta Leases Act, 1950 apply."
    note = Footnote("1", "Hereinafter, ‘the Act’.", 0, 0, 0, len("The Beta Rent Act, 2001"))
    found = acts(first, "Section 4 of the Act is plain.", footnotes=[note])
    assert found == [("Section 4", "Beta Rent Act, 2001")]


def test_mentions_index_the_text_as_extracted():
    judgment = Judgment.from_text(
        "He  was  tried.\nIt was under   Sections 302\nand 34 IPC, and Section 302 is grave."
    )
    murder, _ = judgment.provisions
    assert [(judgment.text[m.start : m.end], m.sentence) for m in murder.mentions] == [
        ("Sections 302\nand 34", 1),
        ("Section 302", 1),
    ]


PIECES = (
    "Section|order|Rule|Art.|of|the|Act|Code|said|IPC|302|7|xi|ı|IV|-|A|(1)|(|)|,|and|to|२|1996|\n"
)


@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=30), st.sampled_from(["", " "]))
def test_any_text_gives_spans_that_lie_in_it(pieces, between):
    text = between.join(pieces)
    assert all(0 <= found.start <= found.end <= len(text) for found in provisions_in(text))
    judgment = cite(Judgment.from_sentences([text]))
    assert all(m.start < m.end <= len(text) for p in judgment.provisions for m in p.mentions)
