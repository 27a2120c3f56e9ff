"""A judgment as a request brings it: a file or pasted text."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, File, Form, UploadFile
from pydantic.json_schema import SkipJsonSchema

from faisla import pipeline
from faisla.errors import UsageError
from faisla.judgment import Judgment
from faisla.model import Model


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

    def labelled(
        self, model: Model, presplit: bool = False, build_labels: bool = True
    ) -> list[Judgment]:
        """Its judgments, with the roles that they were saved with, or else the model's."""
        read = pipeline.parse(*self.read(), presplit, build_labels)
        return [pipeline.labelled(judgment, model) for judgment in read]


async def _upload(
    # With None in its schema, the docs would show a text box where the file chooser should be.
    file: Annotated[
        UploadFile | SkipJsonSchema[None], File(description="A document or saved JSON.")
    ] = None,
    text: Annotated[str, Form(description="A judgment's text, in place of a file.")] = "",
) -> Upload:
    return Upload(file, text)


Uploaded = Annotated[Upload, Depends(_upload)]
