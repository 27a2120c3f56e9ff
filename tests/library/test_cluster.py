"""A real scheduler and real workers, on loopback."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from distributed import Client

from faisla.errors import InputError
from faisla.library.batch import label_archive
from faisla.library.batch.workers import cluster
from faisla.library.options import Options

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


def test_a_cluster_that_loses_a_worker_gives_the_local_result(
    archive, tmp_path, faults, write_order, judgments_in, start, wait_for, monkeypatch
):
    for number in range(60):
        write_order(archive / "more" / f"{number}.txt", f"The fine is {number} rupees.")
    write_order(archive / "more" / "3-slow.txt", "HANG")
    write_order(archive / "z-crash.txt", "CRASH")
    found_in = tmp_path / "scheduler.json"
    scheduler = start("dask", "scheduler", *LOOPBACK, "--port", 0, "--scheduler-file", found_in)
    wait_for(lambda: found_in.exists() and found_in.read_text().endswith("}"))
    address = json.loads(found_in.read_text())["address"]
    started = [
        start("dask", "worker", address, *LOOPBACK, "--nthreads", 1, "--no-nanny") for _ in "ab"
    ]
    with Client(address, set_as_default=False) as client:
        client.wait_for_workers(2, timeout=120)

    def run(out):
        options = Options(scheduler=address)
        return thread.submit(label_archive, f"file://{archive}", f"file://{out}", options=options)

    with ThreadPoolExecutor(1) as thread:
        running = run(tmp_path / "cluster")
        try:
            busy = wait_for(lambda: [w for w in started if (faults / f"hanging-{w.pid}").exists()])
            busy[0].kill()
        finally:
            (faults / "released").touch()
        report = running.result()
        loads = len(list(faults.glob("loaded-*")))
        label_archive(archive, tmp_path / "local")

        assert judgments_in(tmp_path / "cluster") == judgments_in(tmp_path / "local")
        assert report.done == 65
        assert [error.source for error in report.failures] == [str(archive / "z-crash.txt")]
        assert loads <= 2 + 4  # Once a worker, and again after each crash.

        for sign in ["released", *(f"hanging-{worker.pid}" for worker in started)]:
            (faults / sign).unlink(missing_ok=True)
        monkeypatch.setattr(cluster, "_SECONDS_FOR_A_WORKER_TO_JOIN", 3)
        running = run(tmp_path / "deserted")
        try:
            wait_for(lambda: list(faults.glob("hanging-*")))
            for worker in started:
                worker.kill()
            with pytest.raises(InputError, match="its last worker was lost"):
                running.result(timeout=120)
        finally:
            (faults / "released").touch()

        monkeypatch.setattr(cluster, "_SECONDS_FOR_A_WORKER_TO_JOIN", 120)
        last = start("dask", "worker", address, *LOOPBACK, "--nthreads", 1, "--no-nanny")
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(1, timeout=120)
        (faults / "released").unlink()
        running = run(tmp_path / "interrupted")
        try:
            wait_for((faults / f"hanging-{last.pid}").exists)
            scheduler.kill()
            with pytest.raises(InputError, match="the scheduler was lost"):
                running.result(timeout=120)
        finally:
            (faults / "released").touch()


def test_an_address_where_no_scheduler_answers_is_one_line(archive, tmp_path, cli, monkeypatch):
    monkeypatch.setattr(cluster, "_SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        result = cli("label", archive, "-o", f"{tmp_path}/out/", "--scheduler", address)
    assert result.status == 1
    assert result.err.startswith(f"faisla: {address}: no Dask scheduler answers")
    assert result.err.count("\n") == 1
