"""Filling templates. Every value is escaped, and a page's styles and script are part of it."""

import base64
import hashlib
from functools import cache

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from faisla.present.brief import authority, cited, headline, ordered, place
from faisla.present.colours import tint
from faisla.present.html.links import pieces
from faisla.roles import role_name


def _digest(script: str) -> str:
    """What a Content-Security-Policy calls the one script that may run."""
    return f"sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}"


@cache
def _environment(package: str) -> Environment:
    loader = ChoiceLoader([PackageLoader(package), PackageLoader("faisla.present.html")])
    environment = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}  # And keys in order.

    @cache
    def asset(*names: str) -> Markup:
        # Git for Windows checks files out with CRLF, but a browser hashes a script with LF.
        sources = (loader.get_source(environment, name)[0] for name in names)
        return Markup("\n".join(sources).replace("\r\n", "\n"))

    environment.globals["asset"] = asset
    filters = authority, cited, headline, ordered, pieces, place, role_name, tint
    environment.filters.update({each.__name__: each for each in filters}, digest=_digest)
    return environment


def render(template: str, package: str = "faisla.present.html", /, **values: object) -> bytes:
    """A page from a package's `templates` folder, whose templates may extend the ones here."""
    page = _environment(package).get_template(template).render(values)
    return page.encode(errors="replace")  # A file's name need not be valid Unicode.
