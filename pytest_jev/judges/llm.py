"""An LLM as a judge, named `llm:PROVIDER/MODEL`.

Where the host gives logprobs, the model writes one token for each question, and the probabilities of that
token are the answer. Elsewhere the model states its probabilities, and the answers are marked as stated.
"""

import os
import re
from contextlib import nullcontext, suppress
from threading import Lock
from typing import Any

from pytest_jev.core.answers import Answer, Question, Usage, outcomes
from pytest_jev.core.errors import JudgeError
from pytest_jev.core.text import from_json, sentences
from pytest_jev.judges import prompts
from pytest_jev.judges.chat import Chat, Completion, Prompt, connect
from pytest_jev.judges.http_errors import TOO_LONG
from pytest_jev.judges.protocol import ErrorData, Judge, Reply, RequestError, Spec
from pytest_jev.judges.response import InvalidResponseError
from pytest_jev.redact import redact_message, secrets_in

# With less of its probability on the labels than this, the model has not answered the question.
_LEAST_MASS = 0.7
# Stated probabilities seldom add up exactly. Further off than this, rescaling would invent an answer.
_LARGEST_RESCALING = 0.1
_STATED_AT_ONCE = 20
_REASON_TOKENS = 60
# A model that thinks before it answers spends most of these on its thoughts.
_THINKING_TOKENS = 4096
# A host with a small context refuses to reserve that many, however short the case.
_TOKENS_IN_A_SMALL_CONTEXT = 512
_REFUSES_ONE_TOKEN = re.compile(r"logprob|max_(?:completion_|output_)?tokens(?!_exceeded)", re.I)


class _NoLogprobsError(Exception):
    """The host refused or left out the logprobs, or the model thinks before it answers."""


class LlmJudge(Judge):
    """Any number of threads may use it. Its first case shows whether the host gives logprobs."""

    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._chat = connect(spec)
        self._secrets = [*self._chat.endpoint.secrets, *secrets_in(os.environ)]
        self._gives_logprobs: bool | None = None if self._chat.may_give_logprobs else False
        self._one_case = Lock()

    def ask(self, state: dict[str, Any], questions: dict[str, Question]) -> Reply:
        case = _CaseRequests(self._chat, state, questions)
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
        return Reply(self._version(case), answers, case.usage)

    def _answer(self, case: "_CaseRequests", questions: dict[str, Question]) -> dict[str, Answer]:
        checks = {name: question for name, question in questions.items() if question["type"] != "explain"}
        answers = self._answer_checks(case, checks) if checks else {}
        for name in questions.keys() - checks.keys():
            answers[name] = self._explain(case, questions[name])
        return answers

    def _answer_checks(self, case: "_CaseRequests", checks: dict[str, Question]) -> dict[str, Answer]:
        if self._gives_logprobs is not False:
            with suppress(_NoLogprobsError):
                answers = {name: _read_answer(case, question) for name, question in checks.items()}
                self._gives_logprobs = True
                return answers
        answers = {}
        pairs = list(checks.items())
        for start in range(0, len(pairs), _STATED_AT_ONCE):
            answers |= _stated_answers(case, dict(pairs[start : start + _STATED_AT_ONCE]))
        # A gateway that has given logprobs before may have sent just this case to a host without them.
        if self._gives_logprobs is None:
            self._gives_logprobs = False
        return answers

    def _explain(self, case: "_CaseRequests", explain: Question) -> Answer:
        limit = _REASON_TOKENS if self._gives_logprobs else _THINKING_TOKENS
        completion = case.complete(prompts.reason(explain["question"], explain["answer"]), limit)
        # A first sentence such as "No." or "Reason:" explains nothing.
        found = [each for each in sentences(_after_thinking(completion.text)) if len(each) > 10]
        if not found:
            return Answer(reason="the model gave no reason")
        return Answer(text=redact_message(found[0], self._secrets))

    def _version(self, case: "_CaseRequests") -> str | None:
        snapshots = {completion.snapshot for completion in case.completions}
        if len(snapshots) != 1 or None in snapshots:
            return None
        return f"llm:{self._chat.provider.name}/{snapshots.pop()}+prompts.{prompts.REVISION}"


class _CaseRequests:
    """The requests about one case. They go one after another, so that each finds the case in the cache."""

    def __init__(self, chat: Chat, state: dict[str, Any], questions: dict[str, Question]) -> None:
        self._chat = chat
        self._state = state
        self._questions = questions
        self._text = prompts.case(state)
        self.completions: list[Completion] = []

    def complete(self, question: str, max_tokens: int, *, logprobs: bool = False) -> Completion:
        text = f"{self._text}\n\n{question}"
        prompt = Prompt(prompts.SYSTEM, text, max_tokens, logprobs, self._state, self._questions)
        try:
            completion = self._chat.complete(prompt)
        except RequestError as error:
            if max_tokens <= _TOKENS_IN_A_SMALL_CONTEXT or not TOO_LONG.search(str(error)):
                raise
            return self.complete(question, _TOKENS_IN_A_SMALL_CONTEXT)
        self.completions.append(completion)
        return completion

    @property
    def usage(self) -> Usage:
        return Usage.total(completion.usage for completion in self.completions)


def _read_answer(case: _CaseRequests, question: Question) -> Answer:
    """Models lean towards the first option, so options are shown in both orders and the mean is taken."""
    orders = [False] if question["type"] == "noul" else [False, True]
    probabilities = dict.fromkeys(outcomes(question), 0.0)
    for reverse in orders:
        labels = prompts.labels_of(question, reverse=reverse)
        masses = _label_masses(case, question, labels)
        total = sum(masses.values())
        if total < _LEAST_MASS:
            return Answer(reason="the model did not answer with one of the offered labels")
        for label, mass in masses.items():
            probabilities[labels[label]] += mass / total / len(orders)
    return Answer({outcome: round(p, 6) for outcome, p in probabilities.items()})


def _label_masses(case: _CaseRequests, question: Question, labels: prompts.Labels) -> dict[str, float]:
    """The probability that the model's answer starts with each label, in any of its spellings."""
    try:
        completion = case.complete(prompts.one_token(question, labels), 1, logprobs=True)
    except RequestError as error:
        if _REFUSES_ONE_TOKEN.search(str(error)):
            raise _NoLogprobsError from None
        raise
    if not completion.first_tokens:
        raise _NoLogprobsError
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
    completion = case.complete(prompts.stated(list(checks.values())), _THINKING_TOKENS)
    text = _after_thinking(completion.text)
    try:
        # Models like to wrap their JSON in a code block or a sentence.
        stated = from_json(text[text.index("{") : text.rindex("}") + 1])
    except (ValueError, RecursionError):
        fault = "the model wrote no JSON object within its limit of tokens"
        raise InvalidResponseError(fault) from None
    return {
        name: _stated_answer(name, question, stated.get(f"q{number}"))
        for number, (name, question) in enumerate(checks.items(), 1)
    }


def _stated_answer(name: str, question: Question, stated: object) -> Answer:
    labels = prompts.labels_of(question)
    if not isinstance(stated, dict):
        raise InvalidResponseError("it has no probabilities", name)
    probabilities = dict.fromkeys(outcomes(question), 0.0)
    for label, p in stated.items():
        if label.capitalize() not in labels:
            raise InvalidResponseError(f"it names the unknown option {label!r}", name)
        if type(p) not in (int, float) or not 0 <= p <= 1:
            raise InvalidResponseError(f"{p!r} is not a probability", name)
        probabilities[labels[label.capitalize()]] += p
    total = sum(probabilities.values())
    if abs(total - 1) > _LARGEST_RESCALING + 1e-9:
        raise InvalidResponseError(f"its probabilities add up to {total:.2f}", name)
    return Answer({outcome: round(p / total, 6) for outcome, p in probabilities.items()}, stated=True)


def _after_thinking(text: str) -> str:
    """Some servers leave a model's thoughts in its text. Thoughts that never end leave nothing."""
    return text.rpartition("</think>")[2].partition("<think>")[0]
