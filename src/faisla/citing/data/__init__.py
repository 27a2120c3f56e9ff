"""Courts, reporters and Acts, as files that can be added to without touching code."""

from pathlib import Path
from typing import Any

import msgspec


def table(name: str) -> dict[str, Any]:
    """The contents of one of this folder's TOML files."""
    text = Path(__file__).with_name(f"{name}.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, Any])
