import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import faisla
from faisla.model.encoder import SentenceClassifier
from faisla.model.tuereuth import units_of


@pytest.fixture
def train(cli, encoder, tmp_path):
    def run(corpus, *options):
        recipe = ("--recipe", "tuereuth", "--encoder", encoder, "--members", 1)
        return cli("train", corpus, "-o", tmp_path / "model", *recipe, *options)

    return run


def test_it_learns_the_corpus(cli, tuereuth, corpus):
    report = json.loads(cli("evaluate", corpus(), "--model", tuereuth, "-f", "json").out)
    assert report["micro_f1"] == 1


def test_it_labels_a_document(cli, tuereuth, example):
    sentences = json.loads(cli("label", example, "--model", tuereuth, "-f", "json").out)[
        "sentences"
    ]
    assert (sentences[0]["role"], sentences[-1]["role"]) == ("PREAMBLE", "RPC")
    assert all(0 <= sentence["confidence"] <= 1 for sentence in sentences)


def test_odd_input_gets_roles_and_threads_may_share_the_model(tuereuth):
    model = faisla.load(tuereuth)
    cases = [[], [""], ["word " * 3000], ["\ud800", "न्यायालय", "<pad></s>"], ["We hold."] * 40]
    judgments = [faisla.Judgment.from_sentences(texts) for texts in cases] * 2
    with ThreadPoolExecutor(4) as pool:
        labelled = list(pool.map(model.label, judgments))
    assert labelled == list(model.label_many(judgments))
    assert all(s.role in model.roles for judgment in labelled for s in judgment.sentences)


def test_members_are_averaged_and_a_units_sentences_multiplied(tuereuth):
    texts = ["The owner sued.", "We see it otherwise.", "Beta paid."]
    members = [SentenceClassifier.load(folder, 4) for folder in tuereuth.glob("member-*")]
    one, other = (np.exp(member.log_probabilities(texts)) for member in members)
    assert not np.allclose(one, other, atol=0.01)
    mean = (one + other) / 2
    expected = np.array([mean[0] * mean[1] / (mean[0] @ mean[1]), mean[2]])
    scores = faisla.load(tuereuth).classify([texts[:2], texts[2:]])
    assert np.exp(scores) == pytest.approx(expected, abs=1e-4)


def test_units_are_split_and_only_a_build_span_keeps_its_layout():
    texts = [" Alpha\tMills     Ltd\r\n   and others ", "The tenant left. The owner sued."]
    judgment = faisla.Judgment.from_sentences(texts)
    split = ["The tenant left.", "The owner sued."]
    assert units_of(judgment) == [["Alpha Mills Ltd and others"], split]
    judgment.id = 1
    assert units_of(judgment) == [["Alpha Mills  Ltd\nand others"], split]


def test_the_folders_rules_can_be_edited(tuereuth, tmp_path):
    folder = shutil.copytree(tuereuth, tmp_path / "edited")
    (folder / "rules.toml").write_text('[[rule]]\ncontains = "rent"\nonly = "ANALYSIS"')
    judgment = faisla.Judgment.from_sentences(["IN THE HIGH COURT", "The tenant paid no rent."])
    assert faisla.load(tuereuth).label(judgment).sentences[1].role == "FAC"
    assert faisla.load(folder).label(judgment).sentences[1].role == "ANALYSIS"


def test_other_labels_train_without_builds_rules(cli, train, corpus, tmp_path):
    path = corpus("caption", "story", "thought", "end")
    refused = train(path, "--rules", "paper")
    assert refused.status == 1
    assert "no role PREAMBLE" in refused.err
    assert train(path, "--beam", "exact", "--epochs", 6).status == 0
    model = faisla.load(tmp_path / "model")
    assert (model.beam, model.rules.rules) == ("exact", [])
    labelled = model.label(faisla.read_all(path)[0])
    assert [s.role for s in labelled.sentences][::2] == ["caption", "story", "thought", "end"]


def test_too_many_labels_are_refused(train, tmp_path):
    (tmp_path / "many.txt").write_text("".join(f"Words.\tL{number}\n" for number in range(17)))
    result = train(tmp_path / "many.txt")
    assert result.status == 2
    assert "up to 16 labels" in result.err


@pytest.mark.parametrize("name", ["structure.safetensors", "member-2/tokenizer.json"])
def test_a_missing_file_is_an_error(cli, tuereuth, example, tmp_path, name):
    folder = shutil.copytree(tuereuth, tmp_path / "partial")
    (folder / name).unlink()
    result = cli("label", example, "--model", folder)
    assert (result.status, result.err.count("\n")) == (1, 1)
    assert "the model is damaged" in result.err
