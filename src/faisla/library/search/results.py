"""The name that a saved result has in a library."""

from pathlib import PurePosixPath, PureWindowsPath

from faisla.files import is_url, without_surrogates
from faisla.library.batch.walk import File


def origin(file: File, source: str, has_id: bool) -> str:
    """The name under which a result replaces an earlier one: its source, if that is enough."""
    # A relative path may mean another file in each result that has it.
    is_whole = PurePosixPath(source).is_absolute() or PureWindowsPath(source).drive
    # A batch spreads the judgments of one BUILD file over many JSON files.
    is_one_of_many = has_id and file.suffix == ".json"
    is_enough = (is_whole or is_url(source)) and not is_one_of_many
    return without_surrogates(source if is_enough else f"{file.source}#{source}")
