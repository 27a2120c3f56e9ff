"""An evaluation as plain tables."""

from collections.abc import Iterator, Sequence
from typing import Any

from faisla.present.escape import for_terminal

_SHARES = {
    "mistaken_for_the_court": "Shown as this court's, but another's",
    "quoted_f1": "F1 of quoted",
    "holding_in_top_five": "Best holding among the top five",
}


def table(rows: Sequence[Sequence[object]]) -> str:
    """The first column to the left, the others to the right."""
    cells = [[for_terminal(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:], strict=True)])
        for row in cells
    )


def scores_text(report: dict[str, Any]) -> str:
    return "\n\n".join(_parts(report))


def _percent(*shares: float) -> str:
    return "–".join(f"{100 * share:.1f}" for share in shares)


def _parts(report: dict[str, Any]) -> Iterator[str]:
    yield f"{report['judgments']} judgments, {report['sentences']} sentences"
    yield table(
        [("F1", "Score", "95% interval")]
        + [
            (name.removesuffix("_f1").title(), _percent(report[name]), _percent(*interval))
            for name, interval in report["intervals"].items()
        ]
    )
    measures = ("precision", "recall", "f1")
    yield table(
        [("Role", "Precision", "Recall", "F1", "95% interval", "Sentences")]
        + [
            (role, *(_percent(r[m]) for m in measures), _percent(*r["interval"]), r["support"])
            for role, r in report["roles"].items()
        ]
    )
    roles, matrix = report["confusion"]["roles"], report["confusion"]["matrix"]
    yield table(
        [("Gold role, predicted as", *range(1, len(roles) + 1))]
        + [(f"{n + 1:>2} {role}", *matrix[n]) for n, role in enumerate(roles)]
    )
    shares = {name: (report | report.get("marks", {})).get(key) for key, name in _SHARES.items()}
    if rows := [(name, _percent(share)) for name, share in shares.items() if share is not None]:
        yield table(rows)
    if aila := report.get("aila"):
        readings = ("strict", "lenient")
        yield table(
            [("AILA metric", "Strict P", "R", "F", "Lenient P", "R", "F")]
            + [
                (row["judgment"], *(f"{row[r][m]:.3f}" for r in readings for m in measures))
                for row in [*aila["judgments"], aila | {"judgment": "Mean"}]
            ]
        )
        yield "95% interval of strict F: {:.3f}–{:.3f}".format(*aila["strict"]["interval"])
    if calibration := report.get("calibration"):
        yield table(
            [("Confidence from", "% of sentences", "% right")]
            + [
                (band["from"], _percent(band["share"]), _percent(band["accuracy"]))
                for band in calibration["by_confidence"]
            ]
        )
        yield f"Expected calibration error: {calibration['error']:.3f}"
