"""The LLM that writes simulated users and drafts. What it writes is recorded and replayed like an answer."""

import os

from pytest_jev.core.answers import Question, Usage
from pytest_jev.core.case import Case
from pytest_jev.core.errors import JudgeError
from pytest_jev.core.text import digest, digest_of_any, to_json
from pytest_jev.engine.pending import Steps
from pytest_jev.engine.recorded_judge import RecordedJudge
from pytest_jev.redact import without_judge_keys
from pytest_jev.store.recordings import WRITER, Recordings


class _Task:
    def __init__(self, instructions: str, max_tokens: int) -> None:
        self.question: Question = {"type": "write", "instructions": instructions, "max_tokens": max_tokens}
        self.wording = digest(to_json(self.question))


class Writer:
    """While a run records, `recordings` are the committed ones, in which its texts are marked for `prune`."""

    def __init__(self, llm: RecordedJudge, recordings: Recordings | None) -> None:
        self._llm = llm
        self._recordings = recordings

    @property
    def name(self) -> str:
        return self._llm.who.model

    def write(
        self, instructions: str, prompt: str, usage: dict[str, Usage], max_tokens: int = 300
    ) -> Steps[str]:
        """The model's finished reply to `prompt`, under the system message `instructions`.

        What it took is added to `usage`. A reply that is blank, refused or cut off is a JudgeError.
        The instructions find the recording, so rewording them makes users record again.
        """
        # A prompt quotes the app's replies or the user's documents, and what the model writes is recorded.
        state = {"prompt": without_judge_keys(prompt, os.environ)}
        case = Case(state, digest_of_any(to_json(state)), "writer")
        task = _Task(instructions, max_tokens)
        try:
            who, answers = yield from self._llm.ask(case, {"the writer": task}, usage)
        except JudgeError as error:
            raise JudgeError(
                f"The writer failed. {error}", needs_recording=error.needs_recording
            ) from error.__cause__
        if self._recordings is not None:
            self._recordings.claim(case.key, [who], [task.wording], WRITER)
        return answers["the writer"].text or ""
