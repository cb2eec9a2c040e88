"""The encoder for other languages. It is large, so it is fetched only when a user asks."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from summ_core.meaning.encoder import Encoder
from summ_core.meaning.files import TOKENIZER, FetchError, Pretrained, cause_of
from summ_core.meaning.model import WEIGHTS, NoModelError, checksum_of, encoder_from, problem_with

FOLDER_VARIABLE = "SUMMLENS_MULTILINGUAL"
MULTILINGUAL = Pretrained(
    "multilingual encoder",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    470,
    {
        WEIGHTS: "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
        TOKENIZER: "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
    },
)


def folder() -> Path:
    """Where it is kept once it is built. The published files are not read again."""
    from huggingface_hub import constants

    own = Path(constants.HF_ASSETS_CACHE, "summlens", "multilingual", MULTILINGUAL.revision)
    return Path(os.environ.get(FOLDER_VARIABLE) or own).expanduser()


def graphs() -> list[Path]:
    """Each is named by its checksum, so that no damaged one runs."""
    return sorted(folder().glob("*.onnx"))


def encoder() -> Encoder:
    """It never uses the network."""
    tokenizer = folder() / TOKENIZER
    for graph in graphs():
        if graph.stem == checksum_of(graph, tokenizer):
            return encoder_from(graph, tokenizer)
    raise NoModelError(
        f"The {MULTILINGUAL.name} is {'damaged' if graphs() else 'not on this computer'}: "
        f"`summlens model get multilingual` fetches it ({MULTILINGUAL.megabytes} MB)."
    )


def problem() -> str:
    """Why it cannot be used, or "" if it can."""
    return problem_with(encoder)


def fetching_notice() -> str:
    size = f"{MULTILINGUAL.megabytes} MB"
    return f"Fetching the {MULTILINGUAL.name} ({size}) from huggingface.co, once."


def fetch() -> None:
    """Download and build it, unless it is here and whole."""
    if not problem():
        return
    try:
        folder().mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder()) as scratch:  # first, so no download is in vain
            MULTILINGUAL.fetch()
            _build(Path(scratch))
    except OSError as error:
        raise FetchError(
            f"The {MULTILINGUAL.name} could not be kept: {cause_of(error)}."
        ) from error


def _build(scratch: Path) -> None:
    from safetensors.numpy import load_file

    from summ_core.meaning.bert import write_graph

    graph, tokenizer = scratch / "graph", folder() / TOKENIZER
    write_graph(load_file(MULTILINGUAL.folder / WEIGHTS), graph)
    shutil.copyfile(MULTILINGUAL.folder / TOKENIZER, tokenizer)
    graph.replace(folder() / f"{checksum_of(graph, tokenizer)}.onnx")
