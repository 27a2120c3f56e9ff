"""Where in a judgment each role tends to stand: a mixture of two Beta densities."""

import numpy as np
from numpy.typing import NDArray
from scipy.special import betainc, betaln, logsumexp

Values = NDArray[np.float64]


def relative_positions(units: int) -> Values:
    """t/T, for t from 1 to T."""
    return np.arange(1, units + 1) / units


def log_density(mixture: Values, positions: Values) -> Values:
    """A mixture is the two alphas, the two betas and the second density's weight."""
    alpha, beta, weight = mixture[:2], mixture[2:4], mixture[4]
    # A Beta density may be infinite at either end.
    at = positions.clip(0.01, 0.99)[:, None]
    each = (alpha - 1) * np.log(at) + (beta - 1) * np.log1p(-at) - betaln(alpha, beta)
    return np.asarray(logsumexp(each, axis=1, b=[1 - weight, weight]))


def cumulative(mixture: Values, positions: Values) -> Values:
    alpha, beta, weight = mixture[:2], mixture[2:4], mixture[4]
    return np.asarray(betainc(alpha, beta, positions[:, None]) @ [1 - weight, weight])
