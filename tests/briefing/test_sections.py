import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import faisla
from faisla.briefing import make_brief
from faisla.briefing.held import main_holding
from faisla.briefing.ranking import rank
from faisla.briefing.topics import FACTS, Topic
from faisla.errors import UsageError
from faisla.judgment import Authority, Mention, Opinion

TITLES = {
    "ISSUE": "Issues",
    "FAC": "Facts",
    "RLC": "Ruling below",
    "ARG_PETITIONER": "Petitioner's arguments",
    "ARG_RESPONDENT": "Respondent's arguments",
    "STA": "Statutes",
    "PRE_RELIED": "Precedents",
    "ANALYSIS": "Reasons",
    "RPC": "Order",
}
SECOND = {"opinion": 2}


def prose(seed, size=20):
    """A sentence that shares few words with any other."""
    numbers = random.Random(seed).sample(range(2000), size - 1)
    return f"The {' '.join(f'word{number}' for number in numbers)}."


def lines(brief):
    return [line for section in brief.sections for line in section.sentences]


def chosen(judgment, words=500):
    return [line.index for line in lines(make_brief(judgment, words))]


def size(brief):
    return sum(len(line.text.split()) for line in lines(brief))


@pytest.fixture(scope="module")
def long(labelled):
    roles = [role for role in reversed(TITLES) for _ in range(30)]
    return labelled(
        *[(prose(n, 8 + n % 30).replace("The", "A v. B"), role) for n, role in enumerate(roles)]
    )


def test_every_section_has_its_own_roles_sentences_in_the_judgments_order(long):
    held, *sections = make_brief(long).sections
    assert (held.title, {line.role for line in held.sentences}) == ("Held", {"ANALYSIS"})
    assert [section.title for section in sections] == list(TITLES.values())
    for section in sections:
        assert {TITLES[line.role] for line in section.sentences} == {section.title}
        assert section.sentences == sorted(section.sentences, key=lambda line: line.index)
        assert all(line.text == long.sentences[line.index].text for line in section.sentences)


@pytest.mark.parametrize("words", [60, 150, 500, 2000])
def test_the_sections_use_most_of_the_words_and_no_more(long, words):
    assert 0.8 * words <= size(make_brief(long, words)) <= words


@given(
    st.lists(st.tuples(st.text(max_size=40), st.sampled_from([*TITLES, "NONE", "mine", None]))),
    st.integers(1, 60),
)
def test_any_text_stays_within_the_words_and_is_used_once(labelled, rows, words):
    rows = [(f"{text} a b c d", role) for text, role in rows]
    brief = make_brief(labelled(*rows, ("The appeal is dismissed with costs.", "RPC")), words)
    assert size(brief) <= words
    assert len({line.index for line in lines(brief)}) == len(lines(brief))


def test_the_outcome_is_given_however_few_the_words(labelled):
    brief = make_brief(labelled(("The appeal is dismissed.", "RPC")), 1)
    assert (brief.outcome.kind, brief.sections) == ("dismissed", [])


def test_sentences_that_weigh_the_same_tie_whatever_the_order_of_their_terms(labelled):
    words = [f"word{number}" for number in range(40)]
    earlier = [(f"The {' '.join(words[:size])}.", "FAC") for size in range(1, 40, 3)]
    twins = [(f"The {' '.join(random.Random(n).sample(words, 40))}.", "RLC") for n in range(20)]
    sentences = labelled(*earlier, *twins).sentences
    below = Topic("Ruling below", ("RLC",))
    members = {FACTS: list(range(13)), below: list(range(13, 33))}
    ranked = rank(sentences, members, depth=2)[below]
    assert len({score for score, _ in ranked}) == 1
    assert [line.at for _, line in ranked] == members[below]


def test_no_words_is_refused(long):
    with pytest.raises(UsageError, match="at least one word"):
        make_brief(long, 0)


def test_a_long_outcome_is_not_repeated_in_the_order(labelled):
    order = prose(0, 80).replace(".", ", and so the appeal is allowed.")
    judgment = labelled((order, "RPC"), ("The award is set aside.", "RPC"))
    assert make_brief(judgment).outcome.index == 0
    assert chosen(judgment) == [1]


def test_a_relief_that_breaks_off_is_shown_with_what_completes_it(labelled):
    relief = "The order is set aside and the van shall be released on these conditions:"
    rows = [relief, "(i) It shall not be sold.", prose(0), "The petition is allowed."]
    (order,) = make_brief(labelled(*((text, "RPC") for text in rows)), 100).sections
    assert [(line.index, line.continuation) for line in order.sentences] == [
        (0, rows[1]),
        (2, None),
        (3, None),
    ]


def test_the_surer_sentence_is_chosen(labelled):
    rows = [(prose(n), "STA", {"confidence": c}) for n, c in enumerate([0.4, 0.95, 0.5])]
    assert chosen(labelled(*rows), 20) == [1]


def test_a_sentence_on_the_main_subject_is_chosen(labelled):
    judgment = labelled(
        ("The clerk shall keep a register of visitors at every gate.", "STA"),
        ("The owner shall pay the cess on sugar leaving the mill.", "STA"),
        (f"The mill paid no cess on its sugar {prose(0)}", "FAC"),
        (f"Sugar from a mill bears the cess {prose(1)}", "ANALYSIS"),
    )
    assert chosen(judgment, 11) == [1]


def test_near_repeats_are_left_out_across_sections(labelled):
    judgment = labelled(
        ("The Board demanded a cess on sugar from the mill in March 2030.", "FAC"),
        ("In March 2030 the Board demanded a sugar cess from the mill.", "ANALYSIS"),
        ("The cess is a tax, and no statute gives the Board power to levy it.", "ANALYSIS"),
    )
    assert chosen(judgment) in ([0, 2], [1, 2])


@pytest.mark.parametrize(
    "row",
    [
        (prose(1), "RATIO", {"headnote": True}),
        (prose(1), "PREAMBLE"),
        (prose(1), "NONE"),
        ("The reasons for this view are these:-", "ANALYSIS"),
        ("In Gamma v. Delta this Court held as under.", "PRE_RELIED"),
        ("The levy there was held to be a fee.", "PRE_RELIED"),
        ("Mr. K.V. Zeta read Chapter V of that decision.", "PRE_RELIED"),
        ("Mr. Zeta submits that the levy is bad in law.", "ANALYSIS"),
        ("The High Court has held that the levy is bad in law.", "RATIO"),
        ("The levy is bad in law.", "ANALYSIS", {"confidence": 0.3}),
        ("File be consigned to the record room.", "RPC"),
        ("A copy of this order be sent to the jail.", "RPC"),
        ("Pending applications, if any, stand disposed of.", "RPC"),
        ("There shall be no order as to costs.", "RPC"),
        ("“We hold that the levy is bad in law.”", "RATIO"),
        ("“The petition is allowed with costs.”", "RPC"),
    ],
    ids=lambda row: row[0][:30],
)
def test_what_stays_out_even_with_words_to_spare(labelled, row):
    assert chosen(labelled(row, (prose(2), "FAC"))) == [1]


def test_a_quoted_statute_is_kept_and_marked(labelled):
    judgment = labelled("Section 4 reads as under:", ("Every mill shall pay the cess.", "STA"))
    assert [line.quoted for line in lines(make_brief(judgment))] == [True]


def test_a_question_is_an_issue_whatever_its_role(labelled):
    judgment = labelled(("The question is whether the cess is a tax.", "ANALYSIS"))
    assert [section.title for section in make_brief(judgment).sections] == ["Issues"]


def test_the_facts_start_where_the_court_says_they_do(labelled):
    facts = [(prose(n), "FAC") for n in range(20)]
    judgment = labelled(*facts[:8], ("The brief facts are these:", "FAC"), *facts[8:])
    assert {9, 10} <= set(chosen(judgment, 60))


def test_each_opinion_is_heard_and_named(labelled):
    judgment = labelled(
        *[(prose(n), "ANALYSIS") for n in range(10)],
        *[(f"I hold that {prose(n)}", "RATIO", SECOND) for n in range(10, 20)],
        authors=("Zeta, J.", "Eta, J."),
    )
    authors = {(line.opinion, line.author) for line in lines(make_brief(judgment, 120))}
    assert authors == {(1, "Zeta, J."), (2, "Eta, J.")}


def titled(judgment, words=500):
    sections = make_brief(judgment, words).sections
    return {section.title: [line.index for line in section.sentences] for section in sections}


def test_held_comes_first_and_has_the_likeliest_holdings(labelled):
    likelihoods = [0.1, 0.6, 0.2, 0.9, 0.15, 0.7]
    rows = [(prose(n), "ANALYSIS", {"holding": p}) for n, p in enumerate(likelihoods)]
    judgment = labelled((prose(9), "FAC", {"holding": 0.99}), *rows)
    assert list(titled(judgment).items()) == [
        ("Held", [2, 4, 6]),
        ("Facts", [0]),
        ("Reasons", [1, 3, 5]),
    ]
    assert titled(judgment, 20) == {"Held": [4]}
    assert main_holding(judgment).index == 4


def test_without_the_models_holding_the_wording_finds_it(labelled):
    held = "We are therefore of the view that mere delay cannot defeat the claim."
    rows = [(prose(n, 13), "ANALYSIS") for n in range(6)]
    assert main_holding(labelled(*rows[:3], (held, "ANALYSIS"), *rows[3:])).text == held


def test_doubtful_and_faint_reasons_stay_out(labelled):
    rows = [(0.5, 0.6), (0.5, 0.25), (0.7, 0.2), (0.95, 0.15), (0.95, 0.03)]
    judgment = labelled(
        *[(prose(n), "ANALYSIS", {"confidence": c, "holding": h}) for n, (c, h) in enumerate(rows)]
    )
    assert chosen(judgment) == [0, 2, 3]
    assert chosen(judgment, 2000) == [0, 2, 3, 4]


def test_the_best_of_the_courts_own_is_held_however_faint(labelled):
    quotations = [(f"“{prose(n)}”", "RATIO", {"holding": 0.5}) for n in range(4)]
    assert titled(labelled(*quotations, (prose(9), "RATIO", {"holding": 0.01}))) == {"Held": [4]}


def test_an_indented_passage_is_held_only_if_it_reads_as_a_holding(labelled):
    judgment = labelled(*[(prose(n), "RATIO", {"holding": p}) for n, p in enumerate([0.2, 0.6])])
    for sentence in judgment.sentences:
        sentence.blockquote = True
    assert chosen(judgment) == [1]


def test_what_may_be_the_rest_of_a_quotation_is_not_held(labelled):
    doubtful = {"confidence": 0.8, "holding": 0.5, "paragraph": "4"}
    judgment = labelled(
        ("4. See Gamma v. Delta:", "PRE_RELIED", doubtful),
        (prose(1), "RATIO", doubtful),
        (prose(2), "RATIO", doubtful | {"paragraph": "5"}),
    )
    assert not judgment.sentences[1].quoted
    assert chosen(judgment) == [2]


def test_a_reported_view_may_be_held_with_the_courts_verdict_on_it(labelled):
    judgment = labelled(("The High Court has wrongly held that the levy is bad.", "RATIO"))
    assert titled(judgment) == {"Held": [0]}


@pytest.mark.parametrize(
    ("stance", "title"),
    [("dissenting", "Dissent"), ("partly dissenting", "Dissent"), ("concurring", "Concurrence")],
)
def test_only_the_majority_holds(labelled, stance, title):
    judgment = labelled(
        (prose(0), "FAC"),
        (prose(1), "RATIO", {"holding": 0.9}),
        ("I would allow the appeal.", "RPC"),
        (prose(3), "ANALYSIS", {"holding": 0.1} | SECOND),
        ("The appeal is dismissed.", "RPC", SECOND),
        authors=(Opinion("Eta, J.", stance), Opinion("Zeta, J.", "majority")),
    )
    assert titled(judgment) == {"Held": [3], "Facts": [0], "Order": [4], title: [1, 2]}
    assert main_holding(judgment).index == 3


def test_opposed_opinions_of_unknown_stance_hold_nothing(labelled):
    judgment = labelled(
        (prose(0), "RATIO"),
        ("The appeal is dismissed.", "RPC"),
        (prose(1), "RATIO", SECOND),
        ("I would allow the appeal.", "RPC", SECOND),
        authors=("Zeta, J.", "Eta, J."),
    )
    assert titled(judgment) == {"Separate opinions": [0, 1, 2, 3]}
    assert main_holding(judgment) is None


@pytest.mark.parametrize(("judges", "title"), [(2, "Held"), (3, "Separate opinions")])
def test_one_result_shows_that_two_judges_agree_but_not_that_three_do(labelled, judges, title):
    rows = [
        (text, role, {"opinion": n})
        for n in range(1, judges + 1)
        for text, role in [(prose(n), "RATIO"), ("The appeal is dismissed.", "RPC")]
    ]
    judgment = labelled(*rows, authors=("Zeta, J.", "Eta, J.", "Theta, J.")[:judges])
    assert {0, 2} <= set(titled(judgment)[title])


def test_an_opinion_with_no_order_may_be_a_dissent_unless_it_is_a_mere_note(labelled):
    def held(second):
        rows = [(prose(n), "RATIO", {"opinion": 1 + (n >= 30)}) for n in range(30 + second)]
        return main_holding(labelled(*rows, authors=("Zeta, J.", "Eta, J.")))

    assert held(second=10) is None
    assert held(second=1).opinion == 1


def test_a_divided_bench_holds_nothing(labelled):
    halves = [Opinion(author, "split") for author in ("Zeta, J.", "Eta, J.")]
    judgment = labelled((prose(0), "RATIO"), (prose(1), "RATIO", SECOND), authors=halves)
    assert titled(judgment) == {"Divided bench": [0, 1]}
    assert main_holding(judgment) is None


@pytest.mark.parametrize(
    "answer",
    [
        ["This contention cannot be accepted."],
        ["We do not agree."],
        ["The argument is attractive.", "But we find no force in the submission."],
    ],
)
def test_a_rejected_point_never_comes_without_the_rejection(labelled, answer):
    point = "Mr. Zeta submits that Section 9 lays down an inflexible rule."
    reasons = [(prose(n), "RATIO", {"holding": 0.9}) for n in range(30)]
    judgment = labelled((point, "ARG_PETITIONER"), *[(a, "ANALYSIS") for a in answer], *reasons)
    for words in range(10, 140, 3):
        shown = chosen(judgment, words)
        assert 0 not in shown or len(answer) in shown
    [arguments] = [s for s in make_brief(judgment).sections if "arguments" in s.title]
    assert [(line.text, line.rejects) for line in arguments.sentences] == [
        (point, False),
        (answer[-1], True),
    ]


def test_a_bare_rejection_stays_with_its_point(labelled):
    point, answer = "Mr. Zeta submits that the rule is rigid.", "This plea cannot be accepted."
    judgment = labelled((point, "ARG_PETITIONER"), (answer, "RATIO"))
    assert titled(judgment) == {"Petitioner's arguments": [0, 1]}


def test_a_rejected_point_is_no_reason_whatever_its_role(labelled):
    rows = ["Section 9 lays down an inflexible rule.", "I am unable to agree with this."]
    assert 0 not in chosen(labelled(*[(row, "ANALYSIS") for row in rows]))


def test_a_case_that_the_court_distinguishes_later_is_no_precedent_for_it(labelled):
    judgment = labelled(("In Gamma v. Delta it was held that a cess is a fee.", "PRE_RELIED"))
    assert titled(judgment) == {"Precedents": [0]}
    mentions = [Mention(3, 17, 0)]
    judgment.authorities = [Authority("Gamma v. Delta", [], "distinguished", None, mentions)]
    assert titled(judgment) == {"Precedents not relied on": [0]}


def test_the_courts_answer_to_a_case_is_not_shown_as_counsels_point(labelled):
    answer = "Reliance on Gamma v. Delta is misplaced, as it is distinguishable."
    judgment = labelled((answer, "ARG_PETITIONER", {"confidence": 0.4}))
    judgment.authorities = [
        Authority("Gamma v. Delta", [], "distinguished", 0, [Mention(12, 26, 0)])
    ]
    assert titled(judgment) == {"Precedents not relied on": [0]}


def test_a_correction_moves_its_sentence(labelled):
    judgment = labelled(
        *[(prose(n), "ANALYSIS", {"holding": 0.5, "confidence": 0.9}) for n in range(20)],
        *[(prose(n), "FAC", {"holding": 0.0, "confidence": 0.9}) for n in range(20, 40)],
    )
    assert 0 in titled(judgment)["Held"]
    for at, role in (0, "RLC"), (35, "RATIO"):
        judgment.sentences[at].role, judgment.sentences[at].corrected = role, True
    assert (titled(judgment)["Ruling below"], titled(judgment)["Held"][-1]) == ([0], 35)


def test_ailas_roles_and_a_users_own_get_sections(labelled):
    judgment = labelled(
        *[(f"A v. B {prose(n)}", role) for n, role in enumerate(["RPC", "mine", "PRE", "ARG"])]
    )
    titles = [section.title for section in make_brief(judgment).sections]
    assert titles == ["Arguments", "Precedents", "mine", "Order"]


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("hc_madras_madurai.pdf", ["dismissed"]),
        ("ik_district_bengaluru.pdf", ["dismissed"]),
        ("ik_hc_delhi_66482610.html", ["dismissed", "allowed", "other"]),
        ("ik_hc_kerala.pdf", ["allowed"]),
        ("opennyai_sample_judgment1.txt", ["partly allowed"]),
    ],
)
def test_real_judgments(data, name, kinds):
    brief = faisla.brief(data / "documents" / name)
    assert [order.kind for order in brief.orders] == kinds
    assert 400 <= size(brief) <= 500
