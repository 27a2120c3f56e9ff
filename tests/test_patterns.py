import importlib
import re
from pathlib import Path

import pytest

import faisla
from faisla.patterns import regex


def test_a_pattern_is_compiled_when_first_used():
    broken = regex("(")
    assert broken.pattern == "("
    with pytest.raises(re.error):
        broken.search("text")
    assert regex("(?P<word>a+)", re.IGNORECASE).search("bAa")["word"] == "Aa"


def test_every_pattern_of_ours_compiles():
    root, kind = Path(faisla.__file__).parent, type(regex(""))
    patterns = []
    for path in root.rglob("*.py"):
        if "import regex" in path.read_text(encoding="utf-8"):
            name = ".".join(path.relative_to(root.parent).with_suffix("").parts)
            module = importlib.import_module(name.removesuffix(".__init__"))
            patterns += [value for value in vars(module).values() if isinstance(value, kind)]
    assert len(patterns) > 100
    assert all(pattern.groups >= 0 for pattern in patterns)
