import json
import sqlite3
from contextlib import closing

import pytest

import faisla
from faisla.corpus import to_build
from faisla.errors import InputError
from faisla.judgment import Judgment, Sentence
from faisla.library.batch import label_archive
from faisla.library.options import Options
from faisla.library.search import Library
from faisla.library.search.index import index_files
from faisla.library.search.store import records
from faisla.roles import AILA_ROLES

pytestmark = pytest.mark.usefixtures("inline")


def found(path, query):
    with Library(path) as library:
        return sorted((hit.source, hit.text, round(hit.score, 9)) for hit in library.search(query))


def counts(report):
    return report.done, report.unchanged, len(report.failures)


def test_indexing_again_adds_only_what_is_new_or_changed(archive, path, tmp_path, write_order):
    assert counts(index_files(archive, path)) == (4, 0, 0)
    before = path.read_bytes()
    assert counts(index_files(archive, path)) == (0, 4, 0)
    assert path.read_bytes() == before

    write_order(archive / "b.txt", "Bail is refused u/s 439 Cr.P.C.")
    write_order(archive / "new.txt", "Bail is granted.")
    (archive / "a.txt").touch()
    (archive / "2023").rename(archive / "moved")
    assert counts(index_files(archive, path)) == (3, 2, 0)

    index_files(archive, tmp_path / "fresh.db")
    for query, hits in [("bail", 2), ("condone", 3), ("11", 0), ("appeal", 5)]:
        assert len(found(path, query)) == hits
        assert found(path, query) == found(tmp_path / "fresh.db", query)


def test_another_scheme_is_labelled_again(archive, path):
    index_files(archive, path)
    assert index_files(archive, path, Options(scheme="aila")).done == 4
    with Library(path) as library:
        assert len(library) == 4
        hits = library.search("order OR heard OR delay OR appeal")
        assert {hit.role for hit in hits} <= AILA_ROLES.keys()


@pytest.mark.parametrize("format", ["jsonl", "parquet", "json"])
def test_a_batchs_output_is_the_same_as_its_files(archive, path, tmp_path, write_order, format):
    out = archive / "out"
    label_archive(archive, out, format)
    assert counts(index_files(out, path)) == (4, 0, 0)
    write_order(archive / "b.txt", "Bail is refused.")
    label_archive(archive, out, format)
    assert index_files(out, path).done == 1

    assert counts(index_files(archive, path)) == (0, 4, 0)
    index_files(archive, tmp_path / "fresh.db")
    assert found(path, "appeal") == found(tmp_path / "fresh.db", "appeal")


def test_results_that_name_different_files_alike_stay_apart(archive, path, tmp_path):
    for name in ("2023", "2024"):
        fields = faisla.label(archive / name / "a.txt").to_dict() | {"source": "a.txt"}
        (tmp_path / f"{name}.jsonl").write_text(json.dumps(fields))
    index_files(tmp_path.glob("*.jsonl"), path)
    assert len(found(path, "delay")) == 2


@pytest.mark.parametrize("format", ["jsonl", "parquet", "json"])
def test_each_judgment_of_a_batchs_build_file_is_indexed(archive, path, tmp_path, format):
    entries = [to_build(faisla.read(archive / f"{name}.txt"), ord(name)) for name in "ab"]
    (tmp_path / "dev.json").write_text(json.dumps(entries))
    label_archive(tmp_path / "dev.json", tmp_path / "out", format)
    index_files(tmp_path / "out", path)
    assert len(found(path, "delay")) == 2


def test_an_endless_paragraph_is_cut_into_passages(path, tmp_path):
    sentences = [Sentence(f"Plot {n} is taken.", 0, 0, "FAC", paragraph="7") for n in range(120)]
    (tmp_path / "a.json").write_text(json.dumps(Judgment("", sentences, "a.pdf").to_dict()))
    index_files(tmp_path / "a.json", path)
    assert [len(found(path, query)) for query in ("plot", "1 49", "49 50", "119")] == [3, 1, 0, 1]


def test_bad_inputs_get_a_line_each_and_the_rest_is_indexed(archive, path, cli):
    bad = {"empty.txt": b"", "cut.jsonl": b'{"source": "a', "other.jsonl": b"{}", "x.parquet": b"x"}
    for name, data in bad.items():
        (archive / name).write_bytes(data)
    for _ in range(2):
        result = cli("index", archive, "--library", path)
        assert result.status == 1
        assert all(f"faisla: {archive / name}: it is " in result.err for name in bad)
    assert len(found(path, "delay")) == 4


def test_an_interrupted_run_leaves_whole_judgments(archive, path, write_order, monkeypatch):
    index_files(archive, path)
    before = found(path, "delay")
    write_order(archive / "b.txt", "Bail is refused.")

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(
            records, "_write_text", interrupt
        )  # After the old version has been taken out.
        index_files(archive, path)
    assert found(path, "delay") == before
    assert index_files(archive, path).done == 1


def test_a_killed_run_leaves_a_sound_file(archive, path, faults, write_order, start, wait_for):
    def held():
        try:
            return len(found(path, "delay"))
        except InputError:
            return 0

    write_order(archive / "a2.txt", "HANG")
    run = start("faisla", "index", archive, "--library", path, "--jobs", 1)
    wait_for(lambda: held() == 3)  # Searching works while it runs.
    run.kill()
    run.wait()
    (faults / "released").touch()
    assert counts(index_files(archive, path)) == (2, 3, 0)
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (None, "it is not a faisla library"),
        ("PRAGMA journal_mode = WAL; CREATE TABLE clients (name)", "it is not a faisla library"),
        ("PRAGMA application_id = 0x46534c41; PRAGMA user_version = 3", "format version 3"),
    ],
)
def test_a_file_that_is_not_ours_is_refused_untouched(archive, path, cli, script, cause):
    if script:
        with closing(sqlite3.connect(path)) as database:
            database.executescript(script)
    else:
        path.write_text("My notes")
    before = path.read_bytes(), set(path.parent.iterdir())
    for command in [("index", archive), ("search", "delay")]:
        result = cli(*command, "--library", path)
        assert (result.status, cause in result.err) == (1, True)
    assert (path.read_bytes(), set(path.parent.iterdir())) == before


def test_searching_a_missing_or_damaged_library_is_one_line(archive, path, cli):
    result = cli("search", "delay", "--library", path)
    assert result == (1, "", f"faisla: {path}: no such file or directory\n")
    assert not path.exists()
    index_files(archive, path)
    path.write_bytes(path.read_bytes()[:5000])
    result = cli("search", "delay", "--library", path)
    assert result == (1, "", f"faisla: {path}: database disk image is malformed\n")
