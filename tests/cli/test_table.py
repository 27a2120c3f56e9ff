import csv
import io
import json
import shutil

import pyarrow.parquet as pq
import pytest

from faisla.judgment import Opinion, Provision
from faisla.library import table
from faisla.present import formats
from faisla.present.cases import COLUMNS, row, write_table

INVENTED = """IN THE HIGH COURT OF DELHI AT NEW DELHI
Decided on: 04.03.2031
W.P.(C) 12/2030
=Alpha Mills ... Petitioner
versus
Beta Board ... Respondent
CORAM: HON'BLE MR. JUSTICE A.B. ZETA
JUDGMENT

1. The petitioner sought time under Section 5 of the Limitation Act, 1963, which was refused.

2. Counsel has read to us Gamma Stores v. Delta Trust, (2029) 3 SCC 11.

3. We are of the view that a delay which the Board itself caused cannot be held against the mill.

4. In the result, the writ petition is allowed.
"""
ROLES = ["FAC", "ARG_PETITIONER", "RATIO", "RPC"]


@pytest.fixture
def saved(cli, tmp_path):
    """The judgment with its roles set here, so that no test hangs on the model."""
    (text := tmp_path / "a.txt").write_text(INVENTED)
    record = json.loads(cli("label", text, "-f", "json").out)
    for sentence in record["sentences"]:
        number = sentence["paragraph"]
        sentence |= {"role": ROLES[int(number) - 1] if number else "PREAMBLE", "quoted": False}
    (path := tmp_path / "a.json").write_text(json.dumps(record))
    return path


def rows(result):
    assert result.status == 0, result.err
    return [json.loads(line) for line in result.out.splitlines()]


def test_a_row_has_the_case_its_result_and_what_it_cites(cli, saved):
    (found,) = rows(cli("table", saved, "-f", "jsonl"))
    assert list(found) == list(COLUMNS)
    assert (found["court"], found["date"]) == ("Delhi High Court", "2031-03-04")
    assert (found["judges"], found["numbers"]) == (["A. B. Zeta"], ["W.P.(C) 12/2030"])
    assert (found["outcome"], found["outcome_paragraph"]) == ("allowed", "4")
    assert found["outcome_sentence"] == "4. In the result, the writ petition is allowed."
    assert found["holding_paragraph"] == "3"
    assert [cited["citations"] for cited in found["authorities"]] == [["(2029) 3 SCC 11"]]
    assert found["provisions"] == [{"act": "Limitation Act, 1963", "provision": "Section 5"}]


def test_csv_is_the_default_and_holds_no_formula(cli, saved):
    out = cli("table", saved).out
    (found,) = csv.DictReader(io.StringIO(out.removeprefix("\ufeff")))
    assert found["petitioners"] == "'=Alpha Mills"
    assert found["provisions"] == "Section 5, Limitation Act, 1963"
    assert found["authorities"].startswith("Gamma Stores v. Delta Trust, (2029) 3 SCC 11 [")


def test_parquet_holds_the_same_rows(cli, saved, tmp_path):
    assert cli("table", saved, "-o", tmp_path / "cases.parquet").status == 0
    written = pq.read_table(tmp_path / "cases.parquet").to_pylist()
    assert written == rows(cli("table", saved, "-f", "jsonl"))


def test_a_folder_and_its_library_give_the_same_rows(cli, tmp_path, monkeypatch):
    (folder := tmp_path / "in").mkdir()
    for number in "123":
        (folder / f"{number}.txt").write_text(INVENTED.replace("12/2030", f"{number}/2030"))
    assert cli("index", folder, "--library", tmp_path / "cases.db", "--jobs", "1").status == 0
    monkeypatch.setattr(table, "_SHARE", 2)
    tables = [
        sorted(rows(cli("table", path, "-f", "jsonl", "--jobs", jobs)), key=lambda r: r["numbers"])
        for path, jobs in [(folder, 1), (tmp_path / "cases.db", 1), (tmp_path / "cases.db", 2)]
    ]
    assert len(tables[0]) == 3
    assert tables[0] == tables[1] == tables[2]


@pytest.mark.parametrize("name", ["labelled.json", "labelled.parquet", "library.db"])
def test_what_the_first_release_wrote(cli, released, tmp_path, name):
    found = rows(cli("table", shutil.copy(released / name, tmp_path), "-f", "jsonl"))
    assert ("Alpha Kumar v. The State", "allowed") in [(r["title"], r["outcome"]) for r in found]


def test_a_build_files_labels_are_kept(cli, labelled, tmp_path):
    judgment = labelled(("We hold that the notice was bad in law.", "FAC"), ("It is so.", "FAC"))
    with (tmp_path / "corrected.json").open("wb") as file:
        formats.write("build", [judgment], file)
    assert rows(cli("table", tmp_path / "corrected.json", "-f", "jsonl"))[0]["holding"] is None


def test_a_bad_input_fails_alone(cli, saved, tmp_path):
    result = cli("table", tmp_path / "missing.pdf", saved, "-f", "jsonl")
    assert (result.status, len(result.out.splitlines())) == (1, 1)
    assert "missing.pdf" in result.err


@pytest.mark.parametrize("out", ["a.txt", "folder/", "cases.xlsx"])
def test_a_wrong_out_is_refused(cli, saved, tmp_path, out):
    assert cli("table", tmp_path / "a.txt", "-o", f"{tmp_path}/{out}").status == 2
    assert (tmp_path / "a.txt").read_text() == INVENTED


def test_a_dissent_gives_neither_outcome_nor_holding(labelled):
    judgment = labelled(
        ("We hold that the notice was good in law and was duly served.", "RATIO"),
        ("The appeal is dismissed.", "RPC"),
        ("I hold that the notice was bad in law and was never served.", "RATIO", {"opinion": 2}),
        ("The appeal is allowed.", "RPC", {"opinion": 2}),
    )
    judgment.opinions = [Opinion("Zeta, J.", "majority"), Opinion("Eta, J.", "dissenting")]
    found = row(judgment)
    assert (found["outcome"], found["holding"]) == ("dismissed", judgment.sentences[0].text)
    assert found["opinions"] == ["Zeta, J. (majority)", "Eta, J. (dissenting)"]


def test_a_csv_cell_fits_a_spreadsheet(labelled):
    judgment = labelled(("The appeal is dismissed.", "RPC"))
    judgment.provisions = [Provision(None, f"Section {n}") for n in range(5000)]
    write_table("csv", [row(judgment)], out := io.BytesIO())
    (found,) = csv.DictReader(io.StringIO(out.getvalue().decode("utf-8-sig")))
    *kept, rest = found["provisions"].split("; ")
    assert len(found["provisions"]) < 32_767
    assert rest == f"and {5000 - len(kept)} more"
