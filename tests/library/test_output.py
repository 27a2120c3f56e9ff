"""What a batch must never lose, double or overwrite in OUT."""

import json
import shutil
import stat
import zipfile
from contextlib import suppress
from pathlib import Path

import fsspec
import pytest
from fsspec.implementations.memory import MemoryFileSystem

from faisla.errors import InputError
from faisla.library.batch import label_archive, label_files, stores
from faisla.library.batch.workers import job
from faisla.library.batch.workers.process import Workers, WorkerTimedOut
from faisla.library.report import Report
from faisla.library.search.index import index_files

pytestmark = pytest.mark.usefixtures("inline")


def counts(report):
    return report.done, report.unchanged, len(report.failures)


def sources_in(out, format):
    report = Report()
    found = [j.source for j in label_files(sorted(out.glob(f"part-*.{format}")), report)]
    assert not report.failures
    return sorted(found)


def test_a_users_table_of_failures_is_left_alone(archive, tmp_path):
    (out := tmp_path / "out").mkdir()
    (out / "_failures.csv").write_bytes(mine := b"source,cause\r\nmy notes,kept\r\n")
    for _ in range(2):
        label_archive(archive, out)
    (archive / "empty.txt").touch()
    table = Path(label_archive(archive, out).failures_table)
    assert "it is empty" in table.read_text("utf-8-sig")
    (archive / "empty.txt").unlink()
    label_archive(archive, out)
    assert (table.exists(), (out / "_failures.csv").read_bytes()) == (False, mine)


@pytest.mark.posix
def test_a_replaced_result_stays_private(archive, tmp_path, write_order, cli):
    for out, result in [("one.txt", "one.txt"), ("out/", "out/a.txt")]:
        cli("label", archive / "a.txt", "-o", f"{tmp_path}/{out}")
        (tmp_path / result).chmod(0o600)
        write_order(archive / "a.txt", f"It went to {out} before.")
        cli("label", archive / "a.txt", "-o", f"{tmp_path}/{out}")
        assert f"went to {out}" in (tmp_path / result).read_text()
        assert stat.S_IMODE((tmp_path / result).stat().st_mode) == 0o600


def test_judgments_that_lie_in_out_are_labelled_and_its_results_are_not(archive, monkeypatch):
    monkeypatch.setattr("faisla.library.batch.output.commits._BYTES_A_COMMIT", 0)
    assert counts(label_archive(archive, archive / "2024", "text")) == (4, 0, 0)
    assert counts(label_archive(archive, archive / "2024", "text")) == (0, 4, 0)


def test_an_upgrade_reaches_a_batch_and_a_library(archive, tmp_path, monkeypatch, judgments_in):
    label_archive(archive, tmp_path / "out")
    index_files(archive, tmp_path / "library.db")
    read, render = [], job._read
    monkeypatch.setattr(job, "_code_digest", lambda: "of a later faisla")
    monkeypatch.setattr(job, "_read", lambda *given: read.append(1) or render(*given))
    assert counts(label_archive(archive, tmp_path / "out")) == (4, 0, 0)
    index_files(archive, tmp_path / "library.db")
    assert (len(read), len(judgments_in(tmp_path / "out"))) == (8, 4)


def test_a_timeout_drops_a_result_only_if_its_file_has_changed(
    archive, tmp_path, write_order, monkeypatch, judgments_in
):
    def time_out(*_):
        raise WorkerTimedOut

    label_archive(archive, out := tmp_path / "out")
    (archive / "a.txt").touch()
    write_order(archive / "b.txt", "It has changed.")
    monkeypatch.setattr(Workers, "call", time_out)
    assert counts(label_archive(archive, out)) == (0, 3, 1)
    monkeypatch.setattr(job, "_code_digest", lambda: "of a later faisla")
    assert counts(label_archive(archive, out)) == (0, 0, 4)
    assert [Path(j["source"]).name for j in judgments_in(out)] == ["a.txt"] * 3


@pytest.mark.parametrize("format", ["jsonl", "csv"])
def test_a_result_that_is_open_elsewhere_waits_and_the_rest_go_on(
    archive, tmp_path, write_order, monkeypatch, format
):
    label_archive(archive / "b.txt", out := tmp_path / "out", format)
    write_order(archive / "b.txt", "It has changed.")
    (held,) = out.glob(f"*.{format}")

    def barred(call):  # As Windows does.
        def guarded(*paths, **options):
            if held in map(Path, paths):
                raise PermissionError(13, "Access is denied")
            return call(*paths, **options)

        return guarded

    with monkeypatch.context() as patch:
        for name in ("replace", "unlink"):
            patch.setattr(Path, name, barred(getattr(Path, name)))
        report = label_archive(archive, out, format)
    assert counts(report) == (3, 0, 1)
    assert "open in another program" in report.failures[0].cause
    assert counts(label_archive(archive, out, format)) == (1, 3, 0)
    written = b"".join(path.read_bytes() for path in out.glob(f"*.{format}"))
    assert b"It has changed" in written
    assert b"11 days" not in written


def test_a_file_with_no_stamp_is_known_by_its_content(archive, tmp_path, monkeypatch):
    status = stores._local_status
    monkeypatch.setattr(stores, "_local_status", lambda found: status(found)._replace(stamp=None))
    label_archive(archive, out := tmp_path / "out")
    written = set(out.rglob("*"))
    assert counts(label_archive(archive, out)) == (0, 4, 0)
    assert set(out.rglob("*")) == written


@pytest.mark.parametrize("format", ["jsonl", "json"])
def test_a_store_that_fails_once_at_any_step_doubles_nothing(
    archive, tmp_path, monkeypatch, format
):
    store, calls = fsspec.filesystem("memory"), []

    def flaky(call, step):
        def guarded(*arguments, **options):
            calls.append(1)
            if len(calls) == step:
                raise ConnectionError("the line dropped")
            return call(*arguments, **options)

        return guarded

    for step in range(1, 1000):
        root = f"memory://{tmp_path.name}/{step}"
        for name in ("[2024]/a&key=1.txt", "b?.txt"):
            store.pipe_file(f"{root}/in/{name}", f"The appeal {name} is allowed.".encode())
        label_archive(f"{root}/in", f"{root}/[out]", format)
        store.pipe_file(f"{root}/in/b?.txt", b"The appeal is dismissed.")
        calls.clear()
        with monkeypatch.context() as patch:
            for name in ("ls", "info", "exists", "cat_file", "put_file", "rm_file"):
                patch.setattr(MemoryFileSystem, name, flaky(getattr(MemoryFileSystem, name), step))
            with suppress(InputError):
                label_archive(f"{root}/in", f"{root}/[out]", format)
        assert not label_archive(f"{root}/in", f"{root}/[out]", format).failures
        assert sorted(j.text for j in label_files(f"{root}/[out]", Report())) == [
            "The appeal [2024]/a&key=1.txt is allowed.",
            "The appeal is dismissed.",
        ]
        if len(calls) < step:
            break
    assert 10 < step < 100


def test_a_released_batch_opens_and_is_brought_up_to_date(released, tmp_path, monkeypatch):
    out = shutil.copytree(released / "batch", tmp_path / "out")
    texts = {
        fields["source"]: fields["text"]
        for part in out.glob("*.jsonl")
        for fields in map(json.loads, part.read_bytes().splitlines())
    }
    monkeypatch.chdir(tmp_path)
    fsspec.filesystem("memory").pipe("released/a.txt", texts["memory://released/a.txt"].encode())
    with zipfile.ZipFile("orders.zip", "w") as packed:
        packed.writestr("z.txt", texts["zip://z.txt::orders.zip"])
    inputs, pages = ["memory://released", "zip://::orders.zip"], set(out.rglob("*.txt"))
    for format in ("jsonl", "parquet", "text"):
        assert counts(label_archive(inputs, out, format)) == (2, 0, 0)
        assert counts(label_archive(inputs, out, format)) == (0, 2, 0)
    for format in ("jsonl", "parquet"):
        assert sources_in(out, format) == [
            "memory://released/a.txt",
            "memory://released/deleted.txt",
            f"zip://z.txt::{tmp_path / 'orders.zip'}",
        ]
    assert len(set(out.rglob("*.txt"))) == len(pages) == 3
    assert not (out / "_failures.csv").exists()


def test_a_file_renamed_in_a_store_or_an_archive_or_in_two_steps_counts_once(archive, tmp_path):
    store, root, out = fsspec.filesystem("memory"), f"memory://{tmp_path.name}", tmp_path / "out"
    text = (archive / "b.txt").read_bytes()
    inputs = [root, tmp_path / "j.zip", archive / "2023"]

    def run(name):
        store.pipe_file(f"{root}/{name}", text + b"It is stored.")
        with zipfile.ZipFile(tmp_path / "j.zip", "w") as packed:
            packed.writestr(name, text + b"It is packed.")
        return counts(label_archive(inputs, out))

    shutil.copy(archive / "2023" / "a.txt", archive / "2023" / "old.txt")
    assert run("old.txt") == (4, 0, 0)
    store.rm(f"{root}/old.txt")
    (archive / "2023" / "old.txt").unlink()
    assert run("new.txt") == (2, 1, 0)
    assert [source for source in sources_in(out, "jsonl") if "old.txt" in source] == []
    assert len(sources_in(out, "jsonl")) == 3
