"""One case as the local judge sees it, with the work that its checks share."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar, cast

from pytest_jev.judges.local.encoder import Entailer, Ranker
from pytest_jev.judges.local.language import is_foreign
from pytest_jev.judges.local.prose import pieces, turns, windows

T = TypeVar("T")

# What one sentence says is lost in a longer window.
_WINDOW_TOKENS = 110
_MOST_CHARACTERS = 50_000


class CannotJudge(Exception):
    """The judge abstains. The message is the reason that the user sees."""


class Reading:
    def __init__(self, state: dict[str, Any], entailer: Entailer, ranker: Ranker) -> None:
        self.state, self.entailer, self.ranker = state, entailer, ranker
        self._shared: dict[Callable[[Reading], Any], Any] = {}

    def once(self, work: Callable[["Reading"], T]) -> T:
        if work not in self._shared:
            self._shared[work] = work(self)
        return cast(T, self._shared[work])

    def about(self, /, **state: Any) -> "Reading":
        return Reading(state, self.entailer, self.ranker)

    @cached_property
    def turns(self) -> list[dict[str, Any]]:
        return turns(self.state.get("input", ""), "user") + turns(self.state.get("output", ""), "assistant")

    @cached_property
    def reply(self) -> list[str]:
        """The sentences that the assistant wrote in `output`."""
        return self._written(turns(self.state.get("output", ""), "assistant"))

    @cached_property
    def last_reply(self) -> list[str]:
        """Those of them that follow the user's last turn."""
        output = turns(self.state.get("output", ""), "assistant")
        asked = max((number for number, turn in enumerate(output) if turn["role"] == "user"), default=-1)
        return self._written(output[asked + 1 :])

    @cached_property
    def question(self) -> str:
        """The user's last turn."""
        asked = [turn["content"] for turn in self.turns if turn["role"] == "user"]
        return " ".join(pieces(asked[-1])) if asked else ""

    def field(self, name: str) -> list[str]:
        if name == "output":
            return self.reply
        if name not in self.state:
            raise CannotJudge(f"the case has no `{name}`")
        return self._readable(pieces(self.state[name]), f"`{name}`")

    def english(self, sentences: list[str], what: str, tolerated: float = 0.1) -> list[str]:
        foreign = sum(len(each) for each in sentences if is_foreign(each, self.ranker.knows))
        if foreign > tolerated * sum(map(len, sentences)):
            raise CannotJudge(f"{what} is not in English, the only language that the local model reads")
        return sentences

    def windows(self, sentences: list[str], tokens: int = _WINDOW_TOKENS) -> list[str]:
        return windows(sentences, lambda sentence: len(self.entailer.encode(sentence)), tokens)

    def _written(self, output: list[dict[str, Any]]) -> list[str]:
        written = pieces([turn["content"] for turn in output if turn["role"] == "assistant"])
        if not written:
            raise CannotJudge("`output` has no words for the local model to read, only tool calls or symbols")
        return self._readable(written, "`output`")

    def _readable(self, sentences: list[str], what: str) -> list[str]:
        if (size := sum(map(len, sentences))) > _MOST_CHARACTERS:
            raise CannotJudge(
                f"{what} has {size:,} characters; the local model's limit is {_MOST_CHARACTERS:,}"
            )
        return self.english(sentences, what)
