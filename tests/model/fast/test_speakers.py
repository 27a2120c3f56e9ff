import numpy as np
import pytest

from faisla import Judgment
from faisla.model.fast.inputs import Wording
from faisla.model.fast.lexicon import Lexicon
from faisla.model.fast.structure import Parties
from faisla.model.fast.tokens import phrase_hashes, tokenize

CAPTION = "For the Petitioner: Mr. A. Zeta Advocate For the Respondent: Ms. Eta Senior Advocate"


def side_of_the_last(sentences):
    parties = Parties.of(Judgment.from_sentences(sentences))
    wording = Wording.of(tokenize(sentences), Lexicon(phrase_hashes(["the"])), parties)
    return np.sign(wording.described[-1, 0])


@pytest.mark.parametrize(
    ("sentence", "side"),
    [
        ("Learned counsel for the appellant submits so.", 1),
        ("On behalf of the respondents it is urged so.", -1),
        ("Counsel for the 4th respondent says so.", -1),
        ("Counsel for the respondent, in answer to the submission of the appellant, says.", -1),
        ("Countering the submission of counsel for the appellant, Mr. Zeta spoke.", -1),
        ("6. Respondents 2 and 3 have reiterated their reply.", -1),
        ("OP-2 has stated so.", -1),
        ("A counter affidavit is filed.", -1),
        ("He submits that the stand of the petitioner is wrong.", 0),
        ("The appellant was born in May.", 0),
    ],
)
def test_a_sentence_says_who_speaks(sentence, side):
    assert side_of_the_last([sentence]) == side


@pytest.mark.parametrize(
    ("sentences", "side"),
    [
        (["Alpha versus The State", "The Public Prosecutor submits so."], -1),
        (["Commissioner of Tax versus Alpha", "Counsel for the assessee submits so."], -1),
        (["The accused ran."] * 20 + ["The Public Prosecutor submits so."], 1),
        (["Mr. Zeta appears for the respondent.", "It rained.", "Mr. Zeta says so."], -1),
        (["Counsel for the appellant, Mr. Zeta, spoke.", "Mr. Zeta says so."], 1),
        ([CAPTION, "Mr. Zeta says so."], 1),
        ([CAPTION, "Ms. Eta's submissions are these."], -1),
        ([CAPTION, "Responding to the argument of Mr. Zeta, Ms. Eta says so."], -1),
        (["Alpha versus The State", "The ASG appears for the appellant.", "The ASG says so."], 1),
    ],
)
def test_counsel_keeps_the_side_that_the_judgment_gave_them(sentences, side):
    assert side_of_the_last(sentences) == side
