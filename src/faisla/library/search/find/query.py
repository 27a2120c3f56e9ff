"""From what a lawyer types to an FTS5 expression. No query is a syntax error."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from faisla.citing.citations import citations_in
from faisla.citing.provisions import provisions_in
from faisla.errors import UsageError
from faisla.library.search.terms import PROVISIONS, Term, act_term, citation_term, searchable, terms
from faisla.patterns import regex

Phrase = tuple[str, ...]

MAX_CHARACTERS = 2000

_SAME_THING = [
    [tuple(searchable(name).split()) for name in names.split("|")]
    for names in (
        "IPC|Indian Penal Code|Penal Code",
        "CrPC|Code of Criminal Procedure|Criminal Procedure Code",
        "CPC|Code of Civil Procedure|Civil Procedure Code",
        "BNS|Bharatiya Nyaya Sanhita",
        "BNSS|Bharatiya Nagarik Suraksha Sanhita",
        "BSA|Bharatiya Sakshya Adhiniyam",
        "NI Act|Negotiable Instruments Act",
        "MV Act|Motor Vehicles Act",
        "PC Act|Prevention of Corruption Act",
        "TP Act|Transfer of Property Act",
        "NDPS|Narcotic Drugs and Psychotropic Substances",
        "POCSO|Protection of Children from Sexual Offences",
        "PMLA|Prevention of Money Laundering Act",
        "UAPA|Unlawful Activities (Prevention) Act",
        "IBC|Insolvency and Bankruptcy Code",
        "FIR|First Information Report",
        "SLP|Special Leave Petition",
        "PIL|Public Interest Litigation",
        "suo motu|suo moto",
        "chargesheet|charge sheet",
    )
]
# Left out unless quoted: a passage should not be missed for want of one of these.
_SMALL_WORDS = regex(
    "[a-z]|an|and|are|as|at|be|by|for|from|in|is|it|of|on|or|that|the|to|under|was|were|with"
)
_QUOTED = regex('["“”„]([^"“”„]*)["“”„]')
_JOINING = regex(r"[-–.()]*")
# What stands before a word to leave out: "bail -anticipatory", but not "non-bailable" or "A - B".
_MINUS = regex(r"(?:^|\s)[-−–]$")
# "what is parole", "can bail be cancelled", "…?". Not "will", which is also a testament.
_QUESTION = regex(r"(?i)^(?:what|when|who|why|how|can|does|is|are) |\?$")
_LETTERED = regex(r"(\d+)([a-z]+)")


@dataclass(frozen=True)
class Clause:
    """A passage meets it by holding one of its phrases."""

    phrases: tuple[Phrase, ...]
    start: int
    end: int
    """Where it stands in `Query.text`."""
    is_word: bool = False
    """A plain word or name, which a search for the nearest hits may respell or do without."""

    def expression(self) -> str:
        """Terms hold no quotes, so inside quotes none of them is an operator."""
        return f"""({" OR ".join(f'"{" ".join(phrase)}"' for phrase in self.phrases)})"""


@dataclass(frozen=True)
class Query:
    text: str
    clauses: tuple[Clause, ...]
    """A passage must meet each of these,"""
    excluded: tuple[Clause, ...] = ()
    """none of these,"""
    optional: tuple[Clause, ...] = ()
    """and one of these, if there are any."""

    @classmethod
    def parse(cls, typed: str) -> Query:
        if len(typed) > MAX_CHARACTERS:
            raise UsageError(f"a query may have {MAX_CHARACTERS} characters, not {len(typed)}")
        text = " ".join(typed.split())
        clauses: list[Clause] = []
        excluded: list[Clause] = []
        operator, last = None, clauses
        for clause in _with_acts(list(_clauses(text)), text):
            if not clause.phrases:
                operator = text[clause.start : clause.end]
                continue
            if operator == "OR" and last:
                last[-1] = Clause(last[-1].phrases + clause.phrases, last[-1].start, clause.end)
            else:
                is_left_out = operator == "NOT" or _MINUS.search(text[: clause.start])
                (last := excluded if is_left_out else clauses).append(clause)
            operator = None
        if not (clauses or excluded):  # Nothing but small words.
            clauses = [Clause(((term.word,),), term.start, term.end) for term in terms(text)]
        return cls(text, tuple(clauses), tuple(excluded))

    @property
    def is_question(self) -> bool:
        return bool(_QUESTION.search(self.text)) and self.text.count(" ") >= 3

    @property
    def sought(self) -> tuple[Clause, ...]:
        return self.clauses + self.optional

    def expression(self) -> str:
        """For MATCH."""
        needed, unwanted, optional = (
            list(dict.fromkeys(map(Clause.expression, clauses)))
            for clauses in (self.clauses, self.excluded, self.optional)
        )
        wanted = " AND ".join(needed + [f"({' OR '.join(optional)})"] * bool(optional))
        return f"({wanted}) NOT ({' OR '.join(unwanted)})" if unwanted else wanted


def _clauses(text: str) -> Iterator[Clause]:
    """Each clause in turn, and one without phrases for the operators OR and NOT."""
    done = 0
    for quoted in _QUOTED.finditer(text):
        yield from _unquoted(text, done, quoted.start())
        done = quoted.end()
        cited = [
            c for c in citations_in(quoted[1]) if c.end - c.start >= len(quoted[1].strip(" ."))
        ]
        if cited:
            yield Clause(((citation_term(cited[0].key),),), *quoted.span())
        elif phrase := tuple(searchable(quoted[1]).split()):
            names = next((names for names in _SAME_THING if phrase in names), [phrase])
            yield Clause(tuple(names), *quoted.span())
    yield from _unquoted(text, done, len(text))


def _unquoted(text: str, start: int, end: int) -> Iterator[Clause]:
    done = start
    for citation in citations_in(text[start:end]):
        yield from _words(text, done, start + citation.start)
        done = start + citation.end
        yield Clause(((citation_term(citation.key),),), start + citation.start, done)
    yield from _words(text, done, end)


def _words(text: str, start: int, stop: int) -> Iterator[Clause]:
    found = [Term(word, start + a, start + b) for word, a, b in terms(text[start:stop])]
    words = tuple(term.word for term in found)
    at = 0
    while at < len(found):
        end = at + 1
        named = [(n, all) for all in _SAME_THING for n in all if words[at : at + len(n)] == n]
        if named:
            name, names = named[0]
            end = at + len(name)
            yield Clause(tuple(names), found[at].start, found[end - 1].end, is_word=True)
        elif text[found[at].start : found[at].end] in ("OR", "NOT"):
            yield Clause((), found[at].start, found[at].end)
        else:
            while end < len(found) and _belong_together(found[end - 1], found[end], text):
                end += 1
            if end > at + 1 or not _SMALL_WORDS.fullmatch(words[at]):
                is_word = "".join(words[at:end]).isalpha()
                yield Clause(
                    _spellings(words[at:end]), found[at].start, found[end - 1].end, is_word
                )
        at = end


def _spellings(phrase: Phrase) -> tuple[Phrase, ...]:
    """With no "Section" before it, "498 A" is indexed as two words."""
    lettered = _LETTERED.fullmatch(phrase[0])
    return (phrase, (*lettered.groups(), *phrase[1:])) if lettered else (phrase,)


def _with_acts(clauses: list[Clause], text: str) -> list[Clause]:
    """In `Section 304 IPC` the Act is also met where the judgment names it only elsewhere."""
    for reference in provisions_in(text):
        if not reference.act:
            continue
        act = set(searchable(reference.act.name).split())
        term = (act_term(reference.provision, reference.act.name),)
        for at, clause in enumerate(clauses):
            if clause.start >= reference.end and any(act.issuperset(p) for p in clause.phrases):
                clauses[at] = replace(clause, phrases=(*clause.phrases, term), is_word=False)
    return clauses


def _belong_together(left: Term, right: Term, text: str) -> bool:
    """`Section 138(1)(a)`, `12.03.2020` and `non-bailable` are phrases without being quoted."""
    if left.word in PROVISIONS and right.word[0].isdigit():
        return True
    if right.word in PROVISIONS:
        return False
    gap = text[left.end : right.start]
    if gap == "/":  # 45/2020 is a case's number, but 302/34 is two sections.
        return left.word.isdigit() and right.word.isdigit() and len(right.word) == 4
    if gap in (" (", ") ("):
        return len(right.word) < 3
    return bool(_JOINING.fullmatch(gap))
