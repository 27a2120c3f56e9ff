import csv
import errno
import itertools
import json
import os
import shutil
import zipfile
from pathlib import Path

import duckdb
import fsspec
import pandas as pd
import pytest

import faisla
from faisla.corpus import to_build
from faisla.errors import InputError, UsageError
from faisla.library.batch import label_archive
from faisla.library.batch.output import commits
from faisla.library.batch.stores import without_secrets
from faisla.library.options import Options
from faisla.pipeline import BUNDLED


def counts(report):
    return report.done, report.unchanged, len(report.failures)


def visible(out):
    names = (path.relative_to(out).as_posix() for path in out.rglob("*") if path.is_file())
    return sorted(name for name in names if not name.startswith("."))


def contents(out, format):
    """What OUT holds, however it is cut into parts."""
    if format == "parquet":
        return sorted(map(str, pd.read_parquet(out).to_numpy().tolist()))
    return sorted(line for name in visible(out) for line in (out / name).read_text().splitlines())


def test_a_judgment_gets_the_same_labels_in_a_batch_as_alone(archive, tmp_path, judgments_in):
    report = label_archive(archive, tmp_path / "out", options=Options(jobs=2))
    alone = [faisla.label(path).to_dict() for path in sorted(archive.rglob("*.txt"))]
    assert counts(report) == (4, 0, 0)
    assert judgments_in(tmp_path / "out") == alone


@pytest.mark.posix
def test_a_file_that_fails_hangs_or_crashes_costs_only_itself(
    archive, tmp_path, faults, write_order, judgments_in, cli
):
    write_order(archive / "0-crash.txt", "CRASH")
    write_order(archive / "1-bug.txt", "BUG")
    write_order(archive / "hang.txt", "HANG")
    (archive / "empty.txt").touch()
    (archive / "old.doc").write_bytes(b"\xd0\xcf\x11\xe0")
    (archive / "gone.pdf").symlink_to("nowhere")
    os.mkfifo(archive / "pipe.txt")
    out = tmp_path / "out"

    result = cli("label", archive, "-o", f"{out}/", "-f", "jsonl", "--timeout", 6, "--jobs", 2)

    table = csv.DictReader((out / "_failures.csv").read_text("utf-8-sig").splitlines())
    causes = {Path(row["source"]).name: row["cause"] for row in table}
    assert causes == {
        "0-crash.txt": "it crashed the process that was reading it (killed)",
        "1-bug.txt": "ZeroDivisionError: a bug",
        "hang.txt": "it was stopped after 6 s; --timeout allows longer",
        "empty.txt": "it is empty",
        "old.doc": "faisla does not read .doc files; save it as PDF or DOCX",
        "gone.pdf": "no such file or directory",
        "pipe.txt": "it is not a regular file",
    }
    assert result.status == 1
    assert "7 failed" in result.err
    assert len(judgments_in(out)) == 4


def test_a_killed_run_resumes(
    archive, tmp_path, faults, write_order, judgments_in, start, wait_for
):
    write_order(archive / "a2.txt", "HANG")
    out = tmp_path / "out"
    run = start("faisla", "label", archive, "-o", f"{out}/", "-f", "jsonl", "--jobs", 1)
    wait_for(lambda: len(judgments_in(out)) == 3)
    with pytest.raises(InputError, match="another run is writing there"):
        label_archive(archive, out)
    run.kill()
    run.wait()
    (faults / "released").touch()

    assert label_archive(archive, out).done in (2, 3, 4, 5)  # The kill may fall inside a commit.
    assert [j["source"] for j in judgments_in(out)] == sorted(map(str, archive.rglob("*.txt")))


@pytest.mark.usefixtures("inline")
class TestBookkeeping:
    def test_parquet_has_a_row_a_sentence_and_opens_in_pandas_and_duckdb(self, archive, tmp_path):
        (archive / "empty.txt").touch()  # The failures table must not get in their way.
        label_archive(archive, tmp_path / "out", "parquet")
        expected = faisla.label(archive / "b.txt").sentences
        table = pd.read_parquet(tmp_path / "out")
        rows = table[table.source == str(archive / "b.txt")]
        assert list(zip(rows.text, rows.role, rows.confidence, strict=True)) == [
            (s.text, s.role, s.confidence) for s in expected
        ]
        query = f"SELECT count(*), count(DISTINCT source) FROM '{tmp_path}/out/*.parquet'"
        assert duckdb.sql(query).fetchall() == [(4 * len(expected), 4)]

    @pytest.mark.parametrize("format", ["jsonl", "parquet", "json"])
    def test_only_what_changed_is_labelled_again(self, archive, tmp_path, write_order, format):
        out = tmp_path / "out"
        label_archive(archive, out, format)
        assert counts(label_archive(archive, out, format)) == (0, 4, 0)

        before = (archive / "b.txt").stat()
        write_order(archive / "b.txt", "The delay of 99 days is condoned.")  # The same size.
        os.utime(archive / "b.txt", ns=(before.st_atime_ns, before.st_mtime_ns))
        (archive / "a.txt").touch()
        write_order(archive / "new.txt")
        assert counts(label_archive(archive, out, format)) == (2, 3, 0)
        assert counts(label_archive(archive, out, format)) == (0, 5, 0)

        label_archive(archive, tmp_path / "fresh", format)
        assert contents(out, format) == contents(tmp_path / "fresh", format)

    @pytest.mark.parametrize("format", ["jsonl", "parquet", "json"])
    def test_a_disk_that_fills_at_any_step_loses_and_doubles_nothing(
        self, archive, tmp_path, write_order, monkeypatch, format
    ):
        monkeypatch.setattr(commits, "_BYTES_A_COMMIT", 5000)
        label_archive(archive, tmp_path / "before", format)
        write_order(archive / "b.txt", "It has changed.")
        write_order(archive / "new.txt", "It is new.")
        (archive / "a.txt").rename(archive / "moved.txt")
        label_archive(archive, tmp_path / "fresh", format)
        for step in itertools.count():
            out, writes = shutil.copytree(tmp_path / "before", tmp_path / str(step)), []

            def fsync(_, step=step, writes=writes):
                writes.append(1)
                if len(writes) > step:
                    raise OSError(errno.ENOSPC, "No space left on device")

            with monkeypatch.context() as patch:
                patch.setattr(os, "fsync", fsync)
                try:
                    label_archive(archive, out, format)
                    break
                except InputError as error:
                    assert error.cause == "no space left on device"
            held = contents(out, format) if visible(out) else []
            assert len(held) == len(set(held))
            label_archive(archive, out, format)
            assert contents(out, format) == contents(tmp_path / "fresh", format)
            assert not list(out.rglob("*.partial"))
        assert step >= 4

    def test_another_model_or_option_labels_again(self, archive, tmp_path, judgments_in):
        out, model = tmp_path / "out", shutil.copytree(BUNDLED / "fast", tmp_path / "model")
        label_archive(archive, out)
        assert label_archive(archive, out, options=Options(model, "build")).done == 0
        record = json.loads((model / "model.json").read_text())
        (model / "model.json").write_text(json.dumps(record | {"seconds": -1}))
        for options in [
            Options(model),
            Options(scheme="aila"),
            Options(roles=["rpc"]),
            Options(presplit=True),
        ]:
            assert label_archive(archive, out, options=options).done == 4
            assert [j["model"] for j in judgments_in(out)] == [str(options.model)] * 4

    @pytest.mark.posix
    def test_a_folder_is_the_same_however_it_is_reached(
        self, archive, tmp_path, monkeypatch, judgments_in
    ):
        out = tmp_path / "out"
        (tmp_path / "link").symlink_to(archive)
        (archive / "2023" / "loop").symlink_to(tmp_path)
        (archive / "again").symlink_to(archive / "2024")
        monkeypatch.chdir(archive)
        assert label_archive(["a.txt", "2023", ".", "b.txt", "2024", archive], out).done == 4
        for spelling in ["../link", f"file://{archive}/", "2023/.."]:
            assert counts(label_archive(spelling, out)) == (0, 4, 0)
        assert len(judgments_in(out)) == 4

    def test_a_moved_archive_is_not_doubled_and_a_deleted_file_keeps_its_result(
        self, archive, tmp_path, judgments_in
    ):
        label_archive(archive, tmp_path / "out")
        (archive / "b.txt").unlink()
        moved = archive.rename(tmp_path / "moved")
        label_archive(moved, tmp_path / "out")
        assert [j["source"] for j in judgments_in(tmp_path / "out")] == sorted(
            map(str, [archive / "b.txt", *moved.rglob("*.txt")])
        )

    @pytest.mark.parametrize("format", ["jsonl", "csv"])
    def test_a_deleted_result_is_made_again(self, archive, tmp_path, format):
        label_archive(archive, out := tmp_path / "out", format)
        before = contents(out, format)
        (out / visible(out)[0]).unlink()
        label_archive(archive, out, format)
        assert contents(out, format) == before

    def test_a_file_that_now_fails_loses_its_stale_result_until_mended(
        self, archive, tmp_path, write_order, judgments_in
    ):
        label_archive(archive, out := tmp_path / "out")
        (archive / "b.txt").write_bytes(b"")
        assert counts(label_archive(archive, out)) == (0, 3, 1)
        assert len(judgments_in(out)) == 3
        write_order(archive / "b.txt")
        assert counts(label_archive(archive, out)) == (1, 3, 0)
        assert not (out / "_failures.csv").exists()

    def test_files_of_one_name_stay_apart_and_nothing_else_is_overwritten(
        self, archive, tmp_path, write_order
    ):
        out = tmp_path / "out"
        mine = write_order(out / "b.txt", "These are my own notes.")
        label_archive(archive, out, "text")
        label_archive(write_order(tmp_path / "other" / "a.txt"), out, "text")
        assert "my own notes" in mine.read_text()
        assert len(visible(out)) == 6
        assert {"a.txt", "2023/a.txt", "2024/a.txt"} < set(visible(out))

    @pytest.mark.posix
    def test_odd_names_are_labelled(self, tmp_path, write_order):
        for name in [os.fsdecode(b"caf\xe9.txt"), "फ़ैसला [1]*.TXT", "a:b.txt", "x" * 251 + ".txt"]:
            write_order(tmp_path / "in" / name)
        for format in ("csv", "parquet"):
            assert counts(label_archive(tmp_path / "in", tmp_path / "out", format)) == (4, 0, 0)
            assert counts(label_archive(tmp_path / "in", tmp_path / "out", format)) == (0, 4, 0)

    def test_results_inside_the_folder_are_not_input(self, archive):
        for out, format in [("out", "text"), ("out", "text"), ("other", "json"), ("out", "csv")]:
            report = label_archive(archive, archive / out, format)
            assert (report.done + report.unchanged, report.failures) == (4, [])
            assert not report.skipped
        with pytest.raises(UsageError, match="it is an input"):
            label_archive(archive, archive)

    def test_a_build_file_gives_a_file_for_each_judgment(self, archive, tmp_path):
        entries = [to_build(faisla.read(archive / f"{name}.txt"), ord(name)) for name in "ab"]
        (tmp_path / "dev.json").write_text(json.dumps(entries))
        for format in ("aila", "build"):
            options = Options(scheme=format)
            label_archive(tmp_path / "dev.json", tmp_path / "out", format, options)
        assert visible(tmp_path / "out") == ["dev.json", "dev.json-1.txt", "dev.json-2.txt"]

    def test_other_files_are_mentioned_and_a_folder_of_none_fails(self, archive, tmp_path, cli):
        for name in ("list.xlsx", "more.xlsx", ".DS_Store", "~$draft.docx"):
            (archive / name).touch()
        result = cli("label", archive, "-o", f"{tmp_path}/out/")
        assert result.status == 0
        assert f"skipped {archive / 'list.xlsx'} and 1 like it" in result.err
        (tmp_path / "none").mkdir()
        result = cli("label", tmp_path / "none", "-o", f"{tmp_path}/out/")
        assert (result.status, "none: it holds no judgments" in result.err) == (1, True)

    def test_inputs_and_output_may_be_urls(self, archive, tmp_path):
        store, root = fsspec.filesystem("memory"), f"memory://{tmp_path.name}"
        store.put(str(archive), f"{root}/in", recursive=True)
        with zipfile.ZipFile(tmp_path / "more.zip", "w") as packed:
            packed.write(archive / "a.txt", "cases/z.txt")
        inputs = [f"{root}/in", f"zip://::{tmp_path}/more.zip", "unknown://x"]

        assert counts(label_archive(inputs, f"{root}/in/out")) == (5, 0, 1)
        store.pipe(f"{root}/in/b.txt", b"The petition is dismissed.")
        assert counts(label_archive(inputs, f"{root}/in/out")) == (1, 4, 1)

        parts = store.cat(f"{root}/in/out/*.jsonl").values()
        sources = [json.loads(line)["source"] for part in parts for line in part.splitlines()]
        assert sorted(sources) == [
            *(f"{root}/in/{name}" for name in ["2023/a.txt", "2024/a.txt", "a.txt", "b.txt"]),
            f"zip://cases/z.txt::{tmp_path / 'more.zip'}",
        ]

    def test_a_journal_as_documented_opens_and_a_later_one_is_refused(self, archive, tmp_path):
        entry = tmp_path / "out" / ".faisla" / "jsonl" / "000001.log"
        entry.parent.mkdir(parents=True)
        source, part = str(archive / "a.txt"), tmp_path / "out" / "part-000001.jsonl"
        part.write_text(json.dumps({"source": source}) + "\n")
        line = {"source": source, "stamp": "1", "digest": "2", "settings": "3"}

        def write(version, output):
            files = [line | {"outputs": [output]}]
            fields = {"format": "faisla-batch", "format_version": version, "files": files}
            entry.write_text(json.dumps(fields))

        for version, output, cause in [(2, part.name, "version 2"), (1, "../x", "outside")]:
            write(version, output)
            with pytest.raises(InputError, match=cause):
                label_archive(archive, tmp_path / "out")
        write(1, part.name)
        assert label_archive(archive, tmp_path / "out").done == 4
        assert not part.exists()

    def test_parts_without_their_journal_are_not_doubled(self, archive, tmp_path):
        label_archive(archive, out := tmp_path / "out")
        shutil.rmtree(out / ".faisla")
        with pytest.raises(InputError, match="does not know this part"):
            label_archive(archive, out)

    def test_a_wrong_role_is_a_wrong_call_and_not_a_failure_of_each_file(self, archive, tmp_path):
        with pytest.raises(UsageError, match="there is no role HELD"):
            label_archive(archive, tmp_path / "out", options=Options(roles=["held"]))


def test_a_password_stays_out_of_results():
    assert without_secrets("sftp://clerk:secret@files.invalid/a") == "sftp://files.invalid/a"
    assert "1f" not in without_secrets("https://files.invalid/a.pdf?X-Amz-Signature=1f")
    assert without_secrets("s3://cases/Ram&Keyur?.pdf") == "s3://cases/Ram&Keyur?.pdf"
