import io
import json
import shutil

import pytest

import faisla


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


@pytest.mark.parametrize("options", [["--words", "0"], ["--words", "many"], ["-f", "html"]])
def test_a_wrong_call(cli, example, options):
    assert cli("brief", example, *options)[:2] == (2, "")
