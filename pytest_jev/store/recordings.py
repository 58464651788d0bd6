"""Judges' stored answers, in small files named by hash."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from pytest_jev.core.answers import Answer, JudgeId, answer_from_json, answer_to_json
from pytest_jev.core.checks import Asked
from pytest_jev.core.errors import StoreError
from pytest_jev.core.text import digest, to_json
from pytest_jev.store import files

OnDamage = Callable[[StoreError], None]
"""Hears of a file that cannot be used. Unless it raises, the file counts as missing."""


class Recordings:
    """The tracked ones: a file for each question about each case, so that branches merge."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._answers = str(folder / "answers")

    def name(self, judge: JudgeId, key: str, wording: str) -> str:
        """Of the file that holds an answer."""
        return digest(f"{judge.host} {judge.name} {key} {wording}")

    def get(
        self, judge: JudgeId, key: str, checks: Mapping[str, Asked], on_damage: OnDamage
    ) -> dict[str, Answer]:
        """The answers that there are, by the check's name."""
        found = {}
        for name, check in checks.items():
            path = self._path(self.name(judge, key, check.wording))
            try:
                if (data := files.read(path)) is not None:
                    found[name] = _answer(data, check, path)
            except StoreError as error:
                on_damage(error)
        return found

    def put(self, judge: JudgeId, key: str, by_wording: Mapping[str, Answer]) -> None:
        for wording, answer in by_wording.items():
            _write(self._path(self.name(judge, key, wording)), answer_to_json(answer))

    def listing(self) -> dict[str, Path]:
        """Each file by name, and what killed writers left behind."""
        paths = self.folder.glob("answers/??/*.json*")
        return {path.parent.name + path.name.removesuffix(".json"): path for path in paths}

    def judge(self, model: str | None) -> JudgeId | None:
        """Who last answered under a model's name; with None, the last first judge of any name."""
        return _read_judge(self._judge_path(model))

    def judges(self) -> list[JudgeId]:
        return [judge for path in sorted(self.folder.glob("judges/*.json")) if (judge := _read_judge(path))]

    def name_judge(self, judge: JudgeId, as_default: bool) -> None:
        for model in (judge.model, None) if as_default else (judge.model,):
            _write(self._judge_path(model), judge._asdict())

    def _path(self, name: str) -> str:
        return f"{self._answers}/{name[:2]}/{name[2:]}.json"

    def _judge_path(self, model: str | None) -> Path:
        return self.folder / "judges" / f"{'default' if model is None else digest(model)[:12]}.json"


class Cache(Recordings):
    """Those in pytest's cache: a file for each case. Of two writers one may lose, and is asked again."""

    def __init__(self, pytest_cache: Path) -> None:
        # `pytest --cache-clear` empties "d".
        super().__init__(pytest_cache / "d" / "jev")

    def name(self, judge: JudgeId, key: str, wording: str = "") -> str:
        return super().name(judge, key, "")

    def get(
        self, judge: JudgeId, key: str, checks: Mapping[str, Asked], on_damage: OnDamage
    ) -> dict[str, Answer]:
        path = self._path(self.name(judge, key))
        try:
            data = files.read(path) or {}
            return {n: _answer(data[c.wording], c, path) for n, c in checks.items() if c.wording in data}
        except StoreError as error:
            on_damage(error)
            return {}

    def put(self, judge: JudgeId, key: str, by_wording: Mapping[str, Answer]) -> None:
        path = self._path(self.name(judge, key))
        try:
            data = files.read(path) or {}
        except StoreError:
            data = {}
        _write(path, data | {wording: answer_to_json(answer) for wording, answer in by_wording.items()})


def _write(path: str | Path, data: dict[str, Any]) -> None:
    files.write(path, to_json({"format": files.FORMAT, **data}) + "\n")


def _answer(data: Any, check: Asked, path: str) -> Answer:
    try:
        return answer_from_json(check.question, data)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise files.damaged(path, error) from None


def _read_judge(path: Path) -> JudgeId | None:
    data = files.read(path)
    if data is None:
        return None
    try:
        return JudgeId(data["model"], data["host"], data["version"])
    except KeyError as error:
        raise files.damaged(path, f"it has no {error}") from None
