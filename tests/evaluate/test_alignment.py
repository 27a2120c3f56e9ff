from faisla import Judgment, Sentence
from faisla.evaluate.alignment import carry_roles


def test_a_sentence_takes_the_role_that_covers_most_of_it():
    def split(*spans):
        return Judgment("x" * 20, [Sentence("", *span) for span in spans])

    source = split((0, 3, "FAC"), (3, 7, "RLC"), (7, 10, "FAC"), (10, 15, "RPC"))
    carried = carry_roles(source, split((0, 10), (9, 20), (16, 20)))
    assert [sentence.role for sentence in carried.sentences] == ["FAC", "RPC", None]
