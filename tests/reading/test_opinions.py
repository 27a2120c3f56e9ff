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


FIRST = f"1. {REASONS}\n" + f"{REASONS}\n" * 12 + "2. We dismiss the appeal with costs."


def report(rest, author="A. Zeta, J."):
    """As a law report prints a judgment: under one caption, with no bench and no signatures."""
    return f"Alpha v Beta\nSupreme Court\nThe Judgment was delivered by : {author}\n{FIRST}{rest}"


@pytest.mark.parametrize(
    ("byline", "author"),
    [
        (" ETA J.-", "ETA J."),
        ("\nETA J.\n3. ", "ETA J."),
        ("\nC. Eta, J.\n3. ", "C. Eta, J."),
        ("\n3. ETA J. ", "ETA J."),
        ("\n3. C. Eta, J. ", "C. Eta, J."),
        ("\n3. Eta,J.- ", "Eta,J."),
        ("\n3. ETA I.-", "ETA I."),
        ("\nPer C. Eta, J.:\n3. ", "C. Eta, J."),
        ("\nHon'ble C. Eta, J.\n3. ", "Hon'ble C. Eta, J."),
        ("\nEta, J. (contra)\n3. ", "Eta, J."),
    ],
)
def test_a_byline_after_the_result(byline, author, read):
    judgment = read(report(f"{byline}{REASONS}\n4. I would allow the appeal.")).judgment
    assert [(o.author, o.stance) for o in judgment.opinions] == [
        ("A. Zeta, J.", "majority"),
        (author, "dissenting"),
    ]


@pytest.mark.parametrize(
    "between", [" See (10) SCALE J- ", "\nIt reads:\nPART I.-", "”\nEta, J.\n"]
)
def test_what_only_looks_like_a_byline(between, read):
    assert read(report(between + REASONS)).authors == ["A. Zeta, J."]


@pytest.mark.parametrize(
    ("authors", "rest", "names"),
    [
        ("A. Zeta, J. and C. Eta, J.", f"\n3. {DIFFERS} {REASONS}", ["A. Zeta, J.", "C. Eta"]),
        ("A. Zeta and C. Eta, JJ.", f"\n3. ETA, J.- {REASONS}", ["A. Zeta", "ETA, J."]),
        (
            "A. Zeta and C. Eta, JJ.",
            f"\n3. IOTA, J.- {REASONS}",
            ["A. Zeta and C. Eta, JJ.", "IOTA, J."],
        ),
    ],
)
def test_a_publisher_lists_every_author_at_the_top(authors, rest, names, read):
    assert read(report(rest, authors)).authors == names


@pytest.mark.parametrize(
    ("words", "stance"),
    [
        ("I don't agree with my brother.", "dissenting"),
        ("I cannot take the same view as my Lord.", "dissenting"),
        ("I regret that I must part company with my brother.", "dissenting"),
        ("I have read my brother's draft. I have reached a contrary conclusion.", "dissenting"),
        ("I cannot accept the conclusions of my brother.", "dissenting"),
        ("I am sorry that I do not see eye to eye with my sister.", "dissenting"),
        ("I do not find myself in accord with my brother.", "dissenting"),
        ("I am not in agreement with my brother.", "dissenting"),
        ("I am in agreement with my brother.", "concurring"),
        ("I cannot but agree with my brother.", "concurring"),
        ("I see no reason to differ from my brother.", "concurring"),
        ("I wish to add a few words.", "concurring"),
        ("The plea must fail and I agree with the order proposed.", "concurring"),
        ("I cannot agree with the High Court.", None),
    ],
)
def test_words_for_a_colleague(words, stance, read):
    assert read(LEAD + opinion("ETA, J.", words)).judgment.opinions[1].stance == stance


BY_MAJORITY = "\nORDER\nIn accordance with the opinion of the majority, the order below stands."
REPORTS = {
    "the order shows a minority": (
        f"\n3. ETA, J.- {REASONS}{BY_MAJORITY}",
        ["majority", "dissenting", "court"],
    ),
    "though it agrees on a point": (
        f"\n3. ETA, J.- {AGREES} {REASONS}{BY_MAJORITY}",
        ["majority", "partly dissenting", "court"],
    ),
    "only the dissenters are named": (
        f"\n3. ETA and IOTA, JJ.- {REASONS} We would allow the appeal.",
        ["majority", "dissenting"],
    ),
    "a judge joins the dissent": (
        f"\n3. ETA, J.- {DIFFERS} {REASONS} I would allow the appeal."
        f"\n4. IOTA, J.- I agree with all that is said by Eta, J. on it.{BY_MAJORITY}"
        " The appeal is dismissed.",
        ["majority", "dissenting", "dissenting", "court"],
    ),
    "the first writes alone too": (
        f" I therefore dismiss it.\n3. ETA, J.- {DIFFERS} {REASONS} I would allow the appeal.",
        ["split", "split"],
    ),
    "a disagreement is referred": (
        f"\n3. ETA, J.- {DIFFERS} {REASONS}\nOrder\n"
        "In view of the disagreement between us, let the papers go to the Chief Justice.",
        ["split", "split", "court"],
    ),
}


@pytest.mark.parametrize(("rest", "stances"), REPORTS.values(), ids=REPORTS)
def test_stances_in_a_report(rest, stances, read):
    assert [opinion.stance for opinion in read(report(rest)).judgment.opinions] == stances


def test_a_short_opinion_goes_on_with_the_count(read):
    result = read(report(f"\n3. ETA, J.- {AGREES}\n4. {REASONS * 4}"))
    assert (result.sentence("few words").paragraph, result.paragraphs[-1]) == ("3", "4")


def bench(*opinions, head="IN THE HIGH COURT OF GAMMA\nAlpha vs Beta\nJUDGMENT\n"):
    """Each opinion is a byline, its opening words and its last."""
    parts = (f"{by}\n{opening} {REASONS * 6}\n{ending}\n" for by, opening, ending in opinions)
    return head + "".join(parts)


def report_head(words):
    return f"Alpha vs Beta\nSUPREME COURT\nHEADNOTE:\n{words}\nJUDGMENT:\n"


CORAM = "IN THE HIGH COURT OF GAMMA\nAlpha vs Beta\nCORAM : {}, JJ.\nJUDGMENT\n"
TRIBUNAL = "INCOME TAX APPELLATE TRIBUNAL\nAlpha vs Beta\nORDER\n"
ZETA, ETA = ("ZETA, J.", "", "No costs."), ("ETA, J.", "", "No costs.")
I_ALLOW, I_DISMISS = ("ZETA, J.", "", "I allow the appeal."), ("ETA, J.", DIFFERS, DISMISSES)
MEMBERS = (
    ("Per A. Zeta, Judicial Member:", "", ALLOWS),
    (
        "Per C. Eta, A.M. (dissenting):",
        DIFFERS,
        f"{DISMISSES}\nDIFFERENCE OF OPINION\nAs we differ, the point goes to a third Member.",
    ),
)
THIRD = "Per D. Iota, Vice-President (Third Member):"
OTHER_BENCHES = {
    "a judge signs the first with a bare assent": (
        bench(("ZETA, J.", "", "I allow the appeal.\nTHETA, J.\nI agree."), I_DISMISS),
        ["majority", "dissenting"],
    ),
    "an assent and then reasons": (
        bench(I_ALLOW, ("ETA, J.", "I agree. But the point is new, and I give my reasons.", "")),
        ["majority", "concurring"],
    ),
    "two members who differ": (bench(*MEMBERS, head=TRIBUNAL), ["split", "split", "court"]),
    "the third member sides with the first": (
        bench(*MEMBERS, (THIRD, "", "I agree with the learned J.M."), head=TRIBUNAL),
        ["majority", "dissenting", "concurring"],
    ),
    "the third member sides with the dissenter": (
        bench(*MEMBERS, (THIRD, "", "I agree with the learned Accountant Member."), head=TRIBUNAL),
        ["dissenting", "majority", "concurring"],
    ),
    "a member writes the majority's order": (
        bench(*MEMBERS, (THIRD, "", "I agree with the Member (Judicial)."), head=TRIBUNAL)
        + "ORDER\nPer A. Zeta, Judicial Member:\nIn accordance with the majority view, the appeal"
        f" is allowed. {REASONS}",
        ["majority", "dissenting", "concurring", "court"],
    ),
    "the third judge does not say with whom": (
        bench(
            I_ALLOW,
            ("ETA, J. (dissenting)", "", "No costs."),
            ("IOTA, J.", "This case comes before me on a difference between my brothers.", ""),
        ),
        [None, None, None],
    ),
    "the third judge reaches the dissenter's result": (
        bench(
            I_ALLOW,
            ("ETA, J. (dissenting)", "", DISMISSES),
            ("IOTA, J.", "This case comes before me on a difference of opinion.", DISMISSES),
        ),
        ["dissenting", "majority", "concurring"],
    ),
    "a byline concurs with the dissent": (
        bench(
            ("ZETA, J. (for himself, Theta and Kappa, JJ.)", "", ALLOWS),
            ("ETA, J. (dissenting)", "", DISMISSES),
            ("IOTA, J. (concurring with Eta, J.)", "", ""),
        ),
        ["majority", "dissenting", "dissenting"],
    ),
    "two who write alone do not outvote an unsigned we": (
        bench(
            ("ZETA, J.", "", "So we allow the appeal."),
            I_DISMISS,
            ("IOTA, J.", "I agree with Eta, J.", DISMISSES),
        ),
        [None, None, None],
    ),
    "opposite answers to a question": (
        bench(
            ("ZETA, J.", "", "So we answer the question in the affirmative."),
            ("ETA, J.", "", "I would answer the question in the negative."),
        ),
        ["majority", "dissenting"],
    ),
    "one rule made absolute and discharged": (
        bench(("ZETA, J.", "", "The rule is made absolute."), ("ETA, J.", "", "Rule discharged.")),
        ["split", "split"],
    ),
    "the reporter counts the majority": (
        bench(
            I_ALLOW,
            I_DISMISS,
            head=report_head("The Judgment of Theta, Zeta and Iota JJ. was delivered by Zeta J."),
        ),
        ["majority", "dissenting"],
    ),
    "a first judge who says we is outvoted by the third": (
        bench(
            ("ZETA, J.", "", "So we allow the appeal."),
            I_DISMISS,
            ("IOTA, J.", "The appeal is before me as the third Judge.", DISMISSES),
        ),
        ["dissenting", "majority", "concurring"],
    ),
    "the coram shows a third judge": (
        bench(I_ALLOW, I_DISMISS, head=CORAM.format("A. ZETA, B. THETA AND\nC. ETA")),
        ["majority", "dissenting"],
    ),
    "the coram shows that there is none": (
        bench(
            ("ZETA, J.", "", "So we allow the appeal."),
            I_DISMISS,
            head=CORAM.format("A. ZETA & C. ETA"),
        ),
        ["split", "split"],
    ),
    "the same result for other reasons": (
        bench(
            ZETA,
            (
                "ETA, J.",
                "I agree with the final order of my brother, but I cannot share his reasons.",
                "",
            ),
        ),
        ["majority", "concurring"],
    ),
    "an order by the Full Bench": (
        bench(I_ALLOW, ("ETA, J.", AGREES, "")) + "By the Full Bench: The papers shall go back.",
        ["majority", "concurring", "court"],
    ),
}


@pytest.mark.parametrize(("text", "stances"), OTHER_BENCHES.values(), ids=OTHER_BENCHES)
def test_stances_in_high_courts_and_tribunals(text, stances, read):
    assert [opinion.stance for opinion in read(text).judgment.opinions] == stances


@pytest.mark.parametrize(
    ("words", "stances"),
    [
        ("Eta, J. delivered a dissenting Opinion.", ["majority", "dissenting"]),
        ("Eta J. delivered a separate concurring judgment.", ["majority", "concurring"]),
        (
            "The dissenting Opinion of Eta and Iota, JJ. was delivered by Eta, J.",
            ["majority", "dissenting"],
        ),
        ("Per Eta and Iota, JJ. (dissenting): The notice is bad.", ["majority", "dissenting"]),
        ("Held (Eta J. dissenting), that the notice is good.", ["majority", "dissenting"]),
        ("Held (per Eta and Iota JJ., Zeta J. dissenting), it is so.", ["dissenting", "majority"]),
        ("The dissenting opinion of Zeta, J. in Gamma's case is approved.", [None, None]),
    ],
)
def test_the_reporter_says_who_dissents(words, stances, read):
    judgment = read(bench(ZETA, ETA, head=report_head(words))).judgment
    assert [opinion.stance for opinion in judgment.opinions] == stances
