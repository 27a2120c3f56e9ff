"""The work on one file, which is the same on this machine and on a cluster."""

import hashlib
import io
import json
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from faisla import pipeline
from faisla.errors import FaislaError, InputError, UsageError
from faisla.files import without_surrogates
from faisla.judgment import Judgment
from faisla.library.batch import results
from faisla.library.batch.stores import reaching
from faisla.library.batch.walk import File
from faisla.library.batch.workers.process import WorkerDied, Workers, WorkerTimedOut
from faisla.library.options import Options
from faisla.library.report import Skipped, Unread, warnings_of
from faisla.library.seen import Seen
from faisla.model import Model
from faisla.model.folder import read_record
from faisla.reading import MAX_BYTES, OwnViewError
from faisla.roles import check_roles

Render = Callable[[list[Judgment], bytes], list[Any]]
"""Makes a file's output, in the worker, from its labelled judgments and its bytes."""

_NO_BEARING_ON_RESULTS = {"cli", "web", "train", "evaluate", "bundled", "__pycache__"}


class Task(NamedTuple):
    file: File
    last: Seen
    """The file as an earlier run saw it."""
    data: bytes | None = None
    """Its content, where a worker could not fetch it."""


@dataclass
class Done:
    """A file's output, or its error, or neither when its last result still holds.

    That comes with a digest if the file was touched, so that its new stamp can be recorded.
    An error that comes without a digest says nothing against the last result: the file was out of
    reach, or is as it was but took too long. The output of a large file of saved results is lazy,
    so draw it before the next file, and look for an error after that.
    """

    file: File
    digest: str | None = None
    output: Any = None
    error: InputError | None = None
    warnings: Sequence[Unread] = ()


@dataclass(frozen=True)
class Job:
    """What to do with each file. It is sent to the workers."""

    options: Options
    render: Render
    model: str
    """A bundled model's name or an absolute path, since workers have their own current folder."""
    version: str
    """A digest of faisla's code and the model."""
    settings: str
    """A digest of all that decides the results."""

    @classmethod
    def of(cls, options: Options, render: Render) -> Job:
        if options.jobs is not None and options.jobs < 1:
            raise UsageError(f"jobs must be at least 1, not {options.jobs}")
        if not 0 < (timeout := options.timeout) <= 1e6:
            raise UsageError(f"the timeout must be between 0 and 1,000,000 s, not {timeout:g}")
        is_bundled = options.model == "fast"
        record = read_record(pipeline.BUNDLED / "fast" if is_bundled else Path(options.model))
        model = "fast" if is_bundled else str(Path(options.model).resolve())
        scheme = options.scheme or next(iter(record.get("schemes", ())), None)
        roles = sorted({role.upper() for role in options.roles})
        chosen = [_version(record), scheme, roles, options.presplit, options.keep_build_labels]
        return cls(options, render, model, _version(record), _digest(chosen))


def supervise(workers: Workers, job: Job, tasks: list[Task]) -> list[Done]:
    """Have a worker label each file. Only what would fail every file, the model, is raised."""
    return [_supervise(workers, job, task) for task in tasks]


def fetch(file: File) -> bytes:
    if file.size <= MAX_BYTES:
        with reaching(file.source), file.open() as stream:
            # A web server may not have told the size.
            data = b"".join(islice(iter(partial(stream.read, 1 << 20), b""), (MAX_BYTES >> 20) + 1))
        if len(data) <= MAX_BYTES:
            return data
    raise InputError(file.source, f"it is larger than the limit of {MAX_BYTES >> 20} MB")


def digest_of(chunks: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for chunk in chunks:
        digest.update(chunk)
    return digest.hexdigest()[:32]


def _supervise(workers: Workers, job: Job, task: Task) -> Done:
    file = replace(task.file, open=io.BytesIO)  # The worker gets no store's password.
    try:
        data = fetch(task.file) if task.data is None else task.data
    except InputError as error:
        return Done(file, error=error)
    digest = digest_of([data])
    if (digest, job.settings) == (task.last.digest, task.last.settings):
        return Done(file, None if file.stamp == task.last.stamp else digest)
    for _ in range(2):  # A worker may have been killed through no fault of the file's.
        try:
            return workers.call(partial(_work, job, Done(file, digest), data), job.options.timeout)
        except WorkerDied as death:
            cause = f"it crashed the process that was reading it ({death})"
        except WorkerTimedOut:
            cause = f"it was stopped after {job.options.timeout:g} s; --timeout allows longer"
            break
    changed = None if digest == task.last.digest else digest
    return Done(file, changed, error=InputError(file.source, cause))


def _work(job: Job, done: Done, data: bytes) -> Done:
    model = copy(_load(job.model, job.options.scheme, job.version))
    model.name = str(job.options.model)
    roles = check_roles(job.options.roles, model.roles)
    try:
        judgments = [pipeline.labelled(j, model) for j in _read(done.file, data, job.options)]
        done.output = job.render([j.only(roles) if roles else j for j in judgments], data)
        done.warnings = warnings_of(judgments)
    except InputError as error:
        is_stray = isinstance(error, Skipped | OwnViewError) and done.file.folder is not None
        kind = Skipped if is_stray else InputError
        done.error = kind(done.file.source, error.cause)
    except Exception as error:  # Whatever one file in millions does, the rest go on.
        cause = str(error) if isinstance(error, FaislaError) else f"{type(error).__name__}: {error}"
        done.error = InputError(done.file.source, cause)
    return done


def _read(file: File, data: bytes, options: Options) -> list[Judgment]:
    """A file's judgments. Saved ones keep their source."""
    if file.folder is not None and results.is_other_data(file.suffix, data):
        raise Skipped(file.source, "data that is neither faisla's results nor BUILD's")
    name = file.name
    judgments = pipeline.parse(data, name, options.presplit, options.keep_build_labels)
    if file.folder and not file.is_packed:
        judgments = [
            j for j in judgments if j.source == name or not results.has_original_in(file.folder, j)
        ]
        if not judgments:
            raise Skipped(file.source, "the results of files in the same folder")
    for judgment in judgments:
        is_saved = judgment.source not in (None, "", name)
        judgment.source = without_surrogates(str(judgment.source)) if is_saved else file.source
    return judgments


@lru_cache(maxsize=2)
def _load(name: str, scheme: str | None, version: str) -> Model:
    model = pipeline.load(name, scheme, threads=1)
    if _version(model.record) != version:
        raise InputError(name, "a worker has another version of faisla or of this model")
    return model


def _version(record: dict[str, Any]) -> str:
    return _digest([record, _code_digest()])


@cache
def _code_digest() -> str:
    """Of faisla's files, since its version number is the same from one commit to the next."""
    root, digest = Path(pipeline.__file__).parent, hashlib.sha256()
    for path in sorted(root.rglob("*"), key=Path.as_posix):
        if _NO_BEARING_ON_RESULTS.isdisjoint(path.relative_to(root).parts) and path.is_file():
            digest.update(path.read_bytes())
    return digest.hexdigest()


def _digest(value: object) -> str:
    return digest_of([json.dumps(value, sort_keys=True).encode()])[:16]
