"""The default encoder and the default reranker, made from their files."""

import os
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from summ_core.meaning.encoder import OnnxEncoder
from summ_core.meaning.files import TOKENIZER, Pretrained, cause_of, digest_of
from summ_core.meaning.reranker import OnnxReranker
from summ_core.support.errors import SettingsError

FOLDER_VARIABLE = "SUMMLENS_MODEL"
ADAPTER = Path(__file__).with_name("adapter.safetensors")
_GRAPH, WEIGHTS = "onnx/model_quantized.onnx", "model.safetensors"
_OWN_GRAPHS = (_GRAPH, "model_quantized.onnx", "onnx/model.onnx", "model.onnx")

ENCODER = Pretrained(
    "sentence encoder",
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    24,
    {
        _GRAPH: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    },
)
RERANKER = Pretrained(
    "reranker",
    "cross-encoder/ms-marco-MiniLM-L6-v2",
    "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    92,
    {
        WEIGHTS: "821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae",
        TOKENIZER: "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66",
    },
)


class NoModelError(SettingsError):
    """A model is missing or damaged. The message says how to get it."""


def default_encoder() -> OnnxEncoder:
    """The encoder in the user's folder, or else the fetched one. It never uses the network."""
    folder = own_folder()
    if folder is None:
        _check_whole(ENCODER)
        return encoder_from(ENCODER.folder / _GRAPH, ENCODER.folder / TOKENIZER)
    graphs = [folder / name for name in _OWN_GRAPHS if digest_of(folder / name)]
    if not graphs or not digest_of(folder / TOKENIZER):
        raise NoModelError(
            f"{FOLDER_VARIABLE} names {folder}, which does not hold both {TOKENIZER} and "
            f"{_GRAPH}. Mend it, or unset it and run `summlens model get`."
        )
    return encoder_from(graphs[0], folder / TOKENIZER)


def default_reranker() -> OnnxReranker:
    """With the adapter merged in. It never uses the network."""
    folder = reranker_folder()
    return _reranker(folder, digest_of(ADAPTER)[:16])


def reranker_folder() -> Path:
    """Where its published files are, once they are found to be whole."""
    folder = own_folder()
    if folder and all(digest_of(folder / "reranker" / n) == d for n, d in RERANKER.sha256.items()):
        return folder / "reranker"
    if folder and RERANKER.lacking():
        raise NoModelError(
            f"The reranker is not on this computer: put {WEIGHTS} and {TOKENIZER} of "
            f"{RERANKER.repository} into {folder / 'reranker'}."
        )
    _check_whole(RERANKER)
    return RERANKER.folder


def problem_with(default: Callable[[], object]) -> str:
    """Why there is no such model, or "" if there is one."""
    try:
        default()
    except NoModelError as error:
        return str(error)
    return ""


def encoder_problem() -> str:
    return problem_with(default_encoder)


def to_fetch() -> list[Pretrained]:
    """Nothing is fetched for a user who names a folder."""
    return [] if own_folder() else [model for model in (ENCODER, RERANKER) if model.lacking()]


def fetching_notice() -> str:
    names = " and ".join(f"the {model.name} ({model.megabytes} MB)" for model in to_fetch())
    return f"Fetching {names} from huggingface.co, once." if names else "Preparing the reranker."


def fetch_models() -> None:
    """Download the files that are missing or damaged, if any, and build the reranker."""
    for model in to_fetch():
        model.fetch()
    problem_with(default_reranker)


def own_folder() -> Path | None:
    named = os.environ.get(FOLDER_VARIABLE)
    return Path(named).expanduser() if named else None


def _check_whole(model: Pretrained) -> None:
    if lacking := model.lacking():
        damaged = any((model.folder / name).exists() for name in lacking)
        raise NoModelError(
            f"The {model.name} is {'damaged' if damaged else 'not on this computer'}: "
            "`summlens model get` fetches it."
        )


def encoder_from(graph: Path, tokenizer: Path) -> OnnxEncoder:
    return _loaded_encoder(graph, tokenizer, checksum_of(graph, tokenizer))


def checksum_of(graph: Path, tokenizer: Path) -> str:
    return digest_of(graph)[:16] + digest_of(tokenizer)[:16]


@lru_cache(2)
def _loaded_encoder(graph: Path, tokenizer: Path, digest: str) -> OnnxEncoder:
    try:
        encoder = OnnxEncoder(graph, tokenizer, digest)
        encoder.encode(["A first sentence shows that the model runs."])
    except Exception as error:  # onnxruntime's errors have no common base
        cause = cause_of(error)
        raise NoModelError(f"The sentence encoder {graph} does not run: {cause}.") from error
    return encoder


@lru_cache(1)
def _reranker(folder: Path, adapter: str) -> OnnxReranker:
    """A graph is named by its adapter and its own checksum, so no stale or damaged one runs."""
    from huggingface_hub import cached_assets_path

    try:
        shelf = cached_assets_path("summlens", "reranker", RERANKER.revision)
        whole = (path for path in shelf.glob("*.onnx") if path.name == _name_for(path, adapter))
        graph = next(whole, None) or _built(folder / WEIGHTS, shelf, adapter)
        return OnnxReranker(graph, folder / TOKENIZER, graph.stem)
    except Exception as error:  # nor have onnx's
        raise NoModelError(f"The reranker could not be built: {cause_of(error)}.") from error


def _name_for(graph: Path, adapter: str) -> str:
    return f"{adapter}-{digest_of(graph)[:16]}.onnx"


def _built(weights: Path, shelf: Path, adapter: str) -> Path:
    from safetensors.numpy import load_file

    from summ_core.meaning.bert import with_adapter, write_graph

    with TemporaryDirectory(dir=shelf) as scratch:
        draft = Path(scratch, "graph.onnx")
        write_graph(with_adapter(load_file(weights), load_file(ADAPTER)), draft)
        return draft.replace(shelf / _name_for(draft, adapter))
