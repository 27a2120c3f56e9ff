"""The reading view, the highlighted PDF and the server, each beside plain JSON."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
from playwright.sync_api import sync_playwright

from benchmarks.harness import FAISLA, Figure, process_usage, wall_seconds
from benchmarks.interfaces import FILES, served, upload

_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
# Seconds from the start of loading, or from a click, until the next frame has been drawn.
_DRAWN = """async (selector) => {
  const started = selector ? performance.now() : 0;
  if (selector) document.querySelector(selector).click();
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return (performance.now() - started) / 1000;
}"""


def _figure(measure: str, seconds: float, baseline: float, of: str, target: str = "") -> Figure:
    ratio = f"{seconds / baseline:.2f}"
    return Figure(measure, f"{seconds:.3f} s", f"{baseline:.3f} s, {of}", ratio, target)


def _formats(files: dict[str, Path], folder: Path) -> Iterator[Figure]:
    for size, file in files.items():
        json, html, pdf = (
            process_usage(*FAISLA, "label", file, "-o", folder / f"{size}.{to}", repeats=3).seconds
            for to in ("json", "html", "pdf")
        )
        yield _figure(f"`-f html`, {size}, whole process", html, json, "`-f json`", "≤ 1.5")
        yield _figure(f"`-f pdf`, {size}, whole process", pdf, json, "`-f json`", "≤ 5")


def _browser(folder: Path) -> Iterator[Figure]:
    opening, filtering = {}, {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_QUIET)
        for size in FILES:
            page = browser.new_page()
            page.goto((folder / f"{size}.html").as_uri())
            opening[size] = page.evaluate(_DRAWN)
            roles = page.eval_on_selector_all(".legend input", "all => all.map(box => box.value)")
            boxes = [f"[value={role}]" for role in roles for _ in ("on", "off")]
            filtering[size] = max(page.evaluate(_DRAWN, box) for box in boxes)
            page.close()
    for measure, times, target in (
        ("opens", opening, "≤ 3 s"),
        ("slowest filter", filtering, "no stall"),
    ):
        measure = f"Chromium, 721 pages, {measure}"
        yield _figure(measure, times["721 pages"], times["38 pages"], "38 pages", target)


def _uploads(client: httpx.Client, batch: list[Path]) -> Iterator[Figure]:
    one_by_one = sum(wall_seconds(upload, client, "/label", file) for file in batch)
    idle = max(wall_seconds(client.get, "/health") for _ in range(20))
    with ThreadPoolExecutor(len(batch)) as pool:
        started, waits = time.perf_counter(), []
        uploads = [pool.submit(upload, client, "/label", file) for file in batch]
        while not all(upload.done() and upload.result() is None for upload in uploads):
            waits.append(wall_seconds(client.get, "/health"))
            time.sleep(0.01)
        at_once = time.perf_counter() - started
    yield _figure(f"{len(batch)} PDFs uploaded at once", at_once, one_by_one, "one by one")
    yield _figure("Slowest `GET /health` meanwhile", max(waits), idle, "idle")


def run(data: Path) -> Iterator[Figure]:
    files = {size: data / "documents" / name for size, name in FILES.items()}
    with tempfile.TemporaryDirectory() as folder:
        yield from _formats(files, Path(folder))
        yield from _browser(Path(folder))
    with served() as client:
        yield from _uploads(client, sorted(data.glob("pdf-batch/*.pdf"))[:16])
