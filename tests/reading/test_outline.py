import pytest

CAPTION = """IN THE SUPREME COURT OF INDIA
CIVIL APPEAL NO. 9 OF 2031
ALPHA MILLS
PRIVATE LIMITED    …APPELLANT(S)
VERSUS
BETA BOARD & ANR.    …RESPONDENT(S)
J U D G M E N T
"""
REASONS = (
    "The tenant says that he had paid all of the rent before the suit was brought against him."
    " The owner says that none of it was paid until after the first hearing had come and gone."
    " We find that the receipts bear out what the tenant has told us from the very beginning."
)


def test_a_caption_is_few_units_and_its_parties_are_not_paragraphs(read):
    result = read(
        "IN THE HIGH COURT\nAlpha ... Petitioner\nVs.\n1. The State,\nBetapur.\n2. The Collector,\n"
        f"Betapur. ... Respondents\nORDER\nHeard.\n2. {REASONS}"
    )
    assert result.texts[0].endswith("Respondents ORDER")
    assert result.paragraphs == [None, None, "2", "2", "2"]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("1. He sued. He lost.\n2. He appeals.", "1 1 2"),
        ("1) He sued.\n2) He lost.", "1 2"),
        ("[1] He sued.\n[2] He lost.", "1 2"),
        ("1 He sued.\n2 He lost.\n3 He appeals.", "1 2 3"),
        (
            "1. He sued.\n2. It went thus.\n2.1 He lost.\n2.2. He left.\n3. We agree.",
            "1 2 2.1 2.2 3",
        ),
        ("Brief facts:\n1. He sued.\n2. He lost.", "- 1 2"),
        ("1. It was held:\n“It is void.\n2. We agree.\n3. No costs.", "1 1 2 3"),
        ("41. He sued.\n42. He lost.\n43. He appeals.", "41 42 43"),
        (
            "1. It was held:\n“2. It is void.\n3. It is so.”\n2. We agree.\n3. No costs.",
            "1 1 1 2 3",
        ),
        ("1. He sued.\n2. It was held:\n“3. It is void.\n4. It is so.\n5. No more.”", "1 2 2 2 2"),
        ("1. It reads:\n34. Acts done by several persons.\n2. We agree.", "1 1 2"),
        (
            "1. The points are:\n1. Who sold?\n2. Who paid?\n3. What order?\n2. Alpha sold.",
            "1 1 1 1 2",
        ),
        ("He sued. The grounds are:\n1. It is late.\n2. It is bad.\nWe agree.", "- - - - -"),
        (
            "1. He sued.\n2. It was held:\n\n3. It is void.\n\n4. It is bad.\n\n5. It is late.\n\n"
            "3. We find no ground.\n\n4. Dismissed.",
            "1 2 2 2 2 3 4",
        ),
        (
            "1. He sued.\n2. It was held:\n17. It is void.\n18. It is bad.\n19. It is late.\n"
            "20. It is so.\n3. Dismissed.",
            "1 2 2 2 2 2 3",
        ),
        ("1. He sued.\n2. Heard.\n3.01. It is void.\n3.02. Allowed.", "1 2 3.01 3.02"),
        ("01. He sued.\n02. He lost.", "1 2"),
        (
            "1. He sued.\n1.1. He paid.\n1.1.9. He left.\n1.1.10. He came.\n1.2. He lost.",
            "1 1.1 1.1.9 1.1.10 1.2",
        ),
        ("1. He sued.\n2. He lost.\n2. He appeals.\n3. He wins.", "1 2 2 3"),
        ("1. He sued.\n2. We direct as follows:\n1. He shall pay.\n2. He shall go.", "1 2 2 2"),
        ("1. He sued.\nB. THE ORDER 2.This is the order.\n3. It is bad.", "1 - 2 3"),
        ("1. He sued.\nIssue A 2. He lost.\n3. It is bad.", "1 - 2 3"),
        ("1. He sued under Rule 2. He lost.\n3. It is bad.\n4. So be it.", "1 1 3 4"),
        (
            "The order was as follows:\n1. Heard.\n2. He sued.\n3. He lost.\n4. No costs.",
            "- 1 2 3 4",
        ),
        (
            "1. He sued.\n\nContentions before the court:\n\n2. He says that it is void.\n"
            "2.1 He paid.\n2.2 He left.",
            "1 - 2 2.1 2.2",
        ),
        (
            "1. He sued.\n2. He claims the sums that are set out here.\n2.1 He was ill.\n"
            "1. Medicines 32,000\n2. Diet 4,000\n3. Travel 900.\n2.2 He lost.\n3. He appeals.",
            "1 2 2.1 2.1 2.1 2.1 2.2 3",
        ),
        (
            "He sued.\n2. He claims two sums.\n\nSl. No. Head Amount\n\n1. Diet 4,000\n\n"
            "2. Travel 900.\n3. He lost.\n4. He appeals.",
            "- 2 2 2 2 3 4",
        ),
        ("JUDGMENT\n1. ZETA, J.- He sued. He lost.\n2. He appeals.", "- 1 1 1 2"),
        # In doubt: the block without a number may be paragraph 4.
        ("1. Heard.\n2. He sued.\n3. He lost.\n\nHe left.\n\n5. He came.\n6. No.", "1 2 3 - 5 6"),
        ("1. He sued.\nANALYSIS\n2. He lost.\n……………J.\n(Zeta)", "1 - 2 -"),
    ],
)
def test_paragraph_numbers(text, numbers, read):
    assert " ".join(number or "-" for number in read(text).paragraphs) == numbers


def test_a_bench_that_was_run_into_the_first_line(read):
    result = read("Alpha vs Beta\nHon'ble A. Zeta,J.\nHon'ble Om Eta,J. As prayed, put it up anew.")
    assert (result.texts[1:], result.authors) == (["As prayed, put it up anew."], [None])


def test_a_second_opinion_begins_at_its_own_caption(read):
    result = read(
        f"{CAPTION}A.B. ZETA, J.\n1. {REASONS}\n2. The appeal is allowed.\n………J.\n(A.B. Zeta)\n"
        f"{CAPTION}ETA, J.\n1. {REASONS}\n2. I would dismiss it."
    )
    assert result.authors == ["A.B. ZETA, J.", "ETA, J."]
    assert [s.opinion for s in result.judgment.sentences if "SUPREME" in s.text] == [1, 2]
    assert result.sentence("allowed").paragraph == result.sentence("dismiss").paragraph == "2"


@pytest.mark.parametrize(
    ("between", "authors"),
    [
        ("\nETA, J. (dissenting)\n", ["ETA, J."]),
        (" ETA, J.- ", ["ETA, J."]),
        (" C.D. Eta, J.\n2. ", ["C.D. Eta, J."]),
        ("\nMR. JUSTICE C.D. ETA (Dissenting)\n", ["JUSTICE C.D. ETA"]),
        ("\nPer C.D. Eta (Accountant Member)\n", ["C.D. Eta (Accountant Member)"]),
        (" The passages are as follows:\nTheta, J.\n", []),
        (" That was the view of Eta, J. ", []),
        (" The leading opinion there was delivered by Theta, J. ", []),
        ("\nETA, J.\nMAY 2, 2031\n", []),
    ],
)
def test_bylines(between, authors, read):
    text = f"HIGH COURT\nCORAM: ZETA AND ETA\nJUDGMENT\nZETA, J.\n1. {REASONS}{between}{REASONS}"
    assert read(text).authors == ["ZETA, J.", *authors]


@pytest.mark.parametrize(
    "report",
    [
        "ACT:\nRent Act.\nHEADNOTE:\nThe owner sued. HELD: 1. The rent was paid.\nJUDGMENT:\n",
        "The owner sued for rent in the court below.\nHELD: 1. The rent was paid.\n"
        "CIVIL APPELLATE JURISDICTION: Civil Appeal No. 9 of 2031.\n",
    ],
)
def test_a_headnote_is_the_reporters(report, read):
    result = read(
        f"ALPHA\nVs.\nBETA\n{report}The Judgment of the Court was delivered by\nZETA, J. {REASONS}"
    )
    assert result.sentence("owner sued").headnote
    assert result.sentence("rent was paid").headnote
    assert result.sentence("rent was paid").paragraph is None
    assert not result.sentence("We find").headnote
    assert result.authors == ["ZETA, J."]


def test_a_headnote_that_the_court_quotes_is_not_one(read):
    result = read(f"{CAPTION}1. The Headnote reads thus. HELD: It is void.\n2. {REASONS}\nORDER\n")
    assert not any(sentence.headnote for sentence in result.judgment.sentences)


def test_a_headnote_runs_past_the_archives_stray_heading(read):
    result = read(
        "ALPHA\nVs.\nBETA\nHEADNOTE:\nThe owner sued, as in Gamma\nJUDGMENT:\nv. Delta. [12 A-B]\n"
        "Eta, J. (Dissenting) The rent was paid. [14 C]\nCIVIL APPELLATE JURISDICTION: Appeal 9.\n"
        f"The following Judgments were delivered ZETA, C.J. {REASONS} ETA, J.- {REASONS}"
    )
    assert result.sentence("rent was paid").headnote
    assert result.authors == ["ZETA, C.J.", "ETA, J."]
    assert [opinion.stance for opinion in result.judgment.opinions] == ["majority", "dissenting"]


PARTIES = "IN THE HIGH COURT\nAlpha ... Petitioner\nVs.\n"


@pytest.mark.parametrize(
    "caption",
    [
        f"{PARTIES}1. Beta, a firm that has its seat in the town\n2. Gamma ... Respondents\nORDER",
        f"{PARTIES}Beta\nPetition under Article 226, praying that it may be heard at once.\nORDER",
        f"{PARTIES}Beta\nORDER\n% 27.05.2031",
        f"{PARTIES}Beta\n1. Whether reporters may be allowed to see the judgment? Yes\n"
        "2. To be referred to the Reporter or not? Yes",
        "Alpha v Beta\nSupreme Court of India\nThe Order of the Court was as follows :",
    ],
)
def test_a_caption_ends_at_the_courts_first_word(caption, read):
    sentences = read(f"{caption}\n1. {REASONS}\n2. Dismissed.").judgment.sentences
    assert " ".join(s.text for s in sentences if s.caption) == " ".join(caption.split())
    assert [s.paragraph for s in sentences if not s.caption] == ["1", "1", "1", "2"]


def test_a_table_of_contents_is_one_unit(read):
    contents = "1. Facts ........ 2\n2. Law ........ 4\n3. Order ........ 9\n"
    result = read(f"{CAPTION}{contents}1. He sued.\n2. He lost.")
    assert result.paragraphs == [None, None, "1", "2"]
