"""The reading view, the highlighted PDF and the server, each beside plain JSON."""

import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
from playwright.sync_api import sync_playwright

import faisla
from benchmarks.harness import FAISLA, Figure, process_usage

FILES = {
    "1 page": "ik_hc_allahabad_1page.pdf",
    "38 pages": "sc_2024insc102.pdf",
    "721 pages": "ik_sc_kesavananda.pdf",
}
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


def _seconds(work, *arguments) -> float:
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def _requests(client: httpx.Client, files: dict[str, Path], batch: list[Path]) -> Iterator[Figure]:
    def post(url: str, file: Path) -> None:
        client.post(url, files={"file": (file.name, file.read_bytes())}).raise_for_status()

    for size, file in files.items():
        python = min(_seconds(faisla.label, file) for _ in range(3))
        for url, name in ("/label", "`POST /label`"), ("/", "The server's reading view"):
            served = min(_seconds(post, url, file) for _ in range(3))
            yield _figure(f"{name}, {size}", served, python, "`faisla.label`")

    one_by_one = sum(_seconds(post, "/label", file) for file in batch)
    idle = max(_seconds(client.get, "/health") for _ in range(20))
    with ThreadPoolExecutor(len(batch)) as pool:
        started, waits = time.perf_counter(), []
        uploads = [pool.submit(post, "/label", file) for file in batch]
        while not all(upload.done() and upload.result() is None for upload in uploads):
            waits.append(_seconds(client.get, "/health"))
            time.sleep(0.01)
        at_once = time.perf_counter() - started
    yield _figure(f"{len(batch)} PDFs uploaded at once", at_once, one_by_one, "one by one")
    yield _figure("Slowest `GET /health` meanwhile", max(waits), idle, "idle")


def run(data: Path) -> Iterator[Figure]:
    files = {size: data / "documents" / name for size, name in FILES.items()}
    with tempfile.TemporaryDirectory() as folder:
        yield from _formats(files, Path(folder))
        yield from _browser(Path(folder))
    with subprocess.Popen([*FAISLA, "serve", "--port", "0"], stderr=subprocess.PIPE) as server:
        try:
            url = re.search(r"http://\S+", server.stderr.readline().decode())[0]
            with httpx.Client(base_url=url, timeout=120, trust_env=False) as client:
                yield from _requests(client, files, sorted(data.glob("pdf-batch/*.pdf"))[:16])
        finally:
            server.terminate()
