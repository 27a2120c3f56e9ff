"""Word vectors from unlabelled text: the truncated SVD of words' mutual information."""

import tarfile
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from faisla.errors import InputError, naming
from faisla.files import decode
from faisla.model.base import Floats
from faisla.model.fast.lexicon import Lexicon
from faisla.model.fast.tokens import tokenize

WORDS, CONTEXT_WORDS, WINDOW, DIMENSIONS = 20_000, 4_000, 3, 64


def read_unlabelled(path: Path) -> Iterator[str]:
    """The text of each .txt file in a tar archive, or in a folder and the archives in it."""
    found = False
    for source, data in _text_files(path):
        found = True
        yield decode(data, source)
    if not found:
        raise InputError(path, "it holds no .txt file")


def _text_files(path: Path) -> Iterator[tuple[str, bytes]]:
    with naming(path):
        if path.is_dir():
            for inner in sorted(path.iterdir()):
                if inner.is_dir() or {".txt", ".tar", ".tgz"} & {*map(str.lower, inner.suffixes)}:
                    yield from _text_files(inner)
        elif path.suffix.lower() == ".txt":
            yield str(path), path.read_bytes()
        else:
            try:
                with tarfile.open(path, "r|*") as archive:
                    for member in archive:
                        is_text = member.isfile() and member.name.lower().endswith(".txt")
                        if is_text and (file := archive.extractfile(member)):
                            yield f"{path}/{member.name}", file.read()
            except tarfile.TarError as error:
                raise InputError(path, "it is not a whole tar archive") from error


def learn_vectors(texts: Iterable[str], seed: int) -> tuple[Lexicon, Floats]:
    """The rows are in order of frequency, which is how features tell rare words."""
    words = np.concatenate([tokenize([" ".join(text.split())]).words.copy() for text in texts])
    keys, counts = np.unique(words, return_counts=True)
    lexicon = Lexicon(keys[np.argsort(-counts, kind="stable")[:WORDS]])
    rows = lexicon.rows(words)

    # Neighbours on the left and on the right are different contexts, and nearer ones count more.
    near = np.zeros((len(lexicon), 2, CONTEXT_WORDS), np.float32)
    for gap in range(1, WINDOW + 1):
        for side, (word, other) in enumerate(
            [(rows[:-gap], rows[gap:]), (rows[gap:], rows[:-gap])]
        ):
            counted = (word > 0) & (other > 0) & (other < CONTEXT_WORDS)
            cells = (word[counted] * 2 + side) * CONTEXT_WORDS + other[counted]
            np.add.at(near.reshape(-1), cells, np.float32(1 / gap))
    pairs = sparse.coo_array(near.reshape(len(lexicon), -1))
    by_word, by_context = pairs.sum(1), pairs.sum(0) ** 0.75
    expected = by_word[pairs.row] * by_context[pairs.col] / by_context.sum()
    pairs.data = np.maximum(np.log(pairs.data / expected), 0)
    pairs.eliminate_zeros()

    bases, strengths, _ = randomized_svd(pairs.tocsr(), DIMENSIONS, n_iter=3, random_state=seed)
    vectors = normalize(bases * np.sqrt(strengths))
    vectors[1:] -= vectors[1:].mean(axis=0)
    vectors[0] = 0
    return lexicon, np.asarray(vectors / vectors.std() / 2, np.float32)
