"""The work on one file, which is the same on this machine and on a cluster."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from faisla import pipeline
from faisla.errors import FaislaError, InputError
from faisla.judgment import Judgment
from faisla.library.batch.places import Local
from faisla.library.batch.walk import File
from faisla.library.batch.workers.process import WorkerDied, Workers, WorkerTimedOut
from faisla.library.options import Options
from faisla.model import Model
from faisla.model.folder import read_record
from faisla.reading import MAX_BYTES, read_bytes
from faisla.roles import check_roles

Render = Callable[[list[Judgment], bytes], Any]
"""Makes a file's output, in the worker, from its labelled judgments and its bytes."""


class Task(NamedTuple):
    file: File
    known_digest: str | None = None
    """If the content still has this digest, the file was only touched and needs no labelling."""


class Done(NamedTuple):
    """A file's output, or the error that it gave, or neither when its last result still holds."""

    file: File
    digest: str | None = None
    output: Any = None
    error: InputError | None = None


@dataclass(frozen=True)
class Job:
    """What to do with each file. It is sent to the workers."""

    options: Options
    render: Render
    model: str
    """A bundled model's name or an absolute path, since workers have their own current folder."""
    model_digest: str
    settings: str
    """A digest of all that decides the labels."""

    @classmethod
    def of(cls, options: Options, render: Render) -> "Job":
        is_bundled = options.model == "fast"
        record = read_record(pipeline.BUNDLED / "fast" if is_bundled else Path(options.model))
        model = "fast" if is_bundled else str(Path(options.model).resolve())
        scheme = options.scheme or next(iter(record.get("schemes", ())), None)
        roles = sorted({role.upper() for role in options.roles})
        settings = _digest([record, scheme, roles, options.presplit])
        return cls(options, render, model, _digest(record), settings)


def supervise(workers: Workers, job: Job, tasks: list[Task]) -> list[Done]:
    """Have a worker label each file. Only what would fail every file, the model, is raised."""
    return [_supervise(workers, job, task) for task in tasks]


def _supervise(workers: Workers, job: Job, task: Task) -> Done:
    file, data = task.file, b""
    if not isinstance(file.place, Local):  # Here are the store's settings and open connections.
        try:
            with file.place.reading() as stream:
                data = stream.read(MAX_BYTES + 1)
        except InputError as error:
            return Done(file, error=error)
    work = partial(_label, job, task, data)
    for _ in range(2):  # A worker may have been killed through no fault of the file's.
        try:
            return workers.call(work, job.options.timeout)
        except WorkerDied as death:
            cause = f"it crashed the process that was reading it ({death})"
        except WorkerTimedOut:
            cause = f"it was stopped after {job.options.timeout:g} s; --timeout allows longer"
            break
    return Done(file, error=InputError(file.source, cause))


def _label(job: Job, task: Task, fetched: bytes) -> Done:
    model = _load(job.model, job.options.scheme, job.model_digest)
    roles = check_roles(job.options.roles, model.roles)
    file = task.file
    try:
        data = read_bytes(file.place.path) if isinstance(file.place, Local) else fetched
        digest = hashlib.sha256(data).hexdigest()[:32]
        if digest == task.known_digest:
            return Done(file, digest)
        judgments = [
            replace(judgment, source=file.source, model=str(job.options.model))
            for judgment in model.label_many(
                pipeline.parse(data, file.place.name, job.options.presplit, build_labels=False)
            )
        ]
        return Done(
            file, digest, job.render([j.only(roles) if roles else j for j in judgments], data)
        )
    except InputError as error:
        cause = error.cause
    except Exception as error:  # Whatever one file in millions does, the rest go on.
        cause = str(error) if isinstance(error, FaislaError) else f"{type(error).__name__}: {error}"
    return Done(file, error=InputError(file.source, cause))


@lru_cache(maxsize=2)
def _load(name: str, scheme: str | None, digest: str) -> Model:
    model = pipeline.load(name, scheme, threads=1)
    if _digest(model.record) != digest:
        raise InputError(name, "a worker has another version of this model than the run began with")
    return model


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def as_they_are(judgments: list[Judgment], data: bytes) -> list[Judgment]:
    return judgments
