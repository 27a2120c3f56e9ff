import shutil
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np
import pytest
import torch
import transformers

from faisla.errors import InputError
from faisla.model.encoder import SentenceClassifier
from faisla.train import finetune as module
from faisla.train.finetune import Tuning, finetune, plan_batches

TEXTS = ["The tenant paid no rent.", "We see it otherwise.", "The appeal is dismissed."] * 4
LABELS = [0, 1, 2] * 4
TUNING = Tuning("", hidden_layer=True, epochs=4, batch=4, warm_up=2, seed=1)


@pytest.fixture
def tune(tmp_path, encoder):
    def run(name, checkpoints="work", labels=LABELS, **settings):
        tuning = replace(TUNING, **{"encoder": encoder} | settings)
        finetune(TEXTS, labels, tuning, tmp_path / name, tmp_path / checkpoints, name)
        return [file.read_bytes() for file in sorted((tmp_path / name).glob("*.safetensors"))]

    return run


@pytest.fixture
def steps(monkeypatch):
    """The steps taken, with a checkpoint after each and an interruption before the sixth."""
    taken = []

    def progress(items, *_):
        for step in items:
            taken.append(step)
            if len(taken) == 6:
                raise KeyboardInterrupt
            yield step

    monkeypatch.setattr(module, "progress", progress)
    monkeypatch.setattr(module, "CHECKPOINT_SECONDS", 0)
    return taken


def test_an_interrupted_run_goes_on_and_ends_with_the_same_weights(tune, steps):
    with pytest.raises(KeyboardInterrupt):
        tune("stopped")
    resumed = tune("resumed")
    assert tune("finished before") == resumed
    assert steps == [*range(6), *range(5, 12)]
    assert tune("whole", checkpoints="elsewhere") == resumed
    assert len(resumed) == 2


def test_a_damaged_checkpoint_is_named(tune, steps, tmp_path):
    with pytest.raises(KeyboardInterrupt):
        tune("stopped")
    next(tmp_path.glob("work/*/state.pt")).write_bytes(b"PK")
    with pytest.raises(InputError, match=r"state\.pt: the checkpoint is damaged"):
        tune("resumed")


def test_other_data_or_settings_do_not_take_up_a_checkpoint(tune):
    first = tune("first", epochs=1)
    assert tune("seed", epochs=1, seed=2) != first
    assert tune("labels", epochs=1, labels=LABELS[::-1]) != first


def test_a_folder_that_is_no_encoder_is_refused(tune, encoder, tmp_path):
    with pytest.raises(InputError, match="cannot be loaded"):
        tune("empty", encoder=str(tmp_path))
    shutil.copytree(encoder, tmp_path / "mute", ignore=shutil.ignore_patterns("vocab*", "merges*"))
    with pytest.raises(InputError, match=r"mute: .*tokenizer's files are missing"):
        tune("model", encoder=str(tmp_path / "mute"))


def test_each_epoch_has_every_sentence_once_with_little_padding():
    lengths = np.random.default_rng(0).integers(3, 200, 1001)
    plan = plan_batches(lengths.tolist(), replace(TUNING, epochs=2))
    first, second = plan[:251], plan[251:]
    assert sorted(chain(*first)) == sorted(chain(*second)) == list(range(1001))
    assert first != second
    assert sum(len(batch) * lengths[batch].max() for batch in first) < 1.02 * lengths.sum()


def test_the_rate_warms_up_and_falls(quick_learner):
    tuning = replace(TUNING, warm_up=1000)
    rates = [quick_learner(step, 9000, tuning) for step in (0, 500, 1000, 5000)]
    assert rates == pytest.approx([0, 1e-5, 2e-5, 1e-5])
    assert quick_learner(20, 100, tuning) == pytest.approx(2e-5)


def test_the_quick_dropout_drops_its_share_and_keeps_the_mean():
    layer = torch.nn.Dropout(0.1)
    module._quicken_dropout(layer)
    torch.manual_seed(0)
    one, other = layer(torch.ones(333, 301)), layer(torch.ones(333, 301))
    assert (one == 0).float().mean() == pytest.approx(0.1, abs=0.005)
    assert one.mean() == pytest.approx(1, abs=0.005)
    assert not one.equal(other)


def test_batches_and_the_last_layers_short_cut_change_no_score(encoder):
    classifier = SentenceClassifier(Path(encoder), 3, hidden_layer=False).eval()
    torch.nn.init.normal_(classifier.head[-1].weight, std=0.3)
    plain = transformers.AutoModel.from_pretrained(encoder).to(classifier.device)
    texts = [" ".join(TEXTS[: 1 + number % 3][::-1]) for number in range(20)]
    with torch.inference_mode():
        tokens = [torch.tensor([ids], device=plain.device) for ids in classifier.tokenize(texts)]
        firsts = torch.cat([plain(ids).last_hidden_state[:, 0] for ids in tokens])
        expected = classifier.head(firsts).log_softmax(1).cpu().numpy()
    assert classifier.log_probabilities(texts) == pytest.approx(expected, abs=0.05)
