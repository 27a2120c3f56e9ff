"""Building the text of a format that holds a tree of elements and no running text."""

from faisla.judgment import Removed
from faisla.reading.draft import Extracted, Setting


class Writer:
    def __init__(self) -> None:
        self.position = 0
        self._pieces: list[str] = []
        self._furniture: list[Removed] = []
        self._settings: list[Setting] = []
        self._in_block = False

    def write(self, text: str) -> None:
        if self._in_block or text.strip():
            self._pieces.append(text)
            self.position += len(text)
            self._in_block = True

    def end_block(self) -> None:
        self.write("\n\n")
        self._in_block = False

    def mark_furniture(self, start: int, kind: str) -> None:
        """What was written since `start` is furniture."""
        self._furniture.append(Removed(start, self.position, kind))

    def mark_setting(self, setting: Setting) -> None:
        """Say how a stretch just written is set. It takes the place of any inside it."""
        while self._settings and self._settings[-1].start >= setting.start:
            self._settings.pop()
        self._settings.append(setting)

    def extracted(self) -> Extracted:
        return Extracted("".join(self._pieces), None, self._furniture, self._settings)
