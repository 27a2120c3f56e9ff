"""Opening a network with onnxruntime."""

from pathlib import Path

import onnxruntime


def open_network(path: Path) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()  # For builds that report through Windows itself.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    # An arena would keep the longest judgment's memory for the life of a server or a worker.
    options.enable_cpu_mem_arena = False
    return onnxruntime.InferenceSession(path.read_bytes(), options, ["CPUExecutionProvider"])
