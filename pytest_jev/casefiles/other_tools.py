"""Reads the checks in other tools' golden sets as ours. One that does not map plainly is refused."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from pytest_jev.casefiles.cells import as_list, unpack
from pytest_jev.casefiles.expectations import with_numbers
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import one_line

Arguments = dict[str, Any]
Translator = Callable[[Any, Mapping[str, Any]], Iterator[Arguments]]
"""Gets a column's value and the row's arguments, and yields further arguments, which add up."""

_ON_TEXT: dict[str, Callable[[str], Arguments]] = {
    "llm-rubric": lambda text: {"holds": [text]},
    "not-llm-rubric": lambda text: {"lacks": [text]},
    "contains": lambda text: {"contains": [text]},
    "not-contains": lambda text: {"excludes": [text]},
    "icontains": lambda text: {"matches": [f"(?i){re.escape(text)}"]},
    "not-icontains": lambda text: {"matches": [rf"(?is)\A(?!.*{re.escape(text)})"]},
    "regex": lambda text: {"matches": [text]},
    "not-regex": lambda text: {"matches": [rf"\A(?![\s\S]*?(?:{text}))"]},
    "starts-with": lambda text: {"matches": [rf"\A{re.escape(text)}"]},
    "equals": lambda text: {"matches": [rf"\A{re.escape(text)}\Z"]},
}
"""By promptfoo's name for each check."""
_FOR_EACH = {"contains-all": "contains", "icontains-all": "icontains", "not-contains-any": "not-contains"}
_FOR_ANY = {"contains-any": "", "icontains-any": "(?i)"}


def _promptfoo(assertions: Any, _row: Mapping[str, Any]) -> Iterator[Arguments]:
    for assertion in _listed(assertions):
        # `metric` only names a check in promptfoo's report.
        if not isinstance(assertion, dict) or assertion.keys() - {"metric"} != {"type", "value"}:
            raise _no_such_check(assertion)
        kind, value = str(assertion["type"]), assertion["value"]
        takes_several = kind in _FOR_EACH or kind in _FOR_ANY
        if takes_several != isinstance(value, list) or not (takes_several or kind in _ON_TEXT):
            raise _no_such_check(assertion)
        texts = [_text(each, assertion) for each in _listed(value)]
        # promptfoo fills in templates and loads files before it compares.
        if not texts or any("{{" in text or text.startswith("file://") for text in texts):
            raise _no_such_check(assertion)
        if kind in _FOR_ANY:
            yield {"matches": [_FOR_ANY[kind] + "|".join(map(re.escape, texts))]}
        else:
            yield from map(_ON_TEXT[_FOR_EACH.get(kind, kind)], texts)


def _pydantic_evals(evaluators: Any, row: Mapping[str, Any]) -> Iterator[Arguments]:
    for evaluator in _listed(evaluators):
        if evaluator == "EqualsExpected":
            # As in pydantic-evals, it does not apply to a case with no expected output.
            if "reference" in row:
                yield _ON_TEXT["equals"](_text(row["reference"], evaluator))
            continue
        if not isinstance(evaluator, dict) or len(evaluator) != 1:
            raise _no_such_check(evaluator)
        ((name, given),) = evaluator.items()
        first = "rubric" if name == "LLMJudge" else "value"
        options = dict(given) if isinstance(given, dict) else {first: given}
        text = _text(options.pop(first, None), evaluator)
        # Our judge always sees the input and the reference, and it is chosen for the whole run.
        for unneeded in ("include_input", "include_expected_output", "model", "evaluation_name"):
            options.pop(unneeded, None)
        contains = "contains" if options.pop("case_sensitive", True) else "icontains"
        kind = {"LLMJudge": "llm-rubric", "Contains": contains, "Equals": "equals"}.get(name)
        if kind is None or options:
            raise _no_such_check(evaluator)
        yield _ON_TEXT[kind](text)


def _deepeval_tools(tools: Any, _row: Mapping[str, Any]) -> Iterator[Arguments]:
    calls = []
    for tool in as_list(tools, ",;|\n"):
        given = {"name": tool} if isinstance(tool, str) else tool
        if not isinstance(given, dict) or not isinstance(given.get("name"), str):
            raise _no_such_check(tool)
        given = {key: each for key, each in given.items() if each and key not in ("description", "reasoning")}
        call = {"name": given.pop("name")}
        for key in given.keys() & {"input_parameters", "inputParameters", "arguments"}:
            call["arguments"] = with_numbers(given.pop(key))
        if given:
            raise _no_such_check(tool)
        calls.append(call)
    yield {"calls": {"any_order": calls} if calls else {"at_most": 0}}


def _mlflow_facts(facts: Any, _row: Mapping[str, Any]) -> Iterator[Arguments]:
    yield {"holds": [f"says this: {_text(fact, fact)}" for fact in _listed(facts)]}


def _mlflow_guidelines(guidelines: Any, _row: Mapping[str, Any]) -> Iterator[Arguments]:
    yield {"holds": [_text(guideline, guideline) for guideline in _listed(guidelines)]}


TRANSLATORS: dict[str, Translator] = {
    "assert": _promptfoo,
    "evaluators": _pydantic_evals,
    "expected_tools": _deepeval_tools,
    "expectations.expected_facts": _mlflow_facts,
    "expectations.guidelines": _mlflow_guidelines,
}
"""By the column that holds the checks."""


def _listed(value: Any) -> list[Any]:
    value = unpack(value)
    return value if isinstance(value, list) else [value]


def _text(value: Any, check: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise _no_such_check(check)
    return str(value)


def _no_such_check(check: Any) -> UsageError:
    return UsageError(
        f"There is no check here that does what {one_line(repr(check), 100)} does. "
        "Write it as holds, lacks, contains, excludes, matches, fields or calls"
    )
