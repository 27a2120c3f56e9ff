from pathlib import Path
from typing import Annotated, Literal

import typer

from faisla.cli.destination import opened, refuse_an_input
from faisla.cli.messages import say
from faisla.cli.options import LibraryOption, RolesOption
from faisla.errors import UsageError
from faisla.library.search import Library, Results
from faisla.library.search.find.ranking import Order
from faisla.library.search.find.results import PER_CASE
from faisla.present.hits.note import Format, research_note
from faisla.present.hits.terminal import write_hits
from faisla.present.hits.wording import counted
from faisla.present.records import to_json

_NOTES: dict[str, Format] = {".docx": "docx", ".md": "markdown"}


def search(
    query: Annotated[
        list[str], typer.Argument(help='Words, "phrases", provisions, citations, a case\'s name.')
    ],
    library: LibraryOption,
    held: Annotated[
        bool,
        typer.Option("--held", help="The court's own words: no quotation, counsel or dissent."),
    ] = False,
    role: RolesOption = None,
    court: Annotated[str | None, typer.Option(metavar="NAME", help="As in Delhi.")] = None,
    judge: Annotated[str | None, typer.Option(metavar="NAME", help="On the bench.")] = None,
    since: Annotated[
        str | None, typer.Option("--from", metavar="DATE", help="A year, or 2031-03-04.")
    ] = None,
    until: Annotated[str | None, typer.Option("--to", metavar="DATE", help="Inclusive.")] = None,
    outcome: Annotated[str | None, typer.Option(metavar="KIND", help="As in allowed.")] = None,
    sort: Annotated[Order, typer.Option(help="By date, the latest is first.")] = "relevance",
    per_case: Annotated[int, typer.Option(min=1, help="The most hits of one case.")] = PER_CASE,
    limit: Annotated[int, typer.Option(min=1, help="The most hits to show.")] = 20,
    offset: Annotated[int, typer.Option(min=0, help="Hits to skip, for the next page.")] = 0,
    exact: Annotated[bool, typer.Option("--exact", help="Never give the nearest hits.")] = False,
    # With a short -o, the query `bail -order` would write a file.
    note: Annotated[
        str | None, typer.Option(metavar="FILE", help="Save the hits as a .docx or .md note.")
    ] = None,
    pick: Annotated[
        str | None, typer.Option(metavar="N,N...", help="Keep only the hits of these numbers.")
    ] = None,
    format: Annotated[Literal["text", "json"], typer.Option("--format", "-f")] = "text",
) -> None:
    """Find the cases of a library, and their passages, that best answer a query."""
    typed = " ".join(query)
    with Library(library, progress=True) as searched:
        found = searched.research(
            typed, role or (), limit, offset=offset, held=held, court=court, judge=judge,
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
