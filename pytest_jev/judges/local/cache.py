"""Downloads the model and converts it, once for each machine."""

import shutil
import sys
from pathlib import Path

from filelock import FileLock
from huggingface_hub import constants

from pytest_jev.core.errors import JudgeError
from pytest_jev.core.text import one_line
from pytest_jev.judges.local.models import FILES, Model, checksum

CONVERTER = "26e4e694"
"""Change this whenever graph.py writes another graph, so that the model is converted again."""
_CONVERTED_FILES = ("config.json", "tokenizer.json", "graph.onnx", "weights", "word.npy")


def prepared(model: Model, folder: str | None) -> Path:
    """The folder of the converted model. It appears whole, by a rename, or not at all.

    A copy that was damaged since would give wrong verdicts without any error, so it is made again.
    """
    # Under HF_HOME, so that CI has one folder to keep.
    target = Path(
        constants.HF_ASSETS_CACHE, "pytest-jev", f"{model.name}-{model.identity(folder)}-{CONVERTER}"
    )
    if _is_intact(target):
        return target
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{target}.lock"):
            if not _is_intact(target):
                shutil.rmtree(target, ignore_errors=True)
                _convert(model, _download(model) if folder is None else Path(folder, model.name), target)
    except OSError as error:
        raise JudgeError(
            f"The local model cannot be stored in {target.parent}: {error}. "
            "Set HF_HOME to a folder that can be written and has 2 GB free."
        ) from None
    return target


def _is_intact(converted: Path) -> bool:
    try:
        return (converted / "checksum").read_bytes() == checksum(converted, _CONVERTED_FILES).encode()
    except (OSError, JudgeError):
        return False


def _download(model: Model) -> Path:
    from huggingface_hub import hf_hub_download

    print(f"pytest-jev: fetching {model.repository} for the local judge, once", file=sys.stderr)
    # The second round replaces a damaged file that an earlier download left in the hub's cache.
    for again in (False, True):
        try:
            paths = [
                hf_hub_download(model.repository, name, revision=model.revision, force_download=again)
                for name in FILES
            ]
        except Exception as error:
            raise JudgeError(
                f"The local model {model.repository} could not be downloaded: {one_line(str(error))} "
                "Try again with a network, or set jev_local_folder to a copy of the model."
            ) from None
        source = Path(paths[0]).parent
        if checksum(source) == model.checksum:
            return source
    raise JudgeError(
        f"The download of {model.repository} in {source} is not the published model. "
        "Check HF_ENDPOINT and any proxy, or set jev_local_folder to a copy of the model."
    )


def _convert(model: Model, source: Path, target: Path) -> None:
    from pytest_jev.judges.local.graph import convert

    partial = Path(f"{target}.partial")
    partial.mkdir(exist_ok=True)
    try:
        convert(source, partial, model.layers)
        for name in ("config.json", "tokenizer.json"):
            shutil.copyfile(source / name, partial / name)
        (partial / "checksum").write_bytes(checksum(partial, _CONVERTED_FILES).encode())
        partial.rename(target)
    except (OSError, ImportError):
        raise
    except Exception as error:
        raise JudgeError(
            f"{source} does not hold the model that the local judge needs ({one_line(repr(error))}). "
            "Download it again."
        ) from None
    finally:
        shutil.rmtree(partial, ignore_errors=True)
