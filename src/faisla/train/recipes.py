"""What every recipe shares: the checks before training and the record after it."""

import hashlib
import importlib
import shutil
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Any

from faisla.errors import UsageError, require_extra
from faisla.files import StrPath
from faisla.judgment import Judgment
from faisla.model.folder import check_replaceable, replacing_model, write_record
from faisla.train.options import TrainOptions

_MOST_FILES = 100
"""Beyond so many, the files are single judgments, whose names may be those of the parties."""
_OWN_OPTIONS = {
    "fast": {"members", "unlabelled"},
    "tuereuth": {"members", "encoder", "rules", "beam"},
    "jain": {"encoder"},
}


def train(
    judgments: Sequence[Judgment], folder: StrPath, options: TrainOptions | None = None
) -> dict[str, Any]:
    """Train a model on labelled judgments, write its folder and return its record."""
    folder, options = Path(folder), options or TrainOptions()
    _check(judgments, options)
    check_replaceable(folder)
    resolved = folder.resolve()
    own_checkpoints = resolved.with_name(f".{resolved.name}.checkpoints")
    options = replace(options, checkpoints=options.checkpoints or own_checkpoints)
    recipe = importlib.import_module(f"faisla.train.{options.recipe}")
    started = time.monotonic()
    with replacing_model(folder) as staged:
        record: dict[str, Any] = {"recipe": options.recipe, "faisla": version("faisla")}
        record |= recipe.train(judgments, staged, options)
        record |= {"data": describe(judgments), "seconds": round(time.monotonic() - started)}
        write_record(staged, record)
    shutil.rmtree(own_checkpoints, ignore_errors=True)
    return record


def _check(judgments: Sequence[Judgment], options: TrainOptions) -> None:
    for option in sorted(set().union(*_OWN_OPTIONS.values()) - _OWN_OPTIONS[options.recipe]):
        if getattr(options, option):
            raise UsageError(f"the {options.recipe} recipe takes no --{option}")
    roles = {sentence.role for judgment in judgments for sentence in judgment.sentences}
    if None in roles or len(roles) < 2:
        raise UsageError("training needs a label on every sentence, and two labels or more")
    require_extra("train", "torch", "onnx", "sklearn")
    if options.recipe != "fast":
        require_extra("encoder", "transformers", "numba")


def describe(judgments: Sequence[Judgment]) -> dict[str, Any]:
    """Enough to tell which data trained a model, without its text or its owner's paths."""
    sentences = [sentence for judgment in judgments for sentence in judgment.sentences]
    content = "\n".join(f"{sentence.text}\t{sentence.role}" for sentence in sentences)
    files = sorted({Path(judgment.source).name for judgment in judgments if judgment.source})
    return {
        "files": files if len(files) <= _MOST_FILES else [],
        "judgments": len(judgments),
        "sentences": len(sentences),
        "labels": dict(Counter(sentence.role for sentence in sentences).most_common()),
        "sha256": hashlib.sha256(content.encode(errors="replace")).hexdigest(),
    }
