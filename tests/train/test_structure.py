import numpy as np
import pytest

from faisla.structure.positions import cumulative, log_density, relative_positions
from faisla.train.structure import fit_mixture, fit_structure


def test_a_mixture_is_recovered_from_its_samples():
    random, grid = np.random.default_rng(0), relative_positions(50)
    fitted = fit_mixture(np.r_[random.beta(2, 12, 7000), random.beta(9, 2, 3000)])
    expected = cumulative(np.array([2, 9, 12, 2, 0.3]), grid)
    assert cumulative(fitted, grid) == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("positions", [[0.001], [0.5], [1.0], [1.0, 1.0, 13 / 14]])
def test_a_rare_role_is_likely_where_it_was_seen_and_possible_everywhere(positions):
    mixture = fit_mixture(np.array(positions))
    assert (log_density(mixture, np.array(positions)) > 0).all()
    assert np.isfinite(log_density(mixture, relative_positions(99))).all()


def test_transitions_are_learnt_from_the_labels():
    sequences = [np.array([0, 0, 1, 1, 2, 2])] * 30 + [np.array([1, 1, 2])] * 10
    structure = fit_structure(sequences, roles=3, seed=0)
    assert structure.first.tolist() == [0.75, 0.25, 0]
    assert structure.follows.tolist() == [[1, 1, 0], [0, 1, 1], [0, 0, 1]]
    assert np.exp(structure.still_occurs[0b000]) == pytest.approx([0.75, 1, 1], abs=0.15)
    assert np.exp(structure.still_occurs[0b111]) == pytest.approx([0, 0, 1], abs=0.15)
