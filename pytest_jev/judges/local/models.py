"""The two published models, and what identifies a copy of each. Standard library only."""

import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pytest_jev.core.errors import JudgeError

FILES = ("config.json", "tokenizer.json", "model.safetensors")


class Model(NamedTuple):
    repository: str
    revision: str
    checksum: str
    """Of `FILES` at that revision, so that a user's copy shares recordings with a download."""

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


ENTAILMENT = Model(
    "MoritzLaurer/deberta-v3-base-zeroshot-v2.0",
    "8e7e5af5983a0ddb1a5b45a38b129ab69e2258e8",
    "7680a9ad79cd96838783d5d6",
)
RELEVANCE = Model(
    "cross-encoder/ms-marco-MiniLM-L6-v2",
    "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    "a12bccbdfec4e1bc1b030849",
)


def checksum(source: Path) -> str:
    try:
        files = [(source / name, (source / name).stat()) for name in FILES]
        return "".join(_crc(path, stat.st_size, stat.st_ctime_ns) for path, stat in files)
    except OSError as error:
        raise JudgeError(f"The model in {source} cannot be read: {error}. Check its permissions.") from None


@cache
def _crc(path: Path, *changes_with: int) -> str:
    # A CRC tells copies apart, and reads 460 MB several times faster than a secure hash.
    crc = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            crc = zlib.crc32(block, crc)
    return f"{crc:08x}"
