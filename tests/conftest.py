import os
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from faisla.cli import main
from faisla.judgment import Judgment, Opinion
from faisla.reading.outline.quotations import mark_quotations

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


def pytest_runtest_setup(item):
    if os.name == "nt" and item.get_closest_marker("posix"):
        pytest.skip("it needs what Windows does not have")


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(scope="session")
def data():
    """The folder of public corpora and real judgments, which is not in the repository."""
    folder = os.environ.get("FAISLA_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("FAISLA_DATA does not name the folder of corpora and real judgments")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def example():
    return Path(__file__).parents[1] / "examples" / "invented-appeal.txt"


@pytest.fixture
def cli(capfd):
    """Run the `faisla` command in this process."""

    def run(*arguments):
        capfd.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return Result(stop.value.code or 0, *capfd.readouterr())

    return run


@pytest.fixture(scope="session")
def labelled():
    """Build a judgment from texts, or from (text, role) or (text, role, other fields)."""

    def build(*rows, authors=(None,)):
        rows = [(row, None) if isinstance(row, str) else row for row in rows]
        judgment = Judgment.from_sentences([row[0] for row in rows], "invented.txt")
        judgment.opinions = [a if isinstance(a, Opinion) else Opinion(a) for a in authors]
        for sentence, (_, role, *fields) in zip(judgment.sentences, rows, strict=True):
            sentence.role = role
            for name, value in dict(*fields).items():
                setattr(sentence, name, value)
        mark_quotations(judgment.sentences)
        return judgment

    return build


@pytest.fixture(scope="session")
def released():
    """The folder of small files that the released faisla wrote from the invented example."""
    return Path(__file__).parent / "released"
