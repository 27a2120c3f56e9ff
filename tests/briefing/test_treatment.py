"""Every case here is invented. Each sentence is given its role, so no model is tested."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from faisla import Judgment
from faisla.briefing.treatment import with_treatment
from faisla.briefing.treatment.passages import read_passages
from faisla.citing import cite
from faisla.judgment import Opinion

ALPHA, GAMMA = "Alpha Mills v. Beta Board, (2031) 1 SCC 1", "Gamma Stores v. Delta Trust"
COUNSEL = ("ARG_PETITIONER", f"Learned counsel for the appellant relied on {ALPHA}.")
FILLER = [("ANALYSIS", "The notice was served in time.")] * 25


def judgment_of(*lines, **changes):
    """`changes` has, for a field of a sentence, the indexes of the sentences where it is true."""
    lines = [("FAC", "The tenant challenges his eviction."), *lines]
    judgment = Judgment.from_sentences([text for _, text in lines])
    judgment.sentences = [
        replace(sentence, role=role, **{name: at in where for name, where in changes.items()})
        for at, (sentence, (role, _)) in enumerate(zip(judgment.sentences, lines, strict=True))
    ]
    return cite(judgment)


def treatments(judgment):
    return {a.name.split()[0]: a.treatment for a in with_treatment(judgment).authorities}


@pytest.mark.parametrize("role", ["PRE_RELIED", "PRE_NOT_RELIED", "ANALYSIS", "RATIO", "PRE"])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"Reliance on {ALPHA}, is misplaced, as it is clearly distinguishable.", "distinguished"),
        (f"The decision in {ALPHA} has no application to these facts.", "distinguished"),
        (f"{ALPHA} does not come to the aid of the tenant.", "distinguished"),
        (f"We distinguish {ALPHA}.", "distinguished"),
        (f"The facts of {ALPHA} are entirely different from those before us.", "distinguished"),
        (f"{ALPHA} stands on a different footing.", "distinguished"),
        (f"{ALPHA} does not further his case.", "distinguished"),
        (f"{ALPHA} cannot be followed.", "distinguished"),
        (f"These facts are not akin to those of {ALPHA}.", "distinguished"),
        (f"The learned Judge erred in relying on {ALPHA}.", "distinguished"),
        (f"{ALPHA} is overruled.", "overruled"),
        (f"A larger Bench has since overruled the judgment in {ALPHA}.", "overruled"),
        (f"{ALPHA} cannot be regarded as good law.", "overruled"),
        (f"{ALPHA} deserves to be revisited.", "overruled"),
        (f"We take a different view from {ALPHA}.", "overruled"),
        (f"We cannot accept the view of the Zeta High Court in {ALPHA}.", "overruled"),
        (f"We overrule the decision in {ALPHA}.", "overruled"),
        (f"{ALPHA} does not lay down the correct law.", "overruled"),
        (f"We are, with respect, unable to agree with the view taken in {ALPHA}.", "overruled"),
        (f"We doubt the correctness of {ALPHA}.", "overruled"),
        (f"{ALPHA} was rendered per incuriam.", "overruled"),
        (f"We respectfully follow {ALPHA}.", "followed"),
        (f"The case is squarely covered by the decision in {ALPHA}.", "followed"),
    ],
)
def test_plain_words_decide_whatever_the_role(role, text, expected):
    assert treatments(judgment_of((role, text))) == {"Alpha": expected}


@pytest.mark.parametrize(
    "text",
    [
        f"{ALPHA} has not been overruled.",
        f"{ALPHA} has never been doubted.",
        f"{ALPHA} is not distinguishable.",
        f"{ALPHA} cannot be distinguished.",
        f"It cannot be said that {ALPHA} was wrongly decided.",
        f"The question is whether {ALPHA} is overruled.",
        f"Until {ALPHA} is overruled, it binds us.",
        f"In view of {ALPHA}, the objection is overruled.",
        f"In {ALPHA}, it was held that the bar does not apply to a tenant.",
        f"In {ALPHA}, this Court overruled the objection.",
        f"In {ALPHA}, this Court explained the rule of per incuriam.",
        f"All such decisions must be held to have been overruled in {ALPHA}.",
        f"{GAMMA} was considered by a larger Bench in {ALPHA} and was overruled.",
        f"As has been held in {ALPHA}, an order which is made per incuriam may be recalled.",
        f"{GAMMA} runs contrary to the ratio of {ALPHA} and stands overruled.",
        f"We turn to the contention about {ALPHA} being per incuriam.",
        f"It is wrong to hold that {ALPHA}, on this point, does not lay down good law.",
        f"Counsel submits that {ALPHA} is no longer good law.",
        f"The High Court held that {ALPHA} is distinguishable.",
        f"Are we to take it that {ALPHA} requires reconsideration?",
        f"That rule, since overruled in {ALPHA}, need not detain us.",
        f"{ALPHA} holds that the size of the loss is irrelevant.",
        f"As pointed out in {ALPHA}, the motive for a law is irrelevant.",
        f"{GAMMA}, which relied on {ALPHA}, is not good law.",
        f"There is nothing to suggest that this Court overruled {ALPHA}.",
        f"We disagree with the High Court that {ALPHA} does not apply.",
        f"We see no reason to differ from the view taken in {ALPHA}.",
    ],
)
def test_words_that_only_look_like_a_verdict(text):
    assert treatments(judgment_of(("PRE_RELIED", text)))["Alpha"] not in (
        "overruled",
        "distinguished",
    )


@pytest.mark.parametrize(
    ("text", "alpha", "gamma"),
    [
        (f"We follow {ALPHA} and overrule {GAMMA}.", "followed", "overruled"),
        (f"{ALPHA} squarely applies, but {GAMMA} is distinguishable.", "followed", "distinguished"),
        (f"{ALPHA} and {GAMMA} are of no help to him.", "distinguished", "distinguished"),
        (
            f"{ALPHA} and the judgment of the Zeta High Court in {GAMMA} do not apply.",
            "distinguished",
            "distinguished",
        ),
        (f"This Court overruled both {ALPHA} and {GAMMA}.", "overruled", "overruled"),
        (f"{ALPHA} is overruled and {GAMMA} is approved.", "overruled", "followed"),
    ],
)
def test_each_case_of_a_sentence_has_its_own_verdict(text, alpha, gamma):
    assert treatments(judgment_of(("PRE_RELIED", text))) == {"Alpha": alpha, "Gamma": gamma}


def test_the_case_that_overruled_another_is_not_overruled():
    found = treatments(judgment_of(("PRE_RELIED", f"{ALPHA} was overruled in {GAMMA}.")))
    assert found["Alpha"] == "overruled" != found["Gamma"]


def test_counsels_case_with_no_verdict_is_argued():
    assert treatments(judgment_of(COUNSEL, *FILLER)) == {"Alpha": "argued"}


@pytest.mark.parametrize(
    "verdict",
    [
        ["Alpha Mills (supra) is distinguishable."],
        ["Alpha Mills was about a licence.", "That decision has no application here."],
        ["The judgments relied upon by the appellant do not apply to these facts."],
    ],
)
def test_a_verdict_long_after_counsel_cited_the_case(verdict):
    lines = [("PRE_RELIED", text) for text in verdict]
    judgment = with_treatment(judgment_of(COUNSEL, *FILLER, *lines))
    (alpha,) = judgment.authorities
    assert alpha.treatment == "distinguished"
    assert judgment.sentences[alpha.sentence].text == verdict[-1]
    assert {s.role for s in judgment.sentences[-len(verdict) :]} == {"PRE_NOT_RELIED"}


def test_a_verdict_on_one_sides_cases_leaves_the_others():
    other = ("ARG_RESPONDENT", f"Counsel for the respondent relied on {GAMMA}.")
    verdict = ("ANALYSIS", "The decisions cited for the appellant are distinguishable.")
    found = treatments(judgment_of(COUNSEL, other, *FILLER, verdict))
    assert found == {"Alpha": "distinguished", "Gamma": "argued"}


def test_a_quotations_verdict_is_not_the_courts():
    quotation = ("PRE_RELIED", "Alpha Mills (supra) is overruled.")
    assert treatments(judgment_of(COUNSEL, *FILLER, quotation, quoted={27})) == {"Alpha": "argued"}


def test_a_dissents_verdict_is_not_the_courts():
    judgment = judgment_of(
        ("PRE_RELIED", f"We follow {ALPHA}."),
        ("PRE_RELIED", "Alpha Mills (supra) is overruled."),
        ("PRE_RELIED", f"I respectfully follow {GAMMA}."),
    )
    judgment.opinions = [Opinion("Zeta, J.", "majority"), Opinion("Eta, J.", "dissenting")]
    for sentence in judgment.sentences[2:]:
        sentence.opinion = 2
    assert treatments(judgment) == {"Alpha": "followed", "Gamma": "mentioned"}


def test_the_model_may_find_a_quotation_that_the_reader_missed_and_the_reverse():
    lines = ("PRE_RELIED", f"We follow {ALPHA}."), ("PRE_RELIED", f"We follow {GAMMA}.")
    judgment = judgment_of(*lines, quoted={1}, set_off={1})
    assert treatments(judgment) == {"Gamma": "followed"}
    judgment.sentences[1].quoted, judgment.sentences[2].quoted = False, True
    assert treatments(judgment) == {"Alpha": "followed"}


def test_roles_agree_with_treatment_but_a_persons_choice_stays():
    judgment = judgment_of(
        ("PRE_RELIED", f"In {ALPHA}, the lease had ended."),
        ("PRE_RELIED", "The tenant there had no notice."),
        ("PRE_RELIED", "That decision is distinguishable."),
        ("PRE_NOT_RELIED", f"We follow {GAMMA}."),
        corrected={2},
    )
    treated = with_treatment(judgment)
    roles = [s.role for s in treated.sentences[1:]]
    assert roles == ["PRE_NOT_RELIED", "PRE_RELIED", "PRE_NOT_RELIED", "PRE_RELIED"]
    assert judgment.sentences[1].role == "PRE_RELIED"
    assert with_treatment(treated) == treated


def test_a_passage_marked_as_not_relied_on_is_never_followed():
    line = f"In {ALPHA}, this Court held that notice is a must."
    assert treatments(judgment_of(("PRE_RELIED", line))) == {"Alpha": "followed"}
    marked = judgment_of(("PRE_NOT_RELIED", line), corrected={1})
    assert treatments(marked) == {"Alpha": "distinguished"}


@pytest.mark.parametrize(("confidence", "expected"), [(0.2, "followed"), (0.9, "distinguished")])
def test_a_models_role_counts_as_far_as_it_is_sure(confidence, expected):
    judgment = judgment_of(
        ("PRE_NOT_RELIED", f"In {ALPHA}, this Court held that notice is a must.")
    )
    judgment.sentences[1].confidence = confidence
    assert treatments(judgment) == {"Alpha": expected}


def test_a_verdict_against_a_side_is_not_that_sides_argument():
    verdict = ("ARG_PETITIONER", "That decision does not help the appellant.")
    assert treatments(judgment_of(COUNSEL, verdict)) == {"Alpha": "distinguished"}
    reply = ("ARG_PETITIONER", "That decision does not help the respondent.")
    assert treatments(judgment_of(COUNSEL, reply)) == {"Alpha": "argued"}


@pytest.mark.parametrize("role", ["ARG_PETITIONER", "ARG_RESPONDENT", "FAC", "RLC"])
def test_a_plain_verdict_is_not_lost_to_a_role_with_no_speaker(role):
    lines = (role, f"Reliance on {ALPHA}, is misplaced."), (role, f"{GAMMA} is overruled.")
    assert treatments(judgment_of(*lines)) == {"Alpha": "distinguished", "Gamma": "overruled"}


@pytest.mark.parametrize(
    ("role", "opening"),
    [
        ("ARG_PETITIONER", ["Mr. Zeta took us through the lease."]),
        ("ARG_RESPONDENT", ["Submissions for the landlord", "The lease had ended."]),
        ("ARG_RESPONDENT", ["Counsel made two points.", *["The lease had ended."] * 9]),
        ("RLC", ["The Tribunal dismissed the claim.", "The lease had ended."]),
    ],
)
def test_a_speakers_paragraph_runs_on(role, opening):
    lines = [(role, text) for text in (*opening, f"{ALPHA} is no longer good law.")]
    assert treatments(judgment_of(*lines))["Alpha"] in ("argued", "mentioned")


@pytest.mark.parametrize(("holding", "role"), [(0.1, "PRE_NOT_RELIED"), (0.6, "ANALYSIS")])
def test_the_verdict_on_a_case_is_of_its_passage_unless_it_is_the_holding(holding, role):
    judgment = judgment_of(COUNSEL, ("ANALYSIS", "That decision is distinguishable."), FILLER[0])
    judgment.sentences[2].holding = holding
    roles = [s.role for s in with_treatment(judgment).sentences[1:]]
    assert roles == ["ARG_PETITIONER", role, "ANALYSIS"]


@pytest.mark.parametrize(
    ("order", "won"), [("allowed", True), ("dismissed", False), ("heard", None)]
)
def test_the_model_is_told_whether_the_side_that_cited_a_case_won(order, won):
    (passages,) = read_passages(judgment_of(COUNSEL, ("RPC", f"The appeal is {order}.")))
    assert passages.sides_won == {won}


@pytest.mark.parametrize(("confidence", "role"), [(0.3, "PRE_NOT_RELIED"), (0.8, "ARG_PETITIONER")])
def test_the_courts_verdict_is_not_left_as_a_doubtful_argument(confidence, role):
    judgment = judgment_of(("ARG_PETITIONER", f"Reliance on {ALPHA}, is misplaced."))
    judgment.sentences[1].confidence = confidence
    assert with_treatment(judgment).sentences[1].role == role


@pytest.mark.parametrize(("confidence", "is_overruled"), [(0.3, False), (0.8, True)])
def test_a_doubtful_role_after_counsel_overrules_nothing(confidence, is_overruled):
    judgment = judgment_of(
        ("ARG_PETITIONER", "Counsel submits that the notice was bad."),
        ("PRE_NOT_RELIED", f"{ALPHA} is no longer good law."),
    )
    first, second = judgment.sentences[1:]
    second.paragraph, second.confidence = first.paragraph, confidence
    assert (treatments(judgment)["Alpha"] == "overruled") == is_overruled


def test_a_correction_to_counsel_takes_the_verdict_back():
    treated = with_treatment(judgment_of(("ANALYSIS", f"{ALPHA} is no longer good law.")))
    assert treated.authorities[0].treatment == "overruled"
    treated.sentences[1] = replace(treated.sentences[1], role="ARG_PETITIONER", corrected=True)
    assert treatments(treated) == {"Alpha": "argued"}


def test_the_seven_roles_are_left_as_they_are():
    judgment = with_treatment(judgment_of(("PRE", f"{ALPHA} is overruled.")))
    assert judgment.sentences[1].role == "PRE"


PIECES = [
    "Alpha", "Beta", "State", "of", "v.", "V.", "vs", "Ltd.", "&", "Ors.", *",.;:()[]“”'§¤2İ-",
    "(supra)", "In re", "'s case", "(2031) 1 SCC 1", "AIR 2031 SC 5", "that decision", "in", "the",
    "the cases cited", "is overruled", "we follow", "does not apply", "Court", "M/s",
]  # fmt: skip
LINES = st.tuples(
    st.sampled_from(["PRE_RELIED", "PRE_NOT_RELIED", "ARG_PETITIONER", "FAC", "a user's own"]),
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=14).map(" ".join),
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(LINES, max_size=5))
def test_any_words_give_sound_mentions_and_a_settled_result(lines):
    judgment = with_treatment(judgment_of(*lines))
    assert with_treatment(judgment) == judgment
    for authority in judgment.authorities:
        assert 0 <= authority.sentence < len(judgment.sentences)
        for mention in authority.mentions:
            sentence = judgment.sentences[mention.sentence]
            assert sentence.start <= mention.start < min(mention.end, sentence.end)
