import numpy as np
import pytest
from scipy.stats import beta

from faisla.structure.parts import Structure
from faisla.structure.positions import cumulative, log_density
from faisla.structure.rules import Rule, RuleSet

ROLES = ["A", "B"]
EARLY, LATE = [1.0, 1, 5, 5, 0.5], [5.0, 5, 1, 1, 0.5]


def best(parts, rules=(), follows=((1, 1), (1, 1)), first=(0.5, 0.5), still=None):
    """The path of four units, where the classifier leans to B, A, B, A."""
    still = np.zeros((4, 2)) if still is None else np.log(still)
    structure = Structure(np.array([EARLY, LATE]), still, np.array(follows, bool), np.array(first))
    classifier = np.log([[0.3, 0.7], [0.6, 0.4], [0.2, 0.8], [0.6, 0.4]])
    breaks = RuleSet("", rules, ROLES).breaks([[text] for text in "wxyz"])
    return "".join(ROLES[role] for role in structure.best_path(classifier, breaks, 100, parts))


def test_each_part_acts_only_where_it_is_asked_for():
    still = [[1, 1], [1, 1], [0.01, 1], [0.01, 1]]
    knowledge = ([Rule(contains=["y"], only=["A"])], ((1, 1), (0, 1)), (1.0, 0.0), still)
    assert best(["LM"], *knowledge) == "BABA"
    assert best(["LM", "Pos"], *knowledge) == "AABB"
    assert best(["LM", "GTS"], *knowledge) == "BBBB"
    assert best(["LM", "LTS"], *knowledge) == "AABB"
    assert best(["LM", "DK"], *knowledge) == "BAAA"


def test_the_first_roles_prior_is_weighed_against_the_classifier():
    assert best(["LM", "LTS"], first=(0.6, 0.4)) == "BABA"
    assert best(["LM", "LTS"], first=(0.8, 0.2)) == "AABA"


def test_unseen_transitions_give_way_to_a_rule():
    rules = [Rule(contains=["w", "y"], only=["A"]), Rule(contains=["x", "z"], only=["B"])]
    assert best(["LM", "LTS", "DK"], rules, follows=((1, 0), (0, 1)), first=(0.0, 1.0)) == "ABAB"


def test_the_mixture_agrees_with_scipy_and_is_finite_at_the_ends():
    mixture, at = np.array([0.5, 8, 3, 0.4, 0.3]), np.array([0.01, 0.4, 0.99])
    one, other = beta(0.5, 3), beta(8, 0.4)
    assert np.exp(log_density(mixture, at)) == pytest.approx(
        0.7 * one.pdf(at) + 0.3 * other.pdf(at)
    )
    assert cumulative(mixture, at) == pytest.approx(0.7 * one.cdf(at) + 0.3 * other.cdf(at))
    assert np.isfinite(log_density(mixture, np.array([0.0, 1.0]))).all()
