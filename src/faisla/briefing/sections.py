"""Sharing a brief's words among its sections."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from itertools import chain, islice

from faisla.briefing.brief import Line, Order, Section
from faisla.briefing.companions import can_stand_alone, continuation, rejection
from faisla.briefing.held import FAINT, best_first
from faisla.briefing.members import gives_relief, homes, members
from faisla.briefing.ranking import Candidate, candidate, is_whole, rank
from faisla.briefing.topics import ARGUMENTS, HELD, OPINIONS, ORDER, REASONS, Topic
from faisla.judgment import Judgment

_SOUND = 0.5  # A sentence that scores less is filler...
_SPARE = 0.15  # ...and is used only where more than this part of the words would be left over.
_FULL = 0.04  # With less room than this, only scraps would fit.
_ORDERS, _SHORT = 0.08, 25  # The part of the words, or the words, that may repeat the outcome.
_RELIEF = 0.2  # The part of the words that the relief may take before the other sections pick.
_HELD, _HOLDINGS = 0.2, 3  # "Held" is full at this part of the words, or these many sentences.
_TRIED = 6  # So many of the best may be too long for a short brief before it goes without.
_USUAL = 500  # Words. A longer brief may go further down the reasons.
_HEAD_START = 12  # Words. It makes the largest sections pick first, which counts in a short brief.
_REPEAT = 0.7  # The part of the shorter sentence's terms that a near-repeat shares.
_RECENT = 200  # Sentences remembered for each term, so that a huge brief takes linear time.


class _Draft:
    """The sentences chosen so far."""

    def __init__(self, judgment: Judgment, words: int) -> None:
        self.judgment = judgment
        self.room = words
        self._scraps = words * _FULL
        self.chosen: defaultdict[Topic, list[int]] = defaultdict(list)
        self.spent: Counter[Topic] = Counter()
        self.answers: set[int] = set()
        """The court's rejections that stand among a party's arguments."""
        self._taken: set[int] = set()
        self._sizes: list[int] = []
        self._holders: defaultdict[str, deque[int]] = defaultdict(lambda: deque(maxlen=_RECENT))

    def take(self, topic: Topic, line: Candidate) -> bool:
        """Add a sentence, unless it is too long for the room left or says what another does.

        A point that the court rejects comes with the rejection, or not at all.
        """
        sentences, rest = self.judgment.sentences, self._rest(topic, line.at) or ""
        lines = [line._replace(size=line.size + len(rest.split()))]
        answer = rejection(sentences, line.at) if topic in ARGUMENTS else None
        if answer is not None and answer not in self._taken:
            if not can_stand_alone(sentences[answer], fewest_words=1):
                return False
            lines.append(candidate(sentences, answer))
        if line.at in self._taken or sum(c.size for c in lines) > self.room or self._repeats(line):
            return False
        if rest:
            self._taken.add(line.at + 1)
        self.answers.update(c.at for c in lines[1:])
        for c in lines:
            self._add(topic, c)
        return True

    def _rest(self, topic: Topic, at: int) -> str | None:
        """What completes a relief that ends "subject to these conditions:"."""
        return continuation(self.judgment.sentences, at) if topic is ORDER else None

    def _repeats(self, line: Candidate) -> bool:
        shared = Counter(chain.from_iterable(self._holders[term] for term in line.terms))
        for other, count in shared.items():
            fewer, more = sorted((len(line.terms), self._sizes[other]))
            # A long sentence does not repeat a short one merely by having its few terms.
            if count >= _REPEAT * max(fewer, more / 2):
                return True
        return False

    def _add(self, topic: Topic, line: Candidate) -> None:
        for term in line.terms:
            self._holders[term].append(len(self._sizes))
        self._sizes.append(len(line.terms))
        self._taken.add(line.at)
        self.chosen[topic].append(line.at)
        self.spent[topic] += line.size
        self.room -= line.size

    def fill(self, queues: dict[Topic, Iterator[Candidate]]) -> None:
        """Let the section that is furthest short of its share pick next, until none can."""
        while queues and self.room > self._scraps:
            topic = min(queues, key=lambda topic: (self.spent[topic] + _HEAD_START) / topic.share)
            if not any(self.take(topic, line) for line in queues[topic]):
                del queues[topic]

    def section(self, topic: Topic) -> Section:
        lines = [
            Line.at(
                self.judgment, at, rejects=at in self.answers, continuation=self._rest(topic, at)
            )
            for at in sorted(self.chosen[topic])
        ]
        return Section(topic.title, lines)


def _reasoning(judgment: Judgment, places: list[int], words: int) -> Iterator[Candidate]:
    best = best_first(judgment, places, faint=FAINT * min(_USUAL / words, 1))
    lines = (candidate(judgment.sentences, at) for at in best)
    return islice(filter(is_whole, lines), _TRIED + words // 25)


def choose_sections(judgment: Judgment, words: int, orders: list[Order]) -> list[Section]:
    """The best sentences of each section, in the judgment's order."""
    draft, home = _Draft(judgment, words), homes(judgment)
    shown = {o.index for o in orders} | {o.index + 1 for o in orders if o.continuation}
    pools = members(judgment, home, shown)
    queues = {t: _reasoning(judgment, pools[t], words) for t in (REASONS, *OPINIONS)}
    for line in islice(queues[REASONS], _TRIED):
        draft.take(HELD, line)
        if len(draft.chosen[HELD]) == _HOLDINGS or draft.spent[HELD] >= words * _HELD:
            break
    # "The appeal is allowed" does not say what the party gets, so the first relief comes with it.
    if not any(gives_relief(judgment.sentences[order.index]) for order in orders):
        given = (at for at in pools[ORDER] if gives_relief(judgment.sentences[at]))
        reliefs = (candidate(judgment.sentences, at) for at in given)
        any(draft.take(ORDER, line) for line in reliefs if line.size <= words * _RELIEF)
    # The outcome already shows these, so they are repeated only while they are short.
    most = max(words * _ORDERS, _SHORT)
    for order in orders:
        topic, line = home[order.opinion], candidate(judgment.sentences, order.index)
        is_short = draft.spent[topic] + line.size <= most
        if is_short and can_stand_alone(judgment.sentences[order.index], fewest_words=1):
            draft.take(topic, line)
    others = {topic: pool for topic, pool in pools.items() if topic not in queues}
    ranked = rank(judgment.sentences, others, depth=1.5 + words / 500)
    draft.fill(queues | {t: (c for n, c in best if n >= _SOUND) for t, best in ranked.items()})
    if draft.room > words * _SPARE:
        draft.fill({t: (c for n, c in best if n < _SOUND) for t, best in ranked.items()})
    return [draft.section(topic) for topic in pools if draft.chosen[topic]]
