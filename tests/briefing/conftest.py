import pytest

from faisla.judgment import Judgment, Opinion


@pytest.fixture(scope="session")
def labelled():
    """Build a judgment from texts, or from (text, role) or (text, role, other fields)."""

    def build(*rows, authors=(None,)):
        rows = [(row, None) if isinstance(row, str) else row for row in rows]
        judgment = Judgment.from_sentences([row[0] for row in rows], "invented.txt")
        judgment.opinions = [Opinion(author) for author in authors]
        for sentence, (_, role, *fields) in zip(judgment.sentences, rows, strict=True):
            sentence.role = role
            for name, value in dict(*fields).items():
                setattr(sentence, name, value)
        return judgment

    return build
