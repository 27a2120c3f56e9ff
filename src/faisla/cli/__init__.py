"""The `faisla` command: a thin shell over the Python interface."""

import atexit
import gc
import importlib
import sys
from collections.abc import Sequence
from copy import copy

import click

from faisla.errors import FaislaError, UsageError

# Each has a module in `commands`. Only the one called is imported, which keeps start-up short.
COMMANDS = {
    "label": "Give each sentence of a judgment its role.",
    "brief": "Say what was decided and why, in the court's own words.",
    "table": "Give one row a judgment, from files, saved labels or a library.",
    "index": "Put judgments into a library for search, or take them out.",
    "search": "Find the cases and passages of a library that answer a query.",
    "cited-by": "List the judgments of a library that cite a case, and how.",
    "serve": "Read, correct and search judgments in a browser.",
    "train": "Train a model on labelled judgments.",
    "evaluate": "Score a model, predictions, or a recipe by cross-validation.",
    "ablate": "Score a TüReuth model with each combination of its five parts.",
}
_INTERRUPTED = 130


class _Commands(click.Group):
    """It holds only each command's name and summary, until one is called."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str, click.Command, list[str]]:
        called, _, rest = super().resolve_command(ctx, args)
        assert called
        name = called.replace("-", "_")
        command = copy(getattr(importlib.import_module(f"faisla.cli.commands.{name}"), name))
        command.help = f"{COMMANDS[called]}\n\n{command.help or ''}"
        return called, command, rest

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except FaislaError as error:
            from faisla.cli.messages import say

            say(error)
            ctx.exit(2 if isinstance(error, UsageError) else 1)
        except KeyboardInterrupt:
            ctx.exit(_INTERRUPTED)


@click.group(
    cls=_Commands,
    commands=[click.Command(name, short_help=summary) for name, summary in COMMANDS.items()],
    context_settings={"show_default": True, "max_content_width": 100},
)
@click.version_option(package_name="faisla", message="%(prog)s %(version)s")
def _faisla() -> None:
    """Give each sentence of an Indian court judgment its rhetorical role."""


def _collect_less() -> None:
    """The process is ours. Imports leave no garbage to look for, and none matters at the exit."""
    if "serve" not in sys.argv[1:2]:  # A server's may hold large uploads.
        gc.set_threshold(50_000)
    atexit.register(_leave_the_garbage)


def _leave_the_garbage() -> None:
    if "torch" not in sys.modules:  # Its Triton would report each object that is left as a leak.
        gc.freeze()


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command. Exit status: 0 all done, 1 an input failed, 2 a wrong call."""
    if arguments is None:
        _collect_less()
    _faisla(arguments, prog_name="faisla", windows_expand_args=False)
