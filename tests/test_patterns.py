import importlib
import re
from pathlib import Path

import pytest

import faisla
from faisla.patterns import in_order, regex


def test_a_pattern_is_compiled_when_first_used():
    broken = regex("(")
    assert broken.pattern == "("
    with pytest.raises(re.error):
        broken.search("text")
    assert regex("(?P<word>a+)", re.IGNORECASE).search("bAa")["word"] == "Aa"


def test_the_matches_of_several_patterns_come_in_order():
    found = in_order([regex("v."), regex("V.")], "V1 v2 V3")
    assert [match[0] for match in found] == ["V1", "v2", "V3"]


def test_every_pattern_of_ours_compiles():
    root, kind = Path(faisla.__file__).parent, type(regex(""))
    patterns = []
    for path in root.rglob("*.py"):
        if "faisla.patterns import" in path.read_text(encoding="utf-8"):
            name = ".".join(path.relative_to(root.parent).with_suffix("").parts)
            module = importlib.import_module(name.removesuffix(".__init__"))
            for value in vars(module).values():
                values = value if isinstance(value, list) else [value]
                patterns += [each for each in values if isinstance(each, kind)]
    assert len(patterns) > 100
    assert all(pattern.groups >= 0 for pattern in patterns)
