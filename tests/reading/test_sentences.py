import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from faisla.reading.draft import Extracted
from faisla.reading.sentences import clean_and_split, split

CASES = json.loads((Path(__file__).parent / "sentences.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_cases(case, read):
    assert read(case["text"]).texts == case["sentences"]


# A bar marks each end of a sentence.
@pytest.mark.parametrize(
    "marked",
    [
        "Mr. A. K. Zeta, Sr. Adv. appeared for M/s. Alpha & Co. Ltd. today.| He was heard.",
        "Smt. Beta w/o. Sh. Gamma relied on Ex. P.4 and Art. 21.| We agree.",
        "See Alpha v. The State, A.I.R. 2031 S.C. 14 at p. 20.| It is in point.",
        "He moved this Court u/art. 32 of the Constitution.| We agree.",
        "It was so held by Zeta, J.| The rule is settled.",
        "The speech of Zeta, J. was approved by Eta, C.J. in that case.",
        "He came at 9.30 p.m. on 4.5.2031.| Nobody saw him.",
        "Is the suit barred?| No.| The plea fails.",
        "The stock was counted.| 240 bags were missing.",
        "He was tried under the N.I. Act.| Sessions Case No. 4 followed.",
        "It turns on Section 302.| 12. We take up the next point.",
        "The suit was dismissed.|The appeal followed.",
        'The clause says "no rent is due".| Nothing turns on it.',
        "“The deed is void …”| We cannot agree.",
        "The words “shall ... forthwith” are plain.",
        "“It is void.” (emphasis supplied)| 13. That passage is clear.",
        "The points are:| 1. Was there a sale?| 2. What order?",
        "वह घर गया।| The witness said no more than that to the court.",
        "FACTS|\nThe appellant is a tenant of the shop.",
        "It fails.|\nSubmissions of the appellant|\n4.\nHe says that it is late.",
        "We direct that:|\n(a) the deed be set aside;|\n(b) the rent be paid; and|\n(c) he go.",
        "He was charged with an offence under Section\n302.| The trial began in the next year.",
        "The proviso is attached to the words of sub-section\n(2) of that provision.",
        "The High Court of\n\nJudicature heard the appeal of the\n\nState in March.",
        "It arose in Appeal (AT) (Ins.) No. 8 of 2031 before the DIT (Intl. Taxn.) at Betapur.",
        "He was tried under Section 302 IPC.| Nearly all the witnesses turned.",
        "It is barred by Section 468 Cr.P.C.| Continuation of the trial is an abuse.",
        "The house is away by 5 km.| The witness lives with Km. Beta there.",
        "See [2031] 2 S.C.R. 225.| But it is not in point.",
        "She died on 13.8.\n2031 at home.",
        "It was sold in 2031.|The buyer sued.",
        "1. He sued.| Findings| 2. He lost.| 3. He appeals.",
        "1. He sued.| It was under Section 2.| He lost.| 3. He appeals.",
        "1. He sued.|\nIMPUGNED ORDER|\n2.\nHe lost.|\n3.\nHe appeals.",
        "1. The lands of the appellants were taken in the year\n\n2031.|\n2. He sued.",
        "1. He sued.| RESULT| 9. It fails.| 10. No costs.",
        "He left in May 2030.| He sued in May 2031.| He lost in May 2032.| He appeals.",
        "He asked:|\n(a) why it was seized;\nand|\n(b). why it was sold.",
        "It says “no rent is due”|\n\n16 The High Court took the same view.",
        "4. In Alpha Mills\n\nPrivate Limited v. Beta, the court took the same view.",
        "It is allowed.|\n……………J.\n(Zeta)\n……J.\n(Eta)\nNew Delhi;\nMay 2, 2031",
    ],
)
def test_where_sentences_end(marked):
    text = marked.replace("|", "")
    assert [text[start:end] for start, end in split(text)] == [s.strip() for s in marked.split("|")]


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("It was an acqui\ufffesition of land.", "It was an acquisition of land."),
        ("He was cross\ufffeexamined at length.", "He was cross-examined at length."),
        ("It is the Anti\ufffeEvasion Wing.", "It is the Anti-Evasion Wing."),
        ("See Section 120-\nB of the Code.", "See Section 120-B of the Code."),
        ("His brother-in-\nlaw came in.", "His brother-in-law came in."),
        ("A stamp-\nduty is a duty on a stamp.", "A stamp-duty is a duty on a stamp."),
        ("The be-\ncause of it is because.", "The because of it is because."),
        ("There are cer- tain doubts.", "There are certain doubts."),
        ("Both pre- and post-trial stages count.", "Both pre- and post-trial stages count."),
        ("He paid Rs.500/-\nto the clerk.", "He paid Rs.500/- to the clerk."),
        ("The road NH\xad6 cost Rs.9/\xad in all.", "The road NH-6 cost Rs.9/- in all."),
        ("The\xa0deed\u200b is\tvoid.", "The deed is void."),
    ],
)
def test_clean_reading(text, clean, read):
    assert read(text).texts == [clean]


def test_blocks_count_paragraphs_and_headings(read):
    judgment = read("FACTS\n\n1. He sold it. She paid.\n\n2. He sued.").judgment
    assert [sentence.block for sentence in judgment.sentences] == [0, 1, 1, 2]


PIECES = [
    *[
        " ",
        "  ",
        "\n",
        "\n\n",
        "\r\n",
        "\r",
        "\f",
        "\t",
        "\x1c",
        "\u2003",
        "\ufffe",
        "\xad",
        "\x00",
    ],
    *[".", ". ", "?", ":", "…", "...", "-", "“", "”", '"', "(", ")", "।", "1", "2", "12. ", "(a) "],
    *["A", "B", "No.", "Mr.", "The court held that it was so", "deed1", "\n1 AIR 2031 SC 4\n"],
    *["JUDGMENT", "ZETA, J.", "IN THE HIGH COURT", "Versus", "HEADNOTE:", "JUDGMENT:", "....4\n"],
    *["Page 1 of 2", "Page 2 of 2", "WEB COPY", "Signature Not Verified", "Digitally signed by"],
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=60).map("".join)


@given(TEXTS)
def test_split_keeps_every_character_in_order(text):
    spans = split(text)
    assert "".join("".join(text[slice(*span)].split()) for span in spans) == "".join(text.split())
    assert all(text[start:end] == text[start:end].strip() != "" for start, end in spans)


@given(TEXTS)
def test_cleaning_loses_nothing(seen, text):
    assert all(seen(clean_and_split(Extracted(text), None)).texts)


# A pattern that backtracked on these would take hours, and so stop the suite.
@pytest.mark.parametrize(
    "unit", ["word ", ".", ". ", " ", "\n", "1", "1.1", "A", "A. ", "a-", "(", "…", "-", "Page 1 "]
)
def test_long_runs_are_answered(unit, seen):
    text = f"IN THE HIGH COURT\nAlpha\nVersus\nBeta {unit * 20_000} and that is the end."
    assert seen(clean_and_split(Extracted(text), None)).texts[-1].endswith("the end.")
