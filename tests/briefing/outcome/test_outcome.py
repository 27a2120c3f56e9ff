import json
from pathlib import Path

import pytest

import faisla
from faisla.briefing import make_brief
from faisla.judgment import Case, Opinion

CASES = json.loads(Path(__file__).with_name("cases.json").read_text())
FILLER = [(f"The witness spoke of bag number {n}.", "ANALYSIS") for n in range(80)]
AUTHORS = ("Zeta, J.", "Eta, J.")
SECOND = {"opinion": 2}
DISSENT = Opinion("Eta, J.", "dissenting")
COURT = Opinion(None, "court")


@pytest.mark.parametrize("case", CASES, ids=[case["why"] for case in CASES])
@pytest.mark.parametrize("scheme", ["build", "aila"])
def test_through_the_reader_and_the_model(case, scheme):
    judgment = faisla.load("fast", scheme).label(faisla.Judgment.from_text(case["text"]))
    outcome = make_brief(judgment).outcome
    assert (outcome and outcome.kind) == case["outcome"]


def test_the_outcome_names_the_sentence_it_rests_on(labelled):
    judgment = labelled(
        ("8. The appeal is allowed.", "RPC", {"paragraph": "8"}),
        ("9. The matter is remitted.", "RPC", {"paragraph": "9", "page": 4}),
    )
    outcome = make_brief(judgment).outcome
    assert (outcome.kind, outcome.index, outcome.text) == (
        "remanded",
        1,
        "9. The matter is remitted.",
    )
    assert (outcome.paragraph, outcome.page, outcome.author) == ("9", 4, None)


@pytest.mark.parametrize("role", ["RLC", "FAC", "ARG_PETITIONER", "NONE", "PREAMBLE", "mine"])
def test_a_mislabelled_last_order_is_still_found(labelled, role):
    judgment = labelled(*FILLER, ("The appeal is dismissed.", role, {"confidence": 0.6}))
    assert make_brief(judgment).outcome.kind == "dismissed"


def test_the_role_finds_an_order_that_long_annexures_follow(labelled):
    assert make_brief(labelled(("The appeal is allowed.", "RPC"), *FILLER)).outcome.index == 0
    assert make_brief(labelled(("The appeal is allowed.", "ANALYSIS"), *FILLER)).orders == []


def test_the_role_rules_out_a_lower_courts_result_in_the_present_tense(labelled):
    judgment = labelled(
        ("The matter is remanded for a fresh trial.", "RLC"),
        *FILLER[:4],
        ("The appeal is dismissed.", "RPC"),
    )
    assert make_brief(judgment).outcome.kind == "dismissed"


def test_a_headnote_gives_no_order(labelled):
    judgment = labelled(("The appeal is allowed.", "RPC", {"headnote": True}), *FILLER[:2])
    assert make_brief(judgment).orders == []


def test_an_order_after_a_quoted_one_is_the_courts(labelled):
    judgment = labelled(
        "The earlier Bench held as under:",
        "“The levy is bad.",
        "The petition is allowed and the matter is remitted.",
        "No costs.”",
        "That case differs, and this petition is dismissed.",
    )
    assert [order.kind for order in make_brief(judgment).orders] == ["dismissed"]


def test_the_courts_words_come_before_a_reporters_note(labelled):
    judgment = labelled("We set aside the impugned award.", "Appeal dismissed.")
    assert make_brief(judgment).outcome.index == 0


def test_accused_who_fare_differently_are_each_shown(labelled):
    judgment = labelled("Accused No. 1 is convicted.", "Accused No. 2 is acquitted.")
    brief = make_brief(judgment)
    assert brief.outcome is None
    assert [order.kind for order in brief.orders] == ["convicted", "acquitted"]


def test_opinions_that_differ_are_each_shown_with_their_author(labelled):
    judgment = labelled(
        "The appeal is dismissed.",
        ("I would allow the appeal.", None, SECOND),
        ("Appeal dismissed.", None, SECOND),
        authors=AUTHORS,
    )
    brief = make_brief(judgment)
    assert brief.outcome is None
    assert [(o.kind, o.author) for o in brief.orders] == [
        ("dismissed", "Zeta, J."),
        ("allowed", "Eta, J."),
    ]


def test_a_concurrence_leaves_the_outcome_standing(labelled):
    judgment = labelled("The appeal is dismissed.", ("I agree.", None, SECOND), authors=AUTHORS)
    outcome = make_brief(judgment).outcome
    assert (outcome.kind, outcome.author) == ("dismissed", "Zeta, J.")


def test_a_dissent_alone_is_never_the_outcome(labelled):
    judgment = labelled(
        "The levy is good.",
        ("I would allow the appeal.", None, SECOND),
        authors=("Zeta, J.", DISSENT),
    )
    brief = make_brief(judgment)
    assert brief.outcome is None
    assert [(order.author, order.stance) for order in brief.orders] == [("Eta, J.", "dissenting")]


@pytest.mark.parametrize("stance", ["dissenting", "partly dissenting", "concurring"])
def test_the_outcome_is_the_majoritys_wherever_it_stands(labelled, stance):
    judgment = labelled(
        "I would allow the appeal.",
        ("The appeal is dismissed.", None, SECOND),
        authors=(Opinion("Eta, J.", stance), Opinion("Zeta, J.", "majority")),
    )
    brief = make_brief(judgment)
    assert (brief.outcome.kind, brief.outcome.author) == ("dismissed", "Zeta, J.")
    assert [order.kind for order in brief.orders] == ["allowed", "dismissed"]


@pytest.mark.parametrize(
    ("joint", "kind", "author"),
    [
        ("In accordance with the majority, the appeal is disposed of.", "disposed of", "The Court"),
        ("List on 4 March 2031 for compliance.", "dismissed", "Zeta, J."),
    ],
)
def test_the_joint_order_decides_if_it_gives_a_result(labelled, joint, kind, author):
    judgment = labelled(
        "The appeal is dismissed.",
        ("I would allow the appeal.", None, SECOND),
        (joint, None, {"opinion": 3}),
        authors=(Opinion("Zeta, J.", "majority"), DISSENT, COURT),
    )
    outcome = make_brief(judgment).outcome
    assert (outcome.kind, outcome.author) == (kind, author)


def test_an_evenly_divided_bench_has_no_outcome_but_its_reference(labelled):
    rows = ["The petition is dismissed.", ("The petition is allowed.", None, SECOND)]
    halves = [Opinion(author, "split") for author in AUTHORS]
    assert make_brief(labelled(*rows, authors=halves)).outcome is None
    reference = "We direct the Registry to place the papers before the Chief Justice."
    judgment = labelled(*rows, (reference, None, {"opinion": 3}), authors=[*halves, COURT])
    outcome = make_brief(judgment).outcome
    assert (outcome.kind, outcome.text) == ("other", reference)


def test_a_persons_word_on_a_role_changes_the_outcome(labelled):
    sure = {"confidence": 0.95}
    judgment = labelled(
        ("The appeal is allowed.", "FAC", sure), *FILLER, ("The appeal is dismissed.", "RPC", sure)
    )
    first, last = judgment.sentences[0], judgment.sentences[-1]
    assert make_brief(judgment).outcome.kind == "dismissed"
    last.role, last.corrected = "RLC", True
    assert make_brief(judgment).outcome is None
    first.role, first.corrected, first.quoted = "RPC", True, True
    assert make_brief(judgment).outcome.kind == "allowed"


def test_an_extract_has_no_outcome(labelled):
    judgment = labelled(("The suit is decreed.", "FAC"), ("The appeal is dismissed.", "RPC"))
    for roles in ["FAC"], ["RPC"]:
        brief = make_brief(judgment.only(roles))
        assert (brief.extract, brief.outcome, brief.orders) == (True, None, [])


def test_an_order_that_breaks_off_is_completed(labelled):
    judgment = labelled("We allow the appeal in these terms:-", "ORDER", "(i) The fine is waived.")
    assert make_brief(judgment).outcome.continuation == "ORDER (i) The fine is waived."


def test_an_acquittal_that_a_writ_court_speaks_of_is_no_verdict(labelled):
    judgment = labelled("Names of accused who are acquitted may stay.", "The writ is dismissed.")
    assert [order.kind for order in make_brief(judgment).orders] == ["dismissed"]


def test_what_is_quashed_deep_in_the_reasons_is_not_the_outcome(labelled):
    judgment = labelled(
        ("That guideline stands quashed.", "ANALYSIS"),
        *FILLER[:20],
        ("The matter shall stand over for twelve weeks.", "RPC"),
    )
    assert make_brief(judgment).outcome.kind == "other"


def test_an_interim_order_is_not_ended_by_the_exemption_that_opens_it(labelled):
    judgment = labelled(
        ("The application stands disposed of.", "RPC"),
        *FILLER,
        ("The defendant is restrained from selling till further orders.", "RPC"),
    )
    assert [(o.kind, o.index) for o in make_brief(judgment).orders] == [("other", 81)]


def test_a_direction_is_found_before_a_list_of_exhibits(labelled):
    judgment = labelled(("Post on 4 March 2031.", "RPC"), *FILLER[:20])
    assert make_brief(judgment).outcome.kind == "other"


def test_a_matter_in_the_cause_title_has_an_order_of_its_own(labelled):
    judgment = labelled("The appeal is allowed.", "Criminal Revision No. 9 of 2031 is dismissed.")
    assert [order.kind for order in make_brief(judgment).orders] == ["allowed"]
    judgment.case = Case(numbers=["Appeal No. 4 of 2031", "Criminal Revision No. 9 of 2031"])
    assert [order.kind for order in make_brief(judgment).orders] == ["allowed", "dismissed"]


def test_a_list_of_exhibits_does_not_hide_a_mislabelled_order(labelled):
    exhibits = [(f"Exhibit P{n}: a true copy of the notice.", "NONE") for n in range(80)]
    judgment = labelled(("The petitions are dismissed.", "RATIO"), *exhibits)
    assert make_brief(judgment).outcome.kind == "dismissed"


def test_the_suit_in_an_appeals_cause_title_is_not_a_matter_of_its_own(labelled):
    judgment = labelled("The appeal is dismissed.", "Suit No. 9 of 2029 is decreed.")
    judgment.case = Case(numbers=["R.A. No. 4/2031", "O.S. No. 9/2029"])
    assert make_brief(judgment).outcome.kind == "dismissed"


def test_relief_far_before_the_end_is_not_the_outcome(labelled):
    judgment = labelled(("In two districts bail is granted.", "RPC"), *FILLER)
    assert make_brief(judgment).outcome is None


def test_a_bare_order_may_have_a_paragraph_number(labelled):
    assert make_brief(labelled(("33. Ordered accordingly.", "RPC"))).outcome.kind == "other"
