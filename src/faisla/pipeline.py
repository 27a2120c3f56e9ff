"""The steps joined: file → sentences → roles."""

from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from faisla.citing import cite
from faisla.corpus import parse_build
from faisla.errors import InputError
from faisla.files import StrPath
from faisla.judgment import Case, Judgment
from faisla.model import Model, open_model
from faisla.reading import read_bytes, read_document, read_text
from faisla.roles import labels_of
from faisla.saved import is_data, read_saved
from faisla.saved.records import completed, skipped_words

if TYPE_CHECKING:
    from faisla.briefing import Brief

BUNDLED = Path(__file__).parent / "model" / "bundled"


def load(model: StrPath = "fast", scheme: str | None = None, threads: int = 1) -> Model:
    """Load a bundled model by name, or a model folder. Threads may share the result.

    `threads` is how many cores one call may use; only a large encoder gains from more.
    """
    if model == "fast":
        return _load_bundled("fast", scheme)
    return _open(Path(model), str(model), scheme, threads)


@cache
def _load_bundled(name: str, scheme: str | None) -> Model:
    return _open(BUNDLED / name, name, scheme, threads=1)


def _open(folder: Path, name: str, scheme: str | None, threads: int) -> Model:
    model = open_model(folder, name, scheme, threads)
    model.afterwards = partial(_treated, keeps_roles=not model.reads_the_record)
    return model


def _treated(judgment: Judgment, keeps_roles: bool) -> Judgment:
    if not judgment.authorities and judgment.case == Case():  # Bare sentences cite nothing.
        return judgment
    from faisla.briefing.treatment import with_treatment

    return with_treatment(judgment, keeps_roles)


def parse(
    data: bytes, source: str, presplit: bool = False, build_labels: bool = True
) -> list[Judgment]:
    """The judgments in a file's bytes. Saved results keep their labels.

    So does a BUILD file, which may hold corrections, unless it was given to be labelled.
    """
    if not is_data(data, source):
        return [cite(read_document(data, source, presplit))]
    if (saved := read_saved(data, source)) is not None:
        return saved
    return [_entry(each, build_labels) for each in parse_build(data, source)]


def _entry(judgment: Judgment, keeps_labels: bool) -> Judgment:
    """A BUILD entry with a text and no spans is split as any text is."""
    if not judgment.sentences and judgment.text.strip():
        read = read_text(judgment.text, judgment.name)
        return cite(replace(read, source=judgment.source, id=judgment.id, meta=judgment.meta))
    judgment = replace(judgment, removed=skipped_words(judgment))
    if keeps_labels and judgment.is_labelled:
        return completed(judgment)
    return cite(judgment if keeps_labels else judgment.unlabelled())


def parse_text(text: str, source: str | None = None) -> Judgment:
    return cite(read_text(text, source))


def labelled(judgment: Judgment, model: Model) -> Judgment:
    """The judgment with the labels it was saved with, unless another model was asked for."""
    is_default = (model.name, model.scheme) == ("fast", "build")
    is_same = judgment.model == model.name and labels_of([judgment]) <= set(model.roles)
    keeps = judgment.is_labelled and (is_default or is_same or judgment.model is None)
    return judgment if keeps and judgment.sentences else model.label(judgment)


def read_all(path: StrPath, presplit: bool = False) -> list[Judgment]:
    """The judgments in a file, or on standard input for "-". Only saved results have labels."""
    return parse(read_bytes(path), str(path), presplit, build_labels=False)


def read(path: StrPath, presplit: bool = False) -> Judgment:
    """Read one judgment and split it. `presplit` takes each line for a sentence."""
    return _single(read_all(path, presplit), path)


def _single(judgments: list[Judgment], path: StrPath) -> Judgment:
    if len(judgments) != 1:
        raise InputError(path, f"it holds {len(judgments)} judgments; use faisla.read_all")
    return judgments[0]


def label(
    path: StrPath, model: StrPath = "fast", scheme: str | None = None, presplit: bool = False
) -> Judgment:
    """Read one judgment, split it and give each sentence its role."""
    return labelled(read(path, presplit), load(model, scheme))


# Unquoted, a name that is not yet imported would fail `inspect.signature`.
def brief(judgment: StrPath | Judgment, words: int = 500) -> "Brief":  # noqa: UP037
    """The outcome and the most telling sentences of a file or a judgment, labelled or not."""
    from faisla.briefing import make_brief  # Its patterns take a while to compile.

    if not isinstance(judgment, Judgment):
        judgment = _single(parse(read_bytes(judgment), str(judgment)), judgment)
    return make_brief(judgment if judgment.is_labelled else load().label(judgment), words)
