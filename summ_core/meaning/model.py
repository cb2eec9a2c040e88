"""The default encoder's files: where they are, whether they are whole, and fetching them.

`fetch_model` is the only code in SummLens that uses the network.
"""

import hashlib
import os
from functools import lru_cache
from pathlib import Path

from summ_core.errors import SettingsError, SummLensError
from summ_core.meaning.encoder import OnnxEncoder

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
FOLDER_VARIABLE = "SUMMLENS_MODEL"
FETCHING = f"Fetching the sentence encoder, once: {REPOSITORY} from huggingface.co, 24 MB."
_MODEL, _TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
_SHA256 = {
    _MODEL: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    _TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
_OWN_MODELS = (_MODEL, "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_PATIENCE = 3  # seconds for the hub to answer at all; the hub's client would retry for a minute


class NoEncoderError(SettingsError):
    """The encoder is missing or damaged. The message says how to get it."""


class FetchError(SummLensError):
    """The encoder could not be fetched."""


def default_encoder() -> OnnxEncoder:
    """The encoder in the user's folder, or else the fetched one. It never uses the network."""
    if own := os.environ.get(FOLDER_VARIABLE):
        return _own_encoder(Path(own).expanduser())
    folder = model_folder()
    if lacking := _lacking(folder):
        damaged = any((folder / name).exists() for name in lacking)
        raise NoEncoderError(
            f"The sentence encoder is {'damaged' if damaged else 'not on this computer'}: "
            "`summlens model get` fetches it."
        )
    return _encoder(folder / _MODEL, folder / _TOKENIZER)


def encoder_problem() -> str:
    """Why there is no default encoder, or "" if there is one."""
    try:
        default_encoder()
    except NoEncoderError as error:
        return str(error)
    return ""


def model_folder() -> Path:
    """The user's folder, or the pinned revision's place in the Hugging Face cache."""
    if own := os.environ.get(FOLDER_VARIABLE):
        return Path(own).expanduser()
    from huggingface_hub import constants

    name = "models--" + REPOSITORY.replace("/", "--")
    return Path(constants.HF_HUB_CACHE, name, "snapshots", REVISION)


def needs_fetching() -> bool:
    return not os.environ.get(FOLDER_VARIABLE) and bool(_lacking(model_folder()))


def fetch_model() -> None:
    """Download the files that are missing or damaged, if any."""
    if not needs_fetching():
        return
    from huggingface_hub import constants, get_session, hf_hub_download

    try:
        get_session().head(constants.ENDPOINT, timeout=_PATIENCE)
        for name in _lacking(model_folder()):
            hf_hub_download(REPOSITORY, name, revision=REVISION, token=False, force_download=True)
    except Exception as error:  # the client's errors have no common base
        cause = str(error).partition("\n")[0].rstrip(".") or type(error).__name__
        raise FetchError(f"The sentence encoder could not be fetched: {cause}.") from error
    if needs_fetching():
        raise FetchError("The sentence encoder arrived damaged: its checksum is wrong.")


def _lacking(folder: Path) -> list[str]:
    return [name for name, digest in _SHA256.items() if _digest(folder / name) != digest]


def _own_encoder(folder: Path) -> OnnxEncoder:
    models = [folder / name for name in _OWN_MODELS if _digest(folder / name)]
    if not models or not _digest(folder / _TOKENIZER):
        raise NoEncoderError(
            f"{FOLDER_VARIABLE} names {folder}, which does not hold both {_TOKENIZER} and "
            f"{_MODEL}. Mend it, or unset it and run `summlens model get`."
        )
    return _encoder(models[0], folder / _TOKENIZER)


def _encoder(model: Path, tokenizer: Path) -> OnnxEncoder:
    return _loaded(model, tokenizer, _digest(model)[:16] + _digest(tokenizer)[:16])


@lru_cache(2)
def _loaded(model: Path, tokenizer: Path, digest: str) -> OnnxEncoder:
    try:
        encoder = OnnxEncoder(model, tokenizer, digest)
        encoder.encode(["A first sentence shows that the model runs."])
    except Exception as error:  # onnxruntime's errors have no common base
        cause = str(error).partition("\n")[0].rstrip(".")
        raise NoEncoderError(f"The sentence encoder {model} does not run: {cause}.") from error
    return encoder


def _digest(path: Path) -> str:
    """A file's SHA-256, or "" if it cannot be read."""
    try:
        status = path.stat()
        return _sha256(path, status.st_mtime_ns, status.st_size)
    except OSError:
        return ""


@lru_cache(16)
def _sha256(path: Path, modified: int, size: int) -> str:
    """The time and size only key the cache, so that a changed file is read again."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
