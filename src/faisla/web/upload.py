"""A judgment as a request brings it: a file or pasted text."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, File, Form, UploadFile
from pydantic.json_schema import SkipJsonSchema

from faisla.errors import UsageError


@dataclass
class Upload:
    file: UploadFile | None
    text: str

    def read(self) -> tuple[bytes, str]:
        """Its bytes and its name. The name is only ever shown, never opened."""
        # A browser sends an empty, nameless file where none was chosen.
        file = self.file if self.file and (self.file.filename or self.file.size) else None
        if file and self.text.strip():
            raise UsageError("send a file or text, not both")
        if file:
            return file.file.read(), file.filename or "upload"
        if not self.text.strip():
            raise UsageError("send a judgment, as the form's field 'file' or 'text'")
        return self.text.encode(), "pasted text"


async def _upload(
    # With None in its schema, the docs would show a text box where the file chooser should be.
    file: Annotated[
        UploadFile | SkipJsonSchema[None], File(description="PDF, DOCX, HTML, text or BUILD.")
    ] = None,
    text: Annotated[str, Form(description="A judgment's text, in place of a file.")] = "",
) -> Upload:
    return Upload(file, text)


Uploaded = Annotated[Upload, Depends(_upload)]
