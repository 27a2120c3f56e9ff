import shutil
import socket
import threading
from contextlib import contextmanager
from pathlib import Path

import httpx
import numpy as np
import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from faisla.library.search.index import index_files
from faisla.model.base import Model, ModelSpec, Prediction
from faisla.roles import BUILD_ROLES
from faisla.web import create_app

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


class ByParagraph(Model):
    """Labels the invented appeal by paragraph, so that no test depends on a trained model."""

    def __init__(self):
        super().__init__(ModelSpec(Path(), "by-paragraph", "build", tuple(BUILD_ROLES), {}, 1))
        roles = "FAC FAC RLC ARG_PETITIONER ARG_RESPONDENT ISSUE STA PRE_RELIED ANALYSIS RATIO RPC"
        self.by_paragraph = {str(n): role for n, role in enumerate(roles.split(), 1)}

    def predict(self, judgment):
        roles = [self.by_paragraph.get(s.paragraph, "PREAMBLE") for s in judgment.sentences]
        confidences = [0.4 if role in ("ISSUE", "STA") else 0.9 for role in roles]
        indexes = [self.roles.index(role) for role in roles]
        return Prediction(np.array(indexes), np.array(confidences))


@pytest.fixture(scope="session")
def model():
    return ByParagraph()


@pytest.fixture(scope="session")
def serving():
    """Run an app on a free loopback port, and give a client for it."""

    @contextmanager
    def serve(app):
        server = uvicorn.Server(uvicorn.Config(app, log_level="warning"))
        with socket.create_server(("127.0.0.1", 0)) as listener:
            url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            (thread := threading.Thread(target=server.run, args=[[listener]])).start()
            try:
                with httpx.Client(base_url=url, timeout=120, trust_env=False) as client:
                    yield client
            finally:
                server.should_exit = True
                thread.join()

    return serve


@pytest.fixture(scope="session")
def client(serving, model, example, tmp_path_factory):
    """A server whose library holds the invented appeal and a file with markup in its name."""
    folder = tmp_path_factory.mktemp("library")
    odd = folder / "<b>&amp;.txt"
    odd.write_text("1. The tenant wrote <i>eviction</i> on the wall. The appeal is dismissed.")
    index_files([str(example), str(odd)], folder / "library.db")
    with serving(create_app(model, folder / "library.db", ["Chambers"])) as client:
        yield client


@pytest.fixture(scope="session")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("there is no chromium on PATH")
    with sync_playwright() as playwright:
        expect.set_options(timeout=30_000)  # A busy machine is no failure.
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser, client):
    """A tab that fails its test on an error in a script or a request to anywhere else."""
    faults, ours = [], ("file:", "data:", "blob:", f"{client.base_url}".rstrip("/") + "/")

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    with browser.new_context(base_url=str(client.base_url)) as context:
        page = context.new_page()
        page.route(lambda url: not url.startswith(ours), refuse)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said))
        yield page
    assert not faults
