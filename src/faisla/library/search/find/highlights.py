"""Finding a query's words again in the passages that the index chose."""

import sqlite3
from collections.abc import Collection
from contextlib import closing

from faisla.citing.citations import citations_in
from faisla.library.search.find.query import Query
from faisla.library.search.store.schema import TOKENIZER
from faisla.library.search.terms import Term, citation_term, terms

Span = tuple[int, int]


def best_sentences(passages: list[list[str]], query: Query) -> list[tuple[int, list[Span]]]:
    """For each passage, the place of its best sentence and the spans to highlight there."""
    has_citation = bool(citations_in(query.text))
    found = [[_terms(sentence, has_citation) for sentence in passage] for passage in passages]
    words = {term.word for passage in found for sentence in passage for term in sentence}
    stems = _stems(words.union(*(phrase for clause in query.sought for phrase in clause.phrases)))
    best = (_best_sentence(passage, query, stems) for passage in found)
    return [
        (at, _tidy(spans, texts[at])) for texts, (at, spans) in zip(passages, best, strict=True)
    ]


def _terms(text: str, with_citations: bool) -> list[Term]:
    cited = citations_in(text) if with_citations else []
    return [*terms(text), *(Term(citation_term(c.key), c.start, c.end) for c in cited)]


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
    passage: list[list[Term]], query: Query, stems: dict[str, str]
) -> tuple[int, list[Span]]:
    """Which sentence meets the most clauses, and the spans in it that meet them."""
    placed = [(index, term) for index, sentence in enumerate(passage) for term in sentence]
    stemmed = [stems[term.word] for _, term in placed]
    met: list[set[int]] = [set() for _ in passage]
    spans: list[list[Span]] = [[] for _ in passage]
    for number, clause in enumerate(query.sought):
        for phrase in clause.phrases:
            sought = [stems[word] for word in phrase]
            for at, stem in enumerate(stemmed):
                if stem == sought[0] and stemmed[at : at + len(sought)] == sought:
                    # A phrase may run on into the next sentence; it counts where it starts.
                    index, first = placed[at]
                    end = max(term.end for i, term in placed[at : at + len(sought)] if i == index)
                    met[index].add(number)
                    spans[index].append((first.start, end))
    best = max(range(len(passage)), key=lambda index: (len(met[index]), len(spans[index])))
    return best, spans[best]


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
