"""The TüReuth decoder on one core, rules and position scores included."""

import json
import sys
import tempfile
from pathlib import Path

import numpy as np

from benchmarks.harness import Figure, cpu_seconds, process_usage, roberta_rate
from faisla.corpus import read_corpus
from faisla.roles import BUILD_ROLES
from faisla.structure.parts import Structure
from faisla.structure.rules import read_rules

LONG = 15_000


def decode_all(structure, scores, units, rules, beam):
    rule_set = read_rules(rules, list(BUILD_ROLES))
    pairs = zip(scores, units, strict=True)
    return np.concatenate([structure.best_path(s, rule_set.breaks(u), beam) for s, u in pairs])


def run(data: Path):
    # Here, so that the process whose memory is measured holds no PyTorch.
    from benchmarks.rulesets import stand_in
    from faisla.model.tuereuth import units_of

    dev = read_corpus(data / "build" / "dev.json")
    structure, scores = stand_in(read_corpus(data / "build" / "train.json"), dev)
    units = [units_of(judgment) for judgment in dev]
    count, baseline = sum(map(len, units)), roberta_rate(data)
    for rules, beam in [("authors", 100), ("paper", 100), ("authors", "exact")]:
        call = (structure, scores, units, rules, beam)
        rate = count / cpu_seconds(lambda call=call: decode_all(*call), repeats=2)
        yield Figure(
            f"BUILD dev, rules '{rules}', beam {beam}",
            f"{rate:,.0f} sentences/s",
            f"roberta-base: {baseline:.1f}/s",
            f"{rate / baseline:,.0f}×",
            "≥ 500×" if beam == 100 else "",
        )
    narrow, exact = (decode_all(structure, scores, units, "authors", b) for b in (100, "exact"))
    yield Figure("Sentences where beam 100 agrees with exact", f"{(narrow == exact).mean():.2%}")

    with tempfile.TemporaryDirectory() as name:
        folder, picks = Path(name), np.arange(LONG) % count
        flat = [unit for each in units for unit in each]
        structure.save(folder / "structure")
        np.save(folder / "scores.npy", np.concatenate(scores)[picks])
        (folder / "units").write_text(json.dumps([flat[pick] for pick in picks]))
        for beam in (100, "exact"):
            usage = process_usage(sys.executable, "-m", "benchmarks.decoder", folder, beam)
            yield Figure(
                f"One judgment of {LONG:,} sentences, beam {beam}: whole process",
                f"{usage.megabytes:.0f} MB, {usage.seconds:.1f} s",
                target="< 500 MB" if beam == 100 else "",
            )


if __name__ == "__main__":
    folder, beam = Path(sys.argv[1]), sys.argv[2]
    decode_all(
        Structure.load(folder / "structure"),
        [np.load(folder / "scores.npy")],
        [json.loads((folder / "units").read_text())],
        "authors",
        int(beam) if beam.isdecimal() else beam,
    )
