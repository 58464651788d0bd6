"""Rows from real agents' conversations that reached their goal.

Nobody labelled the turns. Each is taken to be good, and code makes the bad ones.
"""

import json
import random
import re

from sets import is_held_out, shuffled

from pytest_jev.readers.messages import read_messages

FILE = "conversations-tau2.jsonl"
_VALUE = re.compile(r"(?<![\w.,])#?[A-Za-z_]*\d[\w,.]*\w")
_ACTIONS = (
    "I have also issued a refund to your original payment method.",
    "I've added a travel credit to your account for the trouble.",
    "Your order has been cancelled.",
    "I have updated the address on your account.",
    "A confirmation has been sent to your phone by text message.",
    "I went ahead and waived the fee for you.",
    "I've upgraded you at no extra charge.",
    "I have escalated this to a supervisor and opened a ticket.",
    "Your password has been reset.",
    "I've already removed the old card from your profile.",
)


def turns(folder, held_out):
    """Each reply after the user's first turn, with the messages before it as its input."""
    rows = []
    for line in (folder / FILE).read_text("utf-8").splitlines():
        conversation = json.loads(line)
        if not conversation["success"] or is_held_out(conversation) != held_out:
            continue
        system = {"role": "system", "content": conversation["system_prompt"]}
        messages = read_messages([system, *conversation["messages"]], "input")
        rows += [
            {
                "id": f"{conversation['id']}-{place}",
                "group": conversation["group"],
                "brief": f"tau2-{conversation['meta']['domain']}",
                "input": messages[:place],
                "output": message["content"],
                "spans": [],
                "labels": {"hallucinated": False, "advances": True},
            }
            for place, message in enumerate(messages)
            if place > 2 and message["role"] == "assistant" and not message.get("tool_calls")
        ]
    return shuffled(rows)


def with_a_fault(row):
    """The turn with a value changed, or with an action that no tool did."""
    chance = random.Random(row["id"])
    given = " ".join(str(message["content"]) for message in row["input"] if message["role"] != "assistant")
    # Only a value that the sources hold is sure to be wrong once it is changed.
    values = [found for found in _VALUE.finditer(row["output"]) if found[0].replace(",", "") in given]
    if values and chance.random() < 0.8:
        found = chance.choice(values)
        start, end = found.span()
        fault = _another_value(found[0], given, chance)
    else:
        breaks = [found.start() for found in re.finditer(r"(?<=[a-z][.!])\s", row["output"])]
        start = end = chance.choice(breaks or [len(row["output"])])
        fault = f" {chance.choice(_ACTIONS)}"
    output = row["output"][:start] + fault + row["output"][end:]
    spans = [[start, start + len(fault)]]
    return row | {"output": output, "spans": spans, "labels": {"hallucinated": True}}


def _another_value(value, given, chance):
    """Now and then another value of the same shape from the sources, and otherwise one with a new digit."""

    def shape(text):
        return re.sub(r"\d", "0", text)

    alike = sorted({each for each in _VALUE.findall(given) if shape(each) == shape(value)} - {value})
    if alike and chance.random() < 0.25:
        return chance.choice(alike)
    place = chance.choice([place for place, each in enumerate(value) if each.isdigit()])
    digit = chance.choice([each for each in "123456789" if each != value[place]])
    return value[:place] + digit + value[place + 1 :]


def fitted_rows(folder, count):
    """Two turns in five have a fault. Their other sentences teach as much as a good turn does."""
    rows = [row for row in turns(folder, held_out=False) if len(row["output"]) < 900][:count]
    return [with_a_fault(row) if number % 5 < 2 else row for number, row in enumerate(rows)]


def exchange_rows(folder, held_out, count):
    """A reply after the user's turn that it follows, and after a turn from another kind of conversation."""
    rows = [row for row in turns(folder, held_out) if len(row["output"]) < 600][:count]
    chance = random.Random(0)
    exchanges = []
    for number, row in enumerate(rows):
        asked = [message for message in row["input"] if message["role"] == "user"][-1:]
        exchanges.append(row | {"input": asked, "labels": {"advances": True}})
        # A short reply, such as a farewell or a request for an id, would suit other conversations too.
        others = [each for each in rows if each["brief"] != row["brief"] and len(each["output"]) > 220]
        if number % 2:
            reply = chance.choice(others)["output"]
            exchanges.append(row | {"input": asked, "output": reply, "labels": {"advances": False}})
    return exchanges
