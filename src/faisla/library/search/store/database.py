"""Opening a library file, and bringing one of an earlier release up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from faisla.errors import InputError, naming
from faisla.files import StrPath
from faisla.library import seen
from faisla.library.search.store import schema

_NOT_OURS = "it is not a faisla library; `faisla index` makes one"


def is_library(path: StrPath) -> bool:
    """Whether this is a file that `faisla index` made."""
    try:
        with closing(_open(Path(path))) as database:
            return _pragma(database, "application_id") == schema.APPLICATION_ID
    except InputError, sqlite3.DatabaseError:
        return False


def connect(path: Path, create: bool = False, progress: bool = False) -> sqlite3.Connection:
    """Open a library. A file that is not one is refused, and left as it is."""
    with seen.explaining(path):
        database = _open(path, create)
        try:
            _check(database, path, create)
            return _up_to_date(database, progress)
        except BaseException:
            database.close()
            raise


@contextmanager
def transaction(database: sqlite3.Connection, kind: str = "IMMEDIATE") -> Iterator[None]:
    with database:
        database.execute(f"BEGIN {kind}")
        yield


def _open(path: Path, create: bool = False) -> sqlite3.Connection:
    with naming(path):
        if create:
            path.parent.mkdir(parents=True, exist_ok=True)
        else:
            path.stat()
        if path.exists() and not path.is_file():
            raise InputError(path, "it is not a file, so it cannot be a library")
    # Readers too open it for writing if they may, to roll back what a killed run left.
    return _connection(str(path.absolute()))


def _connection(name: str) -> sqlite3.Connection:
    database = sqlite3.connect(name, timeout=30, isolation_level=None, check_same_thread=False)
    database.row_factory = sqlite3.Row
    return database


def _pragma(database: sqlite3.Connection, name: str) -> int:
    return int(database.execute(f"PRAGMA {name}").fetchone()[0])


def _check(database: sqlite3.Connection, path: Path, create: bool) -> None:
    try:
        is_ours = _pragma(database, "application_id") == schema.APPLICATION_ID
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_NOTADB:
            raise
        is_ours = False
    if not is_ours and not (create and path.stat().st_size == 0):
        raise InputError(path, _NOT_OURS)
    if (version := _pragma(database, "user_version")) > schema.VERSION:
        cause = f"the library has format version {version}, and this faisla reads {schema.VERSION}"
        raise InputError(path, cause)


def _up_to_date(database: sqlite3.Connection, progress: bool) -> sqlite3.Connection:
    database.execute("PRAGMA secure_delete = ON")  # Else replaced text stays in free pages.
    if _pragma(database, "user_version") == schema.VERSION and not schema.missing_columns(database):
        return database
    try:
        _upgrade(database, progress)
    except sqlite3.OperationalError as error:
        if not error.sqlite_errorname.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN")):
            raise
        # An old library that may not be written is searched through a private copy.
        with closing(database) as original:
            original.backup(database := _connection(""))
        _upgrade(database, progress)
        database.execute("PRAGMA query_only = ON")
    return database


def _upgrade(database: sqlite3.Connection, progress: bool) -> None:
    """In one transaction, so that whatever stops it leaves the library as it was."""
    with transaction(database):
        version = _pragma(database, "user_version")  # Another process may have come first.
        if version == 0:
            schema.run(database, seen.SCHEMA + schema.TABLES)
        elif version == 1:
            from faisla.library.search.store.migration import migrate

            migrate(database, progress)
        for field in schema.missing_columns(database):
            database.execute(f'ALTER TABLE sentences ADD COLUMN "{field}"')
    if version == 1:
        database.execute("VACUUM")  # The old tables took as much room as the new.
