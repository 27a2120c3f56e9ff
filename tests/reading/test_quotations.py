"""Invented passages. " | " parts sentences, " || " blocks, and ">" marks what is quoted."""

import pytest

PASSAGES = {
    "marks": "The Bench said: || >“The levy is bad. | >It must go.” || We agree.",
    "a few quoted words": "The word “mill” has no fixed meaning in this Act.",
    "a stray mark": "He called it a “mill. | We do not think that it is one.",
    "a mark for each paragraph": (
        "It says: || >“The levy is bad. | >It is no tax. || >“It must go.” || We agree."
    ),
    "no opening mark": "It ended like this: || >The levy is bad. || >It must go.” || We agree.",
    "no marks": "The Tribunal held as under:- || >The levy is bad. | >It must go. || We agree.",
    "another court's numbers": (
        "Two paragraphs are extracted hereunder: || >22. The levy is bad. || >It is no tax. "
        "|| >23. We hold that it must go. | >No costs. || We cannot agree."
    ),
    "the court's own list": "We pass the following order: || 1. The levy is quashed.",
}


@pytest.mark.parametrize("passage", PASSAGES.values(), ids=PASSAGES)
def test_what_is_quoted(labelled, passage):
    blocks = enumerate(passage.split(" || "))
    texts = [(text, block) for block, words in blocks for text in words.split(" | ")]
    rows = [(text.lstrip(">"), None, {"block": block, "paragraph": "5"}) for text, block in texts]
    judgment = labelled(*rows, ("6. No costs.", None, {"block": 99, "paragraph": "6"}))
    assert [s.quoted for s in judgment.sentences[:-1]] == [t[0] == ">" for t, _ in texts]


def test_the_closing_paragraphs_stay_the_courts_when_the_numbering_is_misread(labelled):
    astray = {"paragraph": "39"}
    judgment = labelled(
        ("It was held thus:", None, astray),
        ("“The levy is bad.”", None, astray),
        ("12. The appeal is allowed.", None, astray),
    )
    assert not judgment.sentences[2].quoted
