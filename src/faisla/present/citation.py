"""How a quotation names the judgment that it is from."""

from faisla.judgment import Case


def case_citation(name: str, case: Case) -> str:
    """As in "Alpha v. Beta, 2031:DHC:77 (Delhi High Court, 4 March 2031)"."""
    decided = Case(case.court, case.date).line.replace(" · ", ", ")
    reported = "; ".join(case.citations[:2] or case.numbers[:1])
    return ", ".join(filter(None, [name, reported])) + f" ({decided})" * bool(decided)
