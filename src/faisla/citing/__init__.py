"""Which case a judgment is, and the cases and provisions that it cites."""

from dataclasses import replace

from faisla.citing.authorities import cited_cases, with_authorities
from faisla.citing.prose import Prose
from faisla.citing.provisions import list_provisions
from faisla.judgment import Judgment


def cite(judgment: Judgment) -> Judgment:
    """The judgment with its `case`, `authorities` and `provisions`. Treatment needs the roles."""
    prose = Prose(judgment)
    judgment = with_authorities(judgment, cited_cases(prose, judgment.case))
    return replace(judgment, provisions=list_provisions(prose, None))
