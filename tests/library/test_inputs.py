"""What a run takes for input: archives, odd names, links and saved results."""

import io
import json
import os
import shutil
import tarfile
import zipfile
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest

import faisla
from faisla import pipeline
from faisla.errors import InputError
from faisla.judgment.structure import ReadingWarning
from faisla.library import stream
from faisla.library.batch import label_archive, label_files, results, run
from faisla.library.options import Options
from faisla.library.report import Report
from faisla.present import formats

pytestmark = pytest.mark.usefixtures("inline")

ARCHIVES = {".zip": "zip", ".tar": "tar", ".tar.gz": "gztar", ".tar.xz": "xztar"}


def counts(report):
    return report.done, report.unchanged, len(report.failures)


def pack(folder, path):
    path.parent.mkdir(exist_ok=True)
    suffix = next(suffix for suffix in ARCHIVES if path.name.endswith(suffix))
    shutil.make_archive(str(path).removesuffix(suffix), ARCHIVES[suffix], folder)
    return path


def save(path, *judgments):
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        formats.write(formats.named_by(path), judgments, file)
    return path


@pytest.fixture
def saved(archive):
    """Results from another machine, with a role that no model would give."""
    judgments = [faisla.label(archive / name) for name in ("a.txt", "b.txt", "2023/a.txt")]
    for number, judgment in enumerate(judgments):
        judgment.source = f"/elsewhere/{number}.pdf"
        judgment.sentences = [s.with_role("STA", 0.5) for s in judgment.sentences]
    return judgments


@pytest.mark.parametrize("suffix", ARCHIVES)
def test_an_archive_is_a_folder(archive, tmp_path, write_order, cli, suffix):
    write_order(archive / "[2024]" / "Ram & Keyur=1.txt")
    (archive / "list.xlsx").touch()
    (archive / "._a.txt").touch()
    packed, out = pack(archive, tmp_path / f"[all]{suffix}"), tmp_path / "out"

    result = cli("label", packed, "-f", "json")
    source = f"{suffix[1:4]}://[2024]/Ram & Keyur=1.txt::{packed}"
    assert (result.status, "list.xlsx" in result.err) == (0, True)
    assert source in [judgment["source"] for judgment in json.loads(result.out)]
    assert counts(label_archive(packed, out, "text")) == (5, 0, 0)
    assert (out / "2024" / "a.txt").is_file()
    assert counts(label_archive(f"{suffix[1:4]}://2024::{packed}", out, "text")) == (0, 1, 0)
    assert [j.source for j in label_files(source, Report())] == [source]

    write_order(archive / "b.txt", "The delay of 99 days is condoned.")
    assert counts(label_archive(pack(archive, packed), out, "text")) == (1, 4, 0)


def test_archives_of_one_name_stay_apart_and_a_moved_one_is_not_doubled(
    archive, tmp_path, monkeypatch, judgments_in
):
    for year in ("2023", "2024"):
        monkeypatch.chdir(pack(archive / year, tmp_path / year / "j.zip").parent)
        label_archive("zip://::j.zip", tmp_path / "out")
    label_archive((tmp_path / "2023" / "j.zip").rename(tmp_path / "k.zip"), tmp_path / "out")
    assert [j["source"] for j in judgments_in(tmp_path / "out")] == [
        f"zip://a.txt::{tmp_path / '2024' / 'j.zip'}",
        f"zip://a.txt::{tmp_path / 'k.zip'}",
    ]


@pytest.mark.parametrize("suffix", ARCHIVES)
def test_an_archive_that_is_cut_short_is_a_failure(archive, tmp_path, suffix):
    packed = pack(archive, tmp_path / f"all{suffix}")
    data = packed.read_bytes()
    for length in (0, len(data.rstrip(b"\0")) // 1024 * 512 or len(data) // 2):
        packed.write_bytes(data[:length])
        report = label_archive(packed, tmp_path / "out")
        assert report.done + report.unchanged < 4
        assert str(packed) in [error.source for error in report.failures]


def test_a_name_in_an_archive_stays_inside_out_and_counts_once(archive, tmp_path):
    with tarfile.open(tmp_path / "odd.tar", "w") as packed:
        for name in ("../up.txt", "/root.txt", "twice.txt", "twice.txt", "why?.txt"):
            data = (archive / "a.txt").read_bytes()
            (entry := tarfile.TarInfo(name)).size = len(data)
            packed.addfile(entry, io.BytesIO(data))
    report = label_archive(tmp_path / "odd.tar", tmp_path / "out", "csv")
    assert counts(report) == (4, 0, 1)
    assert (
        len(list((tmp_path / "out").rglob("*.txt.csv"))) == len([*tmp_path.rglob("*.txt.csv")]) == 4
    )


def test_a_zip_is_not_overwritten_by_its_results(archive, tmp_path, cli, monkeypatch):
    monkeypatch.chdir(tmp_path)
    before = pack(archive, tmp_path / "j.zip").read_bytes()
    for typed in ("j.zip", "zip://::j.zip", f"zip://a.txt::{(tmp_path / 'j.zip').as_uri()}"):
        assert cli("label", typed, "-o", "j.zip").status == 2
    assert zipfile.is_zipfile("j.zip")
    assert Path("j.zip").read_bytes() == before


@pytest.mark.posix
def test_names_that_look_like_urls_or_are_not_utf_8_keep_their_results(
    tmp_path, write_order, monkeypatch, judgments_in
):
    monkeypatch.chdir(tmp_path)
    names = ["ab::c.txt", os.fsdecode(b"caf\xe9.txt"), os.fsdecode(b"\xff.txt")]
    for name in names:  # Of one content, so that each could pass for a former name of the next.
        assert label_archive(write_order(tmp_path / name).name, "out").done == 1
    assert len(judgments_in(tmp_path / "out")) == 3
    assert label_archive(names, "out", options=Options(roles=["RPC"])).done == 3
    assert len(judgments_in(tmp_path / "out")) == 3


@pytest.mark.posix
def test_a_link_and_its_target_count_once(archive, tmp_path, write_order, judgments_in):
    (archive / "0-link.txt").symlink_to(archive / "b.txt")
    outside = write_order(tmp_path / "store" / "object")
    hidden = write_order(archive / ".store" / "c.txt", "It is hidden.")
    for name, target in [("c.txt", hidden), ("x.txt", outside), ("y.txt", outside)]:
        (archive / name).symlink_to(target)
    assert counts(label_archive(archive, tmp_path / "out")) == (6, 0, 0)
    assert counts(label_archive(archive / "0-link.txt", tmp_path / "out")) == (0, 1, 0)

    (archive / "a.txt").rename(archive / "renamed.txt")
    (archive / "a.txt").symlink_to("renamed.txt")
    label_archive(archive, tmp_path / "out")
    assert len(judgments_in(tmp_path / "out")) == 6


def test_results_beside_their_judgments_are_not_counted_again(archive, cli):
    for name in ("all.jsonl", "all.parquet", "all.jsonl", "all.parquet"):
        assert cli("label", archive, "-o", archive / name).status == 0
    for name in ("a.html", "a.json"):
        cli("label", archive / "a.txt", "-o", archive / name)
    (archive / "metadata.json").write_text('{"court": "Invented"}')
    pd.DataFrame({"court": ["Invented"]}).to_parquet(archive / "metadata.parquet")
    report = Report()
    assert len(list(label_files(archive, report))) == 4
    assert (report.failures, report.skipped.total()) == ([], 6)


def test_saved_results_in_an_input_folder_are_not_overwritten(saved, tmp_path, cli):
    for name in ("a.jsonl", "b.parquet"):
        before = save(path := tmp_path / "saved" / name, *saved).read_bytes()
        assert cli("label", path.parent, "-o", path).status == 2
        assert path.read_bytes() == before


@pytest.mark.parametrize("is_large", [False, True])
@pytest.mark.parametrize("name", ["all.json", "all.jsonl", "all.parquet"])
def test_saved_results_keep_their_labels_and_source(
    saved, archive, tmp_path, judgments_in, monkeypatch, name, is_large
):
    if is_large:
        for module in (run, stream):
            monkeypatch.setattr(module, "LARGE_RESULTS", 10)
        monkeypatch.setattr(results, "_BYTES_A_SLICE", 10)
    path, out = save(tmp_path / "saved" / name, *saved), tmp_path / "out"
    inputs = [archive / "a.txt", path, archive / "b.txt"]
    assert list(stream.render_files(inputs, repr, Report(), Options()))[1:4] == [*map(repr, saved)]
    assert counts(label_archive(path.parent, out)) == (1, 0, 0)
    assert judgments_in(out) == [judgment.to_dict() for judgment in saved]
    path.touch()
    assert counts(label_archive(path.parent, out)) == (0, 1, 0)

    save(path, saved[1])
    assert counts(label_archive(path.parent, out)) == (1, 0, 0)
    assert judgments_in(out) == [saved[1].to_dict()]


def test_a_saved_judgments_page_takes_the_name_of_its_original(saved, tmp_path):
    saved[1].source, saved[2].source = "C:\\cases\\0.pdf", "zip://2024/z.pdf::/cases/j.zip"
    label_archive(save(tmp_path / "all.jsonl", *saved), tmp_path / "out", "html")
    pages = sorted(page.name for page in (tmp_path / "out").glob("*.html"))
    assert pages == ["0.pdf-1.html", "0.pdf-2.html", "z.pdf.html"]


def test_a_large_file_of_results_that_breaks_off_is_a_failure(saved, tmp_path, monkeypatch):
    monkeypatch.setattr(run, "LARGE_RESULTS", 10)
    monkeypatch.setattr(results, "_BYTES_A_SLICE", 10)
    path = save(tmp_path / "all.jsonl", *saved)
    path.write_bytes(path.read_bytes()[:-50])
    assert counts(label_archive(path, tmp_path / "out")) == (0, 0, 1)
    assert len(list(label_files(path, report := Report()))) == 2
    assert [error.source for error in report.failures] == [str(path)]


@pytest.mark.parametrize("format", ["jsonl", "parquet"])
def test_two_saved_files_of_one_source_keep_their_own_results(saved, tmp_path, format):
    folder, out = tmp_path / "saved", tmp_path / "out"
    save(folder / "a.json", saved[0])
    save(folder / "b.json", replace(saved[1], source=saved[0].source))
    label_archive(folder, out, format)
    save(folder / "a.json", saved[2])
    label_archive(folder, out, format)
    held = {judgment.key for judgment in label_files(out, Report())}
    assert held == {saved[1].key, saved[2].key}


def test_a_batch_is_input_to_another_but_never_to_itself(archive, tmp_path, judgments_in):
    label_archive(archive, first := tmp_path / "first", "parquet")
    assert label_archive(first, first / "second").failures == []
    assert label_archive(first, first / "second").done == 0
    label_archive(archive, tmp_path / "direct")
    assert judgments_in(first / "second") == judgments_in(tmp_path / "direct")
    for format in ("jsonl", "json", "html"):
        label_archive(archive, first, format)
    assert len(list(label_files(first, Report()))) == 4
    with pytest.raises(InputError, match="does not know this part"):
        label_archive(archive, first, "chunks")  # Its parts would take the names of jsonl's.
    report = label_archive(first / "part-000001.parquet", first, "parquet")
    assert [error.cause for error in report.failures] == ["it is this run's own output"]


def test_warnings_are_told_by_every_kind_of_run(archive, tmp_path, cli, monkeypatch):
    parse, warning = pipeline.parse, ReadingWarning(2, "page 2 has no text that OCR can read")
    monkeypatch.setattr(
        pipeline, "parse", lambda *given: [replace(j, warnings=[warning]) for j in parse(*given)]
    )
    file = archive / "2023" / "a.txt"
    for arguments in ([file], [file.parent], [file, "-o", f"{tmp_path}/out/"]):
        result = cli("label", *arguments)
        assert result.status == 0
        assert f"faisla: {file}: warning: {warning.message}\n" in result.err
    assert label_archive(file, tmp_path / "other").warnings == [(str(file), 2, warning.message)]
