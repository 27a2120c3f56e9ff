from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

import faisla
from faisla.roles import SCHEMES


def role_of(judgment, words):
    return next(sentence.role for sentence in judgment.sentences if words in sentence.text)


@pytest.mark.parametrize(
    ("words", "build", "aila"),
    [
        ("found 240 bags", "FAC", "FAC"),
        ("It convicted him", "RLC", "RLC"),
        ("second set of keys", "ARG_PETITIONER", "ARG"),
        ("gave no explanation", "ARG_RESPONDENT", "ARG"),
        ("admitted in cross", "ANALYSIS", "RATIO"),
        ("the appeal is allowed", "RPC", "RPC"),
    ],
)
def test_the_example_is_labelled_as_a_lawyer_would(example, words, build, aila):
    assert role_of(faisla.label(example), words) == build
    assert role_of(faisla.label(example, scheme="aila"), words) == aila


def test_an_excerpt_is_not_taken_for_a_preamble(example):
    text = example.read_text()
    excerpt = faisla.Judgment.from_text(text[text.index("4. Learned") : text.index("6. The")])
    roles = [sentence.role for sentence in faisla.load().label(excerpt).sentences]
    assert roles == ["ARG_PETITIONER"] * 3 + ["ARG_RESPONDENT"] * 2


def test_a_paragraph_number_counts_against_the_preamble_but_does_not_rule_it_out(example):
    judgment = faisla.read(example)
    plain = faisla.load().label(judgment).sentences[1]
    judgment.sentences[1].paragraph = "1"
    numbered = faisla.load().label(judgment).sentences[1]
    assert plain.role == numbered.role == "PREAMBLE"
    assert 0.5 < numbered.confidence < plain.confidence


def test_a_lone_order_is_a_ruling():
    order = faisla.Judgment.from_sentences(["The appeal is dismissed with costs."])
    assert faisla.load().label(order).sentences[0].role == "RPC"


def test_the_one_direction_of_a_short_order_is_its_ruling(data):
    roles = [s.role for s in faisla.label(data / "documents/ik_hc_allahabad_1page.pdf").sentences]
    assert roles == ["PREAMBLE", "RPC", "NONE"]


def test_arguments_keep_their_sides_through_a_very_long_judgment(example):
    texts = [sentence.text for sentence in faisla.read(example).sentences]
    start, end = (next(n for n, t in enumerate(texts) if t.startswith(p)) for p in ("4.", "10."))
    long = faisla.Judgment.from_sentences(texts[:start] + texts[start:end] * 300 + texts[end:])
    labelled = faisla.load().label(long).sentences
    assert {s.role for s in labelled if s.text.startswith("5. Per contra")} == {"ARG_RESPONDENT"}
    assert {s.role for s in labelled[20:-10]}.isdisjoint({"PREAMBLE", "RPC"})


@given(st.lists(st.text(st.characters(), max_size=20), max_size=5), st.sampled_from(list(SCHEMES)))
def test_any_sentences_get_a_role_and_a_confidence(texts, scheme):
    labelled = faisla.load(scheme=scheme).label(faisla.Judgment.from_sentences(texts)).sentences
    assert len(labelled) == len(texts)
    assert all(s.role in SCHEMES[scheme] and 0 < s.confidence <= 1 for s in labelled)


def test_a_judgment_is_labelled_the_same_alone_in_a_batch_and_among_threads(example):
    texts = [sentence.text for sentence in faisla.read(example).sentences]
    judgments = [faisla.Judgment.from_sentences(texts[n:]) for n in range(24)]
    model = faisla.load()
    alone = [model.label(judgment) for judgment in reversed(judgments)][::-1]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(model.label, judgments)) == alone
    assert list(model.label_many(iter(judgments))) == alone
    assert all(sentence.role is None for sentence in judgments[0].sentences)


def test_a_brief_comes_from_a_file_or_a_judgment_labelled_or_not(example):
    briefs = [
        faisla.brief(given) for given in (example, faisla.read(example), faisla.label(example))
    ]
    assert briefs[0] == briefs[1] == briefs[2]
    assert briefs[0].outcome.kind == "allowed"
