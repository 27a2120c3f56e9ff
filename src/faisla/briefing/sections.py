"""Sharing a brief's words among its sections."""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterator
from itertools import chain

from faisla.briefing.brief import Line, Order, Section
from faisla.briefing.held import can_stand_alone, holdings
from faisla.briefing.ranking import Candidate, candidate, rank
from faisla.briefing.signposts import conclusions, story_openings
from faisla.briefing.topics import (
    ASKS,
    DISSENT,
    DIVIDED,
    FACTS,
    HELD,
    ISSUES,
    LEFT_OUT,
    ORDER,
    REASONS,
    TOPICS,
    Topic,
)
from faisla.judgment import Judgment

_SOUND = 0.5  # A sentence that scores less is filler...
_SPARE = 0.15  # ...and is used only where more than this part of the words would be left over.
_FULL = 0.04  # With less room than this, only scraps would fit.
_ORDERS, _SHORT = 0.08, 25  # The part of the words, or the words, that may repeat the outcome.
_HEAD_START = 12  # Words. It makes the largest sections pick first, which counts in a short brief.
_REPEAT = 0.7  # The part of the shorter sentence's terms that a near-repeat shares.
_RECENT = 200  # Sentences remembered for each term, so that a huge brief takes linear time.


class _Draft:
    """The sentences chosen so far."""

    def __init__(self, words: int) -> None:
        self.room = words
        self._scraps = words * _FULL
        self.chosen: defaultdict[Topic, list[int]] = defaultdict(list)
        self.spent: Counter[Topic] = Counter()
        self._sizes: list[int] = []
        self._holders: defaultdict[str, deque[int]] = defaultdict(lambda: deque(maxlen=_RECENT))

    def take(self, topic: Topic, line: Candidate) -> bool:
        """Add a sentence, unless it is too long for the room left or says what another does."""
        if line.size > self.room:
            return False
        shared = Counter(chain.from_iterable(self._holders[term] for term in line.terms))
        for other, count in shared.items():
            fewer, more = sorted((len(line.terms), self._sizes[other]))
            # A long sentence does not repeat a short one merely by having its few terms.
            if count >= _REPEAT * max(fewer, more / 2):
                return False
        for term in line.terms:
            self._holders[term].append(len(self._sizes))
        self._sizes.append(len(line.terms))
        self.chosen[topic].append(line.at)
        self.spent[topic] += line.size
        self.room -= line.size
        return True

    def fill(self, queues: dict[Topic, Iterator[Candidate]]) -> None:
        """Let the section that is furthest short of its share pick next, until none can."""
        while queues and self.room > self._scraps:
            topic = min(queues, key=lambda topic: (self.spent[topic] + _HEAD_START) / topic.share)
            if not any(self.take(topic, line) for line in queues[topic]):
                del queues[topic]


def _members(
    judgment: Judgment, orders: Collection[int], summary: Collection[int]
) -> dict[Topic, list[int]]:
    """The sentences that each section may draw on. A user's own label is a section of its own."""
    by_role = {role: topic for topic in TOPICS for role in topic.roles}
    members: dict[Topic, list[int]] = {topic: [] for topic in TOPICS}
    for at, s in enumerate(judgment.sentences):
        if s.role is None or s.role in LEFT_OUT or s.headnote or at in orders:
            continue
        if not can_stand_alone(s):
            continue
        topic = by_role.get(s.role) or by_role.setdefault(s.role, Topic(s.role, (s.role,)))
        if at in summary and topic is not ORDER:
            topic = REASONS
        # Models miss many an issue, and AILA has no role for one.
        elif (
            topic in (FACTS, REASONS) and "whether" in s.text and ASKS.search(s.text[:600].lower())
        ):
            topic = ISSUES
        if not (opinion := judgment.opinion_of(s)).may_bind:
            if topic not in (REASONS, ORDER):
                continue
            topic = DIVIDED if opinion.stance == "split" else DISSENT
        members.setdefault(topic, []).append(at)
    for topic in (ORDER, DISSENT, DIVIDED):
        members[topic] = members.pop(topic)
    return members


def choose_sections(judgment: Judgment, words: int, orders: list[Order]) -> list[Section]:
    """The best sentences of each section, in the judgment's order."""
    sentences, draft = judgment.sentences, _Draft(words)
    # The outcome already shows these, so they are repeated only while they are short.
    for order in orders:
        if order.continuation or not order.writer.may_bind:
            continue
        if draft.spent[ORDER] + len(order.text.split()) <= max(words * _ORDERS, _SHORT):
            draft.take(ORDER, candidate(sentences, order.index))
    for at in holdings(judgment)[:3]:
        if draft.spent[HELD] < words * 0.2:
            draft.take(HELD, candidate(sentences, at))
    summary = set(conclusions(sentences))
    members = _members(judgment, {order.index for order in orders}, summary)
    signposted = summary.union(story_openings(sentences, members[FACTS]))
    ranked = rank(sentences, members, signposted, depth=1.5 + words / 500)
    draft.fill({t: (c for score, c in best if score >= _SOUND) for t, best in ranked.items()})
    if draft.room > words * _SPARE:
        draft.fill({t: (c for score, c in best if score < _SOUND) for t, best in ranked.items()})
    return [
        Section(topic.title, [Line.at(judgment, at) for at in sorted(draft.chosen[topic])])
        for topic in members
        if draft.chosen[topic]
    ]
