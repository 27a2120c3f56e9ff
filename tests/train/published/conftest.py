"""A tiny encoder and an invented corpus, for the two published systems."""

import json

import pytest
import torch
import transformers
from tokenizers import ByteLevelBPETokenizer

from faisla.corpus import to_build
from faisla.judgment import Judgment
from faisla.train import TrainOptions, finetune, train

SAYINGS = {
    "PREAMBLE": ["IN THE HIGH COURT", "ALPHA VERSUS BETA"],
    "FAC": ["The tenant paid no rent.", "The tenant left. The owner sued."],
    "ANALYSIS": ["We see no merit in that plea.", "We see it otherwise."],
    "RPC": ["The appeal is dismissed."],
}


def invented(names=tuple(SAYINGS), count=6):
    judgments = []
    for number in range(count):
        pairs = [
            (text, name)
            for name, texts in zip(names, SAYINGS.values(), strict=True)
            for text in texts * (1 + number % 2)
        ]
        judgments.append(Judgment.from_sentences(text for text, _ in pairs))
        for sentence, (_, name) in zip(judgments[-1].sentences, pairs, strict=True):
            sentence.role = name
    return judgments


@pytest.fixture(scope="package", autouse=True)
def quick_learner():
    """The published rate would teach an untrained encoder nothing in a few steps."""
    published = finetune.learning_rate
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(finetune, "learning_rate", lambda *step: 300 * published(*step))
        yield published


@pytest.fixture(scope="package")
def encoder(tmp_path_factory):
    folder, pieces = tmp_path_factory.mktemp("tiny"), ByteLevelBPETokenizer()
    special = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
    pieces.train_from_iterator(SAYINGS.values(), 400, 1, False, special)
    pieces.save_model(str(folder))
    torch.manual_seed(0)
    config = transformers.RobertaConfig(
        vocab_size=400, hidden_size=32, intermediate_size=32, num_hidden_layers=2,
        num_attention_heads=2, max_position_embeddings=34, initializer_range=0.1,
    )  # fmt: skip
    transformers.RobertaModel(config).save_pretrained(folder)
    return str(folder)


@pytest.fixture
def corpus(tmp_path):
    """Write the invented corpus as a BUILD file, under these labels."""

    def write(*names):
        judgments = invented(names or tuple(SAYINGS))
        path = tmp_path / "corpus.json"
        path.write_text(json.dumps([to_build(j, n) for n, j in enumerate(judgments)]))
        return path

    return write


@pytest.fixture(scope="package")
def tuereuth(tmp_path_factory, encoder, quick_learner):
    folder = tmp_path_factory.mktemp("models") / "tuereuth"
    train(invented(), folder, TrainOptions("tuereuth", encoder=encoder, members=2, epochs=6))
    return folder
