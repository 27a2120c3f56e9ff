"""Invented passages. " | " parts sentences, " || " blocks, and ">" marks what is quoted."""

from dataclasses import replace

import pytest

from faisla.judgment import Judgment, Sentence
from faisla.reading.outline.paragraphs.numbers import find_numbers
from faisla.reading.outline.paragraphs.sequence import own_numbers
from faisla.reading.outline.quotations import mark_quotations, own_words

PASSAGES = {
    "marks": "The Bench said: || >“The levy is bad. | >It must go.” || We agree.",
    "marks that a font has mangled": "It says: || >―The levy is bad. | >It must go.‖ || We agree.",
    "a few quoted words": "The word “mill” has no fixed meaning in this Act.",
    "a stray mark": "He called it a “mill. | We do not think that it is one.",
    "a mark for each paragraph": (
        "It says: || >“The levy is bad. | >It is no tax. || >“It must go.” || We agree."
    ),
    "no opening mark": "It ended like this: || >The levy is bad. || >It must go.” || We agree.",
    "no closing mark": "The Bench held as under: || >“The levy is bad. | >It must go.",
    "no marks": "The Tribunal held as under:- || >The levy is bad. | >It must go.",
    "another court's numbers": (
        "Two paragraphs are extracted hereunder: || >22. The levy is bad. || >It is no tax. "
        "|| >23. We hold that it must go. | >No costs."
    ),
    "a long way from one of its numbers to the next": (
        "Two paragraphs are extracted hereunder: || >22. The levy is bad. "
        + "|| >The aforesaid levy is no tax. " * 12
        + "|| >23. It must go."
    ),
    "the court's note of emphasis": "It was held: || >“The levy is bad.” || (Emphasis supplied)",
    "the court's own list": "We pass the following order: || (a) The levy is quashed.",
    "a list of facts": "The facts are as follows: || (a) He bought a mill. || (b) He sold it.",
}


def sentences_of(passage):
    """The passage as the court's second paragraph of three, and which sentences are quoted."""
    blocks = f"1. The mill challenges a levy. || 2. {passage} || 3. No costs.".split(" || ")
    texts = [(text, block) for block, words in enumerate(blocks) for text in words.split(" | ")]
    sentences = [Sentence(text.lstrip(">"), 0, 0, block=block) for text, block in texts]
    return sentences, [text[0] == ">" for text, _ in texts]


@pytest.mark.parametrize("passage", PASSAGES.values(), ids=PASSAGES)
def test_what_is_quoted(passage):
    sentences, quoted = sentences_of(passage)
    assert [str(number) for number in mark_quotations(sentences).own] == ["1", "2", "3"]
    assert [s.set_off for s in sentences] == [s.quoted for s in sentences] == quoted


# With neither marks nor blocks, nothing shows where an extract ends.
@pytest.mark.parametrize("name", [name for name in PASSAGES if name != "no marks"])
def test_sentences_that_came_split_have_their_quotations_and_no_paragraphs(name):
    sentences, quoted = sentences_of(PASSAGES[name])
    judgment = Judgment.from_sentences([s.text for s in sentences])
    assert [(s.set_off, s.paragraph) for s in judgment.sentences] == [(q, None) for q in quoted]


def test_the_layout_shows_where_an_extract_without_marks_ends():
    passage = "It was held thus: || >It is bad. || >It must go. | >So be it. || That is our view."
    sentences, quoted = sentences_of(passage)
    sentences = [
        replace(s, indent=40.0 * inset, size=1 - inset / 8, spacing=1 - inset / 2, italic=inset)
        for s, inset in zip(sentences, quoted, strict=True)
    ]
    mark_quotations(sentences)
    assert [s.set_off for s in sentences] == quoted


def test_the_court_speaks_again_after_a_quotation_though_its_numbers_are_lost():
    texts = ["It was held thus:", "“The levy is bad.”", "12. The appeal is allowed."]
    assert [s.quoted for s in Judgment.from_sentences(texts).sentences] == [False, True, False]


def test_own_words_leave_out_what_the_marks_hold():
    assert own_words(Sentence("The plea that “the appeal is allowed” fails.", 0, 0)) == (
        "The plea that  fails."
    )


@pytest.mark.parametrize("texts", [[], [""], ["”"], ["“", "", "1."]])
def test_next_to_nothing_is_no_error(texts):
    assert len(Judgment.from_sentences(texts).sentences) == len(texts)


@pytest.mark.parametrize(("first", "count"), [("(1) ", 12), ("", 0)])
def test_an_opinion_that_opens_with_a_bracketed_number_goes_on_so(first, count):
    """Each later one looks like a statute's sub-section, and so has the odds of a quotation."""
    texts = [f"{first}The owner sued for the rent of the mill."]
    texts += [f"({n}) The tenant says that it was paid." for n in range(2, 13)]
    sentences = [Sentence(text, 0, 1, block=at) for at, text in enumerate(texts)]
    assert len(own_numbers(find_numbers(texts), sentences, [0.1] + [20] * 11)) == count
