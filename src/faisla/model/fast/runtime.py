"""Opening a network with onnxruntime."""

from pathlib import Path

import onnxruntime


def open_network(path: Path) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()  # For builds that report through Windows itself.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    # Each judgment has a length of its own, so a plan of memory for one is of no use to the next.
    options.enable_mem_pattern = False
    return onnxruntime.InferenceSession(path.read_bytes(), options, ["CPUExecutionProvider"])
