import json
import shutil

import pytest

import faisla
from faisla.errors import InputError, UsageError
from faisla.model.folder import replacing_model, write_record
from faisla.pipeline import BUNDLED


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(BUNDLED / "fast", tmp_path / "model")


def contents(folder):
    return {path: path.read_bytes() for path in folder.parent.rglob("*") if path.is_file()}


def test_a_later_format_is_refused_by_its_number(folder):
    record = json.loads((folder / "model.json").read_text())
    (folder / "model.json").write_text(json.dumps(record | {"format_version": 99}))
    with pytest.raises(InputError, match="format version 99"):
        faisla.load(folder)


@pytest.mark.parametrize("name", sorted(path.name for path in (BUNDLED / "fast").iterdir()))
def test_any_file_cut_short_is_one_line_that_says_so(folder, name):
    (folder / name).write_bytes((folder / name).read_bytes()[:100])
    with pytest.raises(InputError, match=r"model: .*damaged[^\n]*$"):
        faisla.load(folder)


def test_an_unknown_model_or_scheme_says_what_there_is():
    with pytest.raises(InputError, match="give 'fast' or a model folder"):
        faisla.load("quick")
    with pytest.raises(UsageError, match="only build, aila"):
        faisla.load(scheme="other")


def test_a_model_is_replaced_by_a_whole_one_or_not_at_all(folder):
    before = contents(folder)
    with pytest.raises(KeyboardInterrupt), replacing_model(folder) as staged:
        (staged / "half").write_text("written")
        raise KeyboardInterrupt
    assert contents(folder) == before
    with replacing_model(folder) as staged:
        write_record(staged, {})
    assert list(contents(folder)) == [folder / "model.json"]


def test_a_folder_that_holds_anything_else_is_left_alone(folder):
    (folder / "notes.txt").write_text("mine")
    before = contents(folder)
    with pytest.raises(InputError, match=r"notes\.txt"), replacing_model(folder):
        pass
    assert contents(folder) == before


def test_a_changed_weight_is_noticed_and_a_stray_file_is_not(folder):
    (folder / ".DS_Store").write_text("a file manager's")
    faisla.load(folder)
    weights = bytearray((folder / "network.onnx").read_bytes())
    weights[len(weights) // 2] ^= 1
    (folder / "network.onnx").write_bytes(weights)
    with pytest.raises(InputError, match="sha256"):
        faisla.load(folder)


def test_a_released_model_gives_the_roles_that_it_gave(released, example):
    roles, confidences = zip(*json.loads((released / "model-roles.json").read_text()), strict=True)
    sentences = faisla.label(example, released / "model").sentences
    assert tuple(sentence.role for sentence in sentences) == roles
    assert [sentence.confidence for sentence in sentences] == pytest.approx(confidences, abs=0.002)
