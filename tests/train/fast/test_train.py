import json
import tarfile

import numpy as np
import onnxruntime
import pytest
import torch

import faisla
from faisla.corpus import read_corpus
from faisla.errors import InputError
from faisla.train import TrainOptions, cross_validate, train, validation
from faisla.train.fast.export import export
from faisla.train.fast.network import Reader
from faisla.train.fast.phrases import PhraseLearner
from faisla.train.fast.schemes import schemes_of
from faisla.train.fast.vectors import read_unlabelled

QUICK = ("--members", 1, "--epochs", 12)


def micro_f1(cli, corpus, *options):
    return json.loads(cli("evaluate", corpus, *options, "-f", "json").out)["micro_f1"]


@pytest.mark.parametrize("roles", [("story", "plea", "view", "end"), ("no", "no", "no", "yes")])
def test_any_labels_are_learnt_and_recorded(cli, build_file, tmp_path, roles):
    assert cli("train", build_file(roles), "-o", tmp_path / "own", *QUICK).status == 0
    assert micro_f1(cli, build_file(roles, seed=1), "--model", tmp_path / "own") > 0.95
    record = faisla.load(tmp_path / "own").record
    assert record["schemes"] == {"custom": sorted(set(roles))}
    assert (record["data"]["judgments"], record["settings"]["epochs"]) == (30, 12)
    assert record["scores"]["single_readers_held_out"]["custom"]["micro_f1"] > 0.9


def test_two_corpora_give_one_model_with_both_schemes(cli, build_file, aila_folder, tmp_path):
    cli("train", build_file(), aila_folder, "-o", tmp_path / "both", *QUICK)
    assert faisla.load(tmp_path / "both", "aila").roles == ("FAC", "ARG", "RATIO", "RPC")
    for corpus in (build_file(seed=1), aila_folder):
        assert micro_f1(cli, corpus, "--model", tmp_path / "both") > 0.95


def test_one_corrected_judgment_is_enough_to_train_on(cli, example, tmp_path):
    cli("label", example, "-f", "build", "-o", tmp_path / "one.json")
    assert cli("train", tmp_path / "one.json", "-o", tmp_path / "own", "--members", 1).status == 0
    assert micro_f1(cli, tmp_path / "one.json", "--model", tmp_path / "own") > 0.7


def test_the_seed_decides_the_weights(build_file, tmp_path):
    corpus = read_corpus(build_file(count=4))
    first, again, other = (
        train(corpus, tmp_path / "own", TrainOptions(seed=seed, epochs=1, members=1))
        and faisla.load(tmp_path / "own").record["sha256"]
        for seed in (1, 1, 2)
    )
    assert first == again != other


def test_cross_validation_never_trains_on_what_it_scores(build_file, monkeypatch):
    corpus, trained_on = read_corpus(build_file(count=4)), []

    def spy(judgments, *rest):
        trained_on.append({judgment.text for judgment in judgments})
        return train(judgments, *rest)

    monkeypatch.setattr(validation, "train", spy)
    labelled = cross_validate(corpus, 2, TrainOptions(epochs=1, members=1), also=corpus[:1])
    texts = [judgment.text for judgment in corpus]
    assert [judgment.text for judgment in labelled] == texts
    assert trained_on == [set(texts[1::2]), set(texts[::2])]


def test_the_labels_of_a_judgment_left_out_do_not_reach_the_phrases(build_file):
    corpus = read_corpus(build_file())
    learner = PhraseLearner(schemes_of(corpus), seed=0)
    with_it, without = learner.fit(), learner.fit({id(corpus[0])})
    for sentence in corpus[0].sentences:
        sentence.role = "RPC"
    assert np.array_equal(learner.fit({id(corpus[0])}).steps, without.steps)
    assert not np.array_equal(learner.fit().steps, with_it.steps)


@torch.no_grad()
def test_the_exported_network_gives_what_its_readers_do_in_a_padded_batch(tmp_path):
    torch.manual_seed(0)
    readers, batch = [Reader(9, [4, 3]).eval() for _ in range(2)], 3 * torch.randn(2, 7, 9)
    export(readers, {"build": 1.0, "aila": 5.0}, tmp_path / "network.onnx")
    logits = [r.heads[1](r(batch, torch.tensor([5, 7])))[0, :5] for r in readers]
    session = onnxruntime.InferenceSession(tmp_path / "network.onnx")
    [found] = session.run(["aila"], {"sentences": batch[0, :5].numpy()})
    assert found == pytest.approx((5 * sum(logits) / 2).softmax(1).numpy(), abs=2e-3)


def test_unlabelled_text_comes_from_folders_and_archives(tmp_path):
    (tmp_path / "a.TXT").write_text("Loose text.")
    with tarfile.open(tmp_path / "more.tar.xz", "w:xz") as archive:
        archive.add(tmp_path / "a.TXT", "inner/b.txt")
    assert list(read_unlabelled(tmp_path)) == ["Loose text."] * 2
    (tmp_path / "more.tar.xz").write_bytes(b"not an archive")
    with pytest.raises(InputError, match=r"more\.tar\.xz: it is not a whole tar archive"):
        list(read_unlabelled(tmp_path))


def test_a_folder_with_other_files_is_refused_before_any_training(cli, build_file, tmp_path):
    result = cli("train", build_file(), "-o", tmp_path)
    assert (result.status, result.err.count("\n")) == (1, 1)
    assert "something other than a model" in result.err
