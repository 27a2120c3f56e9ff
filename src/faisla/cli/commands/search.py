from pathlib import Path
from typing import get_args

import click

from faisla.cli import options
from faisla.cli.destination import opened, refuse_an_input
from faisla.cli.messages import say
from faisla.errors import UsageError
from faisla.library.search import Library, Results
from faisla.library.search.find.ranking import Order
from faisla.library.search.find.results import PER_CASE
from faisla.present.hits.note import Format, research_note
from faisla.present.hits.terminal import write_hits
from faisla.present.hits.wording import counted
from faisla.present.records import to_json

_NOTES: dict[str, Format] = {".docx": "docx", ".md": "markdown"}


@click.command()
@click.argument("query", nargs=-1, required=True)
@options.library
@click.option(
    "--held", is_flag=True, help="The court's own words: no quotation, counsel or dissent."
)
@options.role
@click.option("--court", metavar="NAME", help="As in Delhi.")
@click.option("--judge", metavar="NAME", help="On the bench.")
@click.option("--from", "since", metavar="DATE", help="A year, or 2031-03-04.")
@click.option("--to", "until", metavar="DATE", help="Inclusive.")
@click.option("--outcome", metavar="KIND", help="As in allowed.")
@click.option(
    "--sort",
    type=click.Choice(get_args(Order)),
    default="relevance",
    help="By date, the latest is first.",
)
@click.option(
    "--per-case",
    type=options.POSITIVE,
    default=PER_CASE,
    metavar="N",
    help="The most hits of one case.",
)
@click.option(
    "--limit", type=options.POSITIVE, default=20, metavar="N", help="The most hits to show."
)
@click.option(
    "--offset",
    type=click.IntRange(min=0),
    default=0,
    metavar="N",
    help="Hits to skip, for the next page.",
)
@click.option("--exact", is_flag=True, help="Never give the nearest hits.")
# With a short -o, the query `bail -order` would write a file.
@click.option("--note", metavar="FILE", help="Save the hits as a .docx or .md note.")
@click.option("--pick", metavar="N,N...", help="Keep only the hits of these numbers.")
@options.text_or_json
def search(
    query: tuple[str, ...],
    library: Path,
    held: bool,
    role: tuple[str, ...],
    court: str | None,
    judge: str | None,
    since: str | None,
    until: str | None,
    outcome: str | None,
    sort: Order,
    per_case: int,
    limit: int,
    offset: int,
    exact: bool,
    note: str | None,
    pick: str | None,
    format: str,
) -> None:
    """QUERY has words, "phrases", provisions, citations or a case's name."""
    typed = " ".join(query)
    with Library(library, progress=True) as searched:
        found = searched.research(
            typed, role, limit, offset=offset, held=held, court=court, judge=judge,
            since=since, until=until, outcome=outcome, sort=sort, per_case=per_case, exact=exact,
        )  # fmt: skip
    numbered = {number: hit.to_dict() for number, hit in enumerate(found.hits, offset + 1)}
    numbered = {number: numbered[number] for number in _picked(pick, list(numbered))}
    hits = list(numbered.values())
    if found.nearest:
        say(f"these are only the nearest hits, for: {found.nearest}")
    if note:
        _save(hits, note, library, found.nearest or typed)
        return
    with opened("-") as out:
        if format == "json":
            out.write(to_json(hits) + b"\n")
        else:
            write_hits(numbered, out)
    is_narrowed = any([held, role, court, judge, since, until, outcome])
    if format == "text" or found.next_offset:
        say(_count(found, is_narrowed))


def _picked(pick: str | None, shown: list[int]) -> list[int]:
    numbers = [number.strip() for number in pick.split(",")] if pick else list(map(str, shown))
    if unknown := set(numbers) - set(map(str, shown)):
        raise UsageError(f"there is no hit {min(unknown)} on this page; see --limit and --offset")
    return list(map(int, numbers))


def _save(hits: list[dict[str, object]], note: str, library: Path, subject: str) -> None:
    if not (format := _NOTES.get(Path(note).suffix.lower())):
        raise UsageError(f"{note}: a note's name must end in .docx or .md")
    refuse_an_input(note, [str(library), *(str(hit["source"]) for hit in hits)])
    if not hits:
        raise UsageError("there are no hits to save")
    with opened(note) as out:
        out.write(research_note(hits, format, subject))
    say(f"{counted(len(hits), 'passage')} saved in {note}")


def _count(found: Results, is_narrowed: bool) -> str:
    if not found.total_hits:
        advice = "fewer filters" if is_narrowed else "fewer words, or OR between them"
        return f"no passage holds all of these words; try {advice}"
    said = [f"{counted(found.total_hits, 'hit')} in {counted(found.total_cases, 'case')}"]
    if found.next_offset:
        said.append(f"for the next page, add --offset {found.next_offset}")
    if any(case.more for case in found.cases):
        said.append("for more of each case, raise --per-case")
    return "; ".join(said)
