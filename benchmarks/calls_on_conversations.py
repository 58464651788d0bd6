"""Compares `calls` with a direct reading of real agents' conversations, from tau2-bench.

    python benchmarks/calls_on_conversations.py FOLDER

FOLDER holds conversations-tau2.jsonl, in which each line has its `messages` in OpenAI's shape.
"""

import json
import sys
from collections import Counter
from itertools import permutations
from pathlib import Path

from pytest_jev import batteries, evaluate, evaluate_many


def calls_in(messages):
    found = [call.get("function", call) for message in messages for call in message.get("tool_calls") or ()]
    return [(call["name"], parsed(call["arguments"])) for call in found]


def parsed(arguments):
    return json.loads(arguments) if isinstance(arguments, str) else arguments


def questions(made, tools):
    """Values of `calls`, each with whether it holds."""
    names = [name for name, _ in made]
    for tool in tools:
        yield {"never": tool}, tool not in names
        yield {"at_most": {tool: 1}}, names.count(tool) <= 1
    for limit in (0, 3, 6, 12):
        yield {"at_most": limit}, len(names) <= limit
    for first, second in permutations([*dict.fromkeys(names), "absent"], 2):
        is_ordered = first in names and second in names[names.index(first) + 1 :]
        yield {"in_order": [first, second]}, is_ordered
        is_allowed = second not in names or first in names[: names.index(second)]
        yield {"only_after": {second: first}}, is_allowed
    whole = [{"name": name, "arguments": arguments} for name, arguments in made]
    if whole:
        yield {"in_order": whole}, True
        yield {"any_order": whole[::-1]}, True
        yield {"any_order": [*whole, whole[0]]}, False
    for name, arguments in made:
        for key, value in arguments.items():
            yield {"never": {"name": name, "arguments": {key: value}}}, False
            yield {"any_order": {"name": name, "arguments": {key: f"not {value}"}}}, False


def main(folder):
    lines = Path(folder, "conversations-tau2.jsonl").read_text("utf-8").splitlines()
    conversations = [json.loads(line)["messages"] for line in lines]
    tools = sorted({name for messages in conversations for name, _ in calls_in(messages)})
    counts = Counter()
    for messages in conversations:
        made = calls_in(messages)
        for calls, holds in questions(made, tools):
            counts[holds, bool(evaluate(messages, calls=calls)) == holds] += 1
        for tool in dict(made):
            turns = evaluate_many(
                batteries.each_turn(messages), calls={"never": tool}, battery=batteries.EXACT
            )
            counts[False, not all(turns)] += 1
    wrong = counts[True, False] + counts[False, False]
    print(
        f"{len(conversations)} conversations with {sum(len(calls_in(each)) for each in conversations)} calls"
    )
    print(f"{counts.total():,} checks, of which {counts[True, True]:,} rightly pass; {wrong} disagree")
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
