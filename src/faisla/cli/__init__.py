"""The `faisla` command: a thin shell over the Python interface."""

import importlib
import pkgutil
import sys
from collections.abc import Sequence

import typer

from faisla.cli import commands
from faisla.cli.messages import say
from faisla.errors import FaislaError, UsageError


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"faisla {version('faisla')}")
        raise typer.Exit


def _app(arguments: Sequence[str]) -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, add_completion=False)

    @app.callback()
    def faisla(
        version: bool = typer.Option(False, "--version", callback=_version, help="Show it."),
    ) -> None:
        """Give each sentence of an Indian court judgment its rhetorical role."""

    modules = {m.name.replace("_", "-"): m.name for m in pkgutil.iter_modules(commands.__path__)}
    # Importing the called command alone keeps start-up short.
    for name in [name for name in modules if name in arguments[:1]] or modules:
        module = importlib.import_module(f"{commands.__name__}.{modules[name]}")
        app.command(name)(getattr(module, modules[name]))
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command. Exit status: 0 all done, 1 an input failed, 2 a wrong call."""
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    try:
        _app(arguments)(arguments, prog_name="faisla")
    except FaislaError as error:
        say(error)
        sys.exit(2 if isinstance(error, UsageError) else 1)
