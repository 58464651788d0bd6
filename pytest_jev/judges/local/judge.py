"""The local judge. Its libraries and models are loaded at the first request."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from pytest_jev.core.answers import Question, Usage
from pytest_jev.core.errors import JudgeError
from pytest_jev.core.text import one_line, to_json
from pytest_jev.judges.local.models import ENTAILMENT, RELEVANCE
from pytest_jev.judges.local.version import version
from pytest_jev.judges.protocol import Reply

if TYPE_CHECKING:
    from pytest_jev.judges.local.reading import Reading


class LocalJudge:
    """`folder` holds the user's copy of the models; with None they are downloaded once."""

    def __init__(self, folder: str | None) -> None:
        self._folder = folder
        self._last: tuple[str, Reading] | None = None

    def ask(self, state: dict[str, Any], questions: dict[str, Question]) -> Reply:
        reading = self.reading(state)
        from pytest_jev.judges.local.answers import answer

        before = reading.entailer.tokens_read + reading.ranker.tokens_read
        answers = {name: answer(reading, question) for name, question in questions.items()}
        tokens = reading.entailer.tokens_read + reading.ranker.tokens_read - before
        return Reply(version(self._folder), answers, Usage(requests=1, tokens=tokens))

    def reading(self, state: dict[str, Any]) -> "Reading":
        """The last one is kept, for the follow-up that asks which sentence is at fault."""
        text = to_json(state)
        if self._last is None or self._last[0] != text:
            if isinstance(self._loaded, JudgeError):
                raise JudgeError(str(self._loaded))
            self._last = text, self._loaded.about(**state)
        return self._last[1]

    @cached_property
    def _loaded(self) -> "Reading | JudgeError":
        """A failure is kept too: a dead network is waited for once, not for every case."""
        try:
            from pytest_jev.judges.local.cache import prepared
            from pytest_jev.judges.local.encoder import Entailer, Ranker
            from pytest_jev.judges.local.reading import Reading

            return Reading(
                {}, Entailer(prepared(ENTAILMENT, self._folder)), Ranker(prepared(RELEVANCE, self._folder))
            )
        except ImportError as error:
            return JudgeError(
                f"The local judge needs the 'local' extra ({one_line(str(error))}). Install it with "
                "pip install 'PATH[local]', where PATH is your checkout, or with "
                "pip install 'pytest-jev-judge[local] @ git+URL'. Or set TYPESAFE_API_KEY to judge with Jev."
            )
        except JudgeError as error:
            return error
        except Exception as error:
            return JudgeError(
                f"The local model cannot be loaded: {one_line(repr(error))}. Delete its converted copy, "
                "assets/pytest-jev under HF_HOME (~/.cache/huggingface), and it will be made again."
            )
