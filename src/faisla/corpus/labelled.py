"""A corpus on disk, in any format, as judgments that carry their gold roles."""

from pathlib import Path

from faisla.corpus.aila import parse_aila
from faisla.corpus.build import parse_build
from faisla.corpus.courts import is_courts, read_courts
from faisla.corpus.spelling import mend_labels
from faisla.errors import InputError, naming
from faisla.files import StrPath
from faisla.judgment import Judgment
from faisla.saved import SUFFIXES, is_data, read_saved

_SUFFIXES = {*SUFFIXES, ".txt", ".tsv"}


def read_entries(path: StrPath) -> list[Judgment]:
    """Every judgment of a corpus file, of faisla's own results or of a folder, labelled or not."""
    path = Path(path)
    with naming(path):
        if path.is_dir():
            files = [
                file
                for file in sorted(path.iterdir())
                if file.suffix.lower() in _SUFFIXES and not file.name.startswith(".")
            ]
            if not files:
                raise InputError(path, "the folder has no BUILD (.json) or AILA (.txt) file")
            return [judgment for file in files for judgment in read_entries(file)]
        data, source = path.read_bytes(), str(path)
    if is_courts(data):
        return read_courts(path)
    if is_data(data, source):
        return read_saved(data, source) or parse_build(data, source)
    return [parse_aila(data, source)]


def read_corpus(path: StrPath) -> list[Judgment]:
    """The labelled judgments of a corpus. An entry with no label at all is passed over."""
    judgments = [j for j in read_entries(path) if any(s.role for s in j.sentences)]
    if not judgments:
        raise InputError(path, "no sentence in it has a label")
    for judgment in judgments:
        for number, sentence in enumerate(judgment.sentences, 1):
            if sentence.role is None:
                raise InputError(judgment.name, f"sentence {number} has no label")
    mend_labels(judgments)
    return judgments
