import csv
import io
import json
from dataclasses import replace

import pytest

import faisla
from faisla.corpus import to_build
from faisla.judgment import (
    SENTENCE_FIELDS,
    Authority,
    Footnote,
    Judgment,
    Mention,
    Opinion,
    Sentence,
)

FORMATS = ["json", "jsonl", "parquet"]


@pytest.fixture
def corrected(example):
    judgment = faisla.label(example)
    judgment.sentences[3].role, judgment.sentences[3].corrected = "STA", True
    judgment.opinions = [Opinion("Zeta, J.", "majority")]
    judgment.footnotes = [Footnote("1", "(2029) 3 SCC 11", 5, 9, 3, 2)]
    judgment.authorities = [Authority("Gamma v. Delta", [], "followed", 3, [Mention(5, 9, 4)])]
    return judgment


@pytest.mark.parametrize("format", FORMATS)
def test_a_saved_judgment_reads_back_whole(cli, corrected, tmp_path, format):
    given, saved = tmp_path / "given.json", tmp_path / f"saved.{format}"
    given.write_text(json.dumps([corrected.to_dict()] * 2))
    assert cli("label", given, "-o", saved).status == 0
    assert faisla.read_all(saved) == [corrected, corrected]


@pytest.mark.parametrize("format", FORMATS)
def test_released_results_open_with_their_labels(released, format):
    old = json.loads((released / "labelled.json").read_bytes())
    judgment = faisla.label(released / f"labelled.{format}")
    kept = ("text", "role", "confidence", "paragraph", "block")
    assert [[getattr(s, name) for name in kept] for s in judgment.sentences] == [
        [s[name] for name in kept] for s in old["sentences"]
    ]
    assert judgment.title == old["title"]


def test_json_lines_get_a_brief_each(cli, corrected, tmp_path):
    (tmp_path / "part.jsonl").write_text(2 * (json.dumps(corrected.to_dict()) + "\n"))
    assert len(json.loads(cli("brief", tmp_path / "part.jsonl", "-f", "json").out)) == 2


def test_a_newer_file_opens(corrected):
    record = corrected.to_dict() | {"yet_to_come": 1}
    record["sentences"][0]["yet_to_come"] = 1
    assert Judgment.from_dict(record) == corrected


def test_another_model_relabels_all_but_corrections(corrected, tmp_path):
    (tmp_path / "saved.json").write_text(json.dumps(corrected.to_dict()))
    roles = [s.role for s in faisla.label(tmp_path / "saved.json", scheme="aila").sentences]
    assert roles[3] == "STA"
    assert "PREAMBLE" not in roles


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"sentences": [{"text": 1}]}, "sentences[0].text"), ({"opinions": []}, "not listed")],
)
def test_a_damaged_result_is_refused_with_the_cause(cli, corrected, tmp_path, change, cause):
    (tmp_path / "saved.json").write_text(json.dumps(corrected.to_dict() | change))
    result = cli("brief", tmp_path / "saved.json")
    assert (result.status, result.out) == (1, "")
    assert cause in result.err


def test_csv_keeps_its_first_columns_and_has_every_field(cli, example):
    header = next(csv.reader(io.StringIO(cli("label", example, "-f", "csv").out.lstrip("\ufeff"))))
    assert ",".join(header[:10]) == (
        "source,sentence,page,paragraph,opinion,role,confidence,text,start,end"
    )
    assert set(SENTENCE_FIELDS) < set(header)


def test_the_key_follows_the_content_alone(corrected):
    resaved = replace(corrected, source="other.txt", text=corrected.text.replace("\n", "\r\n"))
    assert resaved.key == corrected.key != replace(corrected, text=corrected.text + "x").key


def test_an_extract_points_to_its_own_sentences(corrected):
    extract = corrected.only({"STA"})
    assert extract.sentences[extract.authorities[0].sentence] == corrected.sentences[3]
    assert extract.authorities[0].mentions[0].sentence is None


@pytest.mark.parametrize("text", ["It fails.", "1. We heard counsel.\n\n2. The appeal fails."])
@pytest.mark.parametrize("command", [("label", "-f", "chunks"), ("table", "-f", "jsonl")])
def test_parts_of_a_result_are_refused_as_such(cli, tmp_path, text, command):
    order, parts = tmp_path / "order.txt", tmp_path / "parts.jsonl"
    order.write_text(text)
    assert cli(*command, order, "-o", parts).status == 0
    status, _, said = cli("brief", parts)
    assert status == 1
    assert "not whole judgments; give the original file" in said


def build_file(folder, *lines):
    """A line with no role gets no span."""
    judgment = Judgment.from_sentences([text for text, _ in lines])
    roles = [role for _, role in lines]
    judgment.sentences = list(map(Sentence.with_role, judgment.sentences, roles, strict=True))
    entry = to_build(judgment)
    spans = entry["annotations"][0]["result"]
    spans[:] = [span for span in spans if span["value"]["labels"]]
    (folder / "build.json").write_text(json.dumps([entry]))
    return folder / "build.json"


def test_a_build_file_gets_its_treatment_and_keeps_its_roles(tmp_path):
    line = "Alpha Mills v. Beta Board, (2031) 1 SCC 1 is distinguishable."
    (case,) = faisla.brief(build_file(tmp_path, (line, "PRE_RELIED"))).authorities
    assert (case.treatment, case.line.role) == ("distinguished", "PRE_RELIED")


@pytest.mark.parametrize(
    ("skipped", "is_extract"),
    [
        ("Sd/- JUDGE", False),
        ("with costs.", False),
        ("Appeal allowed.", True),
        ("the appeal of the tenant is however allowed", True),
    ],
)
def test_a_build_file_is_an_extract_only_if_it_skips_a_sentence(tmp_path, skipped, is_extract):
    brief = faisla.brief(build_file(tmp_path, ("The appeal is dismissed", "RPC"), (skipped, None)))
    assert (brief.extract, brief.outcome is None) == (is_extract, is_extract)
