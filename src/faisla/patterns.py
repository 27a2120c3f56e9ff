"""Patterns that are compiled when first used. All of ours together take longer than a short job."""

import re
from collections.abc import Iterable
from typing import Any, AnyStr, cast


class _Uncompiled:
    def __init__(self, pattern: str | bytes, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # As asked by `copy`, `pickle` and dataclasses.
            raise AttributeError(name)
        found = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, found)  # From now on, the call goes straight to `re`.
        return found


def in_order(patterns: Iterable[re.Pattern[str]], text: str) -> list[re.Match[str]]:
    """The matches of several patterns, which may overlap.

    A search for a fixed first character is over ten times as quick as one for a choice of two.
    """
    found = [match for pattern in patterns for match in pattern.finditer(text)]
    return sorted(found, key=re.Match.start)


def regex[AnyStr: (bytes, str)](pattern: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """`re.compile` for a module's constants. Call its methods: `re`'s functions do not take it."""
    return cast("re.Pattern[AnyStr]", _Uncompiled(pattern, flags))
