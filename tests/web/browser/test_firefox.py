"""Copying, jumping and printing in Debian's Firefox, which Playwright cannot drive."""

import base64
import json
import shutil
import subprocess

import pypdfium2
import pytest
from marionette_driver import Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from faisla.present.html import write_html

QUIET = {
    "marionette.port": 0,
    "network.dns.disabled": True,  # So that it can reach no host by name.
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "toolkit.telemetry.unified": False,
    "toolkit.telemetry.server": "",
}


class Tab:
    def __init__(self, driver, scripts, home):
        self.driver, self.scripts, self.home = driver, scripts, home

    def find(self, selector):
        patience = Wait(self.driver, 60)
        return patience.until(lambda driver: driver.find_elements("css selector", selector))[0]

    def run(self, function, *arguments):
        script = f"return ({function})(...arguments)"
        return self.driver.execute_script(script, arguments, sandbox=None)

    def settle(self):
        return self.run(self.scripts.settle)

    def press(self, *keys):
        held = self.driver.actions.sequence("key", "keyboard")
        for key in keys:
            held.key_down(key)
        for key in reversed(keys):
            held.key_up(key)
        held.perform()

    def drag(self, first, opening, last, closing):
        start, end = (
            map(round, self.run(self.scripts.edge, self.find(selector), [words, side]))
            for side, (selector, words) in enumerate([(first, opening), (last, closing)])
        )
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(*start).pointer_down().pointer_move(*end, 100).pointer_up().perform()

    def paste(self):
        """The plain and the rich text that the server's first page is given."""
        self.driver.navigate(self.home)
        self.run("""() => addEventListener("paste", ({ clipboardData }) => {
          window.pasted = ["text/plain", "text/html"].map((kind) => clipboardData.getData(kind));
        })""")
        self.find("textarea").click()
        self.press(Keys.CONTROL, "v")
        return Wait(self.driver, 60).until(lambda _: self.run("() => window.pasted"))


@pytest.fixture(scope="module")
def tab(tmp_path_factory, scripts, client):
    if not (firefox := shutil.which("firefox-esr")):
        pytest.skip("there is no firefox-esr on PATH")
    profile = tmp_path_factory.mktemp("firefox")
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in QUIET.items())
    (profile / "user.js").write_text("".join(lines))
    command = [firefox, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command) as process:
        try:
            port = profile / "MarionetteActivePort"
            Wait(None, 120).until(lambda _: port.exists() and port.read_text())
            (driver := Marionette("127.0.0.1", int(port.read_text()))).start_session()
            driver.set_window_rect(width=1280, height=850)
            yield Tab(driver, scripts, str(client.base_url))
            driver.delete_session()
        finally:
            process.terminate()


@pytest.fixture
def show(tab, tmp_path):
    def show(judgment, fragment=""):
        with (path := tmp_path / "view.html").open("wb") as out:
            write_html([judgment], out)
        tab.driver.navigate("about:blank")
        tab.driver.navigate(path.as_uri() + fragment)

    return show


def test_a_copy_under_a_filter_marks_its_gaps_and_has_no_emphasis(tab, show, divided):
    show(divided)
    tab.find("[value=FAC]").click()
    tab.drag("#s0", "The mill", "#s7", "abroad.")
    tab.press(Keys.CONTROL, "c")
    plain, rich = tab.paste()
    first = "The mill stood idle for a year. […] The mill then closed for good."
    assert plain == f"{first}\n\n[…] The owner lives abroad."
    assert f"<p>{first}</p>" in rich and "style" not in rich


def test_a_click_is_enough_to_copy_with_a_citation(tab, show, divided):
    show(divided, "#s8")
    tab.find("#s9").click()
    tab.find("#cite").click()
    words, citation = tab.paste()[0].split("\n\n")
    assert words == "“I find that the notice was good.”"
    assert citation.endswith("4 March 2031), ¶ 1, per Eta, J. (dissenting).")


def test_a_picked_opinion_is_all_that_is_on_screen(tab, show, lengthy):
    for number in 3, 2, 4:
        show(lengthy)
        first = next(at for at, s in enumerate(lengthy.sentences) if s.opinion == number)
        tab.find(f"option[value='{first}']").click()
        assert tab.settle()[0] == first


def test_back_and_a_cleared_filter_return_to_the_same_lines(tab, show, lengthy):
    show(lengthy, "#s2405")
    before = tab.settle()
    assert 2405 in before
    tab.find("#s2405 .mark").click()
    assert not tab.settle()
    tab.driver.go_back()
    assert tab.settle() == before
    for _ in "on", "off":
        tab.find("[value=ISSUE]").click()
    assert tab.settle() == before


def test_back_from_another_page_of_the_site(tab, example):
    tab.driver.navigate(tab.home)
    tab.find("[type=file]").send_keys(str(example))
    tab.find("#s20").click()
    before = tab.settle()
    tab.driver.navigate(tab.home)
    tab.driver.go_back()
    tab.find("#s20.chosen")
    assert tab.settle() == before


def test_each_printed_page_names_its_opinion(tab, show, lengthy):
    show(lengthy.only({"RATIO"}))
    pdf = base64.b64decode(tab.driver._send_message("WebDriver:Print", {}, key="value"))
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]
    named = ["Opinion of" in text or "Order of" in text for text in pages if "rebate" in text]
    assert len(named) > 12 and all(named)
