"""Whether an opinion has just ended, which is where the next would begin."""

import re

from faisla.patterns import regex
from faisla.reading.outline.signature import CLAUSE

# "The appeal is dismissed with costs", "We answer the question accordingly", "I agree."
_LAST_WORDS = regex(
    r"""\b(?:dismiss|allow(?:ed)?\b|dispos(?:ed|al)|costs?\b|set\ aside|quashed|acquit|remand|remit
      | forthwith|at\ liberty\b|surrender|serve\ out|left\ open|discharged|absolute\b|vacated
      | accordingly\.|answer(?:ed)?\ (?:\w+\ ){0,4}(?:question|reference|accordingly|affirm|negat)
      | (?:appropriate|larger|regular|Division)\ Bench|order\ proposed|proposed\ order
      | I\ (?:\w+\ )?(?:agree|concur)\b|(?:fails?|succeeds?)\.)""",
    re.VERBOSE,
)
# "……J. (A. Zeta)", "(A. Zeta, J.)", "A. ZETA, J.", "(A. Zeta) JUDGE", "Sd/-"
_SIGNATURE = regex(
    r"(?:\.\.\.|…|__)[. ,]*+(?:C\.?)?J|J\.? ?[)\]]|[A-Z], ?J\b"
    r"|JUDGE|[()] ?Judge|MEMBER|(?i:\bsd ?/)"
)
_REACH = 450  # A direction or two, or the place and the date, may follow the result.


def has_ended(lines: str, at: int) -> bool:
    """Whether a result or a signature stands just above `at`."""
    above = " ".join(lines[max(at - _REACH, 0) : at].split())
    signed = [signature.end() for signature in _SIGNATURE.finditer(above)]
    return bool(_LAST_WORDS.search(above) or (signed and not CLAUSE.search(above, signed[-1])))
