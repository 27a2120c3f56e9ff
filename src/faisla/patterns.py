"""Patterns that are compiled when first used. All of ours together take longer than a short job."""

import re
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


def regex(pattern: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """`re.compile` for a module's constants. Call its methods: `re`'s functions do not take it."""
    return cast("re.Pattern[AnyStr]", _Uncompiled(pattern, flags))
