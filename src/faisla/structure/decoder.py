"""Viterbi over states (unit, role, set of roles used so far), with a beam or exact.

A backward pass first finds how few rules any path must break. The search then takes only steps
that keep to that number, so it always ends with a path, and no beam can lose the lawful ones.
"""

from typing import Literal, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

Beam = int | Literal["exact"]
Scores = NDArray[np.float64]
Indices = NDArray[np.int64]

_POINTERS = 2**24
"""The most back-pointers held at once. A longer search is redone a stretch at a time."""


class Breaks(NamedTuple):
    """What each step costs in broken rules.

    Rules ask little about the roles used so far, and a stage holds the answers, one to a bit.
    """

    by_step: NDArray[np.int32]
    """(units, previous role, role). The first unit's previous role counts as 0."""
    by_stage: Indices
    """(stages, role)"""
    marks: Indices
    """(role,): the bits of the stage that using the role sets."""


class _States(NamedTuple):
    used: Indices
    role: Indices
    stage: Indices
    score: Scores


def decode(by_unit: Scores, by_used: Scores, breaks: Breaks, beam: Beam) -> Indices:
    """The best-scoring path among those that break the fewest rules.

    A step scores `by_unit[unit, role] + by_used[used, role]`, where bit r of `used` is role r.
    """
    units = len(by_unit)
    # A state's role is among those it has used, which rules out half of the pairs.
    width = by_used.size // 2 if beam == "exact" else min(beam, by_used.size // 2)
    ahead = _fewest_breaks_ahead(breaks)
    stretch = max(1, _POINTERS // width)

    def search(start: int, states: _States) -> tuple[_States, NDArray[np.int32]]:
        stop = min(start + stretch, units)
        return _search(by_unit, by_used, breaks, ahead, width, start, stop, states)

    starts = range(0, units, stretch)
    zero = np.zeros(1, np.int64)
    entering = [_States(zero, zero, zero, np.zeros(1))]
    for start in starts[:-1]:
        entering.append(search(start, entering[-1])[0])
    path = np.empty(units, np.int64)
    state = None
    for start in reversed(starts):
        leaving, pointers = search(start, entering.pop())
        state = int(leaving.score.argmax()) if state is None else state
        for step in reversed(range(len(pointers))):
            state, path[start + step] = divmod(int(pointers[step, state]), by_unit.shape[1])
    return path


@njit(cache=True, nogil=True)
def _fewest_breaks_ahead(breaks: Breaks) -> Indices:
    """(units + 1, stage, previous role): the least cost of labelling this unit and the rest."""
    units, roles, _ = breaks.by_step.shape
    ahead = np.zeros((units + 1, len(breaks.by_stage), roles), np.int64)
    for unit in range(units - 1, -1, -1):
        for stage in range(len(breaks.by_stage)):
            for previous in range(roles):
                least = np.iinfo(np.int64).max
                for role in range(roles):
                    cost = breaks.by_step[unit, previous, role] + breaks.by_stage[stage, role]
                    least = min(least, cost + ahead[unit + 1, stage | breaks.marks[role], role])
                ahead[unit, stage, previous] = least
    return ahead


@njit(cache=True, nogil=True)
def _search(
    by_unit: Scores,
    by_used: Scores,
    breaks: Breaks,
    ahead: Indices,
    width: int,
    start: int,
    stop: int,
    states: _States,
) -> tuple[_States, NDArray[np.int32]]:
    """The states after some units, and for each unit's states: parent × roles + role."""
    roles = by_unit.shape[1]
    pointers = np.empty((stop - start, width), np.int32)
    # The states that a unit reaches, in the order found, and where each lies among them.
    room = min(width * roles, by_used.size)
    sources, scores = np.empty(room, np.int64), np.empty(room)
    slots = np.full(by_used.shape, -1, np.int32)
    for unit in range(start, stop):
        found = 0
        for parent in range(len(states.score)):
            used, previous, stage = states.used[parent], states.role[parent], states.stage[parent]
            for role in range(roles):
                cost = breaks.by_step[unit, previous, role] + breaks.by_stage[stage, role]
                cost += ahead[unit + 1, stage | breaks.marks[role], role]
                if cost > ahead[unit, stage, previous]:
                    continue
                score = states.score[parent] + by_unit[unit, role] + by_used[used, role]
                slot = slots[used | 1 << role, role]
                if slot < 0:
                    slot = slots[used | 1 << role, role] = found
                    found += 1
                elif score <= scores[slot]:
                    continue
                sources[slot], scores[slot] = parent * roles + role, score
        for source in sources[:found]:
            slots[states.used[source // roles] | 1 << source % roles, source % roles] = -1
        kept = _best(scores[:found], width)
        pointers[unit - start, : len(kept)] = sources[kept]
        parents, taken = sources[kept] // roles, sources[kept] % roles
        states = _States(
            states.used[parents] | 1 << taken,
            taken,
            states.stage[parents] | breaks.marks[taken],
            scores[kept],
        )
    return states, pointers


@njit(cache=True, nogil=True)
def _best(scores: Scores, count: int) -> Indices:
    """Where the highest scores are; among equals, the first."""
    if len(scores) <= count:
        return np.arange(len(scores))
    bar = np.partition(scores, len(scores) - count)[len(scores) - count]
    return np.concatenate((np.flatnonzero(scores > bar), np.flatnonzero(scores == bar)))[:count]
