"""Nothing leaves the user's machine: the switches that turn our dependencies' telemetry off."""

import os


def turn_off_telemetry() -> None:
    """Each library reads its switch as it is imported, and worker processes inherit them."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # onnxruntime's Privacy.md
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # For the encoders that training downloads.
