import json

import pytest

from faisla import Judgment
from faisla.corpus import parse_build, read_corpus, to_aila, to_build
from faisla.errors import InputError

TEXT = "The tenant left.\n  The suit  fails. "


def entry(labels=(["FAC"], ["RPC"]), spans=((0, 16), (17, 36))):
    result = [
        {"id": f"s{n}", "value": {"start": a, "end": b, "text": TEXT[a:b], "labels": names}}
        for n, ((a, b), names) in enumerate(zip(spans, labels, strict=True))
    ]
    return {"id": 7, "annotations": [{"result": result}], "data": {"text": TEXT}, "meta": {"a": 1}}


def saved(tmp_path, content, name="corpus.json"):
    path = tmp_path / name
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return path


def test_a_build_entry_is_written_back_with_its_ids_spans_and_white_space():
    [judgment] = parse_build(json.dumps([entry()]).encode(), "corpus.json")
    assert [s.text for s in judgment.sentences] == ["The tenant left.", "The suit fails."]
    written = to_build(judgment)
    for span in written["annotations"][0]["result"]:
        del span["type"], span["to_name"], span["from_name"]
    assert written == entry()


def test_only_the_first_set_of_annotations_counts(tmp_path):
    twice = entry()
    twice["annotations"] += entry(labels=(["NONE"], ["NONE"]))["annotations"]
    [judgment] = read_corpus(saved(tmp_path, [twice]))
    assert [s.role for s in judgment.sentences] == ["FAC", "RPC"]


def test_an_entry_without_labels_is_passed_over(tmp_path):
    assert len(read_corpus(saved(tmp_path, [entry(labels=([], [])), entry()]))) == 1


def test_the_labels_of_a_build_input_never_affect_the_result(cli, tmp_path):
    results = {
        cli("label", saved(tmp_path, [entry(labels)]), "-f", "build").out
        for labels in [(["FAC"], ["RPC"]), ([], []), (["nonsense"], None)]
    }
    [result] = results
    spans = json.loads(result)[0]["annotations"][0]["result"]
    assert [(span["id"], len(span["value"]["labels"])) for span in spans] == [("s0", 1), ("s1", 1)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_aila_labels_are_read_spelt_out_or_short_in_any_usual_file(tmp_path, encoding, line_end):
    lines = ["The “tenant” left\tFacts", "", "We agree.\tRatio", "It fails.\tRPC ", ""]
    [judgment] = read_corpus(saved(tmp_path, line_end.join(lines).encode(encoding), "a.txt"))
    assert to_aila(judgment) == "The “tenant” left\tFAC\nWe agree.\tRATIO\nIt fails.\tRPC\n"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.json", b"", "empty"),
        ("a.json", b"[{", "not valid JSON"),
        ("a.json", {"id": 1}, "not a BUILD file"),
        ("a.json", [{"id": 1}], "entry 1 lacks BUILD's field 'data'"),
        ("a.json", [entry(), 3], "entry 2"),
        ("a.json", [entry(spans=((0, 16), (17, 99)))], "outside its text"),
        ("a.json", [entry(labels=(["FAC"], []))], "sentence 2 has no label"),
        ("a.json", [entry(labels=([], []))], "no sentence in it has a label"),
        ("a.txt", b"One.\tFAC\nTwo. RPC\n", "line 2"),
    ],
)
def test_a_malformed_corpus_names_the_file_and_the_cause(tmp_path, name, content, cause):
    with pytest.raises(InputError, match=rf"{name}.*{cause}"):
        read_corpus(saved(tmp_path, content, name))


def test_a_document_becomes_a_build_entry_that_reads_back():
    judgment = Judgment.from_text("The tenant paid\nno rent. The suit fails.")
    [again] = parse_build(json.dumps([to_build(judgment)]).encode(), "a.json")
    assert [s.text for s in again.sentences] == ["The tenant paid no rent.", "The suit fails."]


@pytest.mark.parametrize(
    ("name", "judgments", "sentences"),
    [("build/train.json", 245, 28_986), ("build/dev.json", 30, 2879), ("aila/train", 50, 9380)],
)
def test_the_public_corpora_are_read_whole(data, name, judgments, sentences):
    corpus = read_corpus(data / name)
    assert (len(corpus), sum(len(j.sentences) for j in corpus)) == (judgments, sentences)
