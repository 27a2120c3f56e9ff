import json
from pathlib import Path

import pytest

import faisla
from faisla.briefing import make_brief

CASES = json.loads(Path(__file__).with_name("cases.json").read_text())
FILLER = [(f"The witness spoke of bag number {n}.", "ANALYSIS") for n in range(80)]
AUTHORS = ("Zeta, J.", "Eta, J.")
SECOND = {"opinion": 2}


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
    judgment = labelled(*FILLER, ("The appeal is dismissed.", role))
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
        ("I regret that I am unable to agree.", None, SECOND),
        ("I would allow the appeal.", None, SECOND),
        authors=AUTHORS,
    )
    brief = make_brief(judgment)
    assert brief.outcome is None
    assert [order.author for order in brief.orders] == ["Eta, J."]


def test_the_courts_order_by_majority_decides(labelled):
    judgment = labelled(
        "The appeal is dismissed.",
        ("I would allow the appeal.", None, SECOND),
        ("In accordance with the opinion of the majority, the appeal is dismissed.", None, SECOND),
        authors=AUTHORS,
    )
    brief = make_brief(judgment)
    assert (brief.outcome.kind, brief.outcome.author) == ("dismissed", "The Court")
    assert [order.kind for order in brief.orders] == ["dismissed", "allowed", "dismissed"]


def test_an_order_headed_as_such_after_several_opinions_is_the_courts(labelled):
    third = {"opinion": 3}
    judgment = labelled(
        "The appeal is dismissed.",
        ("I would allow the appeal.", None, SECOND),
        ("I agree with Zeta, J.", None, third),
        ("ORDER", None, third),
        ("The appeal is dismissed.", None, third),
        authors=(*AUTHORS, "Theta, J."),
    )
    outcome = make_brief(judgment).outcome
    assert (outcome.kind, outcome.author) == ("dismissed", "The Court")


def test_what_is_quashed_deep_in_the_reasons_is_not_the_outcome(labelled):
    judgment = labelled(
        ("That guideline stands quashed.", "ANALYSIS"),
        *FILLER[:20],
        ("The matter shall stand over for twelve weeks.", "RPC"),
    )
    assert make_brief(judgment).outcome.kind == "other"
