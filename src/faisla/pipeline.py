"""The steps joined: file → sentences → roles."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from faisla.corpus import parse_build
from faisla.errors import InputError
from faisla.files import StrPath
from faisla.judgment import Judgment
from faisla.model import Model, open_model
from faisla.reading import read_bytes, read_document

if TYPE_CHECKING:
    from faisla.briefing import Brief

BUNDLED = Path(__file__).parent / "model" / "bundled"


def load(model: StrPath = "fast", scheme: str | None = None, threads: int = 1) -> Model:
    """Load a bundled model by name, or a model folder. Threads may share the result.

    `threads` is how many cores one call may use; only a large encoder gains from more.
    """
    if model == "fast":
        return _load_bundled("fast", scheme)
    return open_model(Path(model), str(model), scheme, threads)


@cache
def _load_bundled(name: str, scheme: str | None) -> Model:
    return open_model(BUNDLED / name, name, scheme, threads=1)


def parse(data: bytes, source: str, presplit: bool = False) -> list[Judgment]:
    """The judgments in a file's bytes: several in a BUILD file, else one."""
    if source.lower().endswith(".json") or data[:64].translate(None, b" \t\r\n")[:3] == b'[{"':
        return [judgment.unlabelled() for judgment in parse_build(data, source)]
    return [read_document(data, source, presplit)]


def read_all(path: StrPath, presplit: bool = False) -> list[Judgment]:
    """The judgments in a file, or on standard input for "-", split and not yet labelled."""
    return parse(read_bytes(path), str(path), presplit)


def read(path: StrPath, presplit: bool = False) -> Judgment:
    """Read one judgment and split it. `presplit` takes each line for a sentence."""
    judgments = read_all(path, presplit)
    if len(judgments) != 1:
        raise InputError(path, f"it holds {len(judgments)} judgments; use faisla.read_all")
    return judgments[0]


def label(
    path: StrPath, model: StrPath = "fast", scheme: str | None = None, presplit: bool = False
) -> Judgment:
    """Read one judgment, split it and give each sentence its role."""
    return load(model, scheme).label(read(path, presplit))


def brief(judgment: StrPath | Judgment, words: int = 500) -> "Brief":
    """The outcome and the most telling sentences of a file or a judgment, labelled or not."""
    from faisla.briefing import make_brief  # Its patterns take a while to compile.

    if not isinstance(judgment, Judgment):
        judgment = read(judgment)
    return make_brief(judgment if judgment.is_labelled else load().label(judgment), words)
