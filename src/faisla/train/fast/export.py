"""The trained networks as one ONNX graph, with an output for each scheme and each mark."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import numpy_helper, parser

from faisla.model.fast.inputs import SIGNS
from faisla.train.fast.fit import Calibration
from faisla.train.fast.graph import SHARED, steps_of
from faisla.train.fast.network import Network
from faisla.train.fast.network.close import SUMMARY, CloseReader
from faisla.train.fast.schemes import MARKS


def export(networks: Sequence[Network], schemes: Mapping[str, Calibration], path: Path) -> None:
    """The networks' logits are averaged, and then calibrated for each scheme."""
    first, close = networks[0], networks[0].close
    sizes = [len(calibration.shift) for calibration in schemes.values()] + [1] * len(MARKS)
    lists = {"zero": [0], "one": [1], "two": [2], "minus_one": [-1], "minus_two": [-2]}
    lists |= {"far": [2**62], "sizes": sizes, "one_row_each_end": [1, 0, 1, 0]}
    lists |= {"filters": [close.triples.out_features], "word_size": [close.words.embedding_dim]}
    lists |= {"passage_sizes": close.passages.sizes, "by_passage": [0, -1, SUMMARY]}
    ballots = first.skim.sizes[0]
    lists |= {"ballot_sizes": first.skim.sizes, "ballots": [0, ballots, -1]}
    lists |= {"last_ballot": [ballots - 1, 1]}
    lists |= {"roles": [first.sides.roles], "sign_count": [SIGNS], "side_sizes": [SIGNS, 1, 1]}
    arrays: dict[str, np.ndarray] = {
        name: np.array(values, np.int64) for name, values in lists.items()
    }
    arrays |= {"eight": np.array(8, np.float32), "middle": np.array(128, np.uint8)}
    arrays |= {"first_axis": np.array(0, np.int64), "next_diagonal": np.array(1, np.int64)}
    arrays["never"] = np.array(-np.inf, np.float32)
    arrays |= {"difference": np.array([[1], [-1]], np.float32)}
    arrays["halves"] = np.array([-0.5, 0.5], np.float32)
    lines = [SHARED]
    for number, network in enumerate(networks):
        arrays |= {f"{name}_{number}": each for name, each in _integers(network.close).items()}
        for name, weights in _weights(network).items():
            # Half precision halves the file; onnxruntime widens the weights once, as it loads.
            arrays[_plain(f"half_{name}_{number}")] = weights.cpu().half().numpy()
            lines.append(f"{name}_{number} = Cast<to=1>(half_{name}_{number})")
        lines.append(steps_of(number, close.mix.out_features))
    outputs = [*schemes, *MARKS]
    lines.append(f"logits = Mean({', '.join(f'logits_{n}' for n in range(len(networks)))})")
    lines.append(f"{', '.join(f'of_{name}' for name in outputs)} = Split<axis=1>(logits, sizes)")
    for name, (shift, sharpness) in schemes.items():
        arrays[f"shift_{name}"], arrays[f"sharpness_{name}"] = (
            shift,
            np.array(sharpness, np.float32),
        )
        lines.append(f"shifted_{name} = Add(of_{name}, shift_{name})")
        lines.append(f"sharp_{name} = Mul(shifted_{name}, sharpness_{name})")
        lines.append(f"{name} = Softmax(sharp_{name})")
    lines += [f"{name} = Sigmoid(of_{name})" for name in MARKS]
    declared = ", ".join(f"float[S, {n}] {name}" for name, n in zip(outputs, sizes, strict=True))
    model = parser.parse_model(
        '<ir_version: 9, opset_import: ["": 18, "com.microsoft": 1]> '
        "fast (float[S, F] sentences, int64[S] leads, int32[T] words, int32[T] kinds, "
        f"int64[T, 1] owners) => ({declared})"
        f"{{ {_plain(' '.join(lines))} }}"
    )
    model.graph.initializer.extend(numpy_helper.from_array(a, name) for name, a in arrays.items())
    onnx.save(model, path)


def _plain(names: str) -> str:
    """ONNX's text form has dots in an operator's domain alone, where we write colons."""
    return names.replace(".", "_").replace(":", ".")


def _weights(network: Network) -> dict[str, torch.Tensor]:
    weights = {n: w for n, w in network.state_dict().items() if "wards." not in n}
    del weights["close.triples.weight"]
    for number, layer in enumerate(network.close.layers):
        weights[f"b{number}"] = torch.cat([_gates(layer, f"bias_{x}_l0") for x in ("ih", "hh")], 1)
    return weights


def _integers(reader: CloseReader) -> dict[str, np.ndarray]:
    """The matrices that take most of the time, as whole numbers, which multiply faster."""
    matrices = {"convolution": reader.triples.weight.detach()}
    for number, layer in enumerate(reader.layers):
        matrices[f"w{number}"] = _gates(layer, "weight_ih_l0")
        matrices[f"r{number}"] = _gates(layer, "weight_hh_l0")
    tokens = reader.words.weight.abs().amax(0) + reader.kinds.weight.abs().amax(0)
    arrays = {"token_step": (tokens.max() / 127).numpy(force=True)}
    for name, matrix in matrices.items():
        # Seven bits, since with eight a processor without VNNI overflows as it adds products.
        step = matrix.abs().amax(-1, keepdim=True) / 63
        arrays[name] = (matrix / step).round().to(torch.int8).mT.contiguous().numpy()
        arrays[f"{name}_step"] = step[..., 0].numpy()
        arrays[f"{name}_zero"] = np.zeros(step.shape[:-1], np.int8)
    return arrays


def _gates(layer: torch.nn.Module, name: str) -> torch.Tensor:
    # PyTorch orders the gates input, forget, cell, output; ONNX puts output second.
    pair = torch.stack([getattr(lstm, name).detach() for lstm in (layer.forwards, layer.backwards)])
    return torch.cat([pair.chunk(4, 1)[gate] for gate in (0, 3, 1, 2)], 1)
