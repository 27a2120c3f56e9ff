import json
import subprocess
import sys
import tarfile

import numpy as np
import pytest
import torch

import faisla
from faisla.corpus import read_corpus
from faisla.errors import InputError
from faisla.model.fast.lexicon import Lexicon
from faisla.model.fast.runtime import open_network
from faisla.model.fast.tokens import phrase_hashes
from faisla.train import TrainOptions, cross_validate, train, validation
from faisla.train.fast.examples import examples_of, whole
from faisla.train.fast.export import export
from faisla.train.fast.fit import Calibration, batch_of, logits_of
from faisla.train.fast.network import Network
from faisla.train.fast.network.sides import Sides
from faisla.train.fast.phrases import learn_phrases
from faisla.train.fast.schemes import Targets
from faisla.train.fast.vectors import read_unlabelled

QUICK = ("--members", 1, "--epochs", 12)
BOTH_SIDES = ("FAC", "ARG_PETITIONER", "ARG_RESPONDENT", "RPC")


def micro_f1(cli, corpus, *options):
    return json.loads(cli("evaluate", corpus, *options, "-f", "json").out)["micro_f1"]


@pytest.mark.parametrize("roles", [("story", "plea", "view", "end"), ("no", "no", "no", "yes")])
def test_any_labels_are_learnt_and_recorded(cli, build_file, tmp_path, roles):
    assert cli("train", build_file(roles), "-o", tmp_path / "own", *QUICK).status == 0
    assert micro_f1(cli, build_file(roles, seed=1), "--model", tmp_path / "own") > 0.95
    record = faisla.load(tmp_path / "own").record
    assert record["schemes"] == {"custom": sorted(set(roles))}
    assert (record["data"]["judgments"], record["settings"]["epochs"]) == (30, 12)
    assert record["scores"]["held_out"]["custom"]["micro_f1"] > 0.9


def test_two_corpora_give_one_model_with_both_schemes(cli, build_file, aila_folder, tmp_path):
    cli("train", build_file(), aila_folder, "-o", tmp_path / "both", *QUICK)
    assert faisla.load(tmp_path / "both", "aila").roles == ("FAC", "ARG", "RATIO", "RPC")
    for corpus in (build_file(seed=1), aila_folder):
        assert micro_f1(cli, corpus, "--model", tmp_path / "both") > 0.95


def test_one_corrected_judgment_is_enough_to_train_on(cli, example, tmp_path):
    cli("label", example, "-f", "build", "-o", tmp_path / "one.json")
    assert cli("train", tmp_path / "one.json", "-o", tmp_path / "own").status == 0
    assert micro_f1(cli, tmp_path / "one.json", "--model", tmp_path / "own") > 0.9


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


def examples_in(corpus):
    targets, words = Targets(corpus), Lexicon(phrase_hashes(["the", "tenant", "rent"]))
    return targets, [e for j in corpus for e in examples_of(j, targets.of(j), words)]


def test_a_judgments_own_labels_do_not_reach_its_phrase_scores(build_file):
    corpus = read_corpus(build_file())

    def first_scores_and_table():
        targets, examples = examples_in(corpus)
        table = learn_phrases(examples, targets)
        return examples[0].scores, table.steps

    scores, table = first_scores_and_table()
    for sentence in corpus[0].sentences:
        sentence.role = "RPC"
    new_scores, new_table = first_scores_and_table()
    assert np.array_equal(scores, new_scores)
    assert not np.array_equal(table, new_table)


def test_the_exported_network_gives_what_its_members_do_in_a_padded_batch(build_file, tmp_path):
    torch.manual_seed(0)
    targets, examples = examples_in(read_corpus(build_file(BOTH_SIDES, count=2)))
    first = batch_of([whole(examples[0])])
    size = first.sentences.shape[1], targets
    networks = [Network(torch.randn(4, 8), *size).eval() for _ in range(2)]
    for network in networks:
        for layer in network.sides.weigh, network.skim.read:
            layer.weight.data *= 30  # They start too small to tell.
    shift = np.arange(4, dtype=np.float32) / 10
    export(networks, {"build": Calibration(shift, 5.0)}, tmp_path / "network.onnx")
    inputs = {"sentences": first.sentences, "leads": first.leads, "owners": first.owners[:, None]}
    inputs |= {"words": first.words.int(), "kinds": first.kinds.int()}
    roles, holding = open_network(tmp_path / "network.onnx").run(
        ["build", "holding"], {name: tensor.numpy() for name, tensor in inputs.items()}
    )
    roles, holding = roles[:-1], holding[:-1]  # In a batch, another word follows the last.
    logits = (sum(logits_of(network, examples) for network in networks) / 2)[: len(roles)]
    assert roles == pytest.approx(
        (5 * (logits[:, :4] + torch.tensor(shift))).softmax(1).numpy(), abs=5e-3
    )
    assert holding[:, 0] == pytest.approx(logits[:, -1].sigmoid().numpy(), abs=5e-3)


def test_the_judge_of_sides_may_change_the_side_but_not_whether_it_is_an_argument(build_file):
    targets, _ = examples_in(read_corpus(build_file(BOTH_SIDES, count=2)))
    columns = [targets.schemes[0].roles.index(role) for role in BOTH_SIDES]
    logits = torch.zeros(2, targets.width)
    logits[:, columns] = torch.tensor([2.0, 3, 1, 0])
    heard = Sides(20, targets).heard(logits, torch.tensor([[4.0], [-4.0]]))
    assert heard[:, columns].tolist() == [[2, 3, 0, 0], [2, 2, 3, 0]]


def test_a_corrected_record_teaches_roles_quotations_and_holdings(cli, example, tmp_path):
    judgment = faisla.label(example)
    for at, sentence in enumerate(judgment.sentences):
        sentence.quoted, sentence.holding = at == 5, float(at == 20)
    judgment.sentences[9].role, judgment.sentences[9].corrected = "PRE_NOT_RELIED", True
    (tmp_path / "corrected.json").write_text(json.dumps(judgment.to_dict()))
    cli("train", tmp_path / "corrected.json", "-o", tmp_path / "own", "--epochs", 20)
    sentences = faisla.label(example, tmp_path / "own").sentences
    assert sentences[9].role == "PRE_NOT_RELIED"
    assert [at for at, sentence in enumerate(sentences) if sentence.quoted] == [5]
    assert max(sentences, key=lambda sentence: sentence.holding) is sentences[20]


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


def test_unlabelled_judgments_teach_and_copies_of_held_out_ones_do_not(
    cli, build_file, example, tmp_path
):
    (archive := tmp_path / "archive").mkdir()
    (archive / "copy.txt").write_text(example.read_text().replace("\n", " \r\n"))
    for number, judgment in enumerate(read_corpus(build_file(seed=2, count=5))):
        (archive / f"{number}.txt").write_text(judgment.text)
    cli("label", example, "-o", tmp_path / "scored.json")
    options = "--unlabelled", archive, "--held-out", tmp_path / "scored.json", "--epochs", 3
    assert cli("train", build_file(), "-o", tmp_path / "own", *options).status == 0
    assert faisla.load(tmp_path / "own").record["settings"]["unlabelled_judgments"] == 5
    assert micro_f1(cli, build_file(seed=1), "--model", tmp_path / "own") > 0.9


def test_the_command_ends_on_its_own_last_word(build_file, tmp_path):
    command = "-m", "faisla", "train", build_file(count=2), "-o", tmp_path / "own", "--epochs", "1"
    done = subprocess.run([sys.executable, *command], capture_output=True, text=True, check=True)
    assert done.stderr.splitlines()[-1].startswith("faisla: wrote")
