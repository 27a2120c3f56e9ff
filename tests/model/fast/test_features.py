import re
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from faisla import Judgment
from faisla.model.fast import cues
from faisla.model.fast.format1.context import CUES, describe, in_context
from faisla.model.fast.lexicon import Lexicon
from faisla.model.fast.structure import structure_of
from faisla.model.fast.table import Table
from faisla.model.fast.tokens import phrase_hashes, tokenize

sentences = st.lists(st.text("abAB 019.,(\n", max_size=12), min_size=1, max_size=150)


@given(sentences)
def test_tokens_have_one_hash_exactly_where_a_plain_tokenizer_finds_them_equal(sentences):
    plain = [
        ["<start>", *re.findall(r"[ab]+|0+|[.,(]", re.sub(r"\d", "0", s.lower().rstrip(". \n")))]
        for s in sentences
    ]
    tokens = tokenize(sentences)
    assert tokens.lengths.tolist() == list(map(len, plain))
    pairs = {
        (tuple(words[at : at + n + 1]), tokens.phrases[start + at, n])
        for words, start in zip(plain, tokens.starts, strict=True)
        for n in range(3)
        for at in range(len(words) - n)
    }
    assert len(pairs) == len({text for text, _ in pairs}) == len({key for _, key in pairs})


@given(sentences)
def test_a_sentence_pools_the_same_in_any_company(sentences):
    keys = phrase_hashes(["a", "b", "a b", "0 , a"])
    table = Table.of(Lexicon(keys, 64), np.arange(5.0)[:, None] * [1, -2])

    def pooled(texts):
        tokens = tokenize(texts)
        return table.pool(table.lexicon.rows(tokens.phrases), tokens.starts)

    assert pooled(["A b c"])[0] == pytest.approx([3, -6], abs=0.05)  # (1 + 2 + 3) / √4
    assert np.array_equal(pooled(sentences)[-1], pooled(sentences[-1:])[0])


@pytest.mark.parametrize("name", cues.NAMES)
def test_every_cue_phrase_is_found(name):
    phrases = cues.PHRASES[name].split("|")
    present = cues.Cues(tokenize([f"Then {phrase.upper()} came" for phrase in phrases])).present()
    assert present[:, cues.NAMES.index(name)].all()


def test_a_number_that_is_not_the_courts_runs_on_to_its_next_paragraph():
    judgment = Judgment.from_text(
        "1. The tenant appeals.\n\n2. In Alpha v. Beta it was held as under:\n\n"
        "22. Rent falls due monthly. No notice is needed.\n\n3. We agree.\n\n4. Dismissed."
    )
    assert structure_of(judgment)[:, -2].tolist() == [0, 0, 1, 1, 0, 0]


def test_the_features_are_those_that_stored_models_of_version_1_were_trained_on():
    texts = [
        "ALPHA versus The State",
        "2. Mr. Zeta, counsel for the appellant, submits that the High Court held:",
        "“Whether (a) Section 5 applies?",
        "we think not.” The appeal is dismissed.",
    ]
    table = Table.of(Lexicon(phrase_hashes(["the", "the appeal"])), np.arange(3.0)[:, None])
    tokens = tokenize(texts)
    words, phrases = table.lexicon.rows(tokens.words), table.lexicon.rows(tokens.phrases)
    pooled = [table.pool(rows, tokens.starts) for rows in (phrases, words[:, None])]
    features = in_context(np.hstack([describe(tokens, words), *pooled]))
    assert phrase_hashes(["The appeal 12"]).tolist() == [5178453060791147812]
    assert zlib.crc32(repr({name: cues.PHRASES[name] for name in CUES}).encode()) == 619661608
    assert features.ravel() @ np.cos(np.arange(features.size)) == pytest.approx(10.7786, abs=1e-3)
