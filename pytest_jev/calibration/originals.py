"""A good case, read for planting: its reply, the sources behind it, and the words that they share."""

import re
from functools import cached_property
from typing import Any

from pytest_jev.core.case import Case
from pytest_jev.core.messages import is_conversation, is_message
from pytest_jev.core.text import as_text, sentences

_MOST_SENTENCES = 60
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[^\W\d_{_UNSPACED}]{{4,}}|[0-9]+")
_UNSPACED_PAIR = re.compile(rf"(?=([{_UNSPACED}]{{2}}))")
_STEM = 5
_ENGLISH = re.compile(r"\b(?:the|is|are|and|of|to|for|with|you|your|my|it|that|can|what|how|does|we|our)\b")


def words(text: str) -> set[str]:
    """The stems of the longer words, the numbers, and each pair of Chinese or Japanese characters."""
    found = {word[:_STEM] for word in _WORD.findall(text.lower())}
    return found if text.isascii() else found.union(_UNSPACED_PAIR.findall(text))


def share_in(part: set[str], whole: set[str]) -> float:
    return len(part & whole) / len(part) if part else 0.0


class Source:
    """The text that a reply should agree with: the context with any tool results, or the reference."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def words(self) -> set[str]:
        return words(self.text)

    @cached_property
    def sentences(self) -> list[set[str]]:
        return [words(sentence) for sentence in sentences(self.text)]


class Original:
    """A case that passed. Each property is worked out only if some kind of fault asks for it."""

    def __init__(self, case: Case) -> None:
        self.case = case
        output = case.output
        self._turns = output if is_conversation(output) else [output]
        last = self._turns[-1]
        reply = last["content"] if is_message(last) and last["role"] == "assistant" else last
        self.reply: str = reply if isinstance(reply, str) else ""
        """The text that faults go into. It is empty for structured data and for a bare tool call."""

    def with_reply(self, reply: str) -> dict[str, Any]:
        """The case's fields with another reply, in the shape that the output had."""
        last = self._turns[-1]
        changed = {**last, "content": reply} if is_message(last) else reply
        output = [*self._turns[:-1], changed] if is_conversation(self.case.output) else changed
        return {**self.case.state, "output": output}

    @cached_property
    def sentences(self) -> dict[str, set[str]]:
        """The reply's sentences of prose, each with its words."""
        prose = re.sub(r"```.*?(?:```|$)", "\n", self.reply, flags=re.DOTALL)
        found = (each for each in sentences(prose)[:_MOST_SENTENCES] if not each.startswith(("#", "|")))
        return {sentence: words(sentence) for sentence in found}

    @cached_property
    def question(self) -> set[str]:
        """The words of what the user asked last."""
        asked = self.case.state.get("input", "")
        if is_conversation(asked):
            asked = next((turn["content"] for turn in reversed(asked) if turn["role"] == "user"), "")
        return words(as_text(asked))

    @cached_property
    def context(self) -> Source:
        asked = self.case.state.get("input")
        turns = [*(asked if isinstance(asked, list) and is_conversation(asked) else ()), *self._turns]
        results = [turn["content"] for turn in turns if is_message(turn) and turn["role"] == "tool"]
        return Source("\n\n".join(map(as_text, [self.case.state.get("context", ""), *results])))

    @cached_property
    def reference(self) -> Source:
        return Source(as_text(self.case.state.get("reference", "")))

    @cached_property
    def everything(self) -> Source:
        """All of the case's text. What is nowhere in it is certainly unsupported."""
        return Source("\n\n".join(map(as_text, self.case.state.values())))

    @cached_property
    def language(self) -> str:
        """ "en" or "zh", for which faults can be written, and otherwise "latin" or "other" by the script."""
        letters = [each for each in self.reply[:400] if each.isalpha()]
        if 2 * sum(each < "\u0250" for each in letters) > len(letters):
            sample = f"{self.reply[:1000]} {as_text(self.case.state.get('input', ''))[:300]}".lower()
            return "en" if 10 * len(_ENGLISH.findall(sample)) >= len(sample.split()) else "latin"
        has_kana = any("\u3040" <= each <= "\u30ff" for each in letters)
        has_hanzi = any("\u3400" <= each <= "\u9fff" for each in letters)
        return "zh" if has_hanzi and not has_kana else "other"
