"""The model folder: `model.json`, which says what it is, beside the recipe's own files."""

import hashlib
import importlib
import json
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from faisla.errors import FaislaError, InputError, UsageError, naming, require_extra
from faisla.model.base import Model, ModelSpec

FORMAT = "faisla-model"
VERSION = 2
RECORD = "model.json"

# Imported on demand, since some need an extra.
_MODELS = {
    "fast": ("faisla.model.fast", "FastModel"),
    "tuereuth": ("faisla.model.tuereuth", "TuereuthModel"),
    "jain": ("faisla.model.jain", "JainModel"),
}
_FAST_OF_FORMAT_1 = "faisla.model.fast.format1", "WordsOnlyModel"


def read_record(folder: Path) -> dict[str, Any]:
    """A folder's `model.json`, checked to be ours and of a version we know."""
    if not folder.is_dir():
        raise InputError(folder, "there is no such model: give 'fast' or a model folder")
    if not (folder / RECORD).is_file():
        raise InputError(folder, f"it is not a model folder, since it has no {RECORD}")
    try:
        with naming(folder / RECORD):
            record = json.loads((folder / RECORD).read_bytes())
    except ValueError as error:
        raise InputError(folder, f"its {RECORD} is damaged: {error}") from error
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise InputError(folder, f"its {RECORD} is not that of a faisla model")
    if (version := record.get("format_version")) not in range(1, VERSION + 1):
        raise InputError(
            folder, f"the model has format version {version}, and this faisla reads 1 to {VERSION}"
        )
    return record


def open_model(folder: Path, name: str, scheme: str | None, threads: int) -> Model:
    """Load a folder's model, for its first scheme of roles unless another is named."""
    record = read_record(folder)
    try:
        if record["recipe"] not in _MODELS:
            raise InputError(folder, f"this faisla has no recipe '{record['recipe']}'")
        schemes = record["schemes"]
        scheme = scheme or next(iter(schemes))
        if scheme not in schemes:
            raise UsageError(f"{name}: it has no scheme '{scheme}', only {', '.join(schemes)}")
        if record["recipe"] != "fast":
            require_extra("encoder", "torch", "transformers", "numba")
        # In format 1 the sum took in TüReuth's rules, which users may edit.
        can_check = (record["recipe"], record["format_version"]) != ("tuereuth", 1)
        if can_check and _checksum(folder, record["files"]) != record["sha256"]:
            raise InputError(folder, "the model is damaged: its files do not have their sha256")
        is_old = (record["recipe"], record["format_version"]) == ("fast", 1)
        module, model_class = _FAST_OF_FORMAT_1 if is_old else _MODELS[record["recipe"]]
        spec = ModelSpec(folder, name, scheme, tuple(schemes[scheme]), record, threads)
        model: Model = getattr(importlib.import_module(module), model_class)(spec)
    except FaislaError:
        raise
    except Exception as error:  # onnxruntime's errors share no narrower base.
        cause = " ".join(str(error).split())
        raise InputError(folder, f"the model is damaged: {cause}") from error
    return model


def write_record(folder: Path, record: dict[str, Any]) -> None:
    """Write `model.json`, which lists the files beside it so that we know them for ours."""
    files = sorted(path.name for path in folder.iterdir() if path.name != RECORD)
    stamped = {"format": FORMAT, "format_version": VERSION} | record
    stamped |= {"files": files, "sha256": _checksum(folder, files)}
    (folder / RECORD).write_text(json.dumps(stamped, indent=1) + "\n", encoding="utf-8")


def _checksum(folder: Path, names: list[str]) -> str:
    """Of the named files and all in the named folders, but for rules and hidden files."""
    names = [name for name in names if not name.endswith(".toml")]
    paths = [path for name in names for path in (folder / name, *(folder / name).rglob("[!.]*"))]
    total = hashlib.sha256()
    for path in sorted(filter(Path.is_file, paths), key=lambda path: path.parts):
        with path.open("rb") as file:
            total.update(hashlib.file_digest(file, "sha256").digest())
    return total.hexdigest()


def check_replaceable(folder: Path) -> None:
    """Refuse a folder that holds anything but a model of ours."""
    with naming(folder):
        present = {path.name for path in folder.iterdir()} if folder.exists() else set()
    ours = {RECORD, *read_record(folder).get("files", [])} if RECORD in present else set()
    if others := sorted(present - ours):
        raise InputError(folder, f"it holds something other than a model ({others[0]})")


@contextmanager
def replacing_model(folder: Path) -> Iterator[Path]:
    """Give an empty folder to write a model in, which takes `folder`'s place once whole."""
    check_replaceable(folder)
    target = folder.resolve()
    staged = target.with_name(f".{target.name}.{secrets.token_hex(4)}.partial")
    with naming(folder):
        staged.mkdir(parents=True)
    try:
        yield staged
        check_replaceable(folder)
    except BaseException:
        shutil.rmtree(staged)
        raise
    with naming(folder):
        if target.exists():
            previous = target.rename(staged.with_suffix(".previous"))
            staged.rename(target)
            shutil.rmtree(previous)
        else:
            staged.rename(target)
