import io
import json
import shutil

import docx
import pytest

import faisla
from faisla.corpus.build import to_build


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        ([], "Outcome: allowed\n- ¶ 11. In the result, the appeal is allowed.\n"),
        (["-f", "markdown"], "## Outcome: allowed\n\n- **¶ 11.** In the result"),
        (["--scheme", "aila"], "\nArguments\n"),
    ],
)
def test_a_file(cli, example, options, shown):
    status, out, err = cli("brief", example, *options)
    assert (status, err) == (0, "")
    assert shown in out


def test_json_is_the_python_brief_within_the_words(cli, example):
    fields = json.loads(cli("brief", example, "-f", "json", "--words", 100).out)
    assert fields == faisla.brief(example, words=100).to_dict()
    texts = [line["text"] for section in fields["sections"] for line in section["sentences"]]
    assert 80 <= len(" ".join(texts).split()) <= 100


def test_several_inputs_go_into_the_file_that_out_names(cli, example, tmp_path):
    assert cli("brief", example, example, "-o", tmp_path / "note.docx") == (0, "", "")
    rows = [paragraph.text for paragraph in docx.Document(tmp_path / "note.docx").paragraphs]
    assert rows.count("Outcome: allowed") == 2


def test_out_never_replaces_an_input(cli, example, tmp_path):
    copy = shutil.copy(example, tmp_path / "a.txt")
    assert cli("brief", copy, "-o", copy).status == 2
    assert copy.read_bytes() == example.read_bytes()


@pytest.mark.parametrize("format", ["json", "jsonl", "parquet"])
def test_a_saved_extract_gets_no_outcome(cli, example, tmp_path, format):
    cli("label", example, "--role", "RPC", "--role", "RLC", "-o", tmp_path / f"a.{format}")
    assert "Outcome: not given, since this is only an extract" in cli("brief", tmp_path).out


@pytest.mark.parametrize("format", ["json", "build"])
def test_corrections_move_a_sentence_and_change_the_outcome(cli, example, tmp_path, format):
    judgment = faisla.label(example)
    for sentence in judgment.sentences:
        if sentence.role in ("RPC", "RLC"):
            sentence.role, sentence.corrected = "ARG_RESPONDENT", True
        elif "storekeeper of a grain depot" in sentence.text:
            sentence.role, sentence.corrected = "RLC", True
    path = tmp_path / "corrected.json"
    path.write_text(json.dumps(judgment.to_dict() if format == "json" else [to_build(judgment)]))
    brief = json.loads(cli("brief", path, "-f", "json").out)
    assert brief["outcome"] is None
    [below] = [s["sentences"] for s in brief["sections"] if s["title"] == "Ruling below"]
    assert ["storekeeper" in line["text"] for line in below] == [True]


def test_standard_input(cli, example, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(example.read_bytes())))
    assert "Outcome: allowed" in cli("brief", "-").out


def test_a_reporters_headnote_stays_out(cli, tmp_path):
    path = tmp_path / "reported.txt"
    path.write_text(
        "PETITIONER:\nALPHA MILLS\n\nVs.\n\nRESPONDENT:\nBETA BOARD\n\nHEADNOTE:\n\n"
        "The mill challenged a levy on jaggery. Allowing the appeal, the Court held that the levy "
        "on jaggery was void. The appeal is allowed.\n\nJUDGMENT:\n\n"
        "1. The appellant runs a mill and was asked to pay a cess.\n\n"
        "2. We see no error in the demand. The appeal is dismissed.\n"
    )
    out = cli("brief", path).out
    assert "Outcome: dismissed" in out
    assert "jaggery" not in out


def test_a_folder_gives_a_list_and_goes_on_past_a_bad_file(cli, example, tmp_path):
    shutil.copy(example, tmp_path / "good.txt")
    (tmp_path / "bad.pdf").write_bytes(b"%PDF-1.7 cut short")
    status, out, err = cli("brief", tmp_path, "-f", "json")
    assert [brief["outcome"]["kind"] for brief in json.loads(out)] == ["allowed"]
    assert status == 1
    assert "bad.pdf" in err


@pytest.mark.parametrize("content", [None, b"", b"%PDF-1.7 cut short"])
def test_a_bad_file_gets_one_line(cli, tmp_path, content):
    path = tmp_path / "bad.pdf"
    if content is not None:
        path.write_bytes(content)
    status, out, err = cli("brief", path)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "bad.pdf" in err


@pytest.mark.parametrize(
    "options",
    [["--words", "0"], ["--words", "many"], ["-f", "html"], ["-o", "a.pdf"], ["-o", "out/"]],
)
def test_a_wrong_call(cli, example, options):
    assert cli("brief", example, *options)[:2] == (2, "")
