"""Whose side speaks in a sentence, by each of several signs. The network weighs them.

A side is +1 for the petitioner and -1 for the respondent.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from faisla.model.base import Floats, Ints
from faisla.model.fast.cues import Cues
from faisla.model.fast.tokens import Tokens

Sides = NDArray[np.float64]

_SAYS = {
    "acted for": 2.3,  # "Counsel for the 4th respondent"
    "argues": 1.5,  # "The appellants contend"
    "is the subject": 1.7,  # "Respondents 2 and 3 have filed a reply"
    "by name": 1.0,  # "The Revenue contends"; "on behalf of Alpha"
    "is answered": 1.0,  # "Countering the appellant's plea, …"
    "counsel's name": 2.5,  # "Mr. Zeta", who was introduced earlier
    "counsel's office": 1.8,  # "The Public Prosecutor"
    "pleading": 0.8,  # "A counter affidavit"; "in rejoinder"
}
"""Each sign, with its say in the first column, which sums them up."""
COLUMNS = ("side", *_SAYS)
_NEVER = 999
_CLAUSE = 14
"""The tokens of a short clause."""
_BY_NAME = 0.7
"""A word of a party's name may be another person's too."""
_BY_OFFICE = 0.8
"""Under 1, so that "the Solicitor General, for the appellant" outweighs it."""


class Mentions(NamedTuple):
    """Tokens that stand for a party or a counsel, and the side of each."""

    places: Ints
    sides: Sides

    def where(self, kept: NDArray[np.bool_]) -> Mentions:
        return Mentions(self.places[kept], self.sides[kept])


def speakers(cues: Cues, state: float, named: list[Ints]) -> Floats:
    """(sentence, `COLUMNS`). `state` is the State's side, and `named` has each side's name."""
    tokens = cues.tokens
    parties, is_plain = _parties(cues, state, named)
    at, that = parties.places, cues.at("that")
    # In "he submits that the appellant …", what follows names no speaker.
    reported = that[_since(tokens, that, cues.at("argues", "reports", "argument")) < _NEVER]
    is_heard = _since(tokens, at, reported) == _NEVER

    after_plain = _since(tokens, at, at[is_plain])
    acting = _since(tokens, at, cues.at("acts for", end=True))
    is_client = is_heard & (acting <= np.where(is_plain, 6, 2)) & (acting < after_plain)
    is_answered = _is_answered(cues, at, after_plain, reach=12)
    clients = is_client | is_plain & (_since(tokens, at, cues.at("for")) <= 2)
    counsel, is_name = _counsel(cues, state, parties.where(clients), ~is_answered[clients])
    is_speaking = _since(tokens, counsel.places, reported) == _NEVER
    is_speaking &= ~_is_answered(cues, counsel.places, _NEVER, reach=5)

    is_heard &= ~is_answered
    argues = _since(tokens, at, cues.at("speaking for", end=True)) <= 3
    argues |= _until(tokens, at, cues.at("argues", "counsel", "argument")) <= 3
    verbs = cues.at("argues", "reports")
    is_subject = (at - tokens.starts[tokens.sentence[at]] <= 7) & is_plain & ~is_client & ~argues
    is_subject &= (_until(tokens, at, verbs) <= _CLAUSE) & (_since(tokens, at, verbs) == _NEVER)
    pleadings = [cues.at("attacks"), cues.at("defends")]
    signs = [
        parties.where(is_heard & is_plain & is_client),
        parties.where(is_heard & is_plain & argues & ~is_client),
        parties.where(is_heard & is_subject),
        parties.where(is_heard & ~is_plain & (is_client | argues)),
        Mentions(at, -parties.sides).where(is_answered),
        counsel.where(is_speaking & is_name),
        counsel.where(is_speaking & ~is_name),
        Mentions(np.concatenate(pleadings), np.repeat([1.0, -1], list(map(len, pleadings)))),
    ]
    columns = np.zeros((len(COLUMNS), len(tokens.starts)), np.float32)
    for column, (places, sides) in zip(columns[1:], signs, strict=True):
        column[tokens.sentence[places[::-1]]] = sides[::-1]  # The first in a sentence counts.
    columns[0] = np.tanh(np.dot([*_SAYS.values()], columns[1:]) / 2)
    return columns.T


def _parties(cues: Cues, state: float, named: list[Ints]) -> tuple[Mentions, NDArray[np.bool_]]:
    """In order, and whether each is plainly a side, as "appellant" is and "the State" is not."""
    groups = [cues.at("petitioner"), cues.at("respondent", "respondent in short")]
    groups += [cues.at("state"), cues.at("subject"), *named]
    places = np.concatenate(groups)
    order = places.argsort(kind="stable")
    group = np.repeat(np.arange(len(groups)), list(map(len, groups)))[order]
    sides = np.array([1, -1, state, -state, _BY_NAME, -_BY_NAME])[group]
    return Mentions(places[order], sides), group < 2


def _is_answered(
    cues: Cues, places: Ints, after_other: Ints | int, reach: int
) -> NDArray[np.bool_]:
    """The first to be named in "refuting the submission of …" is the speaker's opponent."""
    answering = _since(cues.tokens, places, cues.at("answers", end=True))
    has_argued = _since(cues.tokens, places, cues.at("argument")) < reach
    return np.asarray((answering <= _CLAUSE) & (answering < after_other) & has_argued)


def _counsel(
    cues: Cues, state: float, clients: Mentions, may_lead: NDArray[np.bool_]
) -> tuple[Mentions, NDArray[np.bool_]]:
    """After "Mr. Rao, for the appellant", each "Mr. Rao" speaks for the appellant.

    So it is with the State's counsel and the accused's. The flags tell names from such offices.
    """
    tokens, names = cues.tokens, _surnames(cues)
    offices = [cues.at("state's counsel", "state's counsel in short"), cues.at("subject's counsel")]
    places = np.concatenate([*offices, names])
    person = np.repeat([0, 1], list(map(len, offices)))
    person = np.append(person, 2 + np.unique(tokens.words[names], return_inverse=True)[1])

    # A caption, or "counsel for the appellant, Mr. Rao", has each client before their counsel.
    firsts = np.full((2, len(tokens.starts)), len(tokens.words))
    for first, each in zip(firsts, (clients.places[may_lead], places), strict=True):
        np.minimum.at(first, tokens.sentence[each], each)
    client_leads = np.less(*firsts)[tokens.sentence[places]]
    is_introduced = np.where(
        client_leads,
        _since(tokens, places, clients.places) <= _CLAUSE,
        _until(tokens, places, clients.places) <= 1.5 * _CLAUSE,
    )
    client = np.append(clients.sides, 0)[clients.places.searchsorted(places) - client_leads]
    sides = np.bincount(person, client * is_introduced, minlength=2).astype(float)
    sides[:2] += _BY_OFFICE * state, -_BY_OFFICE * state
    return Mentions(places, sides.clip(-1, 1)[person]), person > 1


def _surnames(cues: Cues) -> Ints:
    """The last word of each name that follows a title, as in "Mr. A. B. Rao Senior Advocate"."""
    titles, first = cues.at("title"), cues.tokens.first_byte
    is_stop = first == ord(".")
    in_name = is_stop | (first - np.uint8(ord("A")) < 26)
    in_name[cues.at("title", "rank", "counsel", "state's counsel", "state's counsel in short")] = 0
    ends = np.append(np.flatnonzero(~in_name), len(first))
    last = ends[ends.searchsorted(titles, "right")] - 1
    last -= is_stop[last]
    return np.asarray(last[last > titles])


def _since(tokens: Tokens, places: Ints, marks: Ints) -> Ints:
    """The tokens back from each place to a mark in its sentence, or `_NEVER`."""
    last = np.concatenate([[-1], marks])[marks.searchsorted(places)]
    return np.where(last >= tokens.starts[tokens.sentence[places]], places - last, _NEVER)


def _until(tokens: Tokens, places: Ints, marks: Ints) -> Ints:
    coming = np.concatenate([marks, [0]])[marks.searchsorted(places, "right")]
    is_near = (coming > places) & (tokens.sentence[coming] == tokens.sentence[places])
    return np.where(is_near, coming - places, _NEVER)
