import io
from dataclasses import replace

import pytest

from faisla.judgment import Case, Opinion
from faisla.present.terminal import write_text


class Terminal(io.BytesIO):
    def isatty(self):
        return True


@pytest.fixture
def judgment(labelled):
    built = labelled(
        ("It is settled.", "RATIO", {"confidence": 0.9}),
        ("Pay the rent.", "RATIO", {"confidence": 0.8}),
        ("I differ.", "RATIO", {"opinion": 2}),
    )
    built.sentences[1].quoted = True
    opinions = [Opinion("Zeta, J.", "majority"), Opinion("Eta\x1b, J.", "dissenting")]
    return replace(built, opinions=opinions, title="Alpha v. Beta", case=Case("Delhi High Court"))


def shown(judgment, out):
    write_text([judgment], out)
    return out.getvalue().decode().splitlines()


def test_a_terminal_shows_the_case_each_opinion_and_quotations(judgment, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    lines = list(filter(None, shown(judgment, Terminal())))
    assert lines[:3] == ["Alpha v. Beta", "Delhi High Court", "══ Zeta, J. (majority) ══"]
    assert lines[4:8] == [
        "0.90 │ It is settled.",
        f"{lines[3]} · quoted",
        "0.80 │ > Pay the rent.",
        "══ Eta\\x1b, J. (dissenting) ══",
    ]
    monkeypatch.delenv("NO_COLOR")
    assert shown(judgment, Terminal())[0] == "\x1b[1;4mAlpha v. Beta\x1b[0m"


def test_a_pipe_has_a_line_a_sentence_and_names_several_opinions(judgment):
    lines = shown(judgment, io.BytesIO())
    headings = [line for line in lines if line.startswith("#")]
    assert headings == ["# invented.txt", "## Zeta, J. (majority)", "## Eta\\x1b, J. (dissenting)"]
    cells = [line[27:] for line in lines if line not in headings]
    assert cells == ["0.90  It is settled.", "0.80  Pay the rent.", "   -  I differ."]
    alone = replace(judgment, sentences=judgment.sentences[:2], opinions=[Opinion("Zeta, J.")])
    assert len(shown(alone, io.BytesIO())) == 3
