"""Dask's workers as a pool. Each of their threads watches over a process, as a local one does."""

import logging
import time
from concurrent.futures import CancelledError, Future
from functools import partial

from faisla.errors import FaislaError, InputError, require_extra
from faisla.library.batch.workers.job import Done, Job, Task, supervise
from faisla.library.batch.workers.process import Workers

_SECONDS_TO_CONNECT = 10
_SECONDS_FOR_A_WORKER_TO_JOIN = 60
_workers = Workers()  # On a Dask worker: its processes, which keep the model between tasks.


def label_files(job: Job, tasks: list[Task]) -> list[Done]:
    return supervise(_workers, job, tasks)


class Cluster:
    files_a_bundle = 16  # A Dask task costs milliseconds, and so does labelling a short order.

    def __init__(self, job: Job, address: str) -> None:
        require_extra("cluster", "distributed")
        from distributed import Client

        self.job, self.address = job, address
        logging.getLogger("distributed").setLevel(logging.CRITICAL)  # We say it in one line.
        try:
            self.client = Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
        except (OSError, ValueError) as error:
            raise InputError(address, f"no Dask scheduler answers: {error}") from error
        try:
            self.client.wait_for_workers(1, timeout=_SECONDS_FOR_A_WORKER_TO_JOIN)
        except TimeoutError as error:
            self.close()
            cause = f"the scheduler has no workers; start one with `dask worker {address}`"
            raise InputError(address, cause) from error
        self.executor = self.client.get_executor(pure=False)
        self._cores, self._recount_at, self._staffed_at = 1, 0.0, time.monotonic()

    def cores(self) -> int:
        if (now := time.monotonic()) > self._recount_at:  # Workers come and go.
            try:
                self._cores = sum(self.client.nthreads().values())
            except Exception as error:
                raise self._lost() from error
            self._recount_at = now + _SECONDS_FOR_A_WORKER_TO_JOIN / 6
            if self._cores:
                self._staffed_at = now
            elif now > self._staffed_at + _SECONDS_FOR_A_WORKER_TO_JOIN:
                cause = "its last worker was lost; start one, and the same command will resume"
                raise InputError(self.address, cause)
        return self._cores or 1

    def submit(self, tasks: list[Task]) -> Future[list[Done]]:
        try:
            # In a partial, Dask does not search the arguments for tasks of its own.
            future: Future[list[Done]] = self.executor.submit(partial(label_files, self.job, tasks))
        except Exception as error:
            raise self._lost() from error
        return future

    def results(self, future: Future[list[Done]], tasks: list[Task]) -> list[Done]:
        from distributed import KilledWorker

        try:
            return future.result()
        except KilledWorker:  # Dask has tried several workers by now.
            cause = "each Dask worker that was given it died"
            return [Done(task.file, error=InputError(task.file.source, cause)) for task in tasks]
        except CancelledError as error:
            raise self._lost() from error
        except FaislaError:
            raise
        except Exception as error:
            cause = f"a task failed ({error}); the cluster needs this version of faisla throughout"
            raise InputError(self.address, cause) from error

    def close(self) -> None:
        self.client.close()

    def _lost(self) -> InputError:
        return InputError(self.address, "the scheduler was lost; the same command will resume")
