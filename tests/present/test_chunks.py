import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from faisla import Judgment
from faisla.judgment import Case, Opinion
from faisla.present.chunks import chunks


@pytest.fixture
def judgment(labelled):
    built = labelled(
        ("He sued.", "FAC", {"paragraph": "1", "page": 1}),
        ("He lost.", "FAC", {"paragraph": "1", "page": 1}),
        ("Counsel says so.", "ARG_PETITIONER", {"paragraph": "1"}),
        ("He left.", "FAC", {"paragraph": "1"}),
        ("He left.", "FAC", {"paragraph": "2"}),
        ("Pay the rent.", "FAC", {"paragraph": "2"}),
        ("I differ.", "FAC", {"paragraph": "2", "opinion": 2}),
    )
    built.sentences[5].quoted = True
    opinions = [Opinion("Zeta, J.", "majority"), Opinion("Eta, J.", "dissenting")]
    return replace(built, opinions=opinions, case=Case("Delhi High Court", "2031-03-04"))


def test_a_chunk_has_one_voice_and_one_paragraph(judgment):
    found = list(chunks(judgment))
    assert [(c["text"], c["paragraph"], c["quoted"], c["stance"]) for c in found] == [
        ("He sued. He lost.", "1", False, "majority"),
        ("Counsel says so.", "1", False, "majority"),
        ("He left.", "1", False, "majority"),
        ("He left.", "2", False, "majority"),
        ("Pay the rent.", "2", True, "majority"),
        ("I differ.", "2", False, "dissenting"),
    ]
    assert (found[0]["role"], found[0]["page"]) == ("FAC", 1)
    assert found[0]["case"] == "Delhi High Court · 4 March 2031"


def test_ids_are_unique_and_survive_a_rename_and_an_extract(judgment):
    ids = [chunk["id"] for chunk in chunks(judgment)]
    assert len(set(ids)) == len(ids)
    extract = replace(judgment, source="other.txt").only(["FAC"])
    assert [chunk["id"] for chunk in chunks(extract)] == ids[:1] + ids[2:]


@given(st.lists(st.text("ab.\n é", min_size=1, max_size=30), min_size=1), st.integers(1, 40))
def test_chunks_keep_the_limit_and_rejoin_to_the_text(texts, limit):
    judgment = Judgment.from_sentences([f"x{text}" for text in texts])
    found = list(chunks(judgment, limit))
    assert all(0 < len(chunk["text"]) <= limit for chunk in found)
    assert "".join(c["text"] for c in found).replace(" ", "") == "".join(judgment.text.split())
    for chunk in found:
        assert judgment.text[chunk["start"] : chunk["end"]].split() == chunk["text"].split()


def test_a_batch_holds_the_same_chunks_and_replaces_a_changed_files(cli, example, tmp_path):
    (folder := tmp_path / "in").mkdir()
    for words in ("wheat", "barley"):
        (folder / "a.txt").write_text(example.read_text().replace("wheat", words))
        assert cli("label", folder, "-o", f"{tmp_path}/out/", "-f", "chunks").status == 0
    parts = "".join(part.read_text("utf-8") for part in (tmp_path / "out").glob("part-*.jsonl"))
    alone = cli("label", folder / "a.txt", "-f", "chunks").out
    assert list(map(json.loads, parts.splitlines())) == list(map(json.loads, alone.splitlines()))
