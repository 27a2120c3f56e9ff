"""Invented judgments of several opinions: who wrote each, and where it stands."""

import pytest

CAPTION = "IN THE SUPREME COURT OF INDIA\nALPHA …APPELLANT\nVERSUS\nBETA …RESPONDENT\n"
REASONS = (
    "The tenant says that he had paid all of the rent before the suit was brought against him."
    " The owner says that none of it was paid until after the first hearing had come and gone."
    " The receipts bear out what the tenant has said about it from the very beginning."
)
ALLOWS, DISMISSES = "The appeal is allowed.", "I would dismiss the appeal."
AGREES = "I agree with my learned brother, and add a few words."
DIFFERS = "I have read the opinion of my learned brother and am unable to agree."


def opinion(byline, opening="", ending="", signed=()):
    signatures = "".join(f"……………J.\n({name})\n" for name in signed)
    body = f"1. {opening} {REASONS}\n2. Costs follow. {ending}"
    return f"{CAPTION}JUDGMENT\n{byline}\n{body}\n{signatures}"


LEAD = opinion("ZETA, J.", ending=ALLOWS, signed=["A. Zeta", "B. Theta"])
ALONE = opinion("ZETA, J.", ending=ALLOWS, signed=["A. Zeta"])
BENCHES = {
    "one opinion": (LEAD, [None]),
    "a concurrence": (LEAD + opinion("ETA, J.", AGREES), ["majority", "concurring"]),
    "the same result": (LEAD + opinion("ETA, J.", ending=ALLOWS), ["majority", "concurring"]),
    "a dissent": (LEAD + opinion("ETA, J.", DIFFERS), ["majority", "dissenting"]),
    "the opposite result": (
        LEAD + opinion("ETA, J.", ending=DISMISSES),
        ["majority", "dissenting"],
    ),
    "a dissent by its byline": (LEAD + opinion("ETA, J. (dissenting)"), ["majority", "dissenting"]),
    "a dissent in part": (
        LEAD
        + opinion("ETA, J.", "I agree with Zeta, J. on the rent. I cannot agree on the notice."),
        ["majority", "partly dissenting"],
    ),
    "nothing to go by": (LEAD + opinion("ETA, J."), ["majority", None]),
    "a dissent in another case": (
        LEAD + opinion("ETA, J.", f"{AGREES} My dissenting opinion in Gamma's case is no help."),
        ["majority", "concurring"],
    ),
    "the dissent comes first": (
        opinion("ETA, J.", ending=DISMISSES, signed=["C. Eta"]) + LEAD,
        ["dissenting", "majority"],
    ),
    "the majority says that it differs": (
        opinion("ETA, J.", signed=["C. Eta"])
        + opinion("ZETA, J.", "We cannot agree with Eta, J.", signed=["A. Zeta", "B. Theta"]),
        ["dissenting", "majority"],
    ),
    "a third judge decides": (
        opinion("ETA, J.", ending=DISMISSES)
        + ALONE
        + opinion("IOTA, J.", "I agree with Zeta, J. and am unable to agree with Eta, J."),
        ["dissenting", "majority", "concurring"],
    ),
    "the joint order shows who won": (
        opinion("ETA, J.", ending=DISMISSES)
        + opinion("ZETA, J.", ending=ALLOWS)
        + "3. By COURT: In accordance with the opinion of the majority, the appeal is allowed.",
        ["dissenting", "majority", "court"],
    ),
    "two judges who differ": (
        ALONE + opinion("ETA, J.", DIFFERS, DISMISSES, ["C. Eta"]),
        ["split", "split"],
    ),
    "an order under its own caption": (
        ALONE
        + opinion("ETA, J.", AGREES)
        + f"{CAPTION}ORDER\nThe rent shall be paid to the owner.",
        ["majority", "concurring", "court"],
    ),
    "an order in a lone opinion": (f"{LEAD}ORDER\nThe appeal is allowed.", [None]),
}


@pytest.mark.parametrize(("text", "stances"), BENCHES.values(), ids=BENCHES)
def test_stances(text, stances, read):
    assert [opinion.stance for opinion in read(text).judgment.opinions] == stances


def test_a_divided_bench_and_its_reference(read):
    judgment = read(
        "JUDGMENT\n\nAlpha, J.\n\n1. The petitioner seeks interim bail. I find no merit.\n\n"
        "2. The petition is dismissed.\n\nJUDGMENT\n\nBeta, J.\n\n1. I have read the opinion of my "
        "learned brother and am unable to agree.\n\n2. The petition is allowed.\n\nORDER\n\nSince "
        "our opinions are differing, we direct the Registry to place the papers immediately before "
        "Hon'ble the Chief Justice of India."
    ).judgment
    assert [(o.author, o.stance) for o in judgment.opinions] == [
        ("Alpha, J.", "split"),
        ("Beta, J.", "split"),
        (None, "court"),
    ]
    assert (judgment.sentences[-1].opinion, judgment.sentences[-1].paragraph) == (3, None)


@pytest.mark.parametrize(
    ("rest", "authors"),
    [
        ("Eta, J. I agree.\n(C. Eta, J.)", []),
        (f"3. ETA J.- {AGREES} {REASONS}", ["ETA J."]),
        (f"C. Eta, J.\n3. {DIFFERS} {REASONS}", ["C. Eta, J."]),
        (f"(C. ETA, J.)\n{AGREES} {REASONS}", ["C. ETA, J."]),
        (f"{CAPTION}ORDER\n1. {AGREES} {REASONS}\n……………J.\n(C. Eta)", ["C. Eta"]),
        (f"“It is void.”\n(Hon'ble Justice Iota)\n521. {REASONS}", []),
        (f"3. That is as held by Zeta, J.\n4. {REASONS}", []),
    ],
)
def test_who_else_writes(rest, authors, read):
    assert read(opinion("ZETA, J.", ending=ALLOWS) + rest).authors == ["ZETA, J.", *authors]


def test_the_chief_justice_is_named_by_the_signature(read):
    text = opinion("(Per: HONOURABLE THE CHIEF JUSTICE)", ending=ALLOWS) + "(A. B. Zeta, CJ)\n"
    assert read(text).authors == ["A. B. Zeta, CJ"]


def test_the_bench_above_a_byline_writes_no_opinion(read):
    text = (
        "IN THE HIGH COURT\nCORAM : HON'BLE MR. JUSTICE A. ZETA\nHON'BLE MR. JUSTICE C. ETA\n"
        f"For the Appellant : Mr. Iota\nPer A. Zeta, J.:\n1. {REASONS}"
    )
    assert read(text).authors == ["A. Zeta, J."]
