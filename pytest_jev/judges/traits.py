"""What differs between the kinds of judge. Code outside this folder reads these traits, and never a name."""

from typing import Literal, NamedTuple

from pytest_jev.core.answers import JudgeId
from pytest_jev.judges.hosts import LLM_PREFIX, is_jev

LOCAL = "local"
"""The local judge's name, and the `host` in its JudgeId."""
CUSTOM_HOST = "object"
"""The `host` in the JudgeId of a user's own object."""

Price = tuple[float, ...]
"""US dollars for a million input tokens, for a million output tokens, and perhaps for cached input tokens."""
JEV_PRICE: Price = (0.042, 0.0)
FREE: Price = (0.0, 0.0)


class Traits(NamedTuple):
    kind: Literal["local", "remote", "llm", "custom"]
    most_options: int | None
    """The most options that it takes in one Choice, or None for any number."""
    price: Price | None = None
    """What it costs, if that is known without the user's help."""

    @property
    def is_custom(self) -> bool:
        """It is the user's own object, so it cannot be made again from its name."""
        return self.kind == "custom"

    @property
    def has_server(self) -> bool:
        """Its time is spent waiting for a reply, and not computing on this machine."""
        return self.kind in ("remote", "llm")

    @property
    def writes_text(self) -> bool:
        """It can give a reason, and be the writer."""
        return self.kind == "llm"

    @property
    def compares_replies(self) -> bool:
        """It can say which of two replies is better. The local model only reads one text against another."""
        return self.kind != "local"

    @property
    def answers_in_one_go(self) -> bool:
        """A further question in a request adds next to no time or cost, even one that quotes a long text."""
        return self.kind in ("remote", "custom")

    @property
    def pays_for_each_check(self) -> bool:
        """Each further check costs a request, so only those that are needed should be asked."""
        return self.kind == "llm"


_LOCAL = Traits("local", None, FREE)
_JEV = Traits("remote", 255, JEV_PRICE)
_OTHER_SYSTEM_ONE = Traits("remote", 255)
_CUSTOM = Traits("custom", 255)
# Hosts list the probabilities of no more than the 20 likeliest tokens.
_LLM = Traits("llm", 20)


def traits_of(judge: JudgeId | str) -> Traits:
    """The traits of a judge that has answered, or of the built-in judge with this name."""
    if isinstance(judge, JudgeId):
        return _CUSTOM if judge.host == CUSTOM_HOST else traits_of(judge.model)
    if judge.lower() == LOCAL:
        return _LOCAL
    if judge.startswith(LLM_PREFIX):
        return _LLM
    return _JEV if is_jev(judge) else _OTHER_SYSTEM_ONE
