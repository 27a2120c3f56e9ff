"""Processes that can be stopped, so that a file which hangs or crashes costs only itself.

The usual pools do not serve. Their workers share a pipe, which one killed in mid-message leaves
locked; Dask's workers may not start them; and they run the caller's script a second time.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from faisla.library.options import THREAD_LIMITS


class WorkerDied(Exception):
    """The process ended before it answered."""


class WorkerTimedOut(Exception):
    """The process was stopped because it took too long."""


class Workers:
    """Runs functions in one-core processes: as many as there are threads calling at once."""

    def __init__(self) -> None:
        self._idle: list[_Process] = []
        self._running: set[_Process] = set()
        self._closed = False
        self._lock = threading.Lock()

    def call[Result](self, function: Callable[[], Result], timeout: float) -> Result:
        with self._lock:
            if self._closed:
                raise WorkerDied("the run was stopped")
            process = self._idle.pop() if self._idle else _Process()
            self._running.add(process)
        try:
            error, result = process.call(function, timeout)
        finally:
            with self._lock:
                self._running.remove(process)
        self._idle.append(process)
        if error:
            raise error
        return result  # type: ignore[no-any-return]

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for process in self._running:
                process.child.kill()  # Its caller reaps it.
        for process in self._idle:
            process.end()


class _Process:
    def __init__(self) -> None:
        # Dask sets this to give memory back at once, which slows labelling by a fifth.
        inherited = {k: v for k, v in os.environ.items() if k != "MALLOC_TRIM_THRESHOLD_"}
        # -P, lest a file in the current folder be imported in a module's stead.
        self.child = subprocess.Popen(
            [sys.executable, "-P", "-m", __package__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=inherited
            | dict.fromkeys(THREAD_LIMITS, "1")
            | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
        self.timed_out = False

    def call(self, function: Callable[[], object], timeout: float) -> Any:
        assert self.child.stdin and self.child.stdout
        self.timed_out = False
        timer = threading.Timer(timeout, self._time_out)
        timer.start()
        try:
            pickle.dump((function, timeout), self.child.stdin)
            self.child.stdin.flush()
            return pickle.load(self.child.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            with suppress(subprocess.TimeoutExpired):
                self.child.wait(5)  # For its own exit status.
            status = self.end()
            if self.timed_out:
                raise WorkerTimedOut from error
            cause = signal.strsignal(-status) if status < 0 else f"exit status {status}"
            raise WorkerDied(str(cause).lower()) from error
        finally:
            timer.cancel()

    def _time_out(self) -> None:
        self.timed_out = True
        self.child.kill()

    def end(self) -> int:
        with suppress(OSError), self.child:  # Closes the pipes and waits.
            self.child.kill()
        return self.child.returncode
