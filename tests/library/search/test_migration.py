"""A library that the released faisla made of four invented files, which are gone."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from faisla.errors import InputError
from faisla.library.search import Library
from faisla.library.search.index import index_files
from faisla.library.search.store import database, migration

_KILLED = """
import os, sys
from faisla.library.search import Library
from faisla.library.search.store import migration
move = migration._move
def move_and_die(database, id, taken):
    database.execute("PRAGMA cache_size = 1")  # So that the file itself is changed by then.
    move(database, id, taken)
    if id == 3:
        os._exit(9)
migration._move = move_and_die
Library(sys.argv[1])
"""


@pytest.fixture
def old(released, path):
    return shutil.copyfile(released / "library.db", path)


def rows(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchall()


def test_it_opens_whole_and_gains_cases_and_citations(old):
    before = rows(old, "SELECT judgment, position, text, role, confidence FROM sentences")
    with Library(old) as library:
        assert len(library) == 3  # One file was a copy.
        for id, at, *fields in before:
            sentence = library.judgment(id).sentences[at]
            assert [sentence.text, sentence.role, sentence.confidence] == fields
        hit = library.search("godown", court="Supreme", until=2029)[0]
        assert (hit.title, hit.outcome) == ("Alpha Mills v. Beta Board", "allowed")
        assert [citing.title for citing in library.cited_by(hit.key)] == [
            "Gamma Stores v. Delta Trust"
        ]
        assert [flag.treatment for flag in hit.flags] == ["overruled"]
        assert library.search("Section 304B IPC") and not library.search("Section 304 IPC")
    assert rows(old, "PRAGMA integrity_check") == [("ok",)]


def test_it_can_be_added_to(old, archive, inline):
    assert index_files(archive, old).done == 4
    assert [id for (id,) in rows(old, "SELECT id FROM judgments")][3:] == [5, 6, 7, 8]


def test_an_interrupted_migration_loses_nothing(old, monkeypatch):
    before = old.read_bytes()
    assert subprocess.run([sys.executable, "-c", _KILLED, old], check=False).returncode == 9
    assert rows(old, "PRAGMA user_version") == [(1,)] and old.read_bytes() == before

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(migration, "entry", interrupt)
        Library(old)
    assert old.read_bytes() == before
    with Library(old) as library:
        assert library.search("godown")


def test_one_that_may_not_be_written_is_searched_as_it_is(old, monkeypatch):
    before, connect = old.read_bytes(), sqlite3.connect

    def read_only(name, **options):  # File modes do not bind the administrator.
        return connect(name and f"{old.as_uri()}?mode=ro", uri=True, **options)

    with monkeypatch.context() as patch:
        patch.setattr(database.sqlite3, "connect", read_only)
        library = Library(old)
    with library:
        (hit, *_) = library.search("godown")
        assert library.research("godwon").nearest == "godown"
        with pytest.raises(InputError, match="readonly"):
            library.correct(hit.key, {0: "FAC"})
    assert old.read_bytes() == before
