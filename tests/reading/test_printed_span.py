import pytest

from faisla.judgment import Judgment
from faisla.reading.wording import printed_span

TEXT = "The  land-\nlord, a co-\u200bowner,\r\n  relied on Sec\xadtion 12 of the Act."


@pytest.mark.parametrize(
    ("words", "printed"),
    [
        ("The", "The"),
        ("relied on", "relied on"),
        ("owner, relied", "owner,\r\n  relied"),
        ("Section 12", "Sec\xadtion 12"),
        ("Act.", "Act."),
    ],
)
def test_a_span_of_the_clean_reading_is_found_as_printed(words, printed):
    [sentence] = Judgment.from_text(TEXT).sentences
    start = sentence.text.index(words)
    assert TEXT[slice(*printed_span(TEXT, sentence, start, start + len(words)))] == printed
