import http.client
import json
import re
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest
from selectolax.lexbor import LexborHTMLParser

import faisla
from faisla.judgment import ReadingWarning
from faisla.pipeline import parse
from faisla.reading import MAX_BYTES
from faisla.web import app, create_app, opened


@pytest.mark.parametrize(
    ("url", "arguments"),
    [
        ("/label", ["label"]),
        ("/label?role=rpc&role=FAC", ["label", "--role", "rpc", "--role", "FAC"]),
        ("/label?presplit=true", ["label", "--presplit"]),
        ("/brief", ["brief"]),
        ("/brief?words=40", ["brief", "--words", "40"]),
    ],
)
def test_the_answer_is_the_command_lines(serving, cli, example, monkeypatch, url, arguments):
    monkeypatch.chdir(example.parent)
    with serving(create_app(faisla.load())) as client:
        answer = client.post(url, files={"file": (example.name, example.read_bytes())})
    assert answer.headers["content-type"] == "application/json"
    assert answer.text == cli(*arguments, example.name, "-f", "json").out


def test_a_saved_record_keeps_its_corrections_and_warnings(client, model, example):
    judgment = model.label(faisla.read(example))
    judgment.warnings = [ReadingWarning(2, "page 2 has no text that OCR can read")]
    for sentence in judgment.sentences:
        if sentence.role == "RPC":
            sentence.role, sentence.corrected = "RLC", True
    saved = {"file": ("a.json", json.dumps(judgment.to_dict()))}
    assert client.post("/label", files=saved).json() == judgment.to_dict()
    brief = client.post("/brief", files=saved).json()
    assert brief["outcome"] is None and brief["warnings"] == judgment.to_dict()["warnings"]


def test_the_docs_describe_every_field_of_the_answers_and_list_the_roles(client, example):
    schema = client.get("/openapi.json").json()
    described = schema["components"]["schemas"]
    label, brief = (
        client.post(url, data={"text": example.read_text()}).json() for url in ("/label", "/brief")
    )
    answers = {"LabelledJudgment": label, "Sentence": label["sentences"][0], "JudgmentBrief": brief}
    for name, answer in answers.items():
        assert answer.keys() <= described[name]["properties"].keys()
    assert "verbatim" in described["Sentence"]["properties"]["quoted"]["description"]
    assert "| `RPC` | Ruling by this court |" in schema["info"]["description"]


@pytest.mark.parametrize("name", ["sc_2024insc102.pdf", "ik_hc_delhi_66482610.html"])
def test_a_real_judgments_record_opens_as_the_same_page(serving, data, name):
    with serving(create_app(faisla.load())) as client:

        def page_of(name, content):
            answer = client.post("/", files={"file": (name, content)})
            return answer.text.replace(answer.headers["content-location"], "")

        first = page_of(name, (data / "documents" / name).read_bytes())
        [record] = json.loads(LexborHTMLParser(first).css_first("#records").text())
        assert page_of("saved.json", json.dumps(record)) == first


def test_only_the_last_files_are_held_in_memory(client, monkeypatch):
    monkeypatch.setattr(opened, "MOST_FILES", 2)
    answers = [client.post("/", data={"text": "The appeal is dismissed."}) for _ in range(3)]
    again = [client.get(answer.headers["content-location"]) for answer in answers]
    assert [answer.status_code for answer in again] == [404, 200, 200]


def test_text_of_more_than_a_megabyte_can_be_pasted(client, example):
    text = example.read_text() + " " * 2**20 + "“₹”"
    assert client.post("/label", data={"text": text}).json()["text"] == text


@pytest.mark.parametrize("url", ["/label", "/brief", "/"])
@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"files": {"file": ("a.pdf", b"%PDF-1.7 torn")}}, "a.pdf: the PDF is damaged"),
        ({"files": {"file": ("a.txt", b"")}}, "a.txt: it is empty"),
        ({"files": {"file": ("a.json", b"[{")}}, "a.json: it is not valid JSON"),
        ({"files": {"file": ("a.txt", b"It fails.")}, "data": {"text": "It fails."}}, "not both"),
        ({"data": {"text": " "}}, "send a judgment"),
        ({"json": {"text": "It fails."}}, "send a judgment"),
    ],
)
def test_a_bad_upload_gets_its_cause(client, url, form, cause):
    answer = client.post(url, **form)
    assert answer.status_code == 400
    assert cause in answer.text


def test_a_wrong_option_is_refused(client):
    form = {"text": "The appeal is dismissed."}
    assert "no role OBITER" in client.post("/label?role=obiter", data=form).json()["detail"]
    assert client.post("/brief?words=0", data=form).status_code == 422


def test_a_path_or_an_address_is_only_ever_text(client, example):
    for name in str(example), f"{client.base_url}/health":
        words = f"The order is to be found at {name} and the appeal is dismissed."
        assert client.post("/label", files={"file": (name, words)}).json()["text"] == words
        assert "Alpha" not in client.post("/label", data={"text": name}).text


def test_an_upload_over_the_limit_is_refused_before_it_is_sent(client):
    with closing(http.client.HTTPConnection("127.0.0.1", client.base_url.port, 60)) as connection:
        headers = {"Content-Type": "multipart/form-data; boundary=b"}
        connection.request("POST", "/label", None, headers | {"Content-Length": 2 * MAX_BYTES})
        answer = connection.getresponse()
        assert answer.status == 413
        assert json.load(answer) == {"detail": "the upload is over the limit of 200 MB"}


def test_an_upload_of_unstated_length_is_refused_before_its_end(serving, model, monkeypatch):
    monkeypatch.setattr(app, "MAX_BYTES", 1000)
    part = b'--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n'.ljust(10**5)
    headers = {"Content-Type": "multipart/form-data; boundary=b", "Transfer-Encoding": "chunked"}
    with (
        serving(create_app(model)) as client,
        closing(http.client.HTTPConnection("127.0.0.1", client.base_url.port, 60)) as connection,
    ):
        connection.request("POST", "/label", b"%x\r\n%s\r\n" % (len(part), part), headers)
        answer = connection.getresponse()
        assert answer.status == 413 and b"over the limit of" in answer.read()


def test_no_upload_is_left_on_disk(client, example, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    answer = client.post("/", files={"file": ("a.txt", example.read_bytes() + b" " * 2**21)})
    assert (answer.status_code, answer.headers["cache-control"]) == (200, "no-store")
    assert not list(tmp_path.iterdir())


def test_sixteen_pdfs_at_once_get_their_own_answers_and_health_answers(
    serving, model, page, example
):
    files = {}
    for n in range(4):
        page.set_content(f"<pre>{example.read_text().replace('240', f'{n}00') * (n + 1)}</pre>")
        pdf = page.pdf()
        files |= {f"{n}{copy}.pdf": pdf for copy in "abcd"}
    busy, go_on = threading.Event(), threading.Event()

    class Held(type(model)):
        def predict(self, judgment):
            busy.set()
            go_on.wait(60)
            return super().predict(judgment)

    with serving(create_app(Held())) as client, ThreadPoolExecutor(16) as pool:
        answers = [pool.submit(client.post, "/label", files={"file": f}) for f in files.items()]
        assert busy.wait(60)
        assert client.get("/health").json() == {"status": "ok", "model": model.name}
        assert not any(answer.done() for answer in answers)
        go_on.set()
        for answer, (name, pdf) in zip(answers, files.items(), strict=True):
            assert answer.result().json() == model.label(parse(pdf, name)[0]).to_dict()


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8000"}, 200),
        ({"Host": "[::1]:8000"}, 200),
        ({"Host": "chambers"}, 200),
        ({"Host": "localhost:8000", "Origin": "http://localhost:8000"}, 200),
        ({"Host": "other.invalid"}, 403),
        ({"Host": "localhost.other.invalid"}, 403),
        ({"Host": "other_site.invalid"}, 403),
        ({"Origin": "http://other.invalid"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_only_our_own_names_and_pages_are_answered(client, headers, status):
    assert client.get("/search?q=appeal", headers=headers).status_code == status


def test_without_a_library_there_is_no_search(serving, model):
    with serving(create_app(model)) as client:
        assert "/search" not in client.get("/").text
        assert client.get("/search").status_code == client.get("/library/1").status_code == 404


def test_the_command_serves_on_loopback_logs_no_request_and_stops_quietly():
    command = [sys.executable, "-m", "faisla", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", server.stderr.readline().decode())[0]
            schema = json.loads(httpx.get(f"{url}/openapi.json", timeout=60, trust_env=False).text)
        finally:
            server.send_signal(signal.SIGINT)
        assert b"".join(server.communicate(timeout=60)).strip() == b""
    assert list(schema["paths"]) == ["/label", "/brief", "/health"]


def test_the_command_names_a_busy_port_or_a_wrong_library(cli, example):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, said = cli("serve", "--port", port)
        assert status == 1 and f"127.0.0.1:{port}: address already in use" in said
        status, _, said = cli("serve", "--port", port, "--library", example)
        assert status == 1 and "not a faisla library" in said
