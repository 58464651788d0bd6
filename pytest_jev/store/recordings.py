"""Judges' stored answers: the recordings that are committed, and those in pytest's cache."""

import os
import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from pytest_jev.core.answers import Answer, JudgeId, answer_from_json, answer_to_json
from pytest_jev.core.checks import Asked, Check
from pytest_jev.core.errors import StoreError
from pytest_jev.core.text import digest, to_json
from pytest_jev.isolation import Unpatched
from pytest_jev.store import files
from pytest_jev.store.run_format import judge_from_json, judge_to_json

OnDamage = Callable[[StoreError], None]
"""Hears of a file that cannot be used. Unless it raises, the file counts as missing."""

Lines = dict[tuple[str, str], dict[str, Any]]
"""The lines of one case's file, by the judge's `label` and the wording of the question."""

PROGRAM = "(program)"
"""Stands in `used_by` for a command or a plain program. No run of pytest shows what those need."""
WRITER = "(writer)"
"""Stands in `used_by` on a text that the writer wrote. No stored run shows which of those it needed."""
UNKNOWN = "(unknown)"
"""Stands in `used_by` for whoever used a file of format 1, which did not say."""

_RIVALS = "a merge left two different recordings, of which one must be deleted"
_LINE_FIELDS = ("format", "judge", "question", "used_by", "rivals")


class Recordings:
    """The committed recordings: a file for each case, named by its key, with a line for each answer.

    The lines are sorted, so that equal answers are equal bytes. Each stands by itself, so that git can keep
    both sides where two branches asked different questions about one case. A line's `used_by` names the
    test files and programs that need it, which is how `prune` knows what it may drop.

    Format 1 had a file for each answer. Such files are read, and `claim` moves them into the case's file.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._answers = str(folder / "answers")

    def get(
        self, judge: JudgeId, key: str, checks: Mapping[str, Asked], on_damage: OnDamage
    ) -> dict[str, Answer]:
        """The answers that there are, by the check's name."""
        try:
            lines = self.read(key)
        except StoreError as error:
            on_damage(error)
            lines = {}
        found = {}
        who = label(judge)
        for name, check in checks.items():
            try:
                if (who, check.wording) in lines:
                    found[name] = _worst_answer(lines[who, check.wording], check, self.path(key))
                    continue
                path = self.hashed_path(judge, key, check.wording)
                if (data := files.read(path)) is not None:
                    found[name] = _answer(data, check, path)
            except StoreError as error:
                on_damage(error)
        return found

    def put(self, judge: JudgeId, key: str, by_wording: Mapping[str, Answer]) -> None:
        if not by_wording:
            return
        with self.editing(key) as lines:
            for wording, answer in by_wording.items():
                users = lines.get((label(judge), wording), {}).get("used_by", [])
                lines[label(judge), wording] = {**answer_to_json(answer), "used_by": users}
        for wording in by_wording:
            # An old file can only be damaged or out of date, or the judge would not have been asked.
            with suppress(OSError):
                Unpatched.unlink(self.hashed_path(judge, key, wording))

    def claim(self, key: str, judges: Collection[JudgeId], wordings: Collection[str], user: str) -> None:
        """Notes that `user`, a test file or `PROGRAM`, needs these judges' answers to these questions."""
        moved = []
        with self.editing(key) as lines:
            for judge in judges:
                for wording in wordings:
                    identity = (label(judge), wording)
                    if self._has_format_1:
                        path = self.hashed_path(judge, key, wording)
                        if data := files.read(path):
                            lines.setdefault(identity, {**data, "used_by": []})["used_by"].append(UNKNOWN)
                            moved.append(path)
                    if identity in lines:
                        lines[identity]["used_by"].append(user)
        for path in moved:
            files.delete(path)

    def read(self, key: str) -> Lines:
        lines: Lines = {}
        try:
            for line in files.read_lines(self.path(key)) or ():
                identity = (str(line["judge"]), str(line["question"]))
                line["used_by"] = [str(user) for user in line.get("used_by", ())]
                if other := lines.get(identity):
                    # A merge kept both branches' lines. Which is the worse depends on the check that asks.
                    line["used_by"] += other["used_by"]
                    line["rivals"] = [_answer_fields(other), *other.get("rivals", ())]
                lines[identity] = line
        except (KeyError, TypeError):
            raise files.damaged(self.path(key), "a line names no judge or no question") from None
        return lines

    @contextmanager
    def editing(self, key: str) -> Iterator[Lines]:
        """The lines of a case, which are stored again if the block changes them. Damage is dropped."""
        with _locked(f"{self.folder}/runs"):
            try:
                lines = self.read(key)
            except files.NewerFormatError:
                raise
            except StoreError:
                lines = {}
            before = _file_text(lines)
            yield lines
            after = _file_text(lines)
            if after and after != before:
                files.write_once(f"{self._answers}/.gitattributes", "*.jsonl merge=union\n")
                files.write(self.path(key), after)
            elif before and not after:
                files.delete(self.path(key))

    def keys(self) -> list[str]:
        """The keys of the cases that have a file."""
        return files.keys_in(self.folder / "answers", ".jsonl")

    def hashed_files(self) -> list[Path]:
        """The files that `hashed_path` names."""
        return list(self.folder.glob("answers/??/*.json"))

    def stored_files(self) -> list[Path]:
        """Every file of answers, of either format. `files.read_lines` reads each."""
        return [*self.folder.glob("answers/??/*.jsonl"), *self.hashed_files()]

    def path(self, key: str) -> str:
        return f"{self._answers}/{key[:2]}/{key[2:]}.jsonl"

    def hashed_path(self, judge: JudgeId, key: str, wording: str) -> str:
        """The file of one answer in format 1."""
        name = digest(f"{label(judge)} {key} {wording}")
        return f"{self._answers}/{name[:2]}/{name[2:]}.json"

    def judge(self, model: str | None) -> JudgeId | None:
        """Who last answered under a model's name. With None, who last was a run's first judge."""
        return _read_judge(self._judge_path(model))

    def judges(self) -> list[JudgeId]:
        judges = map(_read_judge, sorted(self.folder.glob("judges/*.json")))
        return [judge for judge in judges if judge is not None]

    def name_judge(self, judge: JudgeId, as_default: bool) -> None:
        _write(self._judge_path(judge.model), judge_to_json(judge))
        if as_default:
            _write(self._judge_path(None), judge_to_json(judge))

    @cached_property
    def _has_format_1(self) -> bool:
        return bool(self.hashed_files())

    def _judge_path(self, model: str | None) -> Path:
        name = "default" if model is None else digest(model)[:12]
        return self.folder / "judges" / f"{name}.json"


class Cache(Recordings):
    """The answers in pytest's cache: a file for each case and judge.

    It takes no lock. Of two writers one may lose, and its question is then asked again.
    """

    def __init__(self, pytest_cache: Path) -> None:
        # `pytest --cache-clear` empties "d".
        super().__init__(pytest_cache / "d" / "jev")

    def get(
        self, judge: JudgeId, key: str, checks: Mapping[str, Asked], on_damage: OnDamage
    ) -> dict[str, Answer]:
        path = self.hashed_path(judge, key)
        try:
            data = files.read(path) or {}
            return {
                name: _answer(data[check.wording], check, path)
                for name, check in checks.items()
                if check.wording in data
            }
        except StoreError as error:
            on_damage(error)
            return {}

    def put(self, judge: JudgeId, key: str, by_wording: Mapping[str, Answer]) -> None:
        path = self.hashed_path(judge, key)
        try:
            data = files.read(path) or {}
        except StoreError:
            data = {}
        _write(path, data | {wording: answer_to_json(answer) for wording, answer in by_wording.items()})

    def hashed_path(self, judge: JudgeId, key: str, wording: str = "") -> str:
        return super().hashed_path(judge, key, "")


def label(judge: JudgeId) -> str:
    """What a recording calls its judge. Aliases of one version share their answers."""
    return f"{judge.host} {judge.name}"


def _file_text(lines: Lines) -> str:
    texts = []
    for (judge, wording), line in sorted(lines.items()):
        users = {"used_by": sorted(set(line["used_by"]))} if line["used_by"] else {}
        start = {"format": files.ANSWERS_FORMAT, "judge": judge, "question": wording}
        answers = (_answer_fields(line), *line.get("rivals", ()))
        texts += sorted({to_json(start | answer | users) + "\n" for answer in answers})
    return "".join(texts)


def _answer_fields(line: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in line.items() if name not in _LINE_FIELDS}


if sys.platform == "win32":

    @contextmanager
    def _locked(folder: str) -> Iterator[None]:
        from filelock import FileLock

        files.keep_out_of_git(folder)
        with FileLock(f"{folder}/answers.lock"):
            yield

else:
    import fcntl

    @contextmanager
    def _locked(folder: str, flock: Callable[[int, int], None] = fcntl.flock) -> Iterator[None]:
        """Keeps two workers that record one case from losing each other's answers.

        This runs inside users' tests, where pyfakefs would give filelock a file that nobody else sees.
        """
        files.keep_out_of_git(folder)
        try:
            file = Unpatched.open(f"{folder}/answers.lock", os.O_RDWR | os.O_CREAT, 0o666)
        except OSError as error:
            raise files.cannot_write(folder, error) from None
        try:
            # Some network file systems have no locks.
            with suppress(OSError):
                flock(file, fcntl.LOCK_EX)
            yield
        finally:
            with suppress(OSError):
                flock(file, fcntl.LOCK_UN)
            Unpatched.close(file)


def _write(path: str | Path, data: dict[str, Any]) -> None:
    files.write(path, to_json({"format": files.FORMAT, **data}) + "\n")


def _worst_answer(line: dict[str, Any], check: Asked, path: str) -> Answer:
    """The answer on a line or, if a merge left several, the one that is worst for this check."""
    answers = [_answer(each, check, path) for each in (line, *line.get("rivals", ()))]
    if len(answers) == 1 or not isinstance(check, Check):
        return answers[0]
    if not check.acceptable:
        # Only a battery's rule knows which of these is the worse, so a person must look.
        return answers[0] if answers.count(answers[0]) == len(answers) else Answer(reason=_RIVALS)
    # An abstention needs review, so only an answer that leans towards failing is worse.
    return min(answers, key=lambda answer: 0.5 if answer.reason else check.p_ok(answer) or 0.0)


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
        return judge_from_json(data)
    except KeyError as error:
        raise files.damaged(path, f"it has no {error}") from None
