"""A highlight annotation for each sentence on each page."""

from itertools import groupby

from pikepdf import Array, Dictionary, Name, Object, Page, Pdf

from faisla.judgment import Judgment
from faisla.present.colours import Colour, palette, tint
from faisla.present.pdf.places import Place
from faisla.reading.formats.printed.page import around
from faisla.roles import role_name

_OURS = "faisla-"
_PRINTED = 4  # The annotation flag.


def add_highlights(pdf: Pdf, pages: list[Page], judgment: Judgment, places: list[Place]) -> None:
    """The file's own annotations stay, except the highlights of an earlier run."""
    colours = palette(sentence.role or "" for sentence in judgment.sentences)
    # Multiplying leaves the letters as dark as they were.
    blending = pdf.make_indirect(Dictionary(ExtGState=Dictionary(Ink=Dictionary(BM=Name.Multiply))))
    by_page = {page: list(group) for page, group in groupby(places, lambda place: place.page)}
    for index, page in enumerate(pages):
        annotations = _not_ours(page)
        for place in by_page.get(index, []):
            sentence = judgment.sentences[place.sentence]
            role = sentence.role or ""
            highlight = _highlight(pdf, place, tint(colours[role], 0.35), blending)
            # These are given as strings, never parsed, so whatever a label holds stays text.
            highlight.T = highlight.Subj = name = role_name(role)
            highlight.Contents = (
                name if sentence.confidence is None else f"{name} ({sentence.confidence:.0%} sure)"
            )
            annotations.append(pdf.make_indirect(highlight))
        if annotations or "/Annots" in page.obj:
            page.obj.Annots = Array(annotations)


def _not_ours(page: Page) -> list[Object]:
    annotations = page.obj.get("/Annots")
    return [
        annotation
        for annotation in (annotations if isinstance(annotations, Array) else [])
        if isinstance(annotation, Dictionary)
        and not str(annotation.get("/NM", "")).startswith(_OURS)
    ]


def _numbers(*values: float) -> str:
    return "%.2f " * len(values) % values


def _highlight(pdf: Pdf, place: Place, colour: Colour, blending: Object) -> Object:
    # Parsing PDF's own syntax is several times quicker than building each number as an object.
    ink, rect = _numbers(*(part / 255 for part in colour)), _numbers(*around(place.lines))
    quads = "".join(_numbers(x, top, r, top, x, y, r, y) for x, y, r, top in place.lines)
    shapes = " ".join(f"{_numbers(x, y, r - x, top - y)}re" for x, y, r, top in place.lines)
    highlight = Object.parse(
        f"<< /Type /Annot /Subtype /Highlight /NM ({_OURS}{place.sentence}) /F {_PRINTED}"
        f" /Rect [{rect}] /QuadPoints [{quads}] /C [{ink}] >>".encode()
    )
    appearance = pdf.make_stream(
        f"/Ink gs {ink}rg {shapes} f".encode(),
        Object.parse(f"<< /Type /XObject /Subtype /Form /BBox [{rect}] >>".encode()),
    )
    appearance.Resources = blending
    highlight.AP = Dictionary(N=appearance)
    return highlight
