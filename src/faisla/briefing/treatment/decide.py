"""One authority's treatment, and the sentence that shows it."""

import math
from dataclasses import replace
from functools import cache
from pathlib import Path

import msgspec

from faisla.briefing.treatment import wording
from faisla.briefing.treatment.features import features
from faisla.briefing.treatment.passages import Passages, Remark
from faisla.briefing.treatment.verdicts import Verdict
from faisla.briefing.treatment.voice import NOT_RELIED, voice_of
from faisla.judgment import Authority, Judgment, Sentence, Treatment

WEIGHTS = Path(__file__).with_name("weights.json")
GUESSED: tuple[Treatment, ...] = ("argued", "distinguished", "followed", "mentioned")
"""What the model chooses from, in the order of its weights. "Overruled" is never a guess."""

_FOLLOWED = 0.55
_DISTINGUISHED = 0.35
"""The least likelihood for "distinguished", which is rare, and does harm when it is missed."""
_SET_ASIDE = 0.6
"""What a passage adds to that likelihood, if all of it surely has the role that says so."""


def decide(judgment: Judgment, authority: Authority, passages: Passages) -> Authority:
    own = [at for at in passages.named if voice_of(judgment, at) != "not the court"]
    if not own:  # Only a dissent cites it, or a footnote whose marker was lost.
        return replace(authority, treatment="mentioned", sentence=min(passages.named, default=None))
    treatment, sentence = _stated(passages.verdicts) or _inferred(judgment, passages, own)
    return replace(authority, treatment=treatment, sentence=sentence)


def _stated(verdicts: list[Verdict]) -> tuple[Treatment, int] | None:
    """The court's verdict in plain words. Of two, the later counts, but an overruling stands."""
    plain = [verdict for verdict in verdicts if verdict.is_direct and verdict.link != "any cited"]
    if overruling := [verdict for verdict in plain if verdict.kind == "overrules"]:
        return "overruled", overruling[-1].sentence
    # A verdict on this very case outranks one on all that counsel cited.
    plain = [verdict for verdict in plain if verdict.link in ("named", "said")] or plain
    against = [verdict for verdict in plain if verdict.kind == "distinguishes"]
    if against and against[-1].sentence >= plain[-1].sentence:
        return "distinguished", against[-1].sentence
    if plain and not against and plain[-1].link in ("named", "said"):
        return "followed", plain[-1].sentence
    return None


def _inferred(judgment: Judgment, passages: Passages, own: list[int]) -> tuple[Treatment, int]:
    likely = likelihoods(features(judgment, passages))
    remarks = passages.remarks
    # The roles have a say too. They are no feature, since this step goes on to change them.
    added = _SET_ASIDE * _not_relied([judgment.sentences[at] for at in passages.alone])
    is_set_aside = likely["distinguished"] + added > _DISTINGUISHED
    if remarks and is_set_aside:
        against = [verdict.sentence for verdict in passages.verdicts if verdict.kind != "approves"]
        return "distinguished", against[-1] if against else max(remarks, key=_doubt).sentence

    approvals = [verdict.sentence for verdict in passages.verdicts if verdict.kind == "approves"]
    in_reasons = [at for at in own if voice_of(judgment, at) in ("precedent", "reasoning")]
    counsels = [
        at
        for at in own
        if voice_of(judgment, at) == "counsel"
        or wording.COUNSEL_SAYS.search(passages.named[at].partition("¤")[0])
    ]
    shown = [at for at in in_reasons if at not in counsels] + approvals
    shown += [remark.sentence for remark in remarks]
    is_questioned = any(verdict.kind == "overrules" for verdict in passages.verdicts)
    if shown and likely["followed"] > _FOLLOWED and not (is_questioned or is_set_aside):
        return "followed", shown[0]
    if counsels and (len(counsels) == len(own) or likely["argued"] > likely["mentioned"]):
        return "argued", counsels[0]
    return "mentioned", own[0]


def _not_relied(passage: list[Sentence]) -> float:
    """The share of a passage with that role. A model's label counts as far as the model is sure."""
    marked = [sentence for sentence in passage if sentence.role == NOT_RELIED]
    return sum(1 if s.corrected else s.confidence or 1 for s in marked) / max(len(passage), 1)


def _doubt(remark: Remark) -> tuple[int, int]:
    """Which remark best shows a case being set aside: the one with most hints, then the last."""
    return len(wording.hints_in(remark.text)), remark.sentence


def likelihoods(facts: set[str]) -> dict[Treatment, float]:
    """A logistic regression. Its weights are whole thousandths, so their order cannot matter."""
    weights = _weights()
    rows = [weights[fact] for fact in facts & weights.keys()]
    scores = [sum(column) / 1000 for column in zip(*rows, strict=True)]
    odds = [math.exp(score - max(scores)) for score in scores]
    return {treatment: odd / sum(odds) for treatment, odd in zip(GUESSED, odds, strict=True)}


@cache
def _weights() -> dict[str, list[int]]:
    return msgspec.json.decode(WEIGHTS.read_bytes(), type=dict[str, list[int]])
