"""What commands say on standard error."""

import sys

from faisla.present.escape import for_terminal


def say(message: object) -> None:
    """One line, whatever a file's name or a library's message holds."""
    print("faisla:", for_terminal(" ".join(str(message).split())), file=sys.stderr)
