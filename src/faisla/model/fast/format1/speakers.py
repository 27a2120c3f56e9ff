"""Whose counsel a sentence names, by the rules that these models were trained on."""

import numpy as np
from numpy.typing import NDArray

from faisla.model.base import Floats, Ints
from faisla.model.fast.cues import Cues, follows, precedes
from faisla.model.fast.state import state_side

Sides = NDArray[np.float64]

COLUMNS = (
    "side", "side as stated", "speaks for the State", "side by counsel's name",
    "State's side by caption", "State's side by mentions", "State's side at a trial",
)  # fmt: skip
_CLIENT_REACH = 14
"""In tokens, from a counsel's name to their client."""


def speakers(cues: Cues, rare: NDArray[np.bool_]) -> Floats:
    """(sentence, `COLUMNS`). `rare` marks the tokens that are rare enough to be a name."""
    tokens, count = cues.tokens, len(cues.tokens.starts)
    before, after = cues.at("speaking for", end=True), cues.at("argues", "counsel", "argument")
    just_for = cues.at("for")

    def voice(party: str, *offices: str) -> tuple[Ints, Ints]:
        """Where a party is said to speak, and where someone is said to appear for it."""
        places, held = cues.at(party), cues.at(*offices)
        speaks = follows(places, before, 3) | precedes(places, after, 3)
        appears = follows(places, before, 3) | follows(places, just_for, 2)
        return np.append(places[speaks], held), np.append(places[appears], held)

    speaks, appears = zip(
        voice("petitioner"),
        voice("respondent"),
        voice("state", "state's counsel"),
        voice("subject", "subject's counsel"),
        strict=True,
    )
    signs_of_state = state_side(cues)
    state = float(np.clip(np.dot(signs_of_state, (1.5, 1.5, 1)), -1, 1))

    # In "Counsel for the State, answering counsel for the appellant", the first named speaks.
    first = np.full((4, count), np.inf)
    for row, places in zip(first, speaks, strict=True):
        np.minimum.at(row, tokens.sentence[places], places)
    heard = (first <= first.min(axis=0) + 4) & np.isfinite(first)
    stated, for_state = heard[0::2].astype(np.float32) - heard[1::2]

    sides = np.repeat([1, -1, state, -state], list(map(len, appears)))
    named = _side_by_name(cues, rare, np.concatenate(appears), sides)
    in_all = np.clip(2 * stated + 1.5 * for_state * state + named, -1, 1)
    constants = np.broadcast_to(np.array(signs_of_state)[:, None], (3, count))
    columns = [in_all, stated, for_state, named, *constants]
    return np.stack(columns, axis=1, dtype=np.float32)


def _side_by_name(cues: Cues, rare: NDArray[np.bool_], clients: Ints, sides: Sides) -> Sides:
    """After "Mr. Rao, for the appellant", each "Mr. Rao" speaks for the appellant."""
    tokens = cues.tokens
    names = np.flatnonzero(rare & (tokens.first_byte - np.uint8(ord("A")) < 26))
    names = names[~follows(names + 1, cues.at("title", "counsel", "state's counsel"), 1)]
    names = names[follows(names, cues.at("title"), 7)]
    order = np.argsort(clients, kind="stable")
    clients, sides = np.append(clients[order], 0), np.append(sides[order], 0)
    nearest = np.searchsorted(clients[:-1], names)
    introduced = clients[nearest] - names <= _CLIENT_REACH
    introduced &= tokens.sentence[clients[nearest]] == tokens.sentence[names]
    _, person = np.unique(tokens.words[names], return_inverse=True)
    side = np.clip(np.bincount(person, sides[nearest] * introduced), -1, 1)[person]
    return np.clip(np.bincount(tokens.sentence[names], side, len(tokens.starts)), -1, 1)
