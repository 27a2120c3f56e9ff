"""Corpora as people type them."""

import json

import pytest

from faisla import Judgment
from faisla.corpus import read_corpus, to_build
from faisla.errors import InputError


def roles_of(tmp_path, *labels, header=""):
    lines = "".join(f"Sentence {n}.\t{label}\n" for n, label in enumerate(labels))
    (tmp_path / "a.txt").write_text(header + lines)
    return [sentence.role for sentence in read_corpus(tmp_path / "a.txt")[0].sentences]


@pytest.mark.parametrize("header", ["sentence\tlabel\n", "Text\tRhetorical_Role\n"])
def test_a_header_row_is_no_sentence(tmp_path, header):
    assert roles_of(tmp_path, "FAC", "RPC", header=header) == ["FAC", "RPC"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("FAC fac Facts facts RPC", "FAC FAC FAC FAC RPC"),
        ("FAC RPC arg-petitioner", "FAC RPC ARG_PETITIONER"),
        ("story story Story end", "story story story end"),
        ("FAC FAC RPC DISSENT", "FAC FAC RPC DISSENT"),
    ],
)
def test_what_is_clearly_meant_is_read(tmp_path, typed, meant):
    assert roles_of(tmp_path, *typed.split()) == meant.split()


def test_a_likely_slip_is_named(tmp_path):
    with pytest.raises(InputError, match="sentence 3 has the label 'ANALYSYS'; is 'ANALYSIS'"):
        roles_of(tmp_path, "FAC", "RPC", "ANALYSYS")


def test_a_build_file_with_few_roles_is_not_taken_for_aila(cli, tmp_path):
    judgment = Judgment.from_sentences(["The tenant paid no rent.", "The appeal is dismissed."])
    judgment.sentences[0].role, judgment.sentences[1].role = "FAC", "RPC"
    (tmp_path / "few.json").write_text(json.dumps([to_build(judgment)]))
    report = json.loads(cli("evaluate", tmp_path / "few.json", "-f", "json").out)
    assert len(report["confusion"]["roles"]) == 13


def test_a_build_entry_without_spans_is_split(cli, tmp_path):
    entry = {"id": 7, "annotations": [], "data": {"text": "He paid no rent. The appeal fails."}}
    (tmp_path / "bare.json").write_text(json.dumps([entry]))
    labelled = json.loads(cli("label", tmp_path / "bare.json", "-f", "json").out)
    assert (labelled["id"], len(labelled["sentences"])) == (7, 2)
