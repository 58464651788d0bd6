"""An LLM as a judge and as the writer, named `llm:PROVIDER/MODEL`.

Where the host gives logprobs, the model writes one token for each question, and the probabilities of that
token are the answer. Elsewhere the model states its probabilities, and the answers are marked as stated.
"""

import os
from collections import deque
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from threading import Lock
from typing import Any

from pytest_jev.batteries.answer import ANSWER, CORRECT, CORRECT_ANY, SUPPORT_CHECKS
from pytest_jev.batteries.apps import RAG
from pytest_jev.core.answers import Answer, Question, Usage, outcomes
from pytest_jev.core.errors import JudgeError
from pytest_jev.core.text import digest, sentences, to_json
from pytest_jev.judges import prompts
from pytest_jev.judges.chat import ChatApi, Completion, Prompt, connect
from pytest_jev.judges.protocol import ErrorData, Judge, Reply, RequestError, Spec
from pytest_jev.judges.response import InvalidResponseError
from pytest_jev.judges.stated import read_stated, tokens_needed
from pytest_jev.redact import redact_message, secrets_in

# With less of its probability on the labels than this, the model has not answered the question.
_LEAST_MASS = 0.7
# Hosts round their logprobs, so the probabilities may add up to a little more than 1.
_MOST_MASS = 1.02
_CLEAR_PASS = 0.9
_STATED_AT_ONCE = 20
_REASON_TOKENS = 60
# A model that thinks before it answers spends most of these on its thoughts.
_THINKING_TOKENS = 4096
_FEWEST_THINKING_TOKENS = 512
_MOST_TRIES_AS_THINKING_MODEL = 2
_REMEMBERED_CASES = 1024

# Any other check gets the passages, since a user's question may need them without naming `context`.
_NEED_NO_PASSAGES = [
    check.question
    for check in (
        ANSWER.checks["answered"],
        ANSWER.checks["tone"],
        CORRECT,
        CORRECT_ANY,
        RAG.checks["declined"],
    )
]
_SEVERITY = ANSWER.checks["severity"].question
_SUPPORT = [check.question for check in SUPPORT_CHECKS]

_TURN_THINKING_OFF = "If it thinks aloud first, turn that off with --jev-extra-body, or name another model"
_NO_LABEL = Answer(reason=f"the model did not answer with one of the offered labels. {_TURN_THINKING_OFF}")


class _NoLogprobsError(Exception):
    """The host refused or left out the logprobs, or the model thinks before it answers."""


@dataclass
class _Learned:
    """What the replies so far have shown about the host and its model."""

    gives_logprobs: bool | None
    thinks: bool = False
    tries_as_thinking_model: int = 0
    recent_cases: deque[int] = field(default_factory=lambda: deque(maxlen=_REMEMBERED_CASES))
    """The hashes of the cases that were last asked about."""


class LlmJudge(Judge):
    """Any number of threads may use it. Its first case shows whether the host gives logprobs."""

    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._chat = connect(spec)
        self._secrets = [*self._chat.endpoint.secrets, *secrets_in(os.environ)]
        self._learned = _Learned(gives_logprobs=None if self._chat.may_give_logprobs else False)
        self._one_case = Lock()

    def ask(self, state: dict[str, Any], questions: dict[str, Question]) -> Reply:
        case = _CaseRequests(self._chat, self._learned, state, questions)
        in_turn = self._chat.caches_one_prompt and self._spec.concurrency_is_default
        try:
            with self._one_case if in_turn else nullcontext():
                answers = self._answer(case, questions)
        except InvalidResponseError as error:
            errors = self._chat.endpoint.errors
            message = f"{errors.name} gave {error.subject}: {errors.quote(error.fault, state)}."
            raise RequestError(message, usage=case.usage) from None
        except JudgeError as error:
            raise RequestError(*ErrorData.of(error), usage=case.usage) from None
        return Reply(self._version(case), {name: answers[name] for name in questions}, case.usage)

    def _answer(self, case: "_CaseRequests", questions: dict[str, Question]) -> dict[str, Answer]:
        checks = {name: each for name, each in questions.items() if each["type"] not in ("explain", "write")}
        answers = self._answer_checks(case, checks) if checks else {}
        for name, question in questions.items():
            if question["type"] == "explain":
                answers[name] = self._explain(case, question)
            elif question["type"] == "write":
                answers[name] = _write(case, question)
        return answers

    def _answer_checks(self, case: "_CaseRequests", checks: dict[str, Question]) -> dict[str, Answer]:
        learned = self._learned
        if learned.gives_logprobs is not False:
            with suppress(_NoLogprobsError):
                answers = _read_answers(case, checks)
                if any(answer.reason is None for answer in answers.values()):
                    learned.gives_logprobs = True
                return (
                    answers if learned.gives_logprobs else self._try_as_thinking_model(case, checks, answers)
                )
        answers = _stated_answers(case, checks)
        # A gateway that has given logprobs before may have sent just this case to a host without them.
        if learned.gives_logprobs is None:
            learned.gives_logprobs = False
        return answers

    def _try_as_thinking_model(
        self, case: "_CaseRequests", checks: dict[str, Question], abstentions: dict[str, Answer]
    ) -> dict[str, Answer]:
        """Some models write their thoughts as plain text, so their first token is never a label."""
        if self._learned.tries_as_thinking_model >= _MOST_TRIES_AS_THINKING_MODEL:
            return abstentions
        self._learned.tries_as_thinking_model += 1
        with suppress(InvalidResponseError):
            answers = _stated_answers(case, checks)
            if case.completions[-1].has_thoughts:
                self._learned.gives_logprobs = False
                return answers
        return abstentions

    def _explain(self, case: "_CaseRequests", explain: Question) -> Answer:
        question = explain["question"]
        prompt = case.prompt(prompts.reason(question, explain["answer"]), _shown_for(case, [question]))
        completion = case.complete_text(prompt, _REASON_TOKENS, lambda text: bool(_reasons_in(text)))
        found = _reasons_in(completion.text)
        if not found:
            return Answer(reason="the model gave no reason")
        return Answer(text=redact_message(found[0], self._secrets))

    def _version(self, case: "_CaseRequests") -> str | None:
        snapshots = {completion.snapshot for completion in case.completions}
        if len(snapshots) != 1 or None in snapshots:
            return None
        version = f"llm:{self._chat.provider.name}/{snapshots.pop()}+prompts.{prompts.REVISION}"
        # A field such as `reasoning_effort` changes the answers.
        return f"{version}+body.{digest(self._spec.extra_body)[:8]}" if self._spec.extra_body else version


class _CaseRequests:
    """The requests about one case. They go one after another, so that the first warms the prompt cache."""

    def __init__(
        self, chat: ChatApi, learned: _Learned, state: dict[str, Any], questions: dict[str, Question]
    ) -> None:
        self._chat = chat
        self._learned = learned
        self.state = state
        self._questions = questions
        self.completions: list[Completion] = []
        # Writing to Anthropic's cache costs extra, and most cases pass with one request. A case that comes
        # back has not passed, and several further questions will follow.
        fingerprint = hash(to_json(state))
        self._comes_back = fingerprint in learned.recent_cases
        learned.recent_cases.append(fingerprint)

    @property
    def usage(self) -> Usage:
        return Usage.total(completion.usage for completion in self.completions)

    def prompt(self, question: str, shown: dict[str, Any]) -> Prompt:
        """`shown` holds the fields of the case that the model gets."""
        text = prompts.case(shown)
        worth_caching = shown is self.state and (self._comes_back or len(self._questions) > _STATED_AT_ONCE)
        return Prompt(
            prompts.SYSTEM, text, question, self.state, self._questions, worth_caching=worth_caching
        )

    def complete(self, prompt: Prompt) -> Completion:
        completion = self._chat.complete(prompt)
        self.completions.append(completion)
        self._learned.thinks |= completion.has_thoughts
        if completion.fault is not None:
            raise InvalidResponseError(completion.fault)
        if completion.ending == "blocked":
            raise InvalidResponseError(f"the model refused, or was stopped ({completion.finish_reason})")
        return completion

    def complete_text(
        self, prompt: Prompt, tokens: int, is_enough: Callable[[str], bool] = lambda _: False
    ) -> Completion:
        """A reply that the model has finished, or whose start `is_enough`. The answer takes up to `tokens`.

        Groq counts reserved tokens against its rate limit, so room for thoughts is reserved only once the
        model has shown that it needs some.
        """
        if not self._learned.thinks:
            try:
                completion = self.complete(prompt._replace(max_tokens=tokens))
            except RequestError as error:
                # OpenAI's reasoning models report a reply that was cut off as an error about max_tokens.
                if "max_tokens" not in error.objections or "length" in error.objections:
                    raise
            else:
                if completion.ending == "complete" or is_enough(completion.text):
                    return completion
        completion = self._complete_within_context(prompt, max(_THINKING_TOKENS, 2 * tokens))
        if completion.ending == "cut off" and not is_enough(completion.text):
            raise InvalidResponseError(f"it was cut off at its limit of tokens. {_TURN_THINKING_OFF}")
        self._learned.thinks = True
        return completion

    def _complete_within_context(self, prompt: Prompt, tokens: int) -> Completion:
        """A host with a small context or rate limit refuses to reserve many tokens for any case."""
        try:
            return self.complete(prompt._replace(max_tokens=tokens))
        except RequestError as error:
            if tokens <= _FEWEST_THINKING_TOKENS or not error.objections & {"length", "max_tokens"}:
                raise
        return self._complete_within_context(prompt, tokens // 2)


def _as_worded(question: Question) -> Question:
    return {name: value for name, value in question.items() if name != "faults"}


def _needs_passages(question: Question) -> bool:
    return _as_worded(question) not in _NEED_NO_PASSAGES


def _shown_for(case: _CaseRequests, questions: list[Question]) -> dict[str, Any]:
    return case.state if any(map(_needs_passages, questions)) else prompts.without_passages(case.state)


def _read_answers(case: _CaseRequests, checks: dict[str, Question]) -> dict[str, Answer]:
    """The checks that get the passages go first and together, so that one cached prompt serves them all."""

    def position(name: str) -> tuple[bool, bool]:
        return not _needs_passages(checks[name]), _as_worded(checks[name]) == _SEVERITY

    answers: dict[str, Answer] = {}
    is_supported = False
    for name in sorted(checks, key=position):
        question = checks[name]
        if is_supported and _as_worded(question) == _SEVERITY:
            # The reply invents nothing. It may still leave out a warning that stands next to what it says.
            shown = prompts.with_excerpt(case.state)
        else:
            shown = _shown_for(case, [question])
        answers[name] = _read_answer(case, question, shown)
        if question in _SUPPORT:
            is_supported = answers[name].probabilities.get("true", 0) >= _CLEAR_PASS
    return answers


def _read_answer(case: _CaseRequests, question: Question, shown: dict[str, Any]) -> Answer:
    """Models lean towards the first option, so the first order has an unacceptable one in front.

    If the check does not clearly pass even so, the reverse order is asked too, and the mean is taken.
    """
    faults = question.get("faults", ())
    readings = []
    for labels in prompts.orders_of(question):
        masses = _label_masses(case, case.prompt(prompts.one_token(question, labels), shown), labels)
        total = sum(masses.values())
        if total < _LEAST_MASS:
            return _NO_LABEL
        reading = {labels[label]: mass / total for label, mass in masses.items()}
        readings.append(reading)
        if faults and 1 - sum(reading[fault] for fault in faults) >= _CLEAR_PASS:
            break
    means = {each: sum(reading[each] for reading in readings) / len(readings) for each in outcomes(question)}
    return Answer({outcome: round(p, 6) for outcome, p in means.items()})


def _label_masses(case: _CaseRequests, prompt: Prompt, labels: prompts.Labels) -> dict[str, float]:
    """The probability that the model's answer starts with each label, in any of its spellings."""
    try:
        completion = case.complete(prompt._replace(max_tokens=1, wants_logprobs=True))
    except RequestError as error:
        if error.objections & {"logprobs", "max_tokens"} and "length" not in error.objections:
            raise _NoLogprobsError from None
        raise
    if not completion.first_tokens:
        raise _NoLogprobsError
    total = sum(probability for _, probability in completion.first_tokens)
    if total > _MOST_MASS:
        raise InvalidResponseError(f"the probabilities of its first token add up to {total:.2f}")
    masses = dict.fromkeys(labels, 0.0)
    for token, probability in completion.first_tokens:
        # Some servers show a leading space as their tokenizer writes it.
        word = token.strip(" \n.()*\u2581\u0120")
        # A lower-case "a" starts a sentence, while "yes" and "YES" are answers.
        label = word.capitalize() if len(word) > 1 else word
        if label in masses:
            masses[label] += probability
    return masses


def _stated_answers(case: _CaseRequests, checks: dict[str, Question]) -> dict[str, Answer]:
    answers: dict[str, Answer] = {}
    pairs = list(checks.items())
    for start in range(0, len(pairs), _STATED_AT_ONCE):
        answers |= _stated_at_once(case, dict(pairs[start : start + _STATED_AT_ONCE]))
    return answers


def _stated_at_once(case: _CaseRequests, checks: dict[str, Question]) -> dict[str, Answer]:
    """A finished reply that cannot be read is asked for once more."""
    questions = list(checks.values())
    keys = prompts.answer_keys(case.state, questions)
    shown = _shown_for(case, questions)

    def reply(*, again: bool) -> str:
        prompt = case.prompt(prompts.stated(questions, keys, again=again), shown)
        return case.complete_text(prompt, tokens_needed(checks)).text

    first = reply(again=False)
    with suppress(InvalidResponseError):
        return read_stated(first, checks, keys)
    return read_stated(reply(again=True), checks, keys)


def _write(case: _CaseRequests, task: Question) -> Answer:
    system, text = map(prompts.plain_text, (task["instructions"], case.state["prompt"]))
    written = case.complete_text(Prompt(system, "", text, case.state, {}), task["max_tokens"]).text.strip()
    if not written:
        raise InvalidResponseError("it wrote nothing")
    return Answer(text=written)


def _reasons_in(text: str) -> list[str]:
    # A first sentence such as "No." or "Reason:" explains nothing.
    return [sentence for sentence in sentences(text) if len(sentence) > 10]
