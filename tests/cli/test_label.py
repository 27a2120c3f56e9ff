import csv
import json
import os
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import faisla
from faisla.pipeline import BUNDLED

FAISLA = (sys.executable, "-m", "faisla")


@pytest.fixture
def order(tmp_path):
    (tmp_path / "in").mkdir()
    path = tmp_path / "in" / "order.txt"
    path.write_text("1. We have heard both sides. The appeal is dismissed.\n")
    return path


def test_json_is_an_object_for_one_input_and_a_list_for_several(cli, example, order):
    one = json.loads(cli("label", example, "-f", "json").out)
    assert one == faisla.label(example).to_dict()
    assert json.loads(cli("label", order, example, "-f", "json").out)[1] == one


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("missing.pdf", None),
        ("x" * 300 + ".txt", None),
        ("empty.txt", b""),
        ("blank.txt", b" \r\n\t"),
        ("binary.txt", bytes(range(256)) * 20),
        ("damaged.pdf", b"%PDF-1.7\n1 0 obj\n<< /Type"),
        ("damaged.docx", b"PK\x03\x04 and no more"),
        ("cut.json", b'[{"id": 1, "data": {"te'),
        ("other.json", b'[{"id": 1}]'),
    ],
    ids=lambda value: value[-12:] if isinstance(value, str) else "",
)
def test_a_bad_file_gets_one_line_and_the_others_are_labelled_in_order(
    cli, tmp_path, example, order, name, data
):
    if data is not None:
        (tmp_path / name).write_bytes(data)
    result = cli("label", order, tmp_path / name, example, "-f", "jsonl")
    assert result.status == 1
    assert result.err.startswith(f"faisla: {tmp_path / name}: ")
    assert result.err.count("\n") == 1
    sources = [json.loads(line)["source"] for line in result.out.splitlines()]
    assert sources == [str(order), str(example)]


def test_folders_and_many_files_give_what_single_files_do(cli, example, order, monkeypatch):
    monkeypatch.chdir(order.parent.parent)
    shutil.copy(example, "in/appeal.txt")
    files = [Path("in/appeal.txt"), Path("in/order.txt")]
    alone = "".join(cli("label", file, "-f", "jsonl").out for file in files)
    assert cli("label", "in", "-f", "jsonl") == (0, alone, "")
    result = cli("label", *files * 3, "missing.txt", *files * 3, "-f", "jsonl", "--jobs", 2)
    assert (result.status, result.out, result.err.count("\n")) == (1, alone * 6, 1)


@pytest.mark.parametrize("out", [(), ("-o", "out/")])
def test_a_model_of_an_unknown_version_is_refused(cli, order, tmp_path, monkeypatch, out):
    monkeypatch.chdir(tmp_path)
    record = json.loads((BUNDLED / "fast" / "model.json").read_text())
    (tmp_path / "model.json").write_text(json.dumps(record | {"format_version": 99}))
    result = cli("label", order, "--model", tmp_path, *out)
    assert (result.status, result.out) == (1, "")
    assert result.err.startswith(f"faisla: {tmp_path}: the model has format version 99")
    assert result.err.count("\n") == 1


def test_formulas_and_control_codes_stay_text(cli, order):
    order.write_text("=SUM(A1) is the amount that was claimed.\nThe court \x1b[2J said so.\n")
    cells = csv.DictReader(cli("label", order, "--presplit", "-f", "csv").out.splitlines())
    assert next(cells)["text"].startswith("'=SUM")
    for format in ("text", "csv", "json", "jsonl", "build", "aila"):
        result = cli("label", order, "--presplit", "-f", format)
        assert "said so" in result.out
        assert "\x1b" not in result.out


def test_a_role_filters_and_a_wrong_one_is_a_wrong_call(cli, example):
    sentences = faisla.label(example).to_dict()["sentences"]
    role = sentences[-1]["role"]
    kept = json.loads(cli("label", example, "--role", role.lower(), "-f", "json").out)
    assert kept["sentences"] == [sentence for sentence in sentences if sentence["role"] == role]
    assert cli("label", example, "--role", "HELD").status == 2


def test_the_suffix_of_out_names_the_format(cli, order, tmp_path):
    assert cli("label", order, "-o", tmp_path / "out.parquet") == (0, "", "")
    texts = pd.read_parquet(tmp_path / "out.parquet").text.tolist()
    assert texts == [sentence.text for sentence in faisla.read(order).sentences]


def test_an_input_or_an_earlier_result_is_not_lost(cli, order, tmp_path):
    before = order.read_text()
    (tmp_path / "link.txt").hardlink_to(order)
    for input, out in [(order, order), (order, tmp_path / "link.txt"), (order.parent, order)]:
        assert cli("label", input, "-o", out).status == 2
    assert cli("label", tmp_path / "missing.txt", "-o", order).status == 1
    assert order.read_text() == before


@pytest.mark.posix
def test_an_out_that_is_not_a_regular_file_is_written_to_and_not_replaced(cli, order, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    (link := tmp_path / "link").symlink_to(tmp_path / "target")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    assert [cli("label", order, "-o", out).status for out in (pipe, link)] == [0, 0]
    assert cli("label", tmp_path / "target", "-o", link).status == 2
    assert os.read(reader, 9999).decode() == link.read_text() == cli("label", order).out
    os.close(reader)
    assert stat.S_ISFIFO(pipe.stat().st_mode)
    assert link.is_symlink()


def test_standard_input_is_read_and_a_closed_pipe_ends_quietly(order):
    command = [*FAISLA, "label", "-"]
    labelled = subprocess.run(command, input=order.read_bytes(), capture_output=True, check=True)
    assert b"The appeal is dismissed." in labelled.stdout
    reader, writer = os.pipe()
    os.close(reader)
    closed = subprocess.run(
        command, input=order.read_bytes(), stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert closed.stderr == b""


def test_a_single_file_loads_nothing_that_a_batch_needs(order):
    script = "import atexit, sys, faisla.cli; atexit.register(lambda: print(*sys.modules))"
    command = [sys.executable, "-c", f"{script}; faisla.cli.main()", "label", order]
    imported = set(subprocess.run(command, capture_output=True, check=True).stdout.decode().split())
    assert "onnxruntime" in imported
    assert not imported & {"faisla.library.batch", "fsspec", "distributed", "pyarrow", "torch"}


def test_the_file_behind_standard_input_is_not_overwritten(order):
    before = order.read_bytes()
    with order.open("rb") as file:
        result = subprocess.run([*FAISLA, "label", "-", "-o", order], stdin=file)
    assert (result.returncode, order.read_bytes()) == (2, before)


def test_wildcards_and_file_urls_need_no_shell(cli, order, tmp_path):
    other = shutil.copy(order, order.with_name("[2024] my order.txt"))
    result = cli("label", order.with_name("*.txt"), order.with_name("[2024]*"), "-f", "json")
    assert [j["source"] for j in json.loads(result.out)] == [str(other), str(order), str(other)]
    assert cli("label", order.with_name("*.pdf")).status == 1
    assert cli("label", other.as_uri(), "-o", (tmp_path / "my out.csv").as_uri()).status == 0
    assert (tmp_path / "my out.csv").read_bytes().startswith(b"\xef\xbb\xbfsource,")
