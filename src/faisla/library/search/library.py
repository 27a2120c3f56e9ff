"""An open library: search it, ask who cited whom, read its judgments and correct them."""

import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from faisla.errors import InputError, UsageError
from faisla.files import StrPath
from faisla.judgment import Judgment
from faisla.library.search.citator import citing, links
from faisla.library.search.citator.citing import Citing
from faisla.library.search.find import filters
from faisla.library.search.find.filters import Day, Filters
from faisla.library.search.find.hits import Hit, hit_at
from faisla.library.search.find.query import MAX_CHARACTERS
from faisla.library.search.find.ranking import Order
from faisla.library.search.find.results import PER_CASE, Paging, Results, results
from faisla.library.search.store import corrections, database, records
from faisla.library.search.store.passages import POSITION_BITS, places
from faisla.library.search.store.records import Address
from faisla.library.seen import explaining
from faisla.roles import SCHEMES, check_roles


class Library:
    """A file that `faisla index` made. Threads may share it.

    One of an earlier release is brought up to date first, with a bar if `progress` is set.
    """

    def __init__(self, path: StrPath, progress: bool = False) -> None:
        self.path = Path(path)
        self._database = database.connect(self.path, progress=progress)
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def __len__(self) -> int:
        """How many judgments it holds."""
        with self._transaction() as read:
            return int(read.execute("SELECT count(*) FROM judgments").fetchone()[0])

    def __iter__(self) -> Iterator[Judgment]:
        """Each judgment in turn, whole."""
        return map(self.judgment, self.ids())

    def ids(self) -> list[int]:
        """The number of each judgment."""
        with self._transaction() as read:
            return [id for (id,) in read.execute("SELECT id FROM judgments ORDER BY id")]

    @property
    def roles(self) -> list[str]:
        """The roles that a search may ask for: those it holds, and the rest of their scheme."""
        with self._transaction() as read:
            held = {name: id for name, id in read.execute("SELECT name, id FROM roles")}  # noqa: C416
        scheme = next((roles for roles in SCHEMES.values() if held.keys() <= roles.keys()), {})
        return list(scheme | held)

    @property
    def courts(self) -> list[str]:
        with self._transaction() as read:
            return filters.courts(read)

    def search(
        self, query: str, roles: Iterable[str] = (), limit: int = 20, **options: Any
    ) -> list[Hit]:
        """The hits of `research`, as one list."""
        return self.research(query, roles, limit, **options).hits

    def research(
        self,
        query: str,
        roles: Iterable[str] = (),
        limit: int = 20,
        *,
        offset: int = 0,
        held: bool = False,
        court: str | None = None,
        judge: str | None = None,
        since: Day | None = None,
        until: Day | None = None,
        outcome: str | None = None,
        within: Address | None = None,
        sort: Order = "relevance",
        per_case: int = PER_CASE,
        whole_cases: bool = False,
        exact: bool = False,
    ) -> Results:
        """A page of the passages that answer a query, by case, with a count of them all.

        After a typing error or a whole question, it gives the nearest hits, unless `exact`.
        """
        wanted = check_roles([roles] if isinstance(roles, str) else roles, self.roles)
        narrowed = Filters(wanted, held, court, judge, since, until, outcome, within)
        paging = Paging(limit, offset, per_case, sort, whole_cases)
        with self._transaction() as read:
            return results(read, query, narrowed, paging, exact)

    def hit(self, address: str) -> Hit:
        """The hit that has this `address`, as for a research note."""
        key, _, at = address.rpartition("-")
        with self._transaction() as read:
            is_position = at.isdecimal() and len(at) < 9 and not int(at) >> POSITION_BITS
            if is_position and (hit := hit_at(read, self._id(key), int(at))):
                return hit
        raise InputError(self.path, f"it has no passage {address}")

    def judgment(self, judgment_id: Address) -> Judgment:
        """A judgment by its key or its number, with its corrections. Its file need not exist."""
        with self._transaction() as read:
            return records.load(read, self._id(judgment_id))

    def title(self, address: Address) -> str | None:
        """None if the judgment has none, or there is no such judgment."""
        with self._transaction() as read:
            query = "SELECT title FROM judgments WHERE id = ?"
            return next(
                (row[0] for row in read.execute(query, [records.find(read, address)])), None
            )

    def cited_by(self, case: Address) -> list[Citing]:
        """The judgments that cite a case: those that overrule it first, and then the latest.

        `case` is a name, a citation or both, or the address of a judgment in the library.
        """
        typed = str(case).encode(errors="replace").decode()
        if len(typed) > MAX_CHARACTERS:
            raise UsageError(
                f"a case's name may have {MAX_CHARACTERS} characters, not {len(typed)}"
            )
        with self._transaction() as read:
            id = records.find(read, typed)
            found = links.citing_judgment(read, id) if id else links.citing_text(read, typed)
            return citing.citing(read, found)

    def flags(self, address: Address) -> list[Citing]:
        """The later judgments here that distinguish or overrule one. None is not "good law"."""
        with self._transaction() as read:
            return citing.flags(read, self._id(address))

    def resolve(self, address: Address) -> list[str | None]:
        """For each of a judgment's `authorities`, the key of that case if the library has it."""
        with self._transaction() as read:
            query = "SELECT place FROM authorities WHERE place BETWEEN ? AND ?"
            cited = read.execute(query, places(self._id(address))).fetchall()
            return [records.key_of(read, links.resolve(read, place)) for (place,) in cited]

    def correct(self, address: Address, roles: Mapping[int, str | None]) -> Judgment:
        """Store a person's role for each of these sentences, or with None, withdraw it."""
        known = dict.fromkeys([*self.roles, *(r for scheme in SCHEMES.values() for r in scheme)])
        with self._transaction("IMMEDIATE") as write:
            judgment, made = corrections.load(write, id := self._id(address))
            for at, role in roles.items():
                if not 0 <= at < len(judgment.sentences):
                    raise UsageError(f"the judgment has no sentence {at}")
                made.pop(at, None)
                for checked in check_roles([] if role is None else [role], known):
                    made[at] = corrections.Correction(checked, time.time())
            corrections.write(write, id, judgment, made)
            return records.load(write, id)

    def _id(self, address: Address) -> int:
        if (id := records.find(self._database, address)) is None:
            raise InputError(self.path, f"it has no judgment {address}")
        return id

    @contextmanager
    def _transaction(self, kind: str = "DEFERRED") -> Iterator[sqlite3.Connection]:
        """One at a time, and whole, so that a running `faisla index` changes nothing half-way."""
        with self._lock, explaining(self.path), database.transaction(self._database, kind):
            yield self._database
