import json

import pytest

from faisla.model.encoder import Ensemble


def test_thirty_settings_come_from_one_pass(cli, tuereuth, corpus, monkeypatch):
    calls, classify = [], Ensemble.log_probabilities
    monkeypatch.setattr(
        Ensemble, "log_probabilities", lambda *call: calls.append(call) or classify(*call)
    )
    report = json.loads(cli("ablate", corpus(), "--model", tuereuth, "-f", "json").out)
    scores = {"+".join(setting["parts"]): setting["micro"] for setting in report["settings"]}
    assert (len(scores), len(calls)) == (30, 6)
    assert "DK" not in scores
    assert scores["LM+Pos+GTS+LTS+DK"] == 1 > scores["GTS"]


def test_a_harmful_rule_shows_as_a_loss(cli, tuereuth, corpus, tmp_path):
    (tmp_path / "rules").write_text('[[rule]]\ncontains = "dismissed"\nnever = "RPC"')
    options = ("--model", tuereuth, "--rules", tmp_path / "rules", "-f", "json")
    report = json.loads(cli("ablate", corpus(), *options).out)
    assert list(report["gains"]) == ["Pos", "GTS", "LTS", "DK"]
    assert report["gains"]["DK"] == pytest.approx(-1 / 7)


def test_the_table_and_the_plot(cli, tuereuth, corpus, tmp_path):
    result = cli("ablate", corpus(), "--model", tuereuth, "--plot", tmp_path / "positions.svg")
    assert "LM + Pos + GTS + LTS + DK    100.00" in result.out
    assert "Facts (18)" in (tmp_path / "positions.svg").read_text()
    assert cli("ablate", corpus(), "--model", tuereuth, "--plot", tmp_path / "a.doc").status == 2


def test_a_label_that_the_model_never_saw(cli, tuereuth, corpus):
    known = corpus("PREAMBLE", "RLC", "ANALYSIS", "RPC")
    report = json.loads(cli("ablate", known, "--model", tuereuth, "-f", "json").out)
    assert report["settings"][-1]["micro"] == pytest.approx(5 / 7)
    result = cli("ablate", corpus("PREAMBLE", "story", "ANALYSIS", "RPC"), "--model", tuereuth)
    assert result.status == 1
    assert "the label story" in result.err
