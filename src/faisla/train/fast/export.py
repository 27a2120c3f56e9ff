"""The trained networks as one ONNX graph, with an output for each scheme and each mark."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import numpy_helper, parser

from faisla.train.fast.fit import Calibration
from faisla.train.fast.network import Network
from faisla.train.fast.schemes import MARKS

# `Network.forward` again. "@" stands for the network's number, and "#" for the layer's.
_WORDS = """
    bare@ = Gather(words.weight@, words)
    kind@ = Gather(kinds.weight@, kinds)
    tokens@ = Add(bare@, kind@)
    padded@ = Pad(tokens@, one_row_each_end)
    left@ = Slice(padded@, zero, minus_two)
    right@ = Slice(padded@, two, far)
    triples@ = Concat<axis=1>(left@, tokens@, right@)
    found@ = Gemm<transB=1>(triples@, triples.weight@, triples.bias@)
    strongest@ = ScatterND<reduction="max">(no_filters, owners, found@)
    total@ = ScatterND<reduction="add">(no_words, owners, tokens@)
    mean@ = Div(total@, eight)
    features@ = Concat<axis=1>(sentences, strongest@, mean@)
    mixed@ = Gemm<transB=1>(features@, mix.weight@, mix.bias@)
    in0@ = Relu(mixed@)
"""
_LAYER = """
    normal#@ = LayerNormalization(in#@, layers.#.norm.weight@, layers.#.norm.bias@)
    steps#@ = Unsqueeze(normal#@, one)
    both#@ = LSTM<direction="bidirectional", hidden_size={memory}>(steps#@, w#@, r#@, b#@)
    context#@ = Flatten(both#@)
    out#@ = Add(in#@, context#@)
"""
_LEADS = """
    said@ = Gemm<transB=1>(out0@, lead.weight@)
    led@ = Gather(said@, leads)
    in1@ = Add(out0@, led@)
"""
_HEAD = """
    last@ = Gemm<transB=1>(out1@, last.weight@, last.bias@)
    state@ = Relu(last@)
    logits@ = Gemm<transB=1>(state@, head.weight@, head.bias@)
"""
_ZEROS = """
    count = Shape<end=1>(sentences)
    filters_shape = Concat<axis=0>(count, filters)
    words_shape = Concat<axis=0>(count, word_size)
    no_filters = ConstantOfShape(filters_shape)
    no_words = ConstantOfShape(words_shape)
"""


def export(networks: Sequence[Network], schemes: Mapping[str, Calibration], path: Path) -> None:
    """The networks' logits are averaged, and then calibrated for each scheme."""
    first = networks[0]
    sizes = [len(calibration.shift) for calibration in schemes.values()] + [1] * len(MARKS)
    lists = {"zero": [0], "one": [1], "two": [2], "minus_two": [-2], "far": [2**62], "sizes": sizes}
    lists |= {"one_row_each_end": [1, 0, 1, 0]}
    lists |= {"filters": [first.triples.out_features], "word_size": [first.words.embedding_dim]}
    arrays: dict[str, np.ndarray] = {
        name: np.array(values, np.int64) for name, values in lists.items()
    }
    arrays["eight"] = np.array(8, np.float32)
    layer = _LAYER.format(memory=first.last.in_features // 2)
    body = _WORDS + layer.replace("#", "0") + _LEADS + layer.replace("#", "1") + _HEAD
    lines = [_ZEROS]
    for number, network in enumerate(networks):
        for name, weights in _weights(network).items():
            # Half precision halves the file; onnxruntime widens the weights once, as it loads.
            arrays[_plain(f"half_{name}_{number}")] = weights.cpu().half().numpy()
            lines.append(f"{name}_{number} = Cast<to=1>(half_{name}_{number})")
        lines.append(body.replace("@", f"_{number}"))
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
        '<ir_version: 9, opset_import: ["": 18]> fast (float[S, F] sentences, int64[S] leads, '
        f"int32[T] words, int32[T] kinds, int64[T, 1] owners) => ({declared})"
        f"{{ {_plain(' '.join(lines))} }}"
    )
    model.graph.initializer.extend(numpy_helper.from_array(a, name) for name, a in arrays.items())
    onnx.save(model, path)


def _plain(names: str) -> str:
    """ONNX's text form has no dots in names."""
    return names.replace(".", "_")


def _weights(network: Network) -> dict[str, torch.Tensor]:
    weights = {n: w for n, w in network.state_dict().items() if "wards." not in n}
    for number, layer in enumerate((network.layers[0], network.layers[1])):
        weights[f"w{number}"] = _gates(layer, "weight_ih_l0")
        weights[f"r{number}"] = _gates(layer, "weight_hh_l0")
        weights[f"b{number}"] = torch.cat([_gates(layer, f"bias_{x}_l0") for x in ("ih", "hh")], 1)
    return weights


def _gates(layer: torch.nn.Module, name: str) -> torch.Tensor:
    # PyTorch orders the gates input, forget, cell, output; ONNX puts output second.
    pair = torch.stack([getattr(lstm, name).detach() for lstm in (layer.forwards, layer.backwards)])
    return torch.cat([pair.chunk(4, 1)[gate] for gate in (0, 3, 1, 2)], 1)
