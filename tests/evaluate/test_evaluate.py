import json

import pytest

from faisla import Judgment
from faisla.corpus import to_build


def corpus(path, *judgments):
    """Each judgment is a name and its sentences' roles."""
    entries = []
    for number, (name, roles) in enumerate(judgments):
        judgment = Judgment.from_sentences(f"Point {n} of {name}." for n in range(len(roles)))
        for sentence, role in zip(judgment.sentences, roles, strict=True):
            sentence.role = role
        entries.append(to_build(judgment, number))
    path.write_text(json.dumps(entries))
    return path


@pytest.fixture
def gold(tmp_path):
    return corpus(tmp_path / "gold.json", ("A", ["FAC", "FAC", "ISSUE"]), ("B", ["RPC"]))


def test_predictions_are_matched_by_text_and_scored(cli, gold, tmp_path):
    guess = corpus(tmp_path / "guess.json", ("B", ["RPC"]), ("A", ["FAC", "ISSUE", "ISSUE"]))
    report = json.loads(cli("evaluate", gold, "--predictions", guess, "-f", "json").out)
    assert report["micro_f1"] == 0.75
    assert report["macro_f1"] == pytest.approx((2 / 3 + 2 / 3 + 1) / 3)
    assert report["intervals"]["micro_f1"] == pytest.approx([2 / 3, 1])
    roles, matrix = report["confusion"].values()
    assert matrix[roles.index("FAC")][roles.index("ISSUE")] == 1
    text = cli("evaluate", gold, "--predictions", guess).out
    assert ["Micro", "75.0", "66.7–100.0"] in [line.split() for line in text.splitlines()]


@pytest.mark.parametrize("format", ["build", "json", "jsonl"])
def test_a_model_scores_the_same_as_its_saved_predictions(cli, gold, tmp_path, format):
    guess = tmp_path / ("guess.jsonl" if format == "jsonl" else "guess.json")
    cli("label", gold, "-f", format, "-o", guess)
    saved = json.loads(cli("evaluate", gold, "--predictions", guess, "-f", "json").out)
    assert saved["confusion"] == json.loads(cli("evaluate", gold, "-f", "json").out)["confusion"]


def test_a_missing_judgment_is_an_error_and_not_a_better_score(cli, gold, tmp_path):
    result = cli("evaluate", gold, "--predictions", corpus(tmp_path / "b.json", ("B", ["RPC"])))
    assert result.status == 1
    assert "no judgment with the text of" in result.err


def test_a_corpus_with_other_labels_than_the_model_is_refused(cli, tmp_path):
    result = cli("evaluate", corpus(tmp_path / "own.json", ("A", ["FAC", "OBITER"])))
    assert (result.status, "OBITER" in result.err) == (1, True)


@pytest.mark.parametrize("options", [("--model", "fast", "--folds", 2), ("--epochs", 3)])
def test_options_that_do_not_go_together_are_a_wrong_call(cli, gold, options):
    assert cli("evaluate", gold, *options).status == 2
