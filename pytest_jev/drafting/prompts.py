"""What the writer is asked for, and how its reply is read."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pytest_jev.drafting.passages import Passage

Kind = Literal["one-passage", "two-passages", "unanswerable"]

# A small model follows the examples far better than the rules.
INSTRUCTIONS = """\
You write test questions for a help chatbot. Word each as a real user would type it, about something that \
they want to do or a problem that they have. The user has never seen the text, so a question names its \
subject and never mentions the text. An answer is a short, whole sentence that says only what the text says. \
Write in the language of the text.

Example text: "Bookings can be cancelled for free up to 48 hours before arrival. Dogs cost 15 euros a night."

Questions that it answers:
Q: How late can I cancel my booking for free?
A: You can cancel for free up to 48 hours before arrival.
Q: I want to bring my dog. What does that cost?
A: A dog costs 15 euros a night.

A question in two parts:
Q: How late can I cancel for free, and what do I pay for a dog?
A: You can cancel for free up to 48 hours before arrival. A dog costs 15 euros a night.

Questions that it does not answer:
Q: Can I bring my parrot?
Q: Can I cancel my booking through WhatsApp?"""
TOKENS_FOR_A_DRAFT = 150
_FORM = "Q: the question\nA: the answer"
_REMARK = re.compile(r"(?<=[?\uff1f])\s*\(.*\)$")
_LABEL = re.compile(r"^[\W\d]{0,8}(?:(Q|Question)|A|Answer) ?\d{0,2}\**\s?[:\uff1a]\**", re.M | re.I)
_THE_TEXT = (
    r"(?:the|this|these|both) (?:\w+ )?(?:text|passage|excerpt|document|documentation|section|table)s?"
)
_MENTIONS_THE_TEXT = re.compile(
    rf"\b(?:according to|based on|(?:mentioned|described|listed|stated|shown|given) in) {_THE_TEXT}\b"
    rf"|\b{_THE_TEXT} (?:does not |doesn't )?(?:say|mention|state|describe|specify|specifie)s?\b"
    r"|\b(?:this|first|second|given|provided) (?:passage|excerpt|section|example)\b"
    r"|\bthe (?:first|second|given|provided) text\b"
    r"|\b(?:mentioned|shown|described) above\b",
    re.IGNORECASE,
)


class Task(NamedTuple):
    """One request to the writer, for so many `drafts`."""

    kind: Kind
    passages: tuple[Passage, ...]
    drafts: int
    asked_before: tuple[str, ...] = ()

    @property
    def prompt(self) -> str:
        texts = "\n\n".join(f'Text:\n"""\n{passage.with_headings}\n"""' for passage in self.passages)
        taken = "".join(f"\nAsk about something other than: {question}" for question in self.asked_before)
        return f"{texts}\n{taken}\n{self._request()}"

    def _request(self) -> str:
        questions = "one question" if self.drafts == 1 else f"{self.drafts} different questions"
        if self.kind == "unanswerable":
            return (
                f"Write {questions} that a user might ask on this subject, but that the text does not "
                "answer. Each asks about a specific thing that the text never names. "
                "Use this form:\nQ: the question"
            )
        if self.kind == "two-passages":
            return (
                'Write one question in two parts, joined by "and", with one part on the subject of each '
                f"text. Word it as a user would, and answer both parts. Use this form:\n{_FORM}"
            )
        return f"Write {questions} that the text answers, as a user would ask. Use this form:\n{_FORM}"


class Draft(NamedTuple):
    kind: Kind
    passages: Sequence[Passage]
    question: str
    reference: str
    """It is empty if the question is meant to have no answer."""

    @property
    def mentions_the_text(self) -> bool:
        """A user has not seen the passage, so such a draft does not stand by itself."""
        return bool(_MENTIONS_THE_TEXT.search(self.question) or _MENTIONS_THE_TEXT.search(self.reference))


def read_drafts(reply: str, task: Task) -> list[Draft]:
    """The drafts that are whole. The writer may number its labels, or put them in bold."""
    _, *parts = _LABEL.split(reply)
    pairs: list[list[str]] = []
    for is_question, text in zip(parts[::2], parts[1::2], strict=True):
        # What follows an empty line is a closing remark, unless a colon announced it.
        first = re.split(r"(?<!:)\n\s*\n", text.strip())[0]
        if is_question:
            pairs.append([_REMARK.sub("", " ".join(first.split()).strip("* ")), ""])
        elif pairs and task.kind != "unanswerable":
            pairs[-1][1] = first.strip()
    whole = [pair for pair in pairs if pair[0] and (pair[1] or task.kind == "unanswerable")]
    return [Draft(task.kind, task.passages, question, answer) for question, answer in whole[: task.drafts]]
