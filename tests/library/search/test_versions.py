"""Which version of a judgment a library keeps: extracts, older results, corrections, removal."""

import json
import os
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace

import pytest

import faisla
from faisla.corpus import to_build
from faisla.errors import InputError, UsageError
from faisla.judgment import Footnote, ReadingWarning
from faisla.library.batch.workers import job
from faisla.library.options import Options
from faisla.library.search import Library, is_library
from faisla.library.search.index import index_files, remove_files

pytestmark = pytest.mark.usefixtures("inline")


@pytest.fixture
def file(example, tmp_path):
    (tmp_path / "cases").mkdir()
    (tmp_path / "cases" / "a.txt").write_bytes(example.read_bytes())
    return tmp_path / "cases" / "a.txt"


def held(path):
    with Library(path) as library:
        return list(library)


def corrected(judgment):
    return {s.text: s.role for s in judgment.sentences if s.corrected}


def correcting(judgment, at, role):
    sentences = list(judgment.sentences)
    sentences[at] = replace(sentences[at], role=role, corrected=True)
    return replace(judgment, sentences=sentences)


def aged(file, seconds=-60):
    os.utime(file, (file.stat().st_mtime + seconds,) * 2)
    return file


def test_the_whole_record_comes_back_and_its_warnings_are_shown(file, path, save, cli):
    judgment = replace(
        faisla.label(file),
        warnings=[ReadingWarning(2, "page 2 has no text")],
        footnotes=[Footnote("1", "An invented note.", 0, 5, 3, 4)],
        meta={"group": "Tax"},
    )
    result = cli("index", save("a.json", judgment), "--library", path)
    assert "warning: page 2 has no text" in result.err
    assert held(path) == [judgment]
    assert is_library(path) and not is_library(file) and not is_library(file.parent)


def test_a_field_that_sentences_gain_needs_no_new_format(file, path):
    index_files(file, path)
    with closing(sqlite3.connect(path)) as database:
        database.execute("ALTER TABLE sentences DROP COLUMN italic")
    assert held(path) == [faisla.label(file)]


@pytest.mark.parametrize("format", ["json", "parquet"])
@pytest.mark.parametrize("extract_first", [False, True])
def test_an_extract_never_replaces_the_whole(file, path, cli, tmp_path, format, extract_first):
    extract = tmp_path / f"extract.{format}"
    cli("label", file, "--role", "FAC", "-o", extract, "-f", format)
    inputs = [file, aged(extract, 60)]
    reports = [index_files(each, path) for each in (inputs[::-1] if extract_first else inputs)]
    assert held(path) == [faisla.label(file)]
    assert extract_first or "it has an extract" in reports[1].warnings[0].message


@pytest.mark.parametrize("was_copied", [False, True])
def test_an_older_result_never_replaces_a_newer_judgment(file, path, save, was_copied):
    old = save("old.json", faisla.label(file))
    file.write_text(file.read_text().replace("appeal is allowed", "appeal is dismissed"))
    index_files(aged(file, -30), path)
    report = index_files(aged(old, 60 if was_copied else -60), path)
    assert (report.done, held(path)) == (0, [faisla.label(file)])


def test_a_newer_result_replaces_the_labels(file, path, save):
    index_files(file, path)
    newer = faisla.label(file, scheme="aila")
    assert index_files(aged(save("newer.json", newer), 60), path).done == 1
    assert held(path) == [newer]


def test_a_renamed_or_linked_file_is_one_judgment_at_one_address(file, path):
    index_files(file.parent, path)
    key = held(path)[0].key
    moved = file.rename(
        file.with_name(os.fsdecode(b"caf\xe9.txt") if os.name == "posix" else "b.txt")
    )
    if os.name == "posix":
        file.with_name("link.txt").symlink_to(moved)
    for _ in range(2):
        index_files(file.parent, path)
        (judgment,) = held(path)
        assert judgment.key == key and judgment.source.endswith(("caf\\xe9.txt", "b.txt"))
    assert remove_files(moved, path) == (1, [], [])


def test_two_archives_of_one_name_stay_apart(path, tmp_path):
    for year in "2023", "2024":
        (tmp_path / year).mkdir()
        with zipfile.ZipFile(tmp_path / year / "j.zip", "w") as archive:
            archive.writestr("a.txt", f"1. The lease of {year} has ended. The appeal is allowed.")
        index_files(tmp_path / year / "j.zip", path)
    assert len(held(path)) == 2
    assert remove_files(tmp_path / "2023" / "j.zip", path).judgments == 1


def test_an_upgrade_reaches_a_library(file, path, monkeypatch):
    index_files(file, path)
    parse = faisla.pipeline.parse
    monkeypatch.setattr(job, "_code_digest", lambda: "a later release")
    monkeypatch.setattr(faisla.pipeline, "parse", lambda *a: [replace(*parse(*a), title="Better")])
    assert index_files(file, path).done == 1
    assert held(path)[0].title == "Better"


def test_corrections_and_addresses_survive_indexing_again(file, path):
    index_files(file, path)
    with Library(path) as library:
        (hit,) = library.search("bail bonds")
        before = library.judgment(hit.key)
        made = corrected(library.correct(hit.key, {hit.index: "issue"}))
        assert made == {hit.text: "ISSUE"} and library.search("bail bonds", ["ISSUE"])
        assert library.correct(hit.key, {hit.index: None}).sentences == before.sentences
        library.correct(hit.key, {hit.index: "ISSUE"})
        for wrong in {999: "FAC"}, {0: "HELD"}:
            with pytest.raises(UsageError):
                library.correct(hit.key, wrong)

        index_files(file, path, Options(scheme="aila"))
        assert corrected(library.judgment(hit.key)) == made
        file.write_text(file.read_text().replace("\n2. ", "\nA sentence that was missed.\n\n2. "))
        index_files(file, path)
        assert library.judgment(hit.key).key != hit.key and len(library) == 1
        assert corrected(library.judgment(hit.key)) == made
        assert corrected(library.judgment(hit.judgment_id)) == made

        file.write_text("1. This is quite another judgment. The suit is dismissed.")
        assert "corrections to the last one are gone" in index_files(file, path).warnings[0].message
        with pytest.raises(InputError, match="no judgment"):
            library.judgment(hit.key)


def test_corrections_follow_a_file_whose_name_another_takes(file, path, write_order):
    index_files(file.parent, path)
    with Library(path) as library:
        before = library.correct(held(path)[0].key, {12: "ISSUE"})
        file.rename(file.with_name("z.txt"))
        write_order(file)
        assert not index_files(file.parent, path, Options(jobs=1)).warnings
        assert library.judgment(before.key) == replace(before, source=str(file.with_name("z.txt")))


def test_a_saved_records_corrections_are_kept_however_old(file, path, save):
    labelled = faisla.label(file)
    download = aged(save("a-corrected.json", correcting(labelled, 12, "ISSUE")))
    index_files(file, path)
    with Library(path) as library:
        library.correct(labelled.key, {13: "STA"})
    assert index_files(download, path).done == 1
    index_files(file, path, Options(scheme="aila"))
    (judgment,) = held(path)
    assert list(corrected(judgment).values()) == ["ISSUE", "STA"]


def test_a_build_download_keeps_its_roles(file, path, tmp_path):
    judgment = correcting(faisla.label(file), 12, "PRE_NOT_RELIED")
    (tmp_path / "a-corrected.json").write_text(json.dumps([to_build(judgment)]))
    index_files(tmp_path / "a-corrected.json", path)
    assert [s.role for s in held(path)[0].sentences] == [s.role for s in judgment.sentences]


def test_removal_leaves_no_trace_of_the_text(file, path, cli, write_order):
    secret = write_order(file.with_name("secret.txt"), "Xylophonist Quagmire is the informer.")
    index_files(file.parent, path)
    secret.unlink()
    result = cli("index", "--remove", secret, "--library", path)
    assert (result.status, "1 removed" in result.err) == (0, True)
    assert not any(
        word in path.read_bytes().lower() for word in (b"ylophon", b"uagmir", b"secret.t")
    )
    assert held(path) == [faisla.label(file)]
    result = cli("index", "--remove", secret, "--library", path)
    assert (result.status, "it has nothing from" in result.err) == (1, True)


def test_removal_names_the_copies_that_stay_and_a_key_takes_them_all(file, path):
    copy = file.with_name("copy.txt")
    copy.write_bytes(file.read_bytes())
    index_files(file.parent, path)
    assert remove_files(file, path) == (0, [str(copy)], [])
    assert [judgment.source for judgment in held(path)] == [str(copy)]
    assert index_files(file.parent, path).done == 1
    assert remove_files(held(path)[0].key, path) == (1, [], [])
    index_files(file.parent, path)
    assert remove_files(file.parent, path) == (1, [], [])
