import inspect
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


def test_a_quotation_is_marked_and_the_holding_is_the_courts_own():
    text = (
        "1. The petitioner challenges an order of transfer.\n\n"
        "2. The Supreme Court in Alpha v. Beta, (2001) 1 SCC 1, held as under:\n\n"
        "“Transfer is an incident of service. We hold that no employee has a right to a post.”\n\n"
        "3. We are therefore of the view that the transfer, being made in the public interest, "
        "is not open to challenge.\n\n4. The petition is dismissed."
    )
    sentences = faisla.load().label(faisla.Judgment.from_text(text)).sentences
    assert [s.quoted for s in sentences] == [False, False, True, True, False, False]
    assert max(sentences, key=lambda sentence: sentence.holding) is sentences[4]


def test_a_lone_order_is_a_ruling():
    order = faisla.Judgment.from_sentences(["The appeal is dismissed with costs."])
    assert faisla.load().label(order).sentences[0].role == "RPC"


def test_a_few_lines_without_a_caption_have_no_preamble():
    text = "The Tribunal allowed the claim. We see no error in that. The appeal is dismissed."
    roles = [s.role for s in faisla.load().label(faisla.Judgment.from_text(text)).sentences]
    assert (roles[0], roles[-1]) == ("RLC", "RPC")
    assert "PREAMBLE" not in roles


def test_the_one_line_of_a_short_order_is_its_ruling(data):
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


@pytest.mark.parametrize("name", ["brief", "label", "load", "read", "read_all"])
def test_each_public_function_shows_its_signature(name):
    assert inspect.signature(getattr(faisla, name)).parameters
