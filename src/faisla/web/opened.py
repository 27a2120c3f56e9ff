"""The files last opened in a browser, held in memory so that Back and corrections find them."""

import secrets
from collections import OrderedDict

from fastapi import HTTPException

from faisla.judgment import Judgment

MOST_FILES = 20
_MOST_CHARACTERS = 20_000_000


class Opened:
    """Used from the event loop alone, so it needs no lock."""

    def __init__(self) -> None:
        self._files: OrderedDict[str, list[Judgment]] = OrderedDict()

    def hold(self, judgments: list[Judgment]) -> str:
        """A name for them that no other user can guess. The longest unused make room."""
        self._files[name := secrets.token_urlsafe(16)] = judgments
        while len(self._files) > 1 and self._is_full():
            self._files.popitem(last=False)
        return name

    def __getitem__(self, name: str) -> list[Judgment]:
        if name not in self._files:
            raise HTTPException(404, "The server no longer holds this judgment. Open it again.")
        self._files.move_to_end(name)
        return self._files[name]

    def _is_full(self) -> bool:
        characters = sum(len(j.text) for judgments in self._files.values() for j in judgments)
        return len(self._files) > MOST_FILES or characters > _MOST_CHARACTERS
