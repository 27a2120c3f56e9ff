"""Nothing leaves the machine, and nothing is left in the user's home to be sent later."""

import os
import subprocess
import sys

import pytest

WAYS_IN = {
    "python": ["-c", "import faisla, sys; faisla.brief(sys.argv[1])", "{example}"],
    "label": ["-m", "faisla", "label", "{example}", "-o", "out.html"],
    "workers": ["-m", "faisla", "label", "{example}", "-o", "out/", "-f", "parquet"],
    "index": ["-m", "faisla", "index", "{example}", "--library", "cases.db"],
}


@pytest.mark.parametrize("arguments", WAYS_IN.values(), ids=WAYS_IN)
def test_an_empty_home_stays_empty(example, tmp_path, arguments):
    home = tmp_path / "home"
    home.mkdir()
    # onnxruntime keeps quiet where it sees a CI's variables, so the test passes on few.
    kept = {
        name: os.environ[name]
        for name in ("PATH", "PYTHONPATH", "SYSTEMROOT")
        if name in os.environ
    }
    homes = dict.fromkeys(("HOME", "USERPROFILE", "LOCALAPPDATA"), str(home))
    command = [sys.executable, *(argument.format(example=example) for argument in arguments)]
    subprocess.run(command, cwd=tmp_path, env=kept | homes, check=True)
    assert list(home.rglob("*")) == []
