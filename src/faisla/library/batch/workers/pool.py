"""Sharing files out among this machine's cores or a cluster's, with a bounded number in flight."""

from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import closing
from typing import Protocol

from faisla.errors import InputError
from faisla.library.batch.workers.job import Done, Job, Task, supervise
from faisla.library.batch.workers.process import Workers

Outcome = Done | InputError
_BYTES_A_BUNDLE = 1 << 20


class Pool(Protocol):
    files_a_bundle: int

    def cores(self) -> int: ...
    def submit(self, tasks: list[Task]) -> Future[list[Done]]: ...
    def results(self, future: Future[list[Done]], tasks: list[Task]) -> list[Done]: ...
    def close(self) -> None: ...


class LocalPool:
    """A thread for each core, which does nothing but watch over that core's process."""

    files_a_bundle = 1

    def __init__(self, job: Job) -> None:
        self.job = job
        self.workers = Workers()
        self.threads = ThreadPoolExecutor(job.options.cores)

    def cores(self) -> int:
        return self.job.options.cores

    def submit(self, tasks: list[Task]) -> Future[list[Done]]:
        return self.threads.submit(supervise, self.workers, self.job, tasks)

    def results(self, future: Future[list[Done]], tasks: list[Task]) -> list[Done]:
        return future.result()

    def close(self) -> None:
        self.threads.shutdown(wait=False, cancel_futures=True)
        self.workers.close()
        self.threads.shutdown()


def open_pool(job: Job) -> closing[Pool]:
    options = job.options
    if options.scheduler is None:
        return closing(LocalPool(job))
    from faisla.library.batch.workers.cluster import Cluster

    return closing(Cluster(job, options.scheduler))


def run(
    pool: Pool,
    items: Iterable[Task | Outcome],
    in_order: bool = False,
    while_waiting: Callable[[], None] = lambda: None,
) -> Generator[Outcome]:
    """The outcome of each task. An item that is an outcome already is passed through.

    Unless `in_order`, outcomes come as they finish, so that a slow file holds up no other.
    """
    flying: dict[Future[list[Done]], list[Task]] = {}

    def land(until: int) -> Iterator[Done]:
        while len(flying) > until:
            awaited = [next(iter(flying))] if in_order else list(flying)
            finished = wait(awaited, timeout=1, return_when=FIRST_COMPLETED).done
            for future in (future for future in awaited if future in finished):
                yield from pool.results(future, flying.pop(future))
            while_waiting()
            pool.cores()  # Which raises once a cluster is left without any.

    def finish() -> Iterator[Done]:
        if bundle:
            flying[pool.submit(bundle[:])] = bundle[:]
            bundle.clear()
        return land(until=0)

    bundle: list[Task] = []
    for item in items:
        if not isinstance(item, Task):
            if in_order and isinstance(item, Done):  # It must wait for those before it.
                yield from finish()
            yield item
            continue
        bundle.append(item)
        size = sum(task.file.size for task in bundle)
        # Bundles stay small until every core has one.
        most = pool.files_a_bundle if len(flying) >= pool.cores() else 1
        if len(bundle) >= most or size >= _BYTES_A_BUNDLE:
            flying[pool.submit(bundle)] = bundle
            bundle = []
            yield from land(until=pool.cores() * (16 if in_order else 4))
    yield from finish()
