import json
import lzma
import tarfile

import pytest

from faisla.corpus import read_corpus
from faisla.errors import InputError

TEXT = "1. The tenant paid no rent. He left.\n\n2. We hold that rent was due. The appeal fails."
LABELS = {
    "file": "hc/a.txt",
    "holding": [1],
    "sentences": [  # Split otherwise than the reader splits it.
        {"text": "1. The tenant paid no rent. He left.", "role": "FAC", "quoted": True},
        {"text": "2. We hold that rent was due.", "role": "RATIO", "quoted": False},
        {"text": "The appeal fails.", "role": "RPC", "quoted": False},
    ],
}


@pytest.fixture
def corpus(tmp_path):
    (tmp_path / "hc").mkdir()
    (tmp_path / "hc/a.txt").write_text(TEXT)
    (tmp_path / "train.jsonl.xz").write_bytes(lzma.compress(json.dumps(LABELS).encode()))
    return tmp_path / "train.jsonl.xz"


@pytest.mark.parametrize("is_packed", [False, True])
def test_labels_are_carried_to_the_sentences_of_the_file(corpus, tmp_path, is_packed):
    if is_packed:
        with tarfile.open(tmp_path / "files.tar.xz", "w:xz") as archive:
            archive.add(tmp_path / "hc", "hc")
        (tmp_path / "hc/a.txt").unlink()
    [judgment] = read_corpus(corpus)
    assert [(s.role, s.quoted, s.holding, s.paragraph) for s in judgment.sentences] == [
        ("FAC", True, 0, "1"),
        ("FAC", True, 0, "1"),
        ("RATIO", False, 1, "2"),
        ("RPC", False, 0, "2"),
    ]


def test_a_missing_or_another_file_is_named(corpus, tmp_path):
    (tmp_path / "hc/a.txt").write_text("Counsel was absent. List again in March.")
    with pytest.raises(InputError, match=r"hc/a\.txt: its labels are those of another text"):
        read_corpus(corpus)
    (tmp_path / "hc/a.txt").unlink()
    with pytest.raises(InputError, match=r"hc/a\.txt is neither beside it nor in files\.tar\.xz"):
        read_corpus(corpus)


def test_evaluate_scores_quotations_and_holdings(cli, corpus):
    report = json.loads(cli("evaluate", corpus, "-f", "json").out)
    assert (report["sentences"], report["marks"]["quoted_f1"]) == (4, 0)
    assert "aila" not in report
