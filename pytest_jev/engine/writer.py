"""The LLM that writes simulated users and drafts. What it writes is recorded and replayed like an answer."""

from pytest_jev.core.answers import Question, Usage
from pytest_jev.core.case import Case
from pytest_jev.core.errors import JudgeError
from pytest_jev.core.text import digest, digest_of_any, to_json
from pytest_jev.engine.pending import Steps
from pytest_jev.engine.recorded_judge import RecordedJudge


class _Task:
    def __init__(self, instructions: str, max_tokens: int) -> None:
        self.question: Question = {"type": "write", "instructions": instructions, "max_tokens": max_tokens}
        self.wording = digest(to_json(self.question))


class Writer:
    def __init__(self, llm: RecordedJudge) -> None:
        self._llm = llm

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
        state = {"prompt": prompt}
        case = Case(state, digest_of_any(to_json(state)), "writer")
        try:
            _, answers = yield from self._llm.ask(
                case, {"the writer": _Task(instructions, max_tokens)}, usage
            )
        except JudgeError as error:
            raise JudgeError(f"The writer failed. {error}") from error.__cause__
        return answers["the writer"].text or ""
