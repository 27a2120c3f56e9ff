"""Batch runs: against bare PDF extraction, on two cores, on Dask, and with ten times the files."""

import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from distributed import Client

from benchmarks.harness import FAISLA, Figure, Usage, cpu_seconds, process_usage
from faisla.library.batch import label_archive
from faisla.library.options import Options

_ARCHIVE = 10_000_000
_ORDERS = 2_000
_BARE_EXTRACTION = """
import pathlib, sys, pypdfium2
for path in pathlib.Path(sys.argv[1]).glob("*.pdf"):
    for page in pypdfium2.PdfDocument(path):
        page.get_textpage().get_text_range()
"""
_LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


def unpack_unlabelled(data: Path, folder: Path) -> list[Path]:
    for archive in data.glob("unlabelled/*.tar.xz"):
        with tarfile.open(archive) as packed:
            packed.extractall(folder, filter="data")
    return sorted(folder.rglob("*.txt"))


def _label(folder: Path, *options: object, format: str = "jsonl") -> Usage:
    with tempfile.TemporaryDirectory() as out:
        return process_usage(*FAISLA, "label", folder, "-o", out, "-f", format, *options)


@contextmanager
def _one_core() -> Iterator[None]:
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


@contextmanager
def _cluster(scratch: Path) -> Iterator[str]:
    """The address of a scheduler with two workers, started as docs/batch.md says."""
    found_in = str(scratch / "scheduler.json")
    worker = ("worker", "--nthreads", "1")
    with ExitStack() as stack:
        for arguments in ("scheduler", "--port", "0"), worker, worker:
            command = [sys.executable, "-m", "dask", *arguments, *_LOOPBACK]
            process = subprocess.Popen(
                [*command, "--scheduler-file", found_in], stderr=subprocess.DEVNULL
            )
            stack.enter_context(process)
            stack.callback(process.terminate)
        with Client(scheduler_file=found_in, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
            address = client.scheduler.address
        yield address


def _speed(measure: str, count: int, usage: Usage, baseline: Usage, of: str, target: str) -> Figure:
    rate, other = count / usage.seconds, count / baseline.seconds
    return Figure(measure, f"{rate:.0f}/s", f"{other:.0f}/s, {of}", f"{rate / other:.2f}", target)


def _ten_times(what: str, files: list[Path], folder: Path, scratch: Path) -> Iterator[Figure]:
    """All the files, which are in `folder`, against every tenth one."""
    with tempfile.TemporaryDirectory(dir=scratch) as tenth:
        for number, file in enumerate(files[::10]):
            shutil.copy(file, Path(tenth, f"{number}.txt"))
        few, many = (_label(Path(each), "--jobs", 2, format="parquet") for each in (tenth, folder))
    measure, of = f"{len(files):,} {what} to Parquet, two jobs", f"{len(files[::10]):,} files"
    yield Figure(
        f"{measure}: time",
        f"{many.seconds:.1f} s",
        f"{few.seconds:.1f} s, {of}",
        f"{many.seconds / few.seconds:.1f}",
        "≤ 10",
    )
    yield Figure(
        f"{measure}: largest process",
        f"{many.megabytes:.0f} MB",
        f"{few.megabytes:.0f} MB, {of}",
        f"{many.megabytes / few.megabytes:.2f}",
        "flat, < 400 MB",
    )


def _write_orders(folder: Path) -> list[Path]:
    """Invented orders, so short that the cost of keeping track of them shows."""
    files = [folder / f"{n // 1000}" / f"{n}.txt" for n in range(10 * _ORDERS)]
    for days, file in enumerate(files):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"ORDER\n\nThe delay of {days} days is condoned. The appeal is allowed.\n")
    return files


def _estimate(what: str, core_seconds_each: float) -> Figure:
    hours = _ARCHIVE * core_seconds_each / 3600
    return Figure(
        f"Estimate: ten million {what}",
        f"{hours:,.0f} core-hours: {hours / 8:.1f} h on 8 cores, {hours / 32:.1f} h on 32",
        f"{1000 * core_seconds_each:.1f} ms each",
    )


def run(data: Path) -> Iterator[Figure]:
    pdfs = data / "pdf-batch"
    pdf_count = len(list(pdfs.glob("*.pdf")))
    with _one_core():
        bare = process_usage(sys.executable, "-c", _BARE_EXTRACTION, pdfs, repeats=2)
        ours = min(_label(pdfs, "--jobs", 1) for _ in range(2))
    yield Figure(
        f"{pdf_count} PDFs to JSON lines, one core, whole process",
        f"{ours.seconds:.1f} s",
        f"{bare.seconds:.1f} s, pypdfium2's text alone",
        f"{ours.seconds / bare.seconds:.2f}",
        "≤ 3",
    )
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        texts, orders, out = scratch / "texts", scratch / "orders", scratch / "out"
        files = unpack_unlabelled(data, texts)
        count = len(files)
        one, two = (_label(texts, "--jobs", jobs) for jobs in (1, 2))
        measure = f"{count:,} judgments to JSON lines"
        yield _speed(f"{measure}, two jobs", count, two, one, "one job", "≥ 1.7")
        with _cluster(scratch) as address:
            dask = _label(texts, "--scheduler", address)
            options = Options(scheduler=address)
            writing = cpu_seconds(lambda: label_archive(texts, out, "parquet", options), repeats=1)
        yield _speed(f"{measure}, two Dask workers", count, dask, two, "two jobs", "≥ 0.8")
        yield from _ten_times("judgments", files, texts, scratch)
        yield from _ten_times("two-sentence orders", _write_orders(orders), orders, scratch)

        yield _estimate("judgments as text", 2 * dask.seconds / count)
        yield _estimate("judgments as PDF", ours.seconds / pdf_count)
        yield Figure(
            "Estimate: ten million, the least on any cluster, since one process writes the Parquet",
            f"{_ARCHIVE * writing / count / 3600:.1f} h",
            f"{1000 * writing / count:.1f} ms each",
        )
        size = sum(part.stat().st_size for part in out.glob("*.parquet")) / count
        yield Figure(
            "Estimate: ten million, the size of the Parquet",
            f"{_ARCHIVE * size / 1e9:.0f} GB",
            f"{size / 1000:.1f} kB each",
        )
