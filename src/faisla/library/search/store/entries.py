"""A judgment made ready for the library. Workers do this, so that the one writer only inserts."""

import hashlib
import json
from collections import defaultdict
from dataclasses import replace
from typing import Any, NamedTuple

import msgspec

from faisla.citing.citations import citations_in
from faisla.citing.prose import Prose
from faisla.files import without_surrogates
from faisla.judgment import Authority, Judgment, sentence_values
from faisla.library.search.citator.names import name_of, report_of
from faisla.library.search.store import copies
from faisla.library.search.store.passages import Passage, passages
from faisla.library.search.store.schema import pack
from faisla.library.search.terms import act_term, citation_term, searchable

Row = tuple[Any, ...]


class Entry(NamedTuple):
    key: str
    source: str | None
    id: int | str | None
    """The judgment's id in a BUILD file."""
    digest: str
    """Of all that is stored but the source, so that the same judgment is not written twice."""
    columns: dict[str, Any]
    """Of the table `judgments`."""
    rest: bytes
    """The record without its sentences."""
    sketch: bytes
    sentences: list[Row]
    footnotes: list[Row]
    passages: list[Passage]
    terms: bytes
    """A line for each passage."""
    authorities: list[tuple[Row, set[str]]]
    """Each one's row, and the keys of its citations."""
    reported_at: set[str]


def entries(judgments: list[Judgment], data: bytes = b"") -> list[Entry]:
    return [entry(judgment) for judgment in judgments]


def entry(judgment: Judgment) -> Entry:
    judgment = _storable(judgment)
    prose = Prose(judgment)
    lines = [searchable(line.text) for line in prose.lines]
    sketch = copies.sketch(" ".join(lines[: len(judgment.sentences)]).split())
    for at, terms in _references(prose).items():
        lines[at] = " ".join([lines[at], *sorted(terms)])
    cut = list(passages(judgment))
    terms_of_passages = "\n".join([" ".join([lines[at] for at in p.positions]) for p in cut])
    rest = msgspec.json.encode(replace(judgment, sentences=[], source=None))
    columns = _columns(judgment)
    sentences = list(map(sentence_values, judgment.sentences))
    authorities = [_authority(authority) for authority in judgment.authorities]
    stored = [rest, columns, sentences, cut, terms_of_passages, authorities]
    return Entry(
        _key(judgment),
        judgment.source,
        judgment.id,
        hashlib.sha256(msgspec.msgpack.encode(stored, order="deterministic")).hexdigest(),
        columns,
        pack(rest),
        sketch,
        sentences,
        [(note.number, note.text, note.sentence) for note in judgment.footnotes],
        cut,
        pack(terms_of_passages.encode()),
        authorities,
        {report_of(citation).key for citation in judgment.case.citations},
    )


def _storable(judgment: Judgment) -> Judgment:
    """Half a surrogate pair, which JSON allows and SQLite does not, becomes "?"."""
    try:
        msgspec.json.encode(judgment)
    except UnicodeEncodeError:
        text = without_surrogates(json.dumps(judgment.to_dict(), ensure_ascii=False))
        return Judgment.from_dict(json.loads(text))
    return judgment


def _key(judgment: Judgment) -> str:
    """Records that were saved without their text would all have one key."""
    sentences = "\n".join([sentence.text for sentence in judgment.sentences])
    is_whole = 2 * len(judgment.text) >= len(sentences)
    return (judgment if is_whole else replace(judgment, text=sentences)).key


def _references(prose: Prose) -> dict[int, set[str]]:
    """For each line, the terms for its citations and for the Acts of its provisions."""
    found = defaultdict(set)
    for citation in citations_in(prose.text):
        found[prose.line_at(citation.start)].add(citation_term(citation.key))
    for provision in prose.judgment.provisions:
        if provision.act:
            term = act_term(provision.provision, provision.act)
            for at in {mention.sentence for mention in provision.mentions}:
                if at is not None:
                    found[at].add(term)
    return found


def _columns(judgment: Judgment) -> dict[str, Any]:
    case, title = judgment.case, judgment.title or judgment.case.title
    judges = [*case.judges, *(opinion.author for opinion in judgment.opinions if opinion.author)]
    return name_of(title)._asdict() | {
        "title": title,
        "court": case.court,
        "date": case.date,
        "bench": "|".join(judges).lower(),
        "outcome": _outcome(judgment),
        "case": msgspec.json.encode(case),
        "opinions": msgspec.json.encode(judgment.opinions),
    }


def _outcome(judgment: Judgment) -> str | None:
    """Its kind, or where connected matters end differently, "allowed; dismissed"."""
    from faisla.briefing.brief import deciding
    from faisla.briefing.outcome import find_orders  # Its patterns take a while to compile.

    outcome, orders = find_orders(judgment)
    decided = [outcome] if outcome else deciding(orders)
    if not outcome and len({order.opinion for order in decided}) > 1:
        return None  # The judges differ, and the text does not show who prevails.
    return "; ".join(dict.fromkeys(order.kind for order in decided)) or None


def _authority(authority: Authority) -> tuple[Row, set[str]]:
    places = [authority.sentence, *(mention.sentence for mention in authority.mentions)]
    reports = [report_of(citation) for citation in authority.citations]
    row = (
        authority.name,
        *name_of(authority.name),
        msgspec.json.encode(reports),
        authority.treatment,
        next((at for at in places if at is not None), None),
    )
    return row, {report.key for report in reports}
