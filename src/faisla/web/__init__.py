"""The local server: a thin shell over the Python interface."""

from faisla.web.app import create_app

__all__ = ["create_app"]
