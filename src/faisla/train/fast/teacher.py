"""A large encoder, tuned on the labelled judgments, labels many more for the small network."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from faisla.judgment import Judgment, Sentence
from faisla.model.base import Floats
from faisla.progress import progress
from faisla.train.fast.loss import main_loss
from faisla.train.fast.schemes import MARKS, Targets

EPOCHS, BATCH, LEARNING_RATE = 4, 8, 8e-5
TOKENS, _HEADING, _LONGEST_SENTENCE = 2048, 128, 160


class _Window(NamedTuple):
    judgment: int
    sentences: range
    ids: list[int]
    owners: list[int]
    """Each token's sentence, counted from 1 within the window; 0 for the heading."""


class _Text:
    """A judgment's tokens, with its layout spelt out as marks."""

    def __init__(self, judgment: Judgment, is_aside: bool, tokenizer: Any) -> None:
        sentences = judgment.sentences
        spelt = list(map(_spelt, sentences, [None, *sentences]))
        half = _LONGEST_SENTENCE // 2
        self._tokenizer = tokenizer
        self.sentences = [
            ids if len(ids) <= 2 * half else ids[:half] + ids[-half:] for ids in self._ids(spelt)
        ]
        about = judgment.title or " ".join(sentence.text for sentence in sentences[:3])[:500]
        self._heading = self._ids([f"{'B' if is_aside else 'A'}: {about}"])[0][: _HEADING - 16]

    def _ids(self, texts: list[str]) -> list[list[int]]:
        ids: list[list[int]] = self._tokenizer(texts, add_special_tokens=False)["input_ids"]
        return ids

    def windows(self, number: int, first_size: int, overlap: float) -> Iterator[_Window]:
        start, count, room = 0, len(self.sentences), first_size
        while True:
            end, size = start + 1, len(self.sentences[start])
            while end < count and (size := size + len(self.sentences[end])) <= room:
                end += 1
            place = f" [{10 * start // count} to {10 * end // count} of 10]"
            heading = [self._tokenizer.cls_token_id, *self._heading, *self._ids([place])[0]]
            body = self.sentences[start:end]
            owners = [[n] * len(ids) for n, ids in enumerate(body, 1)]
            yield _Window(
                number,
                range(start, end),
                [*heading, *chain(*body), self._tokenizer.sep_token_id],
                [*[0] * len(heading), *chain(*owners), 0],
            )
            if end == count:
                return
            start, room = end - int(overlap * (end - start)), TOKENS - _HEADING


def _spelt(sentence: Sentence, before: Sentence | None) -> str:
    opens = before is None or before.block != sentence.block
    is_numbered = (
        opens and sentence.paragraph and (not before or before.paragraph != sentence.paragraph)
    )
    marks = "#" * bool(is_numbered) + ">" * sentence.set_off + "*" * sentence.italic
    return ("\n" if opens else " |") + f"{marks} {sentence.text}"


class Teacher(nn.Module):
    def __init__(self, encoder: str, targets: Targets, device: torch.device) -> None:
        super().__init__()
        self._tokenizer, self._targets, self._device = (
            AutoTokenizer.from_pretrained(encoder),
            targets,
            device,
        )
        self.encoder = AutoModel.from_pretrained(encoder)
        self.head = nn.Linear(self.encoder.config.hidden_size, targets.width)
        self.to(device)

    def forward(self, windows: Sequence[_Window]) -> Tensor:
        """(sentence, column): logits from the mean of each sentence's tokens."""
        ids, owners = (
            nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), True, -1).to(self._device)
            for rows in ([w.ids for w in windows], [w.owners for w in windows])
        )
        with torch.autocast(self._device.type, torch.bfloat16, self._device.type == "cuda"):
            states = self.encoder(ids.clamp(min=0), attention_mask=ids >= 0).last_hidden_state
        members = functional.one_hot(owners.clamp(min=0))[..., 1:].transpose(1, 2).float()
        sizes = members.sum(2)
        logits: Tensor = self.head((members @ states.float())[sizes > 0] / sizes[sizes > 0, None])
        return logits

    def fit(self, judgments: Sequence[Judgment], random: np.random.Generator) -> None:
        targets = self._targets
        texts = [_Text(j, targets.is_aside(j), self._tokenizer) for j in judgments]
        gold = [torch.from_numpy(targets.of(j, targets.own(j))) for j in judgments]
        optimizer = torch.optim.AdamW(self.train().parameters(), betas=(0.9, 0.98), fused=True)
        for epoch in progress(range(EPOCHS), "Tuning the teacher"):
            # A first window of any size moves every later cut.
            sizes = random.integers(TOKENS // 3, TOKENS - _HEADING, len(texts))
            windows = [w for n, text in enumerate(texts) for w in text.windows(n, sizes[n], 0)]
            batches = _batches(windows, BATCH)
            for step, index in enumerate(random.permutation(len(batches))):
                done = (epoch + step / len(batches)) / EPOCHS
                optimizer.param_groups[0]["lr"] = LEARNING_RATE * min(20 * done + 0.02, 1 - done)
                batch = batches[index]
                wanted = torch.cat([gold[w.judgment][w.sentences] for w in batch])
                own = [targets.own(judgments[w.judgment]) for w in batch for _ in w.sentences]
                loss = main_loss(
                    self(batch),
                    wanted.to(self._device),
                    torch.tensor(own).to(self._device),
                    targets,
                )
                (loss / (50 * BATCH)).backward()
                nn.utils.clip_grad_norm_(self.parameters(), 1.0)
                optimizer.step()
                optimizer.zero_grad()

    @torch.no_grad()
    def chances(self, judgments: Sequence[Judgment]) -> list[Floats]:
        """For each judgment, (sentence, column) as `Targets.of` gives them, but graded."""
        self.eval()
        texts = (_Text(judgment, False, self._tokenizer) for judgment in judgments)
        windows = [w for n, t in enumerate(texts) for w in t.windows(n, TOKENS - _HEADING, 0.3)]
        sums = [torch.zeros(len(j.sentences), self._targets.width + 1) for j in judgments]
        for batch in progress(_batches(windows, 4 * BATCH), "Labelling with the teacher"):
            each = self(batch).cpu().split([len(window.sentences) for window in batch])
            for window, logits in zip(batch, each, strict=True):
                # A sentence is read best in the middle of a window.
                place = torch.arange(1, len(logits) + 1)
                weight = torch.minimum(place, place.flip(0))[:, None]
                sums[window.judgment][window.sentences] += weight * functional.pad(
                    logits, (0, 1), value=1
                )
        return [self._graded(total[:, :-1] / total[:, -1:]) for total in sums]

    def _graded(self, logits: Tensor) -> Floats:
        roles = [logits[:, columns].softmax(1) for columns in self._targets.columns]
        return np.asarray(torch.cat([*roles, logits[:, -len(MARKS) :].sigmoid()], 1).numpy())


def _batches(windows: list[_Window], size: int) -> list[list[_Window]]:
    """Windows of about one length go together, from any judgments."""
    order = np.random.default_rng(len(windows)).permutation(len(windows))
    windows = sorted((windows[at] for at in order), key=lambda window: len(window.ids) // 256)
    return [windows[start : start + size] for start in range(0, len(windows), size)]
