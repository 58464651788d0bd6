"""Makes a case of an app's result and the other fields, with the key that finds its recordings."""

from collections.abc import Mapping, Sequence
from typing import Any

from pytest_jev.core.case import MAX_CHARACTERS, Case, is_empty
from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import digest, from_json, replace_secrets, to_json
from pytest_jev.readers.messages import as_turns, read_field
from pytest_jev.readers.result import Result, has_replies, read_result, since_question
from pytest_jev.readers.turns import Turn, with_numbered_calls


def make_case(output: Any, fields: Mapping[str, Any], secrets: Mapping[str, str], **details: Any) -> Case:
    """The case for an app's `output`, or its `Result`. `details` are its id, tags, group and labels.

    Each of the `secrets` is replaced by its variable's name, so that it reaches no judge and no file.
    """
    result = read_result(output)
    state = {name: read_field(value, name) for name, value in fields.items()}
    if result.earlier and (isinstance(state.get("input"), str) or as_turns(state.get("input"))):
        state["input"] = _with_earlier(state["input"], result.earlier)
    elif has_replies(result.earlier):
        # They fit into no `input` that is data, and as a new one they would bring the check `answered`.
        state.setdefault("earlier_turns", list(result.earlier))
    # The output goes last, because judges are more accurate that way.
    state = with_numbered_calls({**state, "output": result.output})
    if "context" in state and is_empty(state["context"]):
        state["context"] = []
    if "reference" in state and is_empty(state["reference"]):
        raise UsageError("The reference is blank, so nothing can be compared with it.")

    text = to_json(state)
    if len(text) > MAX_CHARACTERS:
        raise UsageError(f"The case has {len(text):,} characters; the limit is {MAX_CHARACTERS:,}.")
    if (hidden := replace_secrets(text, secrets)) != text:
        text = hidden
        state = from_json(text)
    incomplete = result.incomplete and replace_secrets(result.incomplete, secrets)
    try:
        return Case(state, digest(text), incomplete=incomplete, app_usage=result.usage, **details)
    except UnicodeEncodeError as error:
        raise UsageError(
            f"The case holds half a surrogate pair ({text[error.start]!a}), which cannot be sent. "
            "Was the text cut in the middle of a character?"
        ) from None


def replying_to(result: Result, asked: Any) -> Result:
    """The result as the reply to the `input` that was `asked`, which tells where its earlier turns end."""
    if asked is None or not has_replies(result.earlier):
        return result
    asked = read_field(asked, "input")
    if turns := as_turns(asked):
        asked = turns[-1]["content"]
    values = asked.values() if isinstance(asked, dict) else [asked]
    return since_question(result, *(each for each in values if each and isinstance(each, str)))


def _with_earlier(asked: Any, earlier: Sequence[Turn]) -> Any:
    """The `input`, with what only the result knows of the conversation: its history or its system prompt."""
    if turns := as_turns(asked):
        prompts = [turn for turn in earlier if turn["role"] in ("system", "developer")]
        has_prompt = any(turn["role"] in ("system", "developer") for turn in turns)
        return asked if has_prompt or not prompts else [*prompts, *turns]
    if not has_replies(earlier):
        return asked
    question = Turn(role="user", content=asked)
    return [*earlier] if earlier[-1] == question else [*earlier, question]
