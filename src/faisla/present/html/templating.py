"""Filling templates. Every value is escaped, and a page's styles and script are part of it."""

import base64
import hashlib
from functools import cache

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from faisla.present.brief import cited, headline
from faisla.present.colours import tint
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
    environment.globals["asset"] = cache(
        lambda name: Markup(loader.get_source(environment, name)[0])
    )
    environment.filters.update(
        cited=cited, digest=_digest, headline=headline, role_name=role_name, tint=tint
    )
    return environment


def render(template: str, package: str = "faisla.present.html", /, **values: object) -> bytes:
    """A page from a package's `templates` folder, whose templates may extend the ones here."""
    page = _environment(package).get_template(template).render(values)
    return page.encode(errors="replace")  # A file's name need not be valid Unicode.
