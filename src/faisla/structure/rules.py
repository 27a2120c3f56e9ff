"""Domain rules, read from a TOML file. docs/published-systems.md describes the format."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from faisla.errors import InputError, naming
from faisla.files import decode
from faisla.roles import BUILD_ROLES
from faisla.structure.decoder import Breaks
from faisla.structure.positions import relative_positions

Unit = Sequence[str]
"""The sentences that take one role together."""

BUNDLED = {path.stem: path for path in (Path(__file__).parent / "rulesets").glob("*.toml")}
VERSION = 1
_MAX_USED_LISTS = 6
"""The decoder's first pass doubles with each different list of roles used so far."""

_ON_TEXT = {
    "contains", "and_contains", "lacks", "last_sentence_contains", "all_capitals", "past", "final",
    "follow",
}  # fmt: skip
_ON_USED = {"after", "and_after"}
_NAMING_ROLES = ("only", "never", "follow", "after", "and_after")


@dataclass(frozen=True)
class Rule:
    """Where all its conditions hold, it allows `only` some roles, or `never` some."""

    only: Sequence[str] = ()
    never: Sequence[str] = ()
    contains: Sequence[str] = ()
    and_contains: Sequence[str] = ()
    lacks: Sequence[str] = ()
    last_sentence_contains: Sequence[str] = ()
    all_capitals: bool = False
    past: float = 0.0
    final: bool = False
    """Later rules about the unit's own role are not tried."""
    follow: Sequence[str] = ()
    """The rule binds the next unit, and only if this one has one of these roles."""
    after: Sequence[str] = ()
    and_after: Sequence[str] = ()

    def matches(self, units: Sequence[Unit], texts: Sequence[str]) -> NDArray[np.bool_]:
        holds = relative_positions(len(texts)) > self.past
        for phrases in filter(None, (self.contains, self.and_contains)):
            holds &= _has_any(texts, phrases)
        if self.last_sentence_contains:
            holds &= _has_any([unit[-1] for unit in units], self.last_sentence_contains)
        if self.all_capitals:
            holds &= [text.isupper() for text in texts]
        return holds & ~_has_any(texts, self.lacks)


def _has_any(texts: Sequence[str], phrases: Sequence[str]) -> NDArray[np.bool_]:
    found = np.zeros(len(texts), np.bool_)
    for phrase in phrases:
        found |= [phrase in text for text in texts]
    return found


@dataclass(frozen=True)
class RuleSet:
    """The rules of one file, for a model with these roles."""

    text: str
    rules: Sequence[Rule]
    roles: Sequence[str]

    def breaks(self, units: Sequence[Unit]) -> Breaks:
        """How many rules each step through a judgment would break."""
        units = [[" ".join(sentence.split()) for sentence in unit] for unit in units]
        size, texts = len(self.roles), [" ".join(unit) for unit in units]
        lists = _used_lists(self.rules)
        marks = np.zeros(size, np.int64)
        for bit, roles in enumerate(lists):
            marks[self._among(roles)] |= 1 << bit
        stages = np.arange(2 ** len(lists))
        by_stage = np.zeros((len(stages), size), np.int64)
        by_step = np.zeros((len(units), size, size), np.int32)
        unsettled = np.ones(len(units), np.bool_)
        for rule in self.rules:
            forbidden = ~self._among(rule.only) if rule.only else self._among(rule.never)
            if rule.after:
                bits = sum(1 << lists.index(roles) for roles in _used_lists([rule]))
                by_stage[stages & bits == bits] += forbidden
            elif rule.follow:
                pairs = np.outer(self._among(rule.follow), forbidden)
                by_step[1:][rule.matches(units, texts)[:-1]] += pairs
            else:
                bound = rule.matches(units, texts) & unsettled
                by_step[bound] += forbidden
                if rule.final:
                    unsettled &= ~bound
        return Breaks(by_step, by_stage, marks)

    def _among(self, roles: Sequence[str]) -> NDArray[np.bool_]:
        return np.array([role in roles for role in self.roles])


def _used_lists(rules: Sequence[Rule]) -> list[tuple[str, ...]]:
    lists = (roles for rule in rules for roles in (rule.after, rule.and_after) if roles)
    return sorted({tuple(sorted(roles)) for roles in lists})


def read_rules(source: str | Path, roles: Sequence[str]) -> RuleSet:
    """A bundled rule set by name, or a file."""
    with naming(source):
        data = BUNDLED.get(str(source), Path(source)).read_bytes()
    text = decode(data, source)
    # A corpus in BUILD's scheme need not have every role that the rules speak of.
    known = list(BUILD_ROLES) if set(roles) <= BUILD_ROLES.keys() else roles
    try:
        return RuleSet(text, _parse(tomllib.loads(text), known), roles)
    except tomllib.TOMLDecodeError as error:
        raise InputError(source, f"it is not valid TOML: {error}") from error
    except ValueError as error:
        raise InputError(source, str(error)) from error


def _parse(document: dict[str, Any], known: Sequence[str]) -> list[Rule]:
    if (version := document.pop("format_version", VERSION)) != VERSION:
        raise ValueError(f"it has format version {version}, and this faisla reads {VERSION}")
    tables = document.pop("rule", [])
    if document or not isinstance(tables, list) or not all(isinstance(t, dict) for t in tables):
        raise ValueError("each rule must stand under its own [[rule]] heading")
    rules = []
    for number, table in enumerate(tables, 1):
        try:
            rules.append(_rule(table, known))
        except ValueError as error:
            raise ValueError(f"rule {number}: {error}") from error
    if len(_used_lists(rules)) > _MAX_USED_LISTS:
        raise ValueError(f"'after' and 'and_after' may have {_MAX_USED_LISTS} different lists")
    return rules


def _rule(table: dict[str, Any], known: Sequence[str]) -> Rule:
    defaults = {field.name: field.default for field in fields(Rule)}
    for key, value in table.items():
        if key not in defaults:
            raise ValueError(f"there is no key '{key}'; the keys are {', '.join(defaults)}")
        table[key] = _value(key, value, defaults[key])
    for role in (role for key in _NAMING_ROLES for role in table.get(key, ())):
        if role not in known:
            raise ValueError(f"there is no role {role}; the roles are {', '.join(known)}")
    if ("only" in table) == ("never" in table):
        raise ValueError("it needs either 'only' or 'never'")
    if table.keys() & _ON_USED and (table.keys() & _ON_TEXT or "after" not in table):
        raise ValueError("'and_after' needs 'after', and neither goes with another condition")
    if table.keys() >= {"final", "follow"}:
        raise ValueError("'final' does not go with 'follow'")
    return Rule(**table)


def _value(key: str, value: object, default: object) -> object:
    if isinstance(default, bool):
        if value is not True:
            raise ValueError(f"'{key}' must be true, or left out")
        return value
    if isinstance(default, float):
        if not isinstance(value, int | float) or not 0 <= value < 1:
            raise ValueError(f"'{key}' must be a number from 0 to below 1")
        return value
    items = value if isinstance(value, list) else [value]
    if not items or not all(isinstance(item, str) and item.strip() for item in items):
        raise ValueError(f'\'{key}\' must be words in quotes, such as ["one", "another"]')
    return items
