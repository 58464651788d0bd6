"""Judges' stored answers: one small file for each question about each case."""

from pathlib import Path
from typing import Any

from pytest_jev.core.answers import Answer, JudgeId, Question, validated
from pytest_jev.core.checks import Check
from pytest_jev.core.text import digest, to_json
from pytest_jev.store import files


def recording_name(judge: JudgeId, case_key: str, wording: str) -> str:
    return digest(f"{judge.host} {judge.name} {case_key} {wording}")


class Recordings:
    """Under `.jev/` when they are tracked, or in pytest's cache."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._answers = str(folder / "answers")
        self._seen: dict[tuple[str, bytes], Answer] = {}

    @classmethod
    def cached(cls, pytest_cache: Path) -> "Recordings":
        # `pytest --cache-clear` empties "d".
        return cls(pytest_cache / "d" / "jev")

    def get(self, name: str, check: Check) -> Answer | None:
        raw = files.read_bytes(path := self.path(name))
        if raw is None:
            return None
        # Jev rounds to 0.01, so most recordings of a question are the same few bytes.
        if (answer := self._seen.get((check.wording, raw))) is None:
            if len(self._seen) > 10_000:
                self._seen.clear()
            answer = self._seen[check.wording, raw] = _answer(files.parsed(raw, path), check.question, path)
        return answer

    def put(self, name: str, answer: Answer) -> None:
        body = {"probabilities": answer.probabilities} if answer.reason is None else {"reason": answer.reason}
        files.write(self.path(name), to_json({"format": files.FORMAT, **body}) + "\n")

    def path(self, name: str) -> str:
        return f"{self._answers}/{name[:2]}/{name[2:]}.json"

    def listing(self) -> dict[str, Path]:
        """Each recording's file by name, and what killed writers left behind."""
        return {
            p.parent.name + p.name.removesuffix(".json"): p for p in self.folder.glob("answers/??/*.json*")
        }

    def judge(self, model: str | None) -> JudgeId | None:
        """Who last answered under a model's name; with None, the last first judge of any name."""
        return _read_judge(self._judge_path(model))

    def judges(self) -> list[JudgeId]:
        return [judge for path in sorted(self.folder.glob("judges/*.json")) if (judge := _read_judge(path))]

    def name_judge(self, judge: JudgeId, as_default: bool) -> None:
        for model in (judge.model, None) if as_default else (judge.model,):
            files.write(self._judge_path(model), to_json({"format": files.FORMAT, **judge._asdict()}) + "\n")

    def _judge_path(self, model: str | None) -> Path:
        return self.folder / "judges" / f"{'default' if model is None else digest(model)[:12]}.json"


def _answer(data: dict[str, Any], question: Question, path: str) -> Answer:
    try:
        return (
            Answer(reason=str(data["reason"]))
            if "reason" in data
            else validated(question, data["probabilities"])
        )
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
