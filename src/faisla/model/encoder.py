"""A pretrained encoder with a head that gives a single sentence its role."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
import transformers
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from faisla.model.base import Floats
from faisla.model.threads import torch_threads

_HEAD = "head.safetensors"
_MAX_TOKENS = 512
_BATCH = 16

# Its report of the weights that pretraining alone needed reads like a fault.
transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()


class SentenceClassifier(nn.Module):
    """The head reads the first token: one linear layer, or RoBERTa's own two."""

    def __init__(self, encoder: str | Path, roles: int, hidden_layer: bool) -> None:
        super().__init__()
        self.encoder = transformers.AutoModel.from_pretrained(
            encoder, dtype=torch.float32, trust_remote_code=False
        )
        self.tokenizer = transformers.AutoTokenizer.from_pretrained(
            encoder, padding_side="right", trust_remote_code=False
        )
        config = self.encoder.config
        width = config.hidden_size
        hidden = [nn.Linear(width, width), nn.Tanh(), nn.Dropout(0.1)] if hidden_layer else []
        self.head = nn.Sequential(nn.Dropout(0.1), *hidden, nn.Linear(width, roles))
        for layer in self.head:
            if isinstance(layer, nn.Linear):
                nn.init.normal_(layer.weight, std=0.02)
                nn.init.zeros_(layer.bias)
        # RoBERTa spends two of its positions on padding.
        positions = getattr(config, "max_position_embeddings", _MAX_TOKENS + 2) - 2
        self.max_tokens = min(_MAX_TOKENS, positions, self.tokenizer.model_max_length)
        # Without its files, the library makes a tokenizer that reads every sentence as empty.
        if len(self.tokenizer) <= len(self.tokenizer.all_special_ids):
            raise ValueError("its tokenizer's files are missing")
        # This first call also sets the tokenizer's truncation, after which threads may share it.
        if self.tokenize([""])[0][:1] != [self.tokenizer.cls_token_id]:
            raise ValueError("it is not an encoder like BERT, whose first token sums up a sentence")
        if config.model_type in ("bert", "roberta", "xlm-roberta"):
            # After the last attention no token affects another, and the head reads only the first.
            self.encoder.encoder.layer[-1].attention.output.register_forward_pre_hook(
                lambda _, inputs: tuple(states[:, :1] for states in inputs)
            )
        accelerator = torch.accelerator.current_accelerator(check_available=True)
        self.device = accelerator or torch.device("cpu")
        self.to(self.device)

    @classmethod
    def load(cls, folder: Path, roles: int) -> SentenceClassifier:
        head = load_file(folder / _HEAD)
        classifier = cls(folder, roles, hidden_layer=len(head) > 2)
        classifier.head.load_state_dict(head)
        return classifier.eval()

    def save(self, folder: Path) -> None:
        self.encoder.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)
        save_file(self.head.state_dict(), folder / _HEAD)

    def tokenize(self, texts: Sequence[str]) -> list[list[int]]:
        valid = [text.encode(errors="replace").decode() for text in texts]
        encoded = self.tokenizer(valid, truncation=True, max_length=self.max_tokens)
        return list(encoded["input_ids"])

    def forward(self, tokens: Sequence[list[int]]) -> Tensor:
        """Logits, (sentences, roles)."""
        batch = self.tokenizer.pad({"input_ids": list(tokens)}, return_tensors="pt")
        with torch.autocast(self.device.type, torch.bfloat16, enabled=_has_bfloat16(self.device)):
            first = self.encoder(**batch.to(self.device)).last_hidden_state[:, 0]
        logits: Tensor = self.head(first.float())
        return logits

    @torch.inference_mode()
    def log_probabilities(self, texts: Sequence[str]) -> Floats:
        """(sentences, roles), computed in batches of like length."""
        tokens = self.tokenize(texts)
        order = np.argsort([len(ids) for ids in tokens], kind="stable")
        batches = np.split(order, range(_BATCH, len(order), _BATCH))
        logits = torch.cat([self([tokens[i] for i in batch]) for batch in batches])
        scores: Floats = logits.log_softmax(1).cpu().numpy()[np.argsort(order)]
        return scores


class Ensemble:
    """Tuned classifiers, one or more, whose probabilities are averaged."""

    def __init__(self, folders: Sequence[Path], roles: int, threads: int) -> None:
        self._members = [SentenceClassifier.load(folder, roles) for folder in folders]
        self._threads = threads

    def log_probabilities(self, texts: Sequence[str]) -> Floats:
        with torch_threads(self._threads):
            each = [member.log_probabilities(texts) for member in self._members]
        return np.asarray(np.logaddexp.reduce(each) - np.log(len(each)), np.float32)


def _has_bfloat16(device: torch.device) -> bool:
    """Whether the hardware multiplies in bfloat16: faster where it does, far slower where not."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
