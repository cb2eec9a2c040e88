"""A BERT's weights as a quantised ONNX graph, so that it runs without PyTorch."""

import logging
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

LAYERS = 6  # of the reranker
HEADS, EPSILON = 12, 1e-12  # of every MiniLM
_LARGE = 100_000_000  # bytes; the quantiser would hold seven copies of such a table
Tensors = Mapping[str, Any]


def with_adapter(weights: Tensors, adapter: Tensors) -> Tensors:
    """Low-rank adaptation (Hu et al., 2021): each adapted matrix W becomes W + up · down."""
    merged = dict(weights)
    for layer in {name.rpartition(".")[0] for name in adapter}:
        up, down = (adapter[f"{layer}.{factor}"].astype(np.float32) for factor in ("up", "down"))
        merged[f"{layer}.weight"] = weights[f"{layer}.weight"] + up @ down
    return merged


def write_graph(weights: Tensors, path: Path) -> None:
    from onnxruntime.quantization import quantize_dynamic

    logging.disable(logging.WARNING)  # its advice to simplify a graph that is simple already
    try:
        # In the reduced range, no sum overflows on a processor without VNNI instructions.
        quantize_dynamic(
            graph_of(weights),
            path,
            per_channel=True,
            reduce_range=True,
            extra_options={"DefaultTensorType": 1},  # float, where no type can be inferred
        )
    finally:
        logging.disable(logging.NOTSET)


def graph_of(weights: Tensors) -> Any:
    """From one input's tokens to its logit or, with no classifier, to a vector for each token."""
    from onnx import TensorProto, helper, numpy_helper

    weights = {name.removeprefix("bert."): tensor for name, tensor in weights.items()}
    layers = sum(name.endswith("query.weight") for name in weights)
    classifies = "classifier.weight" in weights
    nodes: list[Any] = []
    constants: list[Any] = []

    def node(kind: str, *inputs: Any, **attributes: Any) -> str:
        names = []
        for each in inputs:
            if not isinstance(each, str):
                constants.append(numpy_helper.from_array(np.array(each), f"c{len(constants)}"))
            names.append(each if isinstance(each, str) else constants[-1].name)
        output = f"n{len(nodes)}"
        nodes.append(helper.make_node(kind, names, [output], output, **attributes))
        return output

    def linear(x: str, name: str) -> str:
        return node("Add", node("MatMul", x, weights[f"{name}.weight"].T), weights[f"{name}.bias"])

    def normalised(x: str, added: str, name: str) -> str:
        scale, shift = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]
        return node("LayerNormalization", node("Add", x, added), scale, shift, epsilon=EPSILON)

    def embedded(kind: str, ids: str) -> str:
        table = weights[f"embeddings.{kind}_embeddings.weight"]
        if table.nbytes < _LARGE:
            return node("Gather", table, ids)
        step = np.float32(max(table.max(), -table.min()) / 127)
        steps = np.vstack([np.rint(p / step).astype(np.int8) for p in np.array_split(table, 100)])
        return node("DequantizeLinear", node("Gather", steps, ids), step)

    def attended(x: str, name: str) -> str:
        parts = [f"{name}.{part}" for part in ("query", "key", "value")]
        matrix = np.hstack([weights[f"{part}.weight"].T for part in parts])
        bias = np.hstack([weights[f"{part}.bias"] for part in parts])
        return node("Attention", x, matrix, bias, num_heads=HEADS, domain="com.microsoft")

    places = node("CumSum", "attention_mask", 1, exclusive=1)
    x = node("Add", embedded("word", "input_ids"), embedded("token_type", "token_type_ids"))
    x = normalised(x, embedded("position", places), "embeddings")
    for number in range(layers):
        layer = f"encoder.layer.{number}"
        seen = attended(x, f"{layer}.attention.self")
        if classifies and number == layers - 1:  # from here on only the first token counts
            x, seen = (node("Gather", each, 0, axis=1) for each in (x, seen))
        seen = linear(seen, f"{layer}.attention.output.dense")
        x = normalised(x, seen, f"{layer}.attention.output")
        inner = node("Gelu", linear(x, f"{layer}.intermediate.dense"), domain="com.microsoft")
        x = normalised(x, linear(inner, f"{layer}.output.dense"), f"{layer}.output")
    if classifies:
        x = linear(node("Tanh", linear(x, "pooler.dense")), "classifier")

    declared = helper.make_tensor_value_info
    names = ("input_ids", "token_type_ids", "attention_mask")
    inputs = [declared(name, TensorProto.INT64, [1, "tokens"]) for name in names]
    outputs = [declared(x, TensorProto.FLOAT, [1, 1] if classifies else [1, "tokens", "width"])]
    graph = helper.make_graph(
        nodes, "reranker" if classifies else "encoder", inputs, outputs, constants
    )
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=8)
