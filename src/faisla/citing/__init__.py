"""Which case a judgment is, and the cases and provisions that it cites."""

from dataclasses import replace

from faisla.citing.authorities import cited_cases, with_authorities
from faisla.citing.case import find_case
from faisla.citing.prose import Prose
from faisla.citing.provisions import list_provisions
from faisla.judgment import Judgment


def cite(judgment: Judgment) -> Judgment:
    """The judgment with its `case`, `authorities` and `provisions`. Treatment needs the roles."""
    prose = Prose(judgment)
    case = find_case(prose)
    provisions = list_provisions(prose, int(case.date[:4]) if case.date else None)
    # An older saved file keeps its title where none is found now.
    title = case.title or judgment.title
    judgment = replace(judgment, title=title, case=case, provisions=provisions)
    return with_authorities(judgment, cited_cases(prose, case))
