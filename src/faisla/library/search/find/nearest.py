"""What to ask instead when nothing matches: the query respelt, or fewer of a question's words.

A quoted phrase, a number, a provision and a citation are never changed or dropped.
"""

import sqlite3
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from string import ascii_lowercase

from faisla.library.search.find.query import Clause, Query
from faisla.library.search.terms import searchable
from faisla.reading.lexicon import FUNCTION_WORDS, words

_LETTERS = range(5, 25)
"""In a word to respell. One letter's change turns a shorter word into too many others."""
_MOST_RESPELT = 4
_RARE = 3
"""A word in fewer passages may be a slip that some judgment made too."""
_ENOUGH = 300
"""Passages to count for a spelling."""
_FEWEST_WORDS = 3
_ASKING = FUNCTION_WORDS | words("""
    about after any can could did do does get how if may me must my should so still than there
    they what when where whether whom whose why you your
""")


def nearest_queries(database: sqlite3.Connection, query: Query) -> Iterator[Query]:
    """From the nearest to the farthest."""
    if (respelt := _respelt(database, query)) != query.text:
        yield (query := Query.parse(respelt))
    plain = [clause for clause in query.clauses if clause.is_word]
    asking = [clause for clause in plain if clause.phrases[0][0] in _ASKING]
    is_long = len(plain) >= _FEWEST_WORDS and len(query.text.split()) > _FEWEST_WORDS
    if not (is_long or asking or query.is_question):
        return
    if telling := tuple(clause for clause in query.clauses if clause not in asking):
        if asking and not query.is_question:
            yield replace(query, clauses=telling)
        fixed = tuple(clause for clause in telling if not clause.is_word)
        yield replace(query, clauses=fixed, optional=tuple(c for c in telling if c.is_word))
        if fixed:
            yield replace(query, clauses=fixed)


def _respelt(database: sqlite3.Connection, query: Query) -> str:
    text = query.text
    rare = [clause for clause in query.clauses if _is_rare(database, clause)]
    for clause in reversed(rare[:_MOST_RESPELT]):
        typed = text[clause.start : clause.end]
        if spelling := _respell(database, typed.lower()):
            spelling = spelling.title() if typed.istitle() else spelling
            text = text[: clause.start] + spelling + text[clause.end :]
    return text


def _is_rare(database: sqlite3.Connection, clause: Clause) -> bool:
    (word, *more), *others = clause.phrases
    is_one_word = clause.is_word and not more and not others and word not in _ASKING
    return is_one_word and len(word) in _LETTERS and _count(database, word, _RARE) < _RARE


def _respell(database: sqlite3.Connection, word: str) -> str | None:
    """The commonest word that is one slip away, or else the most alike of those that start so."""
    if not (word.isascii() and word.isalpha()):
        return None
    counts = {slip: _count(database, slip, _ENOUGH) for slip in _slips(word)}
    own = _count(database, word, _RARE)
    if counts[best := max(counts, key=counts.__getitem__)] > 10 * own:
        return best
    if own:
        return None
    database.execute(
        "CREATE VIRTUAL TABLE IF NOT EXISTS temp.stems USING fts5vocab (main, passages, row)"
    )
    stems = database.execute(
        "SELECT term FROM stems WHERE term BETWEEN ?1 AND ?1 || '~'", [word[:3]]
    )
    alike = get_close_matches(word, [stem for (stem,) in stems], cutoff=0.8)
    counts = {stem: _count(database, stem, _ENOUGH) for stem in alike}
    return max(counts, key=counts.__getitem__, default=None)


def _slips(word: str) -> Iterator[str]:
    """The likeliest kinds first, since spellings with one stem have the same count."""
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    yield from (a + b[1] + b[0] + b[2:] for a, b in cuts[:-2])
    yield from (a + b[1:] for a, b in cuts[:-1])
    yield from (a + letter + b for a, b in cuts for letter in ascii_lowercase)
    yield from (a + letter + b[1:] for a, b in cuts[:-1] for letter in ascii_lowercase)


def _count(database: sqlite3.Connection, word: str, most: int) -> int:
    query = "SELECT count(*) FROM (SELECT 1 FROM passages WHERE passages MATCH ? LIMIT ?)"
    return int(database.execute(query, [f'"{searchable(word)}"', most]).fetchone()[0])
