import numpy as np
import pytest

from faisla.errors import InputError
from faisla.roles import BUILD_ROLES
from faisla.structure.rules import read_rules

ROLES = list(BUILD_ROLES)
ALL = set(ROLES)


def allowed(rules, texts, before=()):
    """The roles that break no rule, for the unit that follows units with the roles `before`."""
    breaks = read_rules(rules, ROLES).breaks([text.split("|") for text in texts])
    path = [ROLES.index(role) for role in before]
    stage = np.bitwise_or.reduce(breaks.marks[path])
    costs = breaks.by_step[len(path), path[-1] if path else 0] + breaks.by_stage[stage]
    return {role for role, cost in zip(ROLES, costs, strict=True) if not cost}


@pytest.mark.parametrize("rules", ["paper", "authors"])
@pytest.mark.parametrize(
    ("text", "roles"),
    [
        ("It rained.", ALL),
        ("IN THE HIGH COURT", {"PREAMBLE", "NONE"}),
        ("The petition, in the end, is dismissed.", {"RPC"}),
        ("The appeal is\n  allowed.", {"RPC"}),
        ("The suit is dismissed.", ALL),
        ("No order as to costs.", ALL),
        ("Whether on the facts the levy stands?", {"FAC", "ISSUE"}),
        ("whether on the facts the levy stands?", ALL),
        ("So says learned counsel for the respondent.", {"ARG_RESPONDENT", "NONE"}),
        ("The word is defined.", ALL - {"ISSUE"}),
    ],
)
def test_words_narrow_the_roles(rules, text, roles):
    assert allowed(rules, [text, "More."]) == roles


@pytest.mark.parametrize(("before", "roles"), [(8, ALL), (9, {"RPC"})])
def test_costs_are_the_ruling_only_in_the_last_tenth(before, roles):
    assert allowed("authors", ["No order as to costs."] * 10, ["FAC"] * before) == roles


@pytest.mark.parametrize(
    ("first", "before", "paper", "authors"),
    [
        ("Text.", ["PREAMBLE", "NONE"], ALL, ALL),
        ("Text.", ["PREAMBLE", "FAC"], ALL - {"PREAMBLE"}, ALL),
        ("Text.", ["RATIO", "NONE"], {"RATIO", "RPC", "NONE"}, ALL),
        ("Text.", ["RPC"], {"RPC", "NONE"}, ALL),
        ("JUDGMENT", ["PREAMBLE"], ALL - {"PREAMBLE"}, ALL - {"PREAMBLE"}),
        ("JUDGMENT", ["NONE"], ALL, ALL),
        ("O R D E R", ["PREAMBLE"], ALL - {"PREAMBLE"}, ALL),
        ("JUDGMENT.|Zeta, J.", ["PREAMBLE"], ALL - {"PREAMBLE"}, ALL),
        ("DATE OF JUDGMENT: 1.1.2001", ["PREAMBLE"], ALL - {"PREAMBLE"}, {"PREAMBLE"}),
    ],
)
def test_what_came_before_narrows_the_roles(first, before, paper, authors):
    texts = [first, "Text.", "Text."]
    assert allowed("paper", texts, before) == paper
    assert allowed("authors", texts, before) == authors


def test_a_final_rule_silences_those_below_it():
    texts = ["The appeal is dismissed, as learned counsel feared."]
    assert allowed("paper", texts) == set()
    assert allowed("authors", texts) == {"RPC"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_an_editor_saves_it(tmp_path, encoding):
    text = '# The Board’s own rules\r\n[[rule]]\r\ncontains = "Board’s view"\r\nonly = "RLC"\r\n'
    (tmp_path / "mine.toml").write_bytes(text.encode(encoding))
    assert allowed(tmp_path / "mine.toml", ["That was the Board’s view."]) == {"RLC"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[rule]]\nonly = RPC", "not valid TOML.*line 2"),
        ("format_version = 2", "format version 2"),
        ('[rule]\nonly = "RPC"', "its own"),
        ('[[rules]]\nonly = "RPC"', "its own"),
        ('[[rule]]\nonly = "RPC"\n[[rule]]\nonly = "FACTS"', "rule 2: there is no role FACTS"),
        ('[[rule]]\ncontain = "x"\nonly = "RPC"', "no key 'contain'"),
        ('[[rule]]\ncontains = "x"', "either 'only' or 'never'"),
        ('[[rule]]\ncontains = [""]\nonly = "RPC"', "words in quotes"),
        ('[[rule]]\npast = 90\nonly = "RPC"', "from 0 to"),
        ('[[rule]]\nall_capitals = "yes"\nonly = "RPC"', "must be true"),
        ('[[rule]]\nafter = "FAC"\ncontains = "x"\nonly = "RPC"', "another condition"),
        ('[[rule]]\nfollow = "FAC"\nfinal = true\nonly = "RPC"', "does not go with"),
        ("".join(f'[[rule]]\nafter = "{role}"\nnever = "STA"\n' for role in ROLES), "6 different"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "mine.toml").write_text(text)
    with pytest.raises(InputError, match=f"mine.toml: .*{cause}"):
        read_rules(tmp_path / "mine.toml", ROLES)


def test_the_bundled_rules_suit_a_part_of_builds_roles_but_not_other_labels():
    assert read_rules("paper", ["FAC", "RPC"]).breaks([["appeal allowed"]]).by_step[0, 0, 0] == 1
    with pytest.raises(InputError, match="no role PREAMBLE"):
        read_rules("paper", ["FAC", "ARG"])
