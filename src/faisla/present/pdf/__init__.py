"""A copy of the user's PDF, with each sentence highlighted and with bookmarks."""

import io
from collections.abc import Iterable
from itertools import islice
from typing import BinaryIO

import pikepdf

from faisla.errors import InputError, UsageError
from faisla.judgment import Judgment
from faisla.present.pdf.bookmarks import add_bookmarks
from faisla.present.pdf.highlights import add_highlights
from faisla.present.pdf.places import locate
from faisla.reading import read_bytes


def write_pdf(judgments: Iterable[Judgment], out: BinaryIO) -> None:
    first, *others = islice(judgments, 2)
    if others:
        raise UsageError("a PDF holds one judgment; for several, give a folder: -o OUT/")
    if out.isatty():
        raise UsageError("a terminal cannot show a PDF; name a file: -o OUT.pdf")
    if first.source in (None, "-"):
        raise UsageError("-f pdf marks a copy of a PDF file, so it needs the file's name")
    out.write(highlighted(read_bytes(str(first.source)), first))


def highlighted(data: bytes, judgment: Judgment) -> bytes:
    """The PDF that a labelled judgment was read from, marked."""
    if b"%PDF" not in data[:1024]:
        raise InputError(judgment.name, "it is not a PDF, so there is none to mark; try -f html")
    places = locate(data, judgment)
    # PDFium knows where the words are, but cannot write bookmarks.
    try:
        with pikepdf.open(io.BytesIO(data)) as pdf:
            pages = list(pdf.pages)
            if len(pages) != judgment.text.count("\f") + 1:
                raise pikepdf.PdfError("its list of pages is broken")
            add_highlights(pdf, pages, judgment, places)
            add_bookmarks(pdf, pages, judgment, places)
            _unsign(pdf)
            packed = pikepdf.ObjectStreamMode.generate
            pdf.save(copy := io.BytesIO(), encryption=pdf.is_encrypted, object_stream_mode=packed)
    except pikepdf.PdfError as error:
        raise InputError(judgment.name, "the PDF is too damaged to mark; try -f html") from error
    return copy.getvalue()


def _unsign(pdf: pikepdf.Pdf) -> None:
    """Leave only a digital signature's picture: in a changed copy it would report tampering."""
    form = pdf.acroform
    signatures = [field for field in form.fields if field.field_type == "/Sig"]
    pictures = [
        picture for field in signatures for picture in form.get_annotations_for_field(field)
    ]
    form.disable_digital_signatures()
    for picture in pictures:
        picture.obj.Subtype = pikepdf.Name.Stamp
