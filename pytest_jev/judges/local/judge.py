"""The local judge. Its libraries and model are loaded at the first request."""

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

from pytest_jev.core.answers import Question, Usage
from pytest_jev.core.errors import JudgeError
from pytest_jev.core.text import from_json, one_line, to_json
from pytest_jev.judges.local.models import version
from pytest_jev.judges.protocol import Judge, Reply

if TYPE_CHECKING:
    from pytest_jev.judges.local.case import FittedModel, ReadCase

_REMEMBERED_CASES = 256


class LocalJudge(Judge):
    """`folder` holds the user's copy of the model. With None it is downloaded once."""

    def __init__(self, folder: str | None) -> None:
        self._folder = folder
        # A second request asks which sentence is at fault, and other cases may come between the two.
        self._remembered = lru_cache(_REMEMBERED_CASES)(self._new_case)

    def ask(self, state: dict[str, Any], questions: dict[str, Question]) -> Reply:
        try:
            from pytest_jev.judges.local.answers import answer

            before = self._model.tokens_read
            case = self.case(state)
            answers = {name: answer(case, question) for name, question in questions.items()}
        except ImportError as error:
            raise JudgeError(
                f"The local judge needs the 'local' extra ({one_line(str(error))}). Install it with "
                "pip install 'PATH[local]', where PATH is your checkout, or with "
                "pip install 'pytest-jev-judge[local] @ git+URL'. Or set TYPESAFE_API_KEY to judge with Jev."
            ) from None
        usage = Usage(requests=1, tokens=self._model.tokens_read - before)
        return Reply(version(self._folder), answers, usage)

    def case(self, state: dict[str, Any]) -> "ReadCase":
        return self._remembered(to_json(state))

    def _new_case(self, state_as_json: str) -> "ReadCase":
        from pytest_jev.judges.local.case import ReadCase

        return ReadCase(from_json(state_as_json), self._model)

    @cached_property
    def _model(self) -> "FittedModel":
        from pytest_jev.judges.local.case import FittedModel

        return FittedModel(self._folder)
