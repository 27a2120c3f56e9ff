from pathlib import Path

import click

from faisla import pipeline
from faisla.cli import options
from faisla.corpus import read_corpus
from faisla.errors import InputError, UsageError
from faisla.present.records import to_json
from faisla.progress import progress
from faisla.roles import SCHEMES, labels_of, role_name


@click.command()
@click.argument("corpus", type=Path)
@click.option("--model", required=True, metavar="DIR", help="A model of the tuereuth recipe.")
@click.option("--rules", metavar="paper|authors|FILE", help="Other rules than the model's own.")
@click.option("--plot", type=Path, help="Draw the roles' positions in a PNG, SVG or PDF file.")
@options.text_or_json
def ablate(corpus: Path, model: str, rules: str | None, plot: Path | None, format: str) -> None:
    """CORPUS is a BUILD file, or an AILA file or folder."""
    judgments = read_corpus(corpus)
    system = pipeline.load(model)
    if system.record["recipe"] != "tuereuth":
        raise UsageError(f"{model}: ablate needs a model trained with --recipe tuereuth")

    from faisla.evaluate import ablation
    from faisla.model.tuereuth import TuereuthModel, units_of
    from faisla.structure.parts import role_indices
    from faisla.structure.rules import read_rules

    assert isinstance(system, TuereuthModel)
    roles = list(dict.fromkeys([*system.roles, *SCHEMES.get(system.scheme, ())]))
    if others := sorted(labels_of(judgments) - set(roles)):
        raise InputError(model, f"the corpus has the label {others[0]}, which this model lacks")
    gold = role_indices(judgments, roles)
    rule_set = read_rules(rules, system.roles) if rules else system.rules
    # Before the classifier's long pass, so that a wrong file name costs no time.
    if plot:
        from faisla.evaluate.position_plot import plot_positions

        plot_positions(system.structure.mixtures, list(map(role_name, system.roles)), gold, plot)
    units = [units_of(judgment) for judgment in judgments]
    classified = [system.classify(each) for each in progress(units, "Classifying")]
    breaks = [rule_set.breaks(each) for each in units]
    report = ablation.ablate(system.structure, gold, classified, breaks, system.beam)
    print(to_json(report).decode() if format == "json" else ablation.ablation_text(report))
