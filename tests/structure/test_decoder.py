from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from faisla.structure import decoder
from faisla.structure.decoder import Breaks, decode


def problem(seed, units, roles, strictness, ties=False):
    random = np.random.default_rng(seed)
    by_unit, by_used = random.normal(size=(units, roles)), random.normal(size=(2**roles, roles))
    breaks = Breaks(
        random.binomial(2, strictness, (units, roles, roles)).astype(np.int32),
        random.binomial(2, strictness, (4, roles)),
        random.integers(4, size=roles),
    )
    return (by_unit.round(), by_used.round(), breaks) if ties else (by_unit, by_used, breaks)


problems = st.builds(
    problem,
    st.integers(0, 2**32),
    st.integers(1, 5),
    st.integers(2, 4),
    st.sampled_from([0, 0.1, 0.4, 1]),
    st.booleans(),
)


def cost(path, by_unit, by_used, breaks):
    """Rules broken, then the negated score: the less the better."""
    broken = score = used = stage = previous = 0
    for unit, role in enumerate(path):
        broken += breaks.by_step[unit, previous, role] + breaks.by_stage[stage, role]
        score += by_unit[unit, role] + by_used[used, role]
        used, stage, previous = used | 1 << role, stage | breaks.marks[role], role
    return broken, -score


def least_cost(by_unit, *rest):
    units, roles = by_unit.shape
    return min(cost(path, by_unit, *rest) for path in product(range(roles), repeat=units))


@given(problems)
def test_exact_finds_the_best_of_all_paths(case):
    assert cost(decode(*case, "exact"), *case) == pytest.approx(least_cost(*case))


@given(problems, st.integers(1, 5))
def test_any_beam_breaks_as_few_rules_as_possible(case, beam):
    path = decode(*case, beam)
    assert len(path) == len(case[0])
    assert cost(path, *case)[0] == least_cost(*case)[0]


@given(st.integers(0, 2**32), st.integers(1, 12))
def test_the_beam_keeps_the_best_states(seed, beam):
    case = problem(seed, units=12, roles=5, strictness=0)
    paths = [()]
    for _ in range(12):
        longer = [(*path, role) for path in paths for role in range(5)]
        states = {}
        for path in sorted(longer, key=lambda path: cost(path, *case)):
            states.setdefault((frozenset(path), path[-1]), path)
        paths = list(states.values())[:beam]
    assert tuple(decode(*case, beam)) == paths[0]


@pytest.mark.parametrize("beam", [3, 10**30, "exact"])
@pytest.mark.parametrize("pointers", [1, 500])
def test_a_search_in_stretches_gives_the_same_path(monkeypatch, beam, pointers):
    case = problem(0, units=200, roles=5, strictness=0.1)
    whole = decode(*case, beam)
    monkeypatch.setattr(decoder, "_POINTERS", pointers)
    assert decode(*case, beam).tolist() == whole.tolist()


def test_a_path_comes_back_even_where_every_score_is_impossible():
    by_unit, by_used, breaks = problem(0, units=6, roles=4, strictness=0.1)
    path = decode(np.full_like(by_unit, -np.inf), by_used, breaks, 2)
    assert cost(path, by_unit, by_used, breaks)[0] == least_cost(by_unit, by_used, breaks)[0]
