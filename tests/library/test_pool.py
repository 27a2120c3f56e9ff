import os
import threading
from functools import partial

import pytest

from faisla.library.batch.walk import walk
from faisla.library.batch.workers import pool
from faisla.library.batch.workers.job import Done, Job, Task
from faisla.library.batch.workers.process import WorkerDied, Workers
from faisla.library.options import Options
from faisla.library.seen import Seen


def test_work_in_flight_is_bounded_and_a_slow_file_holds_up_no_other(archive, monkeypatch):
    file, release, drawn = next(walk([archive])), threading.Event(), []

    def supervise(workers, job, tasks):
        if tasks[0].last.digest == "0":
            release.wait(60)
        return [Done(file, tasks[0].last.digest)]

    def tasks():
        for number in range(200):
            drawn.append(number)
            yield Task(file, Seen(file.source, digest=str(number)))

    monkeypatch.setattr(pool, "supervise", supervise)
    with pool.open_pool(Job.of(Options(jobs=2), max)) as workers:
        for landed, done in enumerate(pool.run(workers, tasks()), 1):
            assert len(drawn) - landed <= 8
            assert (done.digest == "0") == (landed == 200)
            if landed == 199:
                release.set()


def test_a_worker_keeps_to_one_core_and_is_replaced_when_it_dies():
    workers = Workers()
    first = workers.call(os.getpid, 60)
    assert workers.call(partial(os.getenv, "OPENBLAS_NUM_THREADS"), 60) == "1"
    assert workers.call(partial(print, "noise", flush=True), 60) is None
    with pytest.raises(ValueError, match="invalid literal"):
        workers.call(partial(int, "x"), 60)
    assert workers.call(os.getpid, 60) == first
    with pytest.raises(WorkerDied, match="exit status 3"):
        workers.call(partial(os._exit, 3), 60)
    second = workers.call(os.getpid, 60)
    workers.close()
    assert second != first
    if os.name == "posix":  # On Windows, the signal 0 is Ctrl-C.
        with pytest.raises(ProcessLookupError):
            os.kill(second, 0)


def test_a_process_does_not_inherit_the_slow_allocator_of_a_dask_worker(monkeypatch):
    monkeypatch.setenv("MALLOC_TRIM_THRESHOLD_", "65536")
    workers = Workers()
    assert workers.call(partial(os.getenv, "MALLOC_TRIM_THRESHOLD_"), 60) is None
    workers.close()
