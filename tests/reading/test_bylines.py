"""Invented bylines as courts and publishers print them, in each form that a file may take."""

import textwrap

import pytest

REASONS = (
    "The tenant says that he had paid all of the rent before the suit was brought against him."
    " The owner says that none of it was paid until after the first hearing had come and gone."
    " The receipts bear out what the tenant has said about it from the very beginning."
)
DIFFERS = "I have read the opinion of my learned brother and am unable to agree."
HIGH_COURT = "IN THE HIGH COURT OF GAMMA\nAlpha vs Beta\nJUDGMENT\n"
TRIBUNAL = "IN THE INCOME TAX APPELLATE TRIBUNAL\nAlpha vs Beta\nORDER\n"
BODY = f"1. {REASONS}\n" + f"{REASONS}\n" * 12
ORDER = "2. We dismiss the appeal with costs.\n"

FORMS = {
    "as printed": str,
    "wrapped": lambda text: "\n".join(textwrap.fill(line, 64) for line in text.split("\n")),
    "with blank lines": lambda text: text.replace("\n", "\n\n"),
    "on one line": lambda text: " ".join(text.split()),
}
BYLINES = {
    "Eta, J.": "Eta, J.",
    "ETA J.--": "ETA J.",
    "ETA. J.-": "ETA. J.",
    "C. Eta, J. :-": "C. Eta, J.",
    "C.ETA,J": "C.ETA,J",
    "Eta, Ag. C.J.": "Eta, Ag. C.J.",
    "Dr. C. Eta, CJI:": "Dr. C. Eta, CJI",
    "C. Eta, Judge (Oral):": "C. Eta, Judge",
    "C. Eta, Chief Justice.": "C. Eta, Chief Justice",
    "Per Eta, J.": "Eta, J.",
    "Per: C. Eta, J. :": "C. Eta, J.",
    "As per C. Eta, J.": "C. Eta, J.",
    "(Per C. Eta, J.) :": "C. Eta, J.",
    "[Per Smt. C. Eta, J.] :": "C. Eta, J.",
    "(Per Hon'ble Sri Justice C. Eta)": "Justice C. Eta",
    "(PER : HONOURABLE MR.JUSTICE C.ETA)": "JUSTICE C.ETA",
    "(Delivered by Hon'ble C. Eta, J.)": "Hon'ble C. Eta, J.",
    "Eta, J. (for himself and Iota, J.)": "Eta, J.",
    "Eta and Iota, JJ.-": "Eta and Iota, JJ.",
    "The Judgment of Eta and Iota, JJ. was delivered by\nETA, J.": "ETA, J.",
}
MEMBERS = {
    "C. Eta, Member (T)": "C. Eta, Member (T)",
    "C. Eta, Accountant Member": "C. Eta, Accountant Member",
    "Per C. Eta, A.M. :": "C. Eta, A.M.",
    "PER C. ETA, JM:-": "C. ETA, JM",
    "Per: C. Eta, Member (Technical)": "C. Eta, Member (Technical)",
    "Per C. Eta (Judicial Member)": "C. Eta (Judicial Member)",
    "C. Eta, Vice-President (As a Third Member)": "C. Eta, Vice-President",
}
STYLES = [(HIGH_COURT, *pair) for pair in BYLINES.items()]
STYLES += [(TRIBUNAL, *pair) for pair in MEMBERS.items()]


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize(("caption", "byline", "author"), STYLES, ids=[*BYLINES, *MEMBERS])
def test_a_byline_heads_a_first_or_a_later_opinion(caption, byline, author, form, read):
    assert read(form(f"{caption}{byline}\n{BODY}{ORDER}")).authors == [author]
    both = f"{caption}A. Zeta, J.\n{BODY}{ORDER}{byline}\n3. {REASONS}"
    assert read(form(both)).authors == ["A. Zeta, J.", author]


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize(
    "above",
    [
        "2. The question is answered in the negative.",
        "2. The rule is made absolute.",
        "2. The accused shall be set at liberty unless he is wanted in another case.",
        "2. Let the papers go before the appropriate Bench.",
        "2. So ordered.\n(A. Zeta, J.)",
        "2. So ordered.\n(A. Zeta, CJ)",
        "2. We dismiss the appeal.\n==========",
        "2. So ordered.\nA. ZETA, J.\nMARCH 4, 2031",
        "2. So ordered.\nSd/-\nA. ZETA\nJUDGE",
        "2. So ordered.\nIota, J.\n3. I agree.",
    ],
)
def test_how_the_opinion_above_may_end(above, form, read):
    text = f"{HIGH_COURT}A. Zeta, J.\n{BODY}{above}\nC. Eta, J.\n4. {REASONS}"
    assert read(form(text)).authors == ["A. Zeta, J.", "C. Eta, J."]


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize(
    ("byline", "stance"),
    [
        ("Per Eta, J. (concurring)", "concurring"),
        ("(Per Eta, J.) (Dissenting) :", "dissenting"),
        ("ETA, J.\n(Dissenting)", "dissenting"),
        ("Eta, J.- (dissenting)", "dissenting"),
        ("Eta, J., dissenting:", "dissenting"),
        ("Eta, J. (contra)", "dissenting"),
        ("Eta, J. (Oral) (partly dissenting)", "partly dissenting"),
        ("Eta, J. (Minority view)", "dissenting"),
        ("MR. JUSTICE C. ETA (Dissenting)", "dissenting"),
        ("DISSENTING OPINION\nC. Eta, J.", "dissenting"),
        ("DISSENTING JUDGMENT\n(Per C. Eta, J.)", "dissenting"),
        ("CONCURRING JUDGMENT\nC. Eta, J.", "concurring"),
    ],
)
def test_a_byline_says_its_stance(byline, stance, form, read):
    judgment = read(form(f"{HIGH_COURT}Zeta, J.\n{BODY}{ORDER}{byline}\n3. {REASONS}")).judgment
    assert [opinion.stance for opinion in judgment.opinions] == ["majority", stance]


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize(
    "words",
    [
        "2. That appeal was dismissed by Eta, J. I agree with his reasons for the order.",
        "2. That appeal was dismissed.\n3. Sri Alpha J. Beta, learned counsel, says it was wrong.",
        "2. That appeal was dismissed. Mr. Justice J.N. Eta is to be the arbitrator.",
        "2. That appeal was dismissed. The dissent reads thus:\n“ETA, J.- I regret that I differ.”",
        "2. That appeal was dismissed. It was said:\nPer Eta, J.:\n“A notice must be clear.”",
        "2. It was said: “The appeal is dismissed.”\n(per Eta, J.)\n3. That is the law.",
        "2. That appeal was dismissed.\n3. Eta, J. (dissenting) held that the notice was bad.",
        "2. That appeal was allowed. The judgment of the Court was delivered by Eta, J. He said.",
        "2. That appeal was dismissed by Gamma, Delta,\nIota and Eta, JJ. - who sat together.",
        "2. He was acquitted. So it was said in the case of Alpha\nEta, J.\n3. A plea is a plea.",
        "2. We dismiss the appeal.\n(A. ZETA, J.)\n(C. ETA, J.)\nFURTHER ORDER",
        "2. We dismiss the appeal.\nA. ZETA, J.\nC. ETA, J.\nANNEXURE",
        "2. We dismiss the appeal.\nC. Eta, J.\n3. I agree.\n4. The order is stayed for a week.",
    ],
)
def test_a_judge_who_is_cited_or_only_signs(words, form, read):
    text = f"{HIGH_COURT}A. Zeta, J.\n{BODY}{words}\n{REASONS}"
    assert read(form(text)).authors == ["A. Zeta, J."]


ALONE = f"3. {REASONS} I think it is plain.\n4. {REASONS * 4} In my view it is so.\n"
PLURAL = "We have heard counsel. We find no merit.\n"
BY_MAJORITY = "ORDER\nIn accordance with the opinion of the majority, the appeal is dismissed."


@pytest.mark.parametrize(
    ("rest", "stances"),
    [
        (f"{ALONE}5. I would allow the appeal.", ["majority", "dissenting"]),
        (f"{ALONE}5. In my opinion the appeal must be dismissed.", ["majority", "concurring"]),
        (f"3. {DIFFERS} {REASONS}", ["majority", "dissenting"]),
        (f"{REASONS} {REASONS[:90]}\n3. {DIFFERS} {REASONS}", ["majority", "dissenting"]),
        (
            f"3. {REASONS * 5} We allow the appeal.\n{BY_MAJORITY}",
            ["majority", "dissenting", "court"],
        ),
        (
            f"{ALONE}5. I would allow the appeal.\nETA, J.- I agree with my learned brother Iota"
            f" that the appeal should be allowed.\n{BY_MAJORITY}",
            ["majority", "dissenting", "dissenting", "court"],
        ),
        (f"3. {REASONS * 5} We allow the other appeal.", [None]),
        (f"3. {REASONS * 5} We dismiss the other appeal.\n{BY_MAJORITY}", [None, "court"]),
        (f"3. He said: “{ALONE}I would allow the appeal.”\n4. We do not follow him.", [None]),
    ],
)
def test_an_opinion_whose_byline_is_lost(rest, stances, read):
    judgment = read(f"{HIGH_COURT}A. Zeta, J.\n{BODY}{PLURAL}{ORDER}{rest}").judgment
    assert [opinion.stance for opinion in judgment.opinions] == stances
    (third,) = (sentence for sentence in judgment.sentences if sentence.text.startswith("3. "))
    assert third.opinion == (2 if stances[0] else 1)


def signed(*names):
    return "".join(f"……………J.\n({name})\n" for name in names)


@pytest.mark.parametrize(
    ("signers", "authors"),
    [(["C. Eta"], ["A. Zeta, J.", "C. Eta"]), (["A. Zeta", "B. Theta"], ["A. Zeta, J."])],
)
def test_under_a_repeated_caption_the_signature_names_the_author(signers, authors, read):
    first = f"{HIGH_COURT}A. Zeta, J.\n{BODY}{ORDER}{signed('A. Zeta', 'B. Theta')}"
    assert read(f"{first}{HIGH_COURT}{BODY}{signed(*signers)}").authors == authors
