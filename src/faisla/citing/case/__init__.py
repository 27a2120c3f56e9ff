"""Which case a judgment is. Only its opening and its end are read, so the cost is bounded."""

from faisla.citing.case.bench import find_bench
from faisla.citing.case.court import find_court
from faisla.citing.case.date import find_date
from faisla.citing.case.ends import Ends
from faisla.citing.case.numbers import find_citations, find_numbers
from faisla.citing.case.parties import find_parties
from faisla.citing.case.territory import court_of_territory
from faisla.citing.prose import Prose
from faisla.judgment import Case


def find_case(prose: Prose) -> Case:
    ends = Ends(prose)
    petitioners, respondents = find_parties(ends)
    date = find_date(ends)
    return Case(
        court=find_court(ends) or court_of_territory(ends, prose.judgment.sentences, date),
        date=date,
        judges=find_bench(ends, prose.judgment.opinions),
        petitioners=petitioners,
        respondents=respondents,
        numbers=find_numbers(ends),
        citations=find_citations(ends),
    )
