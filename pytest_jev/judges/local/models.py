"""The published model, and the judge's version, which is found without loading it."""

import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pytest_jev.core.errors import JudgeError
from pytest_jev.core.text import digest

FILES = ("config.json", "tokenizer.json", "model.safetensors")
HEADS = Path(__file__).with_name("heads.npz")
PRECEDENT_WEIGHTS = HEADS.with_name("precedent.json")
READING = "6"
"""Raise this when a change to the code changes the judge's answers, so that users' thresholds go stale."""


class Model(NamedTuple):
    repository: str
    revision: str
    checksum: str
    """Of `FILES` at that revision, so that a user's copy shares recordings with a download."""
    layers: tuple[int, ...]
    """The layers whose states the fitted heads read."""

    @property
    def name(self) -> str:
        return self.repository.partition("/")[2]

    def identity(self, folder: str | None) -> str:
        if folder is None:
            return self.checksum
        source = Path(folder, self.name)
        if missing := [name for name in FILES if not (source / name).is_file()]:
            raise JudgeError(
                f"jev_local_folder is {folder!r}, but {source / missing[0]} is missing. Fetch it with: "
                f"hf download {self.repository} {' '.join(FILES)} --revision {self.revision} "
                f'--local-dir "{source}"'
            )
        return checksum(source)


MODEL = Model(
    "MoritzLaurer/deberta-v3-large-zeroshot-v2.0",
    "cf44676c28ba7312e5c5f8f8d2c22b3e0c9cdae2",
    "ff853a9979cd9683c3013eab",
    (12, 15, 18, 21, 24),
)
"""It was trained for English, but finds faults in Chinese, Japanese and European languages too."""


def version(folder: str | None) -> str:
    """A name that changes with the model's weights, with the heads and with `READING`."""
    return (
        "local-2-"
        + digest(
            READING + MODEL.identity(folder) + checksum(HEADS.parent, [HEADS.name, PRECEDENT_WEIGHTS.name])
        )[:8]
    )


def checksum(source: Path, names: Sequence[str] = FILES) -> str:
    try:
        files = [(source / name, (source / name).stat()) for name in names]
        return "".join(_crc(path, stat.st_size, stat.st_ctime_ns) for path, stat in files)
    except OSError as error:
        raise JudgeError(f"The model in {source} cannot be read: {error}. Check its permissions.") from None


@cache
def _crc(path: Path, *changes_with: int) -> str:
    # A CRC tells copies apart, and reads a model several times faster than a secure hash.
    crc = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            crc = zlib.crc32(block, crc)
    return f"{crc:08x}"
