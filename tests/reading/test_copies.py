"""What Indian Kanoon and text dumps keep of the pages that they were made from."""

import time

import pytest

from faisla.judgment import Removed
from faisla.reading import read_document, read_text
from faisla.reading.draft import Draft


@pytest.fixture
def pages(prose):
    """One long sentence, in pages that each begin and end with other words."""
    return [" ".join(prose(n).split()[n : -1 - n]) for n in range(8)]


@pytest.fixture
def site(seen):
    """A page of the site. What stands between bars is marked as the court's footer."""

    def read(text):
        parts = text.split("|")
        parts[1::2] = [f'<span class="hidden_text">{part}</span>' for part in parts[1::2]]
        page = f'<html><div class="judgments"><pre>{"".join(parts)}</pre></div></html>'
        return seen(read_document(page.encode(), "invented.html"))

    return read


def joined(pages, between, first=2):
    return pages[0] + "".join(between.format(n=n) + page for n, page in enumerate(pages[1:], first))


@pytest.mark.parametrize("space", [" ", "\n"])
@pytest.mark.parametrize(
    "header",
    [
        "Page No.# {n}/8",
        "::{n}:: ABC,J & DE,J cma_77_2031 &batch",
        "W.P.(C).No.77/2031 :: {n} ::",
        "// {n} //",
        "...{n}...",
        "- {n} -",
        "{n} of 8",
        "Page 085{n}",
        "M/s. Alpha Mills Pvt. Ltd., {n}/8",
        "{n} THE HIGH COURT OF BETAPUR Alpha vs. Beta",
    ],
)
def test_a_header_is_known_by_its_counter(header, space, pages, read):
    result = read(joined(pages, space + header + space))
    assert result.texts == read(" ".join(pages)).texts
    assert [words for _, words in result.removed] == [header.format(n=n) for n in range(2, 9)]


@pytest.mark.parametrize(
    "words",
    [
        "PW {n}",
        "clause ({n})",
        "({n})",
        "at Page {n}",
        "Section {n} Indian Penal Code",
        "Civil Appeal No. {n} of 2031",
        "Plot {n}",
        "{n} acres",
    ],
)
def test_what_the_court_counts_stays(words, pages, read):
    assert read(joined(pages, f" {words} ")).removed == []


def test_numbered_headings_stay(pages, read):
    assert read(joined(pages, ".\n\n-{n}- The ")).removed == []


def test_a_number_beside_a_dash_stays_among_page_numbers(pages, read):
    pages[3] += " Ward No. 5 - Betapur and"
    assert read(joined(pages, " - {n} - ")).texts == read(" ".join(pages)).texts


@pytest.mark.parametrize("header", ["State Vs. Alpha etc.", "Crl. Appeal No. 7-SB of 2031 &"])
def test_a_header_without_a_counter_goes_but_the_caption_stays(header, pages, read):
    result = read(f"{header}\n\nThe {joined(pages, f' {header} ')}")
    assert result.texts == read(f"{header}\n\nThe {' '.join(pages)}").texts


def test_a_header_that_a_line_ends_in(pages, read):
    text = "Crl.A. No. 7 of 2031\n\nThe " + joined(pages, " Crl.A. No. 7 of 2031 ")
    assert read("7 of\n2031".join(text.rsplit("7 of 2031", 1))).texts == read(text).texts


def test_a_case_of_the_same_name_that_is_cited_page_after_page_stays(pages, read):
    text = "State Vs. Alpha\n\n" + joined(pages, " {n} times in State Vs. Alpha ")
    assert read(text).removed == []


def test_the_footer_of_a_quoted_judgment(read):
    result = read("It held that the nature of W.P.(C) 7/2031 Page 6 of 8 the offence matters.")
    assert result.texts == ["It held that the nature of the offence matters."]
    assert read("The seal is at Page 6 of 8 in the deed.").removed == []


def test_a_line_that_reads_as_prose_amid_a_marked_stamp(pages, site):
    stamp = "\n|A CLERK|\n|I attest to the truth and|\n|2031.01.02 16:40|\n"
    assert site(joined(pages, stamp)).texts == site(" ".join(pages)).texts


def test_a_header_that_is_marked_only_on_later_pages(pages, site):
    rest = joined(pages, "\n|   -{n}-|\n|W.P. No. 7 of 2031|\n", first=3)
    caption = "W.P. No. 7 of 2031\n\nAlpha, son of\n{}Beta\n\nThe "
    result = site(caption.format("-2-\nW.P. No. 7 of 2031\n") + rest)
    assert result.texts == site(caption.format("") + " ".join(pages)).texts


def test_a_heading_under_a_header_of_the_same_words_stays(pages, site):
    pages[3] = f"W.P. No. 7 of 2031\n\n{pages[3]}"
    result = site(joined(pages, "\n|   -{n}-|\n|W.P. No. 7 of 2031|\n"))
    assert " ".join(result.texts).count("W.P. No. 7 of 2031") == 1


@pytest.mark.parametrize(
    "lines",
    ["|Alphapur   33  1  34|\n|Betapur   4  23  27|", "|Writ No.77 of 2031|", "|Question No. 2|"],
)
def test_rows_and_headings_that_are_marked_as_footers_stay(lines, site):
    assert site(f"They are these.\n\n{lines}\n\nWe have read them.").removed == []


@pytest.mark.parametrize(
    "lines",
    [
        "|W.P. 7/2031   Page 1 of 2|",
        "|W.P. 7/2031|\n|   2|",
        "|Digitally signed by|\n|A B|",
    ],
)
def test_a_marked_footer_that_is_printed_once(lines, site):
    assert site(f"The deed was\n{lines}\nnever registered.").texts == [
        "The deed was never registered."
    ]


@pytest.mark.parametrize(
    "foot",
    [
        "|1|\n  (2031) 4 SCC 12\n|2|\n  Decided on 2 May.",
        "1. (2031) 4 SCC 12\n2. (2031) 5 SCC 1",
    ],
)
@pytest.mark.parametrize("gap", ["", " "])
def test_notes_at_the_foot_of_a_former_page(foot, gap, site):
    result = site(
        f"It is settled. In Alpha v. Beta{gap}1 it was held, as in Gamma v. Delta{gap}2, that no"
        f"\n\n{foot}\n|    7|\nnotice is due."
    )
    assert result.texts[1:] == [
        "In Alpha v. Beta it was held, as in Gamma v. Delta, that no notice is due."
    ]
    notes = result.judgment.footnotes
    assert [(note.number, note.sentence) for note in notes] == [("1", 1), ("2", 1)]
    assert notes[0].text == "(2031) 4 SCC 12"


def test_a_short_page_is_no_note(site):
    result = site("We follow Alpha7 and so\n|7|\nthe appeal is dismissed.\n|    8|\nNo costs.")
    assert result.removed == [("page number", "7"), ("page number", "8")]


def test_a_list_of_cases_at_the_end_of_a_page_stays(read):
    text = "He relies on these:\n\n1. (2031) 4 SCC 12\n\n2. (2031) 5 SCC 1\fWe have read them."
    assert read(text).removed == []


def test_a_list_of_parties_is_no_note(read):
    text = "Alpha, Ward1\n\nRESPONDENTS:\n\n1 STATE OF BETAPUR\n\n2 THE COLLECTOR\fHe sued."
    assert read(text).removed == []


def test_a_paragraphs_number_is_no_marker(site):
    result = site("It reads:\n1. Alpha v. Beta1 holds that\n|1|\n (2031) 4 SCC 12\n|  7|\nit is.")
    assert "1. Alpha v. Beta holds that it is." in " ".join(result.texts)


def test_place_undoes_origin():
    draft = Draft("one two three four five")
    draft.cut([Removed(4, 7, "header")])
    draft.cut([Removed(10, 14, "header")])
    assert [draft.place(at) for at in (0, 5, 8, 15, 19)] == [0, None, 4, None, 10]


@pytest.mark.parametrize(
    "piece",
    [
        "the - {n} - and ",
        "the\n\n{n} (2031) 4 SCC 1\n",
        "the\f{n} a\f",
    ],
)
def test_the_cost_is_linear(piece):
    def cost(count):
        text = "".join(piece.format(n=n % 999) for n in range(count))
        began = time.process_time()
        read_text(text)
        return time.process_time() - began

    assert cost(16_000) < 20 * max(cost(2_000), 0.02)


def test_an_exhibits_number_is_no_marker(site):
    result = site("The deed is Ex.P.7 and it\n|7|\n (2031) 4 SCC 12\n|  9|\nwas proved.")
    assert result.texts == ["The deed is Ex.P.7 and it was proved."]


def test_a_header_whose_number_is_lost_on_some_pages(pages, read):
    text = "NC: 2031:XHC:77\n\nThe " + joined(pages, " - {n} - NC: 2031:XHC:77 ")
    assert read(text.replace("- 5 - ", "")).texts == read(text).texts


def test_the_line_that_a_page_number_fell_into_stays(prose, read):
    line = "being void. A perusal of the Page 4 of 8 deed"
    result = read(f"{prose(1)}\n{line}\n{prose(2)}\nPage 5 of 8\n{prose(3)}")
    assert [words for _, words in result.removed] == ["Page 4 of 8", "Page 5 of 8"]


def test_a_word_between_two_page_numbers_stays(read):
    result = read(" the ".join(f"Page {n} of 90" for n in range(1, 91)))
    assert "the the" in " ".join(result.texts)
