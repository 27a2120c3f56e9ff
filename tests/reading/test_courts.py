"""Invented judgments in the layouts of the High Courts and tribunals."""

import pytest

from faisla.citing import cite

BODY = (
    "1. The tenant says that he had paid all of the rent before the suit was brought against him.\n"
    "2. The owner says that none of it was paid until after the first hearing had come and gone.\n"
    "3. The petition is allowed.\n"
)
SIDES = "Alpha .....Petitioner\nVersus\nState of Beta .....Respondent\n"
LAYOUTS = {
    "questions for the reporter": (
        "IN THE HIGH COURT OF BETA\nR/SPECIAL CIVIL APPLICATION NO. 9 of 2031\n"
        "FOR APPROVAL AND SIGNATURE:\nHONOURABLE MR. JUSTICE A.B. ZETA\nand\n"
        "HONOURABLE MS. JUSTICE C. ETA\n==========\n"
        "1 Whether Reporters of Local Papers may be allowed\nto see the judgment ?\n"
        "2 To be referred to the Reporter or not ?\n"
        "3 Whether their Lordships wish to see the fair copy\nof the judgment ?\n==========\n"
        "Alpha\nVersus\nState of Beta\n==========\nAppearance:\nMR X for the Petitioner(s) No. 1\n"
        "Date : 02/05/2031\nORAL JUDGMENT\n(PER : HONOURABLE MR. JUSTICE A.B. ZETA)\n",
        "JUSTICE A.B. ZETA",
    ),
    "per, on the heading's line": (
        f"IN THE HIGH COURT OF BETA\nWRIT PETITION No.9 OF 2031\n{SIDES}"
        "ORDER: (Per the Hon’ble Sri Justice A. Zeta)\n",
        "Justice A. Zeta",
    ),
    "a date under the byline": (
        f"IN THE HIGH COURT OF BETA\nCivil Writ Jurisdiction Case No.9 of 2031\n======\n{SIDES}"
        "CORAM: HONOURABLE THE CHIEF JUSTICE\nand\nHONOURABLE MR. JUSTICE ZETA\nCAV JUDGMENT\n"
        "(Per: HONOURABLE MR. JUSTICE ZETA)\nDate : 02-05-2031\n",
        "JUSTICE ZETA",
    ),
    "no heading": (
        f"IN THE HIGH COURT OF BETA\nCRM-M-9-2031 (O&M)\nDate of decision: 02.05.2031\n{SIDES}"
        "CORAM: HON'BLE MR. JUSTICE ANIL ZETA\nPresent: Mr. X, Advocate for the petitioner.\n"
        "****\nANIL ZETA, J. (Oral)\n",
        "ANIL ZETA, J.",
    ),
    "Judge in full": (
        f"IN THE HIGH COURT OF BETA\nCWP No. 9 of 2031\n{SIDES}Coram\n"
        "The Hon'ble Mr. Justice Anil Zeta, Judge.\nThe Hon'ble Mr. Justice Om Eta, Judge.\n"
        "Whether approved for reporting? Yes.\nFor the petitioner: Mr. X, Advocate.\n"
        "Anil Zeta, Judge (Oral)\n",
        "Anil Zeta, Judge",
    ),
    "a single judge": (
        "IN THE HIGH COURT OF BETA\nBEFORE\nTHE HON'BLE MR. JUSTICE A.B. ZETA\n"
        "WRIT PETITION NO. 9 OF 2031\nBETWEEN:\nAlpha\nS/O GAMMA\n...PETITIONER\nAND:\n"
        "State of Beta\n...RESPONDENT\nTHIS PETITION IS FILED UNDER ARTICLE 226.\n"
        "CORAM: HON'BLE MR. JUSTICE A.B. ZETA\nORAL ORDER\n",
        "JUSTICE A.B. ZETA",
    ),
    "two judges and no author": (
        f"HIGH COURT OF BETA\nHON'BLE MR. JUSTICE ZETA\nHON'BLE MRS. JUSTICE ETA\n{SIDES}Order\n",
        None,
    ),
    "the Chief Justice and another": (
        f"HIGH COURT OF BETA\nHON'BLE THE CHIEF JUSTICE\nHON'BLE MRS. JUSTICE ETA\n{SIDES}Order\n",
        None,
    ),
    "a judge as a party": (
        "HIGH COURT OF BETA\nW.P. No. 9 of 2031\nAlpha ...Petitioner\nVersus\n"
        "State of Beta ...Respondent\nWITH\nJustice Gamma (Retd.) ...Petitioner\nORDER\n",
        None,
    ),
    "Indian Kanoon names the author": (
        "Alpha vs State of Beta on 2 May, 2031\nAuthor: Anil Zeta\nBench: Anil Zeta, Om Eta\n"
        "HIGH COURT OF BETA\nORDER\n",
        "Anil Zeta",
    ),
    "judgment and order": (
        f"THE BETA HIGH COURT\nCase No. : WP(C)/9/2031\n{SIDES}JUDGMENT & ORDER (CAV)\n"
        "(A. Zeta, J.)\n",
        "A. Zeta, J.",
    ),
    "a member in brackets": (
        f"COMPANY LAW APPELLATE TRIBUNAL\nCompany Appeal No. 9 of 2031\nIN THE MATTER OF:\n{SIDES}"
        "J U D G M E N T\n[Per: Anil Zeta, Member (Technical)]\n",
        "Anil Zeta, Member (Technical)",
    ),
    "a member's initials": (
        f"INCOME TAX APPELLATE TRIBUNAL\nITA No. 9/Bet/2031\n{SIDES}आदेश / ORDER\n"
        "PER A.B. ZETA, A.M. :\n",
        "A.B. ZETA, A.M.",
    ),
    "per bench": (
        f"INCOME TAX APPELLATE TRIBUNAL\nITA No. 9/Bet/2031\n{SIDES}ORDER\n"
        "Date of order: 02.05.2031\nPER BENCH\n",
        None,
    ),
    "a president": (
        f"EXCISE APPELLATE TRIBUNAL\nAppeal No. 9 of 2031\n{SIDES}CORAM:\n"
        "HON'BLE MR. JUSTICE ANIL ZETA, PRESIDENT\nHON'BLE MR. OM ETA, MEMBER (TECHNICAL)\n"
        "FINAL ORDER NO. 5/2031\nJUSTICE ANIL ZETA:\n",
        "JUSTICE ANIL ZETA",
    ),
    "the English way": (
        "COURT OF APPEAL\nBefore :\nLORD JUSTICE ZETA\nand\nLADY JUSTICE ETA\nBetween :\n"
        "Alpha Appellant\n- and -\nState of Beta Respondent\nJUDGMENT\nLady Justice Eta :\n",
        "Justice Eta",
    ),
}


@pytest.mark.parametrize(("caption", "author"), LAYOUTS.values(), ids=LAYOUTS)
def test_captions(caption, author, read):
    result = read(caption + BODY)
    assert result.texts[-3:] == BODY.splitlines()
    assert [number for number in result.paragraphs if number] == ["1", "2", "3"]
    assert (cite(result.judgment).title, result.authors) == ("Alpha v. State of Beta", [author])
    assert result.removed == []


@pytest.mark.parametrize(
    ("top", "bottom"),
    [
        (["{n}"], []),
        (["- {n} -", "NC: 2031:XHC:77", "WP No. 9 of 2031"], []),
        (["[2031:XX-YY:77] ({n} of {total}) [CW-9/2031]"], []),
        (["CRM-M-9-2031 -{n}-"], ["{n} of {total}"]),
        (["Beta High Court CWJC No.9 of 2031 dt.02-05-2031", "{n}/{total}"], []),
        (["// {n} //"], ["Page {n} of {total}"]),
        (["Page No.# {n}/{total}"], []),
        (["W.P. No.9 of 2031 and other connected matters."], ["{n}"]),
        ([], ["W.P.(C) 9/2031      Page {n} of {total}"]),
    ],
)
@pytest.mark.parametrize("total", [2, 3, 6])
def test_furniture_from_the_second_page_on(top, bottom, total, pdfs, prose, seen):
    pages = [pdfs.lines(*prose(n).split("\n")) for n in range(total)]
    pages[0][:0] = pdfs.lines("IN THE HIGH COURT", "Writ Petition 9 of 2031", y=776)
    clean = seen(pdfs.read(*pages)).texts
    for n, page in enumerate(pages[1:], 2):
        page[:0] = pdfs.lines(*(line.format(n=n, total=total) for line in top), y=810)
        page += pdfs.lines(*(line.format(n=n, total=total) for line in bottom), y=40)
    assert seen(pdfs.read(*pages)).texts == clean


def test_a_short_order_keeps_a_case_number_that_the_sentence_runs_on_to(pdfs, seen):
    first = pdfs.lines("1. The same point arose and was decided by us in")
    second = pdfs.lines("W.P. No. 9 of 2031 on 2 May 2031", "and we follow that order.")
    assert seen(pdfs.read(first, second)).removed == []


@pytest.mark.parametrize(
    "closing",
    [
        "...…………J.\n[A. ZETA]\nNew Delhi.\nMay 2, 2031.",
        ". . . . . . . . ,J\n[ A. ZETA ]",
        "\nSd/-\nA. ZETA\nJUDGE\nAPPENDIX\nEXHIBIT P1 TRUE COPY OF THE DEED.",
        "\n02.05.2031\nIndex: Yes / No\nTo\n1. The Collector,\nBetapur.\n4. The Registrar.",
        "\n(A. ZETA, J.) (C. ETA, J.)",
        "\nOrder Date :- 2.5.2031",
    ],
)
def test_the_signature_is_not_in_the_last_paragraph(closing, read):
    numbered = [s.text for s in read(BODY + closing).judgment.sentences if s.paragraph]
    assert numbered == BODY.splitlines()
