"""The table of cases: one row a judgment, as CSV, JSON lines or Parquet."""

from collections.abc import Iterable
from itertools import accumulate, chain, islice
from typing import Any, BinaryIO, Literal

from faisla.errors import require_extra
from faisla.files import without_surrogates
from faisla.judgment import Judgment
from faisla.present.records import to_json
from faisla.present.table import write_rows

Name = Literal["csv", "parquet", "jsonl"]
Row = dict[str, Any]

# A list of texts is [str], and a list of objects has their fields.
COLUMNS: dict[str, Any] = {
    "source": str, "key": str, "title": str, "court": str, "date": str,
    "judges": [str], "petitioners": [str], "respondents": [str],
    "numbers": [str], "citations": [str], "opinions": [str],
    "outcome": str, "outcome_sentence": str, "outcome_paragraph": str,
    "holding": str, "holding_paragraph": str,
    "authorities": [{"name": str, "citations": [str], "treatment": str}],
    "provisions": [{"act": str, "provision": str}],
    "warnings": [str],
}  # fmt: skip
_LONGEST_CELL = 32_000  # Past 32,767 characters, Excel spills a cell into the next row.
_ROWS_IN_A_GROUP = 5000


def row(judgment: Judgment) -> Row:
    """A labelled judgment's row."""
    # Their patterns take a while to compile.
    from faisla.briefing.brief import deciding
    from faisla.briefing.held import main_holding
    from faisla.briefing.outcome import find_orders

    outcome, orders = find_orders(judgment)
    # Where connected matters end differently, each kind is given with its first order.
    by_kind = {order.kind: order for order in reversed([outcome] if outcome else deciding(orders))}
    results = sorted(by_kind.values(), key=lambda order: order.index)
    case, holding = judgment.case, main_holding(judgment)
    return {
        "source": without_surrogates(judgment.name),
        "key": judgment.key,
        "title": judgment.title,
        "court": case.court,
        "date": case.date,
        "judges": case.judges,
        "petitioners": case.petitioners,
        "respondents": case.respondents,
        "numbers": case.numbers,
        "citations": case.citations,
        "opinions": [opinion.byline for opinion in judgment.opinions if opinion.byline],
        "outcome": _joined([order.kind for order in results]),
        "outcome_sentence": _joined([order.text for order in results], " "),
        "outcome_paragraph": _joined([order.paragraph for order in results]),
        "holding": holding and holding.text,
        "holding_paragraph": holding and holding.paragraph,
        "authorities": [
            {"name": cited.name, "citations": cited.citations, "treatment": cited.treatment}
            for cited in judgment.authorities
        ],
        "provisions": [{"act": p.act, "provision": p.provision} for p in judgment.provisions],
        "warnings": [warning.message for warning in judgment.warnings],
    }


def _joined(texts: Iterable[str | None], between: str = "; ") -> str | None:
    return between.join(dict.fromkeys(filter(None, texts))) or None


def write_table(name: Name, rows: Iterable[Row], out: BinaryIO) -> None:
    if name == "csv":
        write_rows(chain([COLUMNS], (map(_cell, each.values()) for each in rows)), out)
    elif name == "jsonl":
        out.writelines(to_json(each) + b"\n" for each in rows)
    else:
        _write_parquet(rows, out)


def _cell(value: str | list[Any] | None) -> str | None:
    if not isinstance(value, list):
        return value
    items = list(map(_item, value))
    kept = sum(length <= _LONGEST_CELL for length in accumulate(len(item) + 2 for item in items))
    return "; ".join(items[:kept] + [f"and {len(items) - kept} more"] * (kept < len(items)))


def _item(item: str | dict[str, Any]) -> str:
    """ "Gamma v. Delta, (2029) 3 SCC 11 [followed]", or "Section 5, Limitation Act, 1963"."""
    if isinstance(item, str):
        return item
    if "treatment" in item:
        return f"{_joined([item['name'], *item['citations']], ', ')} [{item['treatment']}]"
    return _joined([item["provision"], item["act"]], ", ") or ""


def _write_parquet(rows: Iterable[Row], out: BinaryIO) -> None:
    require_extra("parquet", "pyarrow")
    import pyarrow as pa
    import pyarrow.parquet as pq

    def arrow(kind: Any) -> Any:
        if isinstance(kind, dict):
            return pa.struct({name: arrow(field) for name, field in kind.items()})
        return pa.list_(arrow(kind[0])) if isinstance(kind, list) else pa.string()

    schema, rows = pa.schema(arrow(COLUMNS)), iter(rows)
    with pq.ParquetWriter(out, schema, compression="zstd") as writer:
        while group := list(islice(rows, _ROWS_IN_A_GROUP)):
            writer.write_batch(pa.RecordBatch.from_pylist(group, schema))
