"""Every judgment here is invented."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from faisla import Judgment
from faisla.citing import cite
from faisla.citing.case.names import same_judge
from faisla.judgment import Case

REASONS = (
    "1. The tenant says that he had paid all of the rent before the suit was brought against him."
    " The High Court of Patna, by its order dated 02.01.2029, found that none of it was paid.\n"
    "2. We find that the receipts bear out what the tenant has told us from the very beginning.\n"
)
CAPTION = """IN THE SUPREME COURT OF INDIA
CIVIL APPEAL NO. 9 OF 2031
ALPHA MILLS
PRIVATE LIMITED    …APPELLANT(S)
VERSUS
BETA BOARD & ANR.    …RESPONDENT(S)
J U D G M E N T
"""
DELHI = """2031:DHC:77
* IN THE HIGH COURT OF DELHI AT NEW DELHI
% Reserved on: 10.01.2031
Pronounced on: 4th March, 2031
+ W.P.(C) 12/2030
Alpha Mills ..... Petitioner
Through: Mr. Theta, Advocate
versus
Beta Board ..... Respondent
Through: Ms. Iota, Advocate
CORAM:
HON'BLE MR. JUSTICE A.B. ZETA
HON'BLE MS. JUSTICE C. ETA
JUDGMENT
"""


def case(caption, ending=""):
    return Judgment.from_text(f"{caption}\n{REASONS}{ending}").case


def test_the_whole_case_and_its_line():
    found = case(DELHI)
    assert found == Case(
        "Delhi High Court", "2031-03-04", ["A. B. Zeta", "C. Eta"], ["Alpha Mills"], ["Beta Board"],
        ["W.P.(C) 12/2030"], ["2031:DHC:77"],
    )  # fmt: skip
    assert found.line == "Delhi High Court · 4 March 2031 · A. B. Zeta, C. Eta · W.P.(C) 12/2030"
    assert Case(numbers=list("abcd")).line == "a, b and 2 more"


def test_what_the_text_does_not_show_is_empty():
    assert Judgment.from_text(REASONS).case == Case()
    assert Case().line == ""
    wrapped = "The tenant lost in the trial court and then went to the\nHigh Court of Delhi.\n"
    assert case(wrapped) == Case()


@pytest.mark.parametrize(
    ("heading", "court"),
    [
        ("S U P R E M E C O U R T O F I N D I A", "Supreme Court of India"),
        ("IN THE HIGH COURT OF PUNJAB & HARYANA AT CHANDIGARH", "Punjab and Haryana High Court"),
        ("IN THE HIGH COURT OF JUDICATURE\nAT BOMBAY", "Bombay High Court"),
        ("BEFORE THE MADURAI BENCH OF MADRAS HIGH COURT", "Madras High Court"),
        ("HIGH COURT FOR THE STATE OF TELANGANA", "Telangana High Court"),
        ("THE GAUHATI HIGH COURT\n(HIGH COURT OF ASSAM AND NAGALAND)", "Gauhati High Court"),
        ("IN THE HIGH COURT OF JUDICATURE", None),
        (
            "IN THE INCOME TAX APPELLATE TRIBUNAL\n'B' BENCH, PUNE",
            "Income Tax Appellate Tribunal, Pune",
        ),
        (
            "NATIONAL CONSUMER DISPUTES\nREDRESSAL COMMISSION",
            "National Consumer Disputes Redressal Commission",
        ),
        (
            "IN THE COURT OF SH. A. ZETA\nADDL. SESSIONS JUDGE-II, BETAPUR\nSC No. 3/2030",
            "Court of the Addl. Sessions Judge-II, Betapur",
        ),
        (
            "In the  Court  of  Sh. A. Zeta, ADJ-02 (East),\nBetapur\nSuit No. 3/2030",
            "Court of the ADJ-02 (East), Betapur",
        ),
        (
            "THE COURT OF JUDICIAL MAGISTRATE, BETAPUR Dated this the 2nd day of May",
            "Court of the Judicial Magistrate, Betapur",
        ),
        (
            "IN THE COURT OF A. ZETA, PRESIDING OFFICER,\nMOTOR ACCIDENT CLAIMS TRIBUNAL, DELHI",
            "Motor Accident Claims Tribunal, Delhi",
        ),
        ("IN THE HIGH COURT OF JUDICATURE AT CALCUTA", "Calcutta High Court"),
        ("SCA/9/2030\n4/4\nJUDGMENT\nIN THE HIGH COURT OF GUJARAT", "Gujarat High Court"),
        ("High Court of Delhi v Alpha\nSupreme Court of India", "Supreme Court of India"),
        ("Alpha v Public Prosecutor, Betapur\nSupreme Court of India", "Supreme Court of India"),
        ("Appeal 3 of 2030 from the judgment of the Madras High Court", None),
        ("Alpha vs Delhi High Court on 2 May, 2031", None),
        ("2031:KER:5", "Kerala High Court"),
        (
            "Alpha vs Beta on 2 May, 2031\nEquivalent citations: AIR2031RAJ28",
            "Rajasthan High Court",
        ),
        (
            "Alpha vs Beta on 2 May, 2031\nEquivalent citations: 2031(1)KLT5(SC)",
            "Supreme Court of India",
        ),
    ],
)
def test_court(heading, court):
    assert case(f"{heading}\nORDER").court == court


WRIT = "This petition under Article 226 rests on what the Supreme Court has said of the police."
IN_KERALA = "He lives at Kollam. He was held at Kottayam. He was tried in Idukki. Kerala says not."
BYLINE, SRI = "JUDGMENT\nA. Zeta, J.", "THE HON'BLE SRI JUSTICE A. ZETA\nORDER:"


@pytest.mark.parametrize(
    ("against", "year", "heading", "words", "court"),
    [
        ("State Of U.P.", 2031, BYLINE, WRIT, "Allahabad High Court"),
        ("State Of Up", 2031, BYLINE, WRIT, "Allahabad High Court"),
        ("Beta", 2031, BYLINE, f"{WRIT} {IN_KERALA}", "Kerala High Court"),
        ("State Of Jharkhand", 2031, BYLINE, WRIT, "Jharkhand High Court"),
        ("State Of Bihar", 1990, BYLINE, f"{WRIT} He lives at Ranchi.", "Patna High Court"),
        (
            "Beta",
            2031,
            BYLINE,
            f"{WRIT} So said this Court in AIR 2001 Ker 5.",
            "Kerala High Court",
        ),
        ("Beta", 2010, SRI, "", "Andhra Pradesh High Court"),
        ("Beta", 2031, SRI, "The shop is in Warangal.", "Telangana High Court"),
        ("Beta", 2010, f"Prosecutor, High Court, Hyderabad\n{SRI}", WRIT, None),
        ("Beta", 2031, SRI, "", None),  # Either of two courts
        ("Beta", 2031, BYLINE, f"{WRIT} He lives at Kollam.", None),  # Too little
        ("State Of U.P.", 2031, BYLINE, f"{WRIT} {IN_KERALA}", None),  # The signs disagree.
        ("State Of U.P.", 2031, BYLINE, "Leave granted. The High Court erred.", None),
        ("State Of U.P.", 2031, BYLINE, "The Supreme Court Rules allow this petition.", None),
        ("State Of U.P.", 2031, f"Shri C. Eta, Expert Member\n{BYLINE}", WRIT, None),
        ("State Of U.P.", 2031, "Before the Civil Judge and C.J.M.\nJUDGMENT", WRIT, None),
        ("State Of U.P.", 2031, "JUDGMENT", WRIT, None),  # It may be a trial court.
    ],
)
def test_a_high_court_that_is_not_named(against, year, heading, words, court):
    text = f"Alpha vs {against} on 2 May, {year}\n{heading}\n1. The petitioner is heard. {words}"
    assert Judgment.from_text(text).case.court == court


@pytest.mark.parametrize(
    ("heading", "ending"),
    [
        ("Date of hearing: 01.02.2031\nDate of decision: 04.03.2031", ""),
        ("Judgment delivered on : March 04, 2031\nJudgment reserved on : January 9, 2031", ""),
        ("Reserved on 01.02.2031    Decided on 04.03.2031", ""),
        ("RESERVED ON    PRONOUNCED ON\n01.02.2031    04.03.2031", ""),
        ("DATED THIS THE 4TH DAY OF MARCH, 2031", ""),
        ("TUESDAY, THE 4TH DAY OF MARCH 2031 / 13TH PHALGUNA, 1952", ""),
        ("TUESDAY, THE FOURTH DAY OF MARCH\nTWO THOUSAND AND THIRTY ONE", ""),
        ("(Against the order dated 02.01.2029)", "New Delhi;\nMarch 4, 2031."),
        ("Reserved on:\n01.02.2031", "(A. Zeta)\nJudge\n04.03.2031"),
        ("", "Order pronounced in the open court on 4th March, 2031.\nCopy to: 1. The Appellant"),
    ],
)
def test_the_date_is_that_of_the_decision(heading, ending):
    assert case(f"IN THE HIGH COURT AT CALCUTTA\n{heading}\nORDER", ending).date == "2031-03-04"


@pytest.mark.parametrize("heading", ["Reserved on: 01.02.2031", "Decided on: 31.02.2031"])
def test_no_other_day_stands_in_for_it(heading):
    assert case(f"HIGH COURT\n{heading}\nORDER", "3. List it on 09.04.2031.").date is None


@pytest.mark.parametrize(
    ("heading", "ending"),
    [
        ("", "..........J.\n(A.B. ZETA)\n. . . . . .,J\n[Chi Sri Eta]\nNEW DELHI"),
        ("", "……………CJI.\n[Dr A B Zeta]\n……………J.\nNew Delhi; (CHI SRI ETA)"),
        ("", "(A.B. ZETA)    (CHI SRI ETA)\nCHIEF JUSTICE    JUDGE\nTypist"),
        ("Before Shri A.B.Zeta, AM and Smt. Chi Sri Eta, JM", "(C.S. Eta)\nMember"),
        ("CORAM: A.B. ZETA & CHI SRI ETA, JJ.", ""),
        ("CORAM : A.B. ZETA &\nCHI SRI ETA, JJ.", ""),
        ("CORAM: A.B. ZETA, CHI SRI ETA, JJ.", ""),
        ("CORAM: DR. A.B. ZETA AND\nCHI SRI ETA, JJ.", ""),
        ("THE HONOURABLE THE AG. CHIEF JUSTICE A.B. ZETA\nHON'BLE MR. JUSTICE: CHI SRI ETA", ""),
        ("CORAM: A.B. Zeta, C.J., Chi Sri Eta, J.", ""),
        (
            "THE HON'BLE THE CHIEF JUSTICE A.B.ZETA\nAND\nTHE HONOURABLE MRS. JUSTICE\nCHI SRI ETA",
            "",
        ),
        ("[A.B. Zeta* and Chi Sri Eta, JJ.]", ""),
        (
            "Bench: A.B. Zeta\nHon'ble A.B. Zeta,J.\nHon'ble Chi Sri Eta,J.",
            "(A.B. Zeta)\nKappa JUDGE",
        ),
        ("Bench: A.B. Zeta, Chi Sri Eta\nJustice K. Theta (Retd.) ... Petitioner", ""),
        ("Bench: A.B. Zeta, Chi Sri Eta\nMinistry of Social Justice and Empowerment", ""),
        ("Present: Mr. K. Theta, Advocate\nBench: A.B. Zeta, Chi Sri Eta", ""),
    ],
)
def test_bench(heading, ending):
    assert case(f"HIGH COURT\n{heading}\nORDER", ending).judges == ["A. B. Zeta", "Chi Sri Eta"]


@pytest.mark.parametrize(
    ("heading", "judges"),
    [
        ("IN THE COURT OF ALPHA ZETA: ADDL. SESSIONS JUDGE", ["Alpha Zeta"]),
        ("LABOUR COURT\nPresiding Officer: Mr. Alpha Zeta", ["Alpha Zeta"]),
        ("IN THE COURT OF SMALL CAUSES, BETAPUR", []),
    ],
)
def test_a_trial_judge(heading, judges):
    assert case(f"{heading}\nORDER").judges == judges


def test_the_supreme_courts_archive():
    found = case(
        "PETITIONER:\nALPHA\nVs.\nRESPONDENT:\nBETA\nDATE OF JUDGMENT04/03/2031\n"
        "BENCH:\nZETA, A.B.\nBENCH:\nZETA, A.B.\nETA, CHI SRI (J)\nCITATION:\n2031 AIR 560\n"
        "ACT:\nLeases\nHEADNOTE:\nThe Madras High Court had held for the tenant.\nJUDGMENT:"
    )
    assert found.line == "Supreme Court of India · 4 March 2031 · A. B. Zeta, Chi Sri Eta"
    assert found.citations == ["AIR 2031 SC 560"]


def test_judges_who_share_a_name_stay_apart():
    coram = "HIGH COURT\nJustice Alpha Kumar\nJustice Alpha Karol\nJustice Beta Kumar\nORDER"
    assert case(coram).judges == ["Alpha Kumar", "Alpha Karol", "Beta Kumar"]


@pytest.mark.parametrize(
    ("heading", "numbers"),
    [
        (
            "CIVIL APPELLATE JURISDICTION\nCIVIL APPEAL NOS. 8-9 OF 2031",
            ["CIVIL APPEAL NOS. 8-9 OF 2031"],
        ),
        (
            "APPEAL NO. OF 2031\n(Arising out of SLP (Crl.) No. 5 of 2030)",
            ["SLP (Crl.) No. 5 of 2030"],
        ),
        ("Crl.A. 3/2030 with Crl.A. 4/2030\nCrl.A. 3/30", ["Crl.A. 3/2030", "Crl.A. 4/2030"]),
        ("ITA No.68/Mum/2030 : Asst.Year 2027-2028", ["ITA No.68/Mum/2030"]),
        (
            "CRL.MC NO. 8 OF 2030\nCRIME NO.13/2029\nAGAINST THE ORDER IN\nCP NO.3 OF 2029",
            ["CRL.MC NO. 8 OF 2030"],
        ),
        ("DATE OF JUDGMENT: 05/12/2031\nH.No. 3/19, Park Town", []),
    ],
)
def test_numbers(heading, numbers):
    assert case(f"HIGH COURT\n{heading}\nORDER").numbers == numbers


def test_own_citations_are_not_authorities():
    judgment = Judgment.from_text(
        "Alpha vs Beta on 2 May, 2031\nEquivalent citations: AIR2031SC568, (2031)1SCC301\nORDER\n"
        + REASONS
    )
    assert judgment.case.citations == ["AIR 2031 SC 568", "(2031) 1 SCC 301"]
    assert judgment.authorities == []


def test_numbered_parties_are_all_listed():
    found = case(
        "HIGH COURT\nW.P. No.1 of 2031\n1.  Alpha, S/o Gamma,\n4, Park Town\n"
        "2. Delta ... Petitioners\n"
        "Vs.\n1. The State of Beta\nrep. by its Secretary\n2. The Collector ... Respondents\nORDER"
    )
    assert found.petitioners == ["Alpha", "Delta"]
    assert found.respondents == ["The State of Beta", "The Collector"]


@pytest.mark.parametrize(
    ("caption", "title"),
    [
        (CAPTION, "ALPHA MILLS PRIVATE LIMITED v. BETA BOARD & ANR."),
        ("Alpha vs State Of Beta on 2 May,\n2031\nORDER\n", "Alpha v. State Of Beta"),
        ("Alpha v Beta and another\nSupreme Court of India\n", "Alpha v. Beta and another"),
        (
            "PETITIONER:\nALPHA\nVs.\nRESPONDENT:\nBETA\nDATE OF JUDGMENT\nJUDGMENT:\n",
            "ALPHA v. BETA",
        ),
        ("HIGH COURT\nPetitioner :- Alpha\nRespondent :- Beta\nORDER\n", "Alpha v. Beta"),
        (
            "HIGH COURT\nBETWEEN:\n1. SRI ALPHA,\nS/O GAMMA\nAND:\nSTATE OF\nBETA\nORDER\n",
            "SRI ALPHA v. STATE OF BETA",
        ),
        (
            "HIGH COURT\nW.P. No.1 of 2031\nA.Alpha,\nNo.4, Park Town ... Petitioner\nVs.\n"
            "1. The Collector,\nBetapur - 9. ... Respondent\nORDER\n",
            "A.Alpha v. The Collector",
        ),
        ("HIGH COURT\nSuo Motu Writ 9 of 2031\nIN RE: THE BETA DAM\nORDER\n", "In re THE BETA DAM"),
        (
            "Page No.# 1/33\nHIGH COURT\nWP(C)/9/2031\nALPHA\nPIN 781001\nVERSUS\nBETA\nORDER\n",
            "ALPHA v. BETA",
        ),
        (
            "Alpha Mills Private ... vs Beta on 2 May, 2031\n" + CAPTION,
            "Alpha Mills Private Limited v. Beta",
        ),
        (
            "HIGH COURT\nAppellant/\nAccused: Alpha,\nV/S\nRespondent: Beta\nORDER\n",
            "Alpha v. Beta",
        ),
        (
            "HIGH COURT\nBETWEEN:\nCase No.11/30\nAlpha  )\n.. Vrs. ..\nBeta  )\nORDER\n",
            "Alpha v. Beta",
        ),
        ("", None),
        ("As held in Alpha v. Beta the rule is that a notice must be\n", None),
    ],
)
def test_title(caption, title):
    assert Judgment.from_text(caption + REASONS).title == title


def test_sentences_that_came_split_have_a_case_too():
    assert cite(Judgment.from_sentences([DELHI, REASONS])).case == case(DELHI)


def test_a_saved_title_stays_where_none_is_found():
    assert (
        cite(replace(Judgment.from_text(REASONS), title="Alpha v. Beta")).title == "Alpha v. Beta"
    )


@given(
    st.lists(st.sampled_from([*DELHI.split(), "\n", "\n", "(", ")", "J.", "Bench:"]), max_size=60)
)
def test_any_caption_gives_whole_values(pieces):
    found = case(" ".join(pieces))
    assert all([*found.judges, *found.petitioners, *found.respondents, *found.numbers])
    assert "\n" not in found.line


def test_a_judge_is_one_judge_with_or_without_a_space_in_the_name():
    assert same_judge("A. B. Ramazeta", "Rama Zeta")
