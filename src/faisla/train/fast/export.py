"""The trained readers as one ONNX graph, with an output of probabilities for each scheme."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import numpy_helper, parser

from faisla.train.fast.network import MEMORY, Reader

# "@" stands for the reader's number.
_READER = f"""
    mixed@ = Gemm<transB=1>(sentences, mix_weight@, mix_bias@)
    active@ = Relu(mixed@)
    steps@ = Unsqueeze(active@, batch_axis)
    both@ = LSTM<direction="bidirectional", hidden_size={MEMORY}>(steps@, w@, r@, b@)
    context@ = Flatten(both@)
    state@ = Concat<axis=1>(context@, active@)
    logits@ = Gemm<transB=1>(state@, head_weight@, head_bias@)
"""


def export(readers: Sequence[Reader], sharpness: Mapping[str, float], path: Path) -> None:
    """The readers' logits are averaged, and multiplied by each scheme's `sharpness`."""
    sizes = [len(head.state_dict()["bias"]) for head in readers[0].heads]
    arrays = {"batch_axis": np.array([1]), "sizes": np.array(sizes)}
    lines = []
    for number, reader in enumerate(readers):
        for name, weights in _weights(reader).items():
            # Half precision halves the file; onnxruntime widens the weights once, as it loads.
            arrays[f"half_{name}{number}"] = weights.detach().half().numpy()
            lines.append(f"{name}{number} = Cast<to=1>(half_{name}{number})")
        lines.append(_READER.replace("@", str(number)))
    lines.append(f"logits = Mean({', '.join(f'logits{n}' for n in range(len(readers)))})")
    lines.append(f"{', '.join(f'of_{name}' for name in sharpness)} = Split<axis=1>(logits, sizes)")
    for name, factor in sharpness.items():
        arrays[f"sharpness_{name}"] = np.array(factor, np.float32)
        lines.append(f"sharp_{name} = Mul(of_{name}, sharpness_{name})")
        lines.append(f"{name} = Softmax(sharp_{name})")
    outputs = ", ".join(f"float[T, {n}] {name}" for name, n in zip(sharpness, sizes, strict=True))
    model = parser.parse_model(
        f'<ir_version: 9, opset_import: ["": 17]> '
        f"fast (float[T, {readers[0].mix.in_features}] sentences) => ({outputs})"
        f"{{ {' '.join(lines)} }}"
    )
    model.graph.initializer.extend(numpy_helper.from_array(a, name) for name, a in arrays.items())
    onnx.save(model, path)


def _weights(reader: Reader) -> dict[str, torch.Tensor]:
    def gates(name: str) -> torch.Tensor:
        # PyTorch orders the gates input, forget, cell, output; ONNX puts output second.
        pair = torch.stack([getattr(lstm, name) for lstm in (reader.forwards, reader.backwards)])
        return torch.cat([pair.chunk(4, 1)[gate] for gate in (0, 3, 1, 2)], 1)

    heads = [head.state_dict() for head in reader.heads]
    return {
        "mix_weight": reader.mix.weight,
        "mix_bias": reader.mix.bias,
        "w": gates("weight_ih_l0"),
        "r": gates("weight_hh_l0"),
        "b": torch.cat([gates("bias_ih_l0"), gates("bias_hh_l0")], 1),
        "head_weight": torch.cat([head["weight"] for head in heads]),
        "head_bias": torch.cat([head["bias"] for head in heads]),
    }
