from faisla import Judgment
from faisla.corpus.alignment import carry_roles


def test_a_sentence_takes_the_role_of_most_of_its_words():
    source = Judgment.from_sentences(["Same.", "He paid no", "rent in May and left.", "It fails."])
    for sentence, role in zip(source.sentences, ["NONE", "RLC", "FAC", "RPC"], strict=True):
        sentence.role = role
    target = Judgment.from_sentences(["Same.", "He paid no rent in May and left.", "It", "Footer"])
    assert [s.role for s in carry_roles(source, target).sentences] == ["NONE", "FAC", "RPC", None]
