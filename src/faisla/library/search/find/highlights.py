"""Finding a query's words again in the passages that the index chose."""

import sqlite3
from bisect import bisect_right
from collections.abc import Collection
from contextlib import closing
from itertools import accumulate, chain

from faisla.citing.citations import citations_in
from faisla.library.search.find.query import Query
from faisla.library.search.store.schema import TOKENIZER
from faisla.library.search.terms import Term, citation_term, searchable, terms

Span = tuple[int, int]


def best_sentences(passages: list[list[str]], query: Query) -> list[tuple[int, list[Span]]]:
    """For each passage, the place of its best sentence and the spans to highlight there."""
    cited = citations_in if citations_in(query.text) else lambda _: []

    def citations(text: str) -> list[Term]:
        return [Term(citation_term(c.key), c.start, c.end) for c in cited(text)]

    found = [
        [searchable(text).split() + [term.word for term in citations(text)] for text in passage]
        for passage in passages
    ]
    asked = [word for clause in query.sought for phrase in clause.phrases for word in phrase]
    stems = _stems(set(asked).union(*chain.from_iterable(found)))
    chosen = []
    for texts, words in zip(passages, found, strict=True):
        best, matches = _best_sentence(words, query, stems)
        # Spans take several times as long to find as words, so only this sentence gets them.
        placed = [*terms(texts[best]), *citations(texts[best])]
        spans = [(placed[at].start, max(t.end for t in placed[at:end])) for at, end in matches]
        chosen.append((best, _tidy(spans, texts[best])))
    return chosen


def _stems(words: Collection[str]) -> dict[str, str]:
    """Each word's stem, from the stemmer that built the index."""
    listed = list(words)
    with closing(sqlite3.connect(":memory:")) as scratch:
        scratch.executescript(f"""
            CREATE VIRTUAL TABLE words USING fts5 (word, tokenize='{TOKENIZER}');
            CREATE VIRTUAL TABLE stems USING fts5vocab (words, instance);
        """)
        scratch.execute("INSERT INTO words VALUES (?)", [" ".join(listed)])
        return {listed[at]: stem for at, stem in scratch.execute("SELECT offset, term FROM stems")}


def _best_sentence(
    passage: list[list[str]], query: Query, stems: dict[str, str]
) -> tuple[int, list[Span]]:
    """Which sentence meets the most clauses, and the runs of its words that meet them."""
    stemmed = [stems[word] for sentence in passage for word in sentence]
    starts = list(accumulate(map(len, passage), initial=0))
    met: list[set[int]] = [set() for _ in passage]
    runs: list[list[Span]] = [[] for _ in passage]
    for number, clause in enumerate(query.sought):
        for phrase in clause.phrases:
            sought = [stems[word] for word in phrase]
            for at in [at for at, stem in enumerate(stemmed) if stem == sought[0]]:
                if stemmed[at : at + len(sought)] == sought:
                    # A phrase may run on into the next sentence; it counts where it starts.
                    index = bisect_right(starts, at) - 1
                    met[index].add(number)
                    runs[index].append((at - starts[index], at - starts[index] + len(sought)))
    best = max(range(len(passage)), key=lambda index: (len(met[index]), len(runs[index])))
    return best, runs[best]


def _tidy(spans: list[Span], text: str) -> list[Span]:
    """In order, apart, and with the last bracket of `138(1)(a)`."""
    tidy: list[Span] = []
    for start, end in sorted(spans):
        if text.startswith(")", end) and "(" in text[start:end]:
            end += 1
        if tidy and start <= tidy[-1][1]:
            tidy[-1] = (tidy[-1][0], max(end, tidy[-1][1]))
        elif start < end:  # The "section" implied before 34 in `Sections 302/34` has no width.
            tidy.append((start, end))
    return tidy
