"""Each role's fitted position density, drawn over the histogram of a corpus."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from faisla.errors import UsageError
from faisla.files import replacing
from faisla.structure.decoder import Indices, Scores
from faisla.structure.positions import log_density, relative_positions

_COLUMNS = 4


def plot_positions(
    mixtures: Scores, names: Sequence[str], gold: Sequence[Indices], path: Path
) -> None:
    """Write the plot in the format that the file's suffix names."""
    kind = path.suffix.lower().removeprefix(".")
    if kind not in ("png", "svg", "pdf"):
        raise UsageError(f"{path}: a plot's name must end in .png, .svg or .pdf")
    labels = np.concatenate(gold)
    positions = np.concatenate([relative_positions(len(sequence)) for sequence in gold])
    grid = np.linspace(0.01, 0.99, 197)
    rows = math.ceil(len(names) / _COLUMNS)
    figure = Figure(figsize=(11, 0.6 + 1.9 * rows), layout="constrained")
    for role, (name, mixture) in enumerate(zip(names, mixtures, strict=True)):
        axes = figure.add_subplot(rows, _COLUMNS, role + 1, xlim=(0, 1))
        found = positions[labels == role]
        axes.hist(found, bins=25, range=(0, 1), density=len(found) > 0, color="#b9cde5")
        axes.plot(grid, np.exp(log_density(mixture, grid)), color="#a03020")
        axes.set_title(f"{name} ({len(found):,})", fontsize=10, parse_math=False)
        axes.set_ylim(bottom=0)
        axes.spines[["top", "right"]].set_visible(False)
    figure.supxlabel("Position in the judgment. Line: the model. Bars: the corpus's sentences.")
    figure.supylabel("Density")
    with replacing(path) as file:
        figure.savefig(file, format=kind)
