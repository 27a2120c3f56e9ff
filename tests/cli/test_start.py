"""What each command imports, since that is most of the time of a short one."""

import subprocess
import sys

import pytest

from faisla.cli import COMMANDS

_LIST_MODULES = """
import atexit, sys
from faisla.cli import main
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
main()
"""


def imported_by(*arguments):
    command = [sys.executable, "-c", _LIST_MODULES, *map(str, arguments)]
    return set(subprocess.run(command, capture_output=True, text=True, check=True).stderr.split())


def test_help_imports_no_command():
    assert not imported_by("--help") & {"faisla.judgment", "faisla.cli.commands", "numpy"}


def test_a_search_imports_no_model_and_a_text_no_other_reader(tmp_path):
    order, library = tmp_path / "order.txt", tmp_path / "library.db"
    order.write_text("We have heard the tenant’s counsel. The appeal is dismissed.", "utf-8")
    assert not imported_by("label", order) & {"pypdfium2", "ftfy", "rich", "jinja2", "pydantic"}
    imported_by("index", order, "--library", library)
    searching = imported_by("search", "appeal", "--library", library)
    assert not searching & {"faisla.pipeline", "numpy", "onnxruntime"}


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help(cli, name):
    status, out, _ = cli(name, "--help")
    assert status == 0
    assert out.startswith(f"Usage: faisla {name} ")
    assert out.count(COMMANDS[name]) == 1
