"""What the court held: its own sentences, in the order in which a lawyer would quote them."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from heapq import merge
from itertools import groupby

from faisla.briefing.brief import Line
from faisla.briefing.companions import can_stand_alone
from faisla.briefing.voice import REASONING, is_authors_own
from faisla.judgment import Judgment, Sentence
from faisla.patterns import regex

# The weights here and in `_guess` are a logistic regression's, on model-labelled judgments.
_CUES = [
    # The judge speaks: "we are of the view that".
    (1.2, r"\b(?:we|i|our|my|this court)\b.{0,40}\b(?:hold|view|opinion|conclu|find|hesitation)"),
    # A conclusion is drawn: "it follows that".
    (0.8, r"\b(?:therefore|thus|hence|accordingly|consequently|it follows|in view of|as such)\b"),
    # A rule is laid down: "mere delay cannot".
    (0.7, r"\b(?:can ?not|could not|would not|must|ought|only|mere(?:ly)?|not be)\b"),
    # A verdict is given: "the Tribunal erred".
    (
        0.6,
        r"\b(?:entitled|liable|violat\w+|erred|error|justified|illegal|invalid|(?:un)?sustain\w*"
        r"|jurisdiction|right|power|amounts? to|reasonable doubt|failed to|arbitrary)\b",
    ),
    # Somebody else speaks, or a question is put: "counsel asks whether".
    (-0.5, r"\b(?:counsel|submi\w+|conten\w+|argu\w+|observed|stated|whether|supra|vs?)\b"),
    # It leans on the sentence before: "This is so".
    (-0.5, r"^(?:he|she|they|his|her|their|this|these|that|but|and|also)\b"),
]
_PATTERNS = [(weight, regex(cue)) for weight, cue in _CUES]
# The model judged the sentence under the role that it gave, so a person's choice sets a floor.
_CORRECTED = {"RATIO": 0.9, "ANALYSIS": 0.1}
FAINT = 0.05
_FEWEST = 2  # So many of an opinion's best are never too faint.
_NOTE = 5  # Sentences. Beside a long opinion, one so short only says "I agree".


def _guess(sentence: Sentence, position: float) -> float:
    """Stands in for `holding`, which older models and BUILD files do not give."""
    lower = sentence.text[:800].lower()
    odds = -6.6 + (sentence.role == "RATIO") + 2.5 * position + 2.2 * min(len(lower) / 300, 1)
    odds += sum(weight for weight, cue in _PATTERNS if cue.search(lower))
    return 1 / (1 + math.exp(-odds))


def _turns(
    sentences: Sequence[Sentence], worth: dict[int, float], faint: float
) -> Iterator[tuple[float, int]]:
    """One opinion's own sentences, best first, each with its rank among all the opinions'."""
    ranked = sorted(worth, key=lambda at: -worth[at])
    for turn, at in enumerate((at for at in ranked if is_authors_own(sentences, at)), 1):
        if turn > _FEWEST and worth[at] < faint:
            return
        yield -worth[at] / turn, at


def best_first(judgment: Judgment, places: Iterable[int], faint: float = FAINT) -> Iterator[int]:
    """Of these sentences, those that are their judge's own, the most quotable first.

    Opinions take turns, so that a forceful one does not crowd another out. A `holding` under
    `faint` is left out: so far down, much that passes for reasoning is an unmarked quotation.
    """
    sentences, queues = judgment.sentences, []
    for _, group in groupby(places, lambda at: sentences[at].opinion):
        opinion, worth = list(group), {}
        for at in opinion:
            s, position = sentences[at], (at + 1 - opinion[0]) / (opinion[-1] + 1 - opinion[0])
            holding = _guess(s, position) if s.holding is None else s.holding
            worth[at] = max(holding, s.corrected * _CORRECTED.get(s.role or "", 0))
        is_guessed = sentences[opinion[0]].holding is None
        queues.append(_turns(sentences, worth, 0 if is_guessed else faint))
    return (at for _, at in merge(*queues))


def _may_hide_a_dissent(judgment: Judgment) -> bool:
    """Whether several opinions have no known stance, unless they are two with one result.

    On a larger bench, judges who all give the same order may still be at odds on the law.
    """
    sizes = Counter(s.opinion for s in judgment.sentences if judgment.opinion_of(s).stance is None)
    most = max(sizes.values(), default=0)
    reasoned = [number for number, size in sizes.items() if size > min(_NOTE, most / 10)]
    if len(reasoned) != 2:
        return len(reasoned) > 2
    from faisla.briefing.outcome import find_orders

    orders = find_orders(judgment)[1]
    one, other = ({o.kind for o in orders if o.opinion == n} - {"other"} for n in reasoned)
    return not one or one != other


def speaks_for_the_court(judgment: Judgment) -> set[int]:
    """The numbers of the opinions that hold. Beside a majority's, any other is one judge's."""
    opinions = dict(enumerate(judgment.opinions, 1))
    if any(o.stance == "majority" for o in judgment.opinions) or _may_hide_a_dissent(judgment):
        return {n for n, opinion in opinions.items() if opinion.stance in ("majority", "court")}
    return {n for n, opinion in opinions.items() if opinion.may_bind}


def _holdings(judgment: Judgment) -> Iterator[int]:
    courts = speaks_for_the_court(judgment)
    places = [
        at
        for at, s in enumerate(judgment.sentences)
        if s.role in REASONING and s.opinion in courts and not s.headnote and can_stand_alone(s)
    ]
    return best_first(judgment, places)


def holdings(judgment: Judgment) -> list[int]:
    """The sentences that may be shown as the court's holding, best first."""
    return list(_holdings(judgment))


def main_holding(judgment: Judgment) -> Line | None:
    """The one sentence that best says what the court held."""
    return next((Line.at(judgment, at) for at in _holdings(judgment)), None)
