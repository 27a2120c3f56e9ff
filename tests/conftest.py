import os
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from faisla.cli import main

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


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
