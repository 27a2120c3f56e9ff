"""Each judgment's result in order, for a caller that wants the results and not a folder."""

import os
from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial
from pathlib import Path

from faisla import pipeline, saved
from faisla.errors import InputError
from faisla.files import Inputs, StrPath, is_packed, is_url, listed
from faisla.judgment import Judgment
from faisla.library.options import LARGE_RESULTS, THREAD_LIMITS, Options
from faisla.library.report import Report, warnings_of
from faisla.reading import read_bytes
from faisla.roles import check_roles

_FILES_WORTH_WORKERS = 10


def label_files(
    inputs: Inputs, report: Report, options: Options | None = None
) -> Generator[Judgment]:
    """The judgments under `inputs`, labelled on all cores, in order. Failures go into `report`."""
    return _in_workers(listed(inputs), as_it_is, report, options or Options(), None)


def render_files[Result](
    inputs: Inputs,
    render: Callable[[Judgment], Result],
    report: Report,
    options: Options,
    leave_out: StrPath | None = None,
) -> Generator[Result]:
    """`render` of each labelled judgment under `inputs`. It must pickle, since workers call it.

    `leave_out` is the file that the results go to, which may lie in an input folder.
    """
    given = listed(inputs)
    are_many = len(given) >= _FILES_WORTH_WORKERS or any(map(_is_large_result, given))
    needs_walk = any(is_url(path) or _is_folder(path) for path in given)
    if options.scheduler or needs_walk or (are_many and "-" not in given):
        # Where the shell sends standard output to a file, /dev/stdout is a link to it.
        return _in_workers(given, render, report, options, leave_out or "/dev/stdout")
    return _here(given, render, report, options)


def are_several(inputs: Inputs) -> bool:
    """Whether the results are a list, even if only one judgment is found."""
    given = listed(inputs)
    return len(given) > 1 or any(map(_is_folder, given))


def as_it_is(judgment: Judgment) -> Judgment:
    return judgment


def _is_folder(path: StrPath) -> bool:
    return os.path.isdir(path) or is_packed(path)  # noqa: PTH112 (which never raises)


def _is_large_result(path: StrPath) -> bool:
    is_result = str(path).lower().endswith(saved.SUFFIXES) and os.path.isfile(path)  # noqa: PTH113
    return is_result and Path(path).stat().st_size > LARGE_RESULTS


def _here[Result](
    inputs: list[StrPath], render: Callable[[Judgment], Result], report: Report, options: Options
) -> Generator[Result]:
    """A few files are done sooner than a worker starts."""
    if options.jobs:
        os.environ.update(dict.fromkeys(THREAD_LIMITS, str(options.jobs)))
    model = pipeline.load(options.model, options.scheme, threads=options.cores)
    roles = check_roles(options.roles, model.roles)
    for path in inputs:
        try:
            data = read_bytes(path)
            read = pipeline.parse(data, str(path), options.presplit, options.keep_build_labels)
            report.warnings += warnings_of(read)
            for judgment in (pipeline.labelled(each, model) for each in read):
                yield render(judgment.only(roles) if roles else judgment)
            report.done += 1
        except InputError as error:
            report.add(error)


def _in_workers[Result](
    inputs: list[StrPath],
    render: Callable[[Judgment], Result],
    report: Report,
    options: Options,
    leave_out: StrPath | None,
) -> Generator[Result]:
    from faisla.library.batch.run import Job, run
    from faisla.library.batch.stores import locate

    job = Job.of(options, partial(_render_each, render))
    left_out = {locate(leave_out).source} if leave_out else set()
    with closing(run(inputs, job, report, leave_out=left_out)) as outcomes:
        for done in outcomes:
            yield from done.output or ()
            report.done += not done.error


def _render_each[Result](
    render: Callable[[Judgment], Result], judgments: list[Judgment], data: bytes
) -> list[Result]:
    return list(map(render, judgments))
