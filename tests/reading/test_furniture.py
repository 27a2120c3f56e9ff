import pytest

from faisla.citing import cite


def kinds(result):
    return {kind for kind, _ in result.removed}


def pages(prose, top="", bottom="", between="\f", count=6):
    """One long sentence over several pages; "{n}" is the page's number."""
    return between.join(
        "\n".join(filter(None, [top, prose(n), bottom])).format(n=n) for n in range(1, count + 1)
    )


@pytest.mark.parametrize("between", ["\f", "\n", "\n\n"], ids=["form feeds", "lines", "blanks"])
@pytest.mark.parametrize(
    ("top", "bottom"),
    [
        ("", "{n}"),
        ("- {n} -\nNC: 2031:XHC:77\nW.P. No. 5 of 2031", ""),
        ("", "Civil Appeal No. 9 of 2031          Page {n} of 6"),
        ("W.P.(MD) No.16 of 2031", "{n}/6"),
        ("", "{n} | SLP (Crl) 97 of 2031"),
        ("::{n}::", "{n} of 6\n::: Downloaded on - 13-04-2031 06:01:55 :::"),
    ],
)
def test_running_lines_leave_the_sentence(top, bottom, between, read, prose):
    assert read(pages(prose, top, bottom, between)).texts == read(pages(prose)).texts


def test_a_sentence_has_the_page_that_it_begins_on(read):
    result = read("It was late. The notice was\fnever served. It fails.")
    assert [sentence.page for sentence in result.judgment.sentences] == [1, 1, 2]
    assert read("It was late.").judgment.sentences[0].page is None


@pytest.mark.parametrize(
    "line", ["{n}. Leave granted.", "The appeal is dismissed.", "(emphasis supplied)"]
)
def test_the_courts_own_words_stay_though_they_recur(line, read, prose):
    assert read(pages(prose, top=line, bottom=line)).removed == []


def test_numbers_of_rows_and_paragraphs_are_not_pages(read, prose):
    assert read("\n".join(f"{n}\nPlot {n} of the village" for n in range(1, 9))).removed == []
    text = "\n".join(f"{n}\nAnd {prose(n)} stopped." for n in range(1, 9))
    assert read(text).removed == []


@pytest.mark.parametrize(
    "stamp",
    [
        "Signature Not Verified\nDigitally Signed\nBy:A CLERK\nSigning Date:02.01.2031\n16:40:11",
        "Digitally signed\nby TEST CLERK\nLocation: HIGH\nCOURT OF\nNOWHERE",
        "Signature Not Verified\nSigned by: TEST CLERK\nSigning time: 02-01-2031\n16:40:11",
        "TEST CLERK\n2031.01.02 16:40\nI attest to the accuracy and\nintegrity of this document",
        "::: Uploaded on - 02/01/2031 ::: Downloaded on - 03/01/2031 12:07:26 :::",
        "TEST\nCLERK\nDigitally signed by\nTEST CLERK\nDate: 2031.01.02\n16:40:11 +0530",
        "Digitally signed by\ntest clerk\nDate: 2031.01.02\n16:40:11 IST\nReason:",
        "Digitally signed by :-\nTEST CLERK\nHigh Court of Judicature at Betapur",
        "(Downloaded on 02/01/2031 at 04:40:11 PM)",
        "Signed by: TEST CLERK\nSigning time:\n1/2/2031 4:40:11 PM",
        "::: Downloaded on - 03/01/2031 12:07:26 :::HCHP",
    ],
)
@pytest.mark.parametrize("space", ["\n", " "])
def test_stamps(stamp, space, read):
    result = read(f"The deed was\n{stamp}\nnever registered.".replace("\n", space))
    assert result.texts == ["The deed was never registered."]


def test_a_stamp_that_is_a_form(read):
    form = "Signed by: A CLERK\nDesignation: Steno\nReason: Authentication\nDate: 02-Jan-2031 16:40"
    result = read(f"The deed was\nDigitally Signed\n{form}\nnever registered.")
    assert result.texts == ["The deed was never registered."]


def test_a_stamp_that_is_shuffled_into_a_line(read):
    result = read(
        "Signature Not Verified\n\nDigitally signed by\nOn that day a fire TEST CLERK Date: "
        "2031.01.02 14:57:07 IST broke out near the Reason:\n\nmill."
    )
    assert result.texts == ["On that day a fire broke out near the mill."]


@pytest.mark.parametrize(
    "text",
    [
        "Digitally signed by the Registrar, the notice is valid.",
        "The form showed “Signature Not Verified” in red.",
        "He filed a WEB COPY of the order.",
        "A tenant must pay.\nB owns the land.\nC is his son.\nD is a stranger.",
        "Respondent No.1 was told that\n1 acre of the land\nwas to be sold.\fIt was not.",
        "Alpha, aged about 22 years.\n\n2\n2. Beta, aged about 79 years.\n\nHe sued.",
        "Alpha1 and Beta2 were heard.\n\n1 We see no merit.\n2 The petition is dismissed.\f",
        "It names accused1, accused2 and accused3 alone.",
    ],
)
def test_words_that_only_look_like_furniture(text, read):
    assert read(text).removed == []


def test_margin_letters_on_the_right(read):
    text = (
        "The tenant paid A\nthe arrears before B\nthe first hearing and C\nthe owner D\ntook them."
    )
    assert read(text).texts == [
        "The tenant paid the arrears before the first hearing and the owner took them."
    ]


def test_footnotes_and_their_markers(read):
    result = read(
        "It arises under the Rent Act, 20311 and is covered by Alpha v. Beta2 , where the\n"
        "1 For short, the Act\n2 (2031) 4 SCC 12\n\fcourt took the same view."
    )
    assert result.texts == [
        "It arises under the Rent Act, 2031 and is covered by Alpha v. Beta, where the court took"
        " the same view."
    ]
    assert ("footnote", "1 For short, the Act 2 (2031) 4 SCC 12") in result.removed


def test_a_footnote_that_was_run_into_a_paragraph(read):
    result = read("We follow Alpha v. Beta1. It holds that 1 (2031) 4 SCC 12 no notice is due.")
    assert result.texts == ["We follow Alpha v. Beta.", "It holds that no notice is due."]


def test_a_run_in_footnote_whose_marker_is_lost_is_known_by_its_turn(read):
    result = read("Alpha v. Beta1 holds 1 (2031) 4 SCC 12 that no 2 (2031) 5 SCC 1 notice is due.")
    assert result.texts == ["Alpha v. Beta holds that no notice is due."]


def test_a_header_that_was_run_into_the_paragraphs(read, prose):
    pages = [" ".join(prose(n).split()[n : -1 - n]) for n in range(8)]
    assert read(" Crl.A. No.25/2031 ".join(pages)).texts == read(" ".join(pages)).texts


def test_a_case_number_that_the_court_keeps_citing_stays(read, prose):
    assert read(" the appellant in Crl.A. No.25/2031 ".join(map(prose, range(8)))).removed == []


def test_a_whole_indian_kanoon_page(read):
    result = read(
        "Alpha vs Beta on 2 May, 2031 Skip to main content Main Navigation Login [Cites 2 , Cited"
        " by 0 ] Alpha vs Beta on 2 May, 2031 JUDGMENT 1. The appeal is allowed. Related AI tags"
        " rent About Disclaimer Privacy Policy"
    )
    assert result.texts == ["Alpha vs Beta on 2 May, 2031 JUDGMENT", "1. The appeal is allowed."]
    assert kinds(result) == {"site menu"}
    assert cite(result.judgment).title == "Alpha v. Beta"
