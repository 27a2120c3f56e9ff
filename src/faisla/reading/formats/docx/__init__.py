"""Word documents, read as Word would print them."""

import io
import zipfile
import zlib

from faisla.errors import InputError
from faisla.reading.draft import Extracted
from faisla.reading.formats.docx.document import Document, Reader
from faisla.reading.formats.docx.package import Package
from faisla.reading.limits import MAX_UNPACKED_BYTES


def read_docx(data: bytes, source: str, read_inserted: Reader) -> Extracted:
    """`read_inserted` reads a file of any format that the document takes in."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                limit = MAX_UNPACKED_BYTES >> 20
                raise InputError(source, f"it unpacks to more than the limit of {limit} MB")
            if not any(name.startswith("word/") for name in archive.namelist()):
                raise InputError(source, "it is a ZIP archive and not a Word document")
            return Document(Package(archive), source, read_inserted).read()
    except (
        zipfile.BadZipFile,
        zlib.error,
        SyntaxError,
        LookupError,
        ValueError,
        EOFError,
        RuntimeError,
    ) as error:
        raise InputError(source, "the Word document is damaged") from error
