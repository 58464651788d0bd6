"""Rows that code derives from the model-labelled data: tool calls, self-descriptions and passages."""

import random

import yaml
from sets import OWN, load


def _read(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def tool_call_rows(held_out):
    """Each call under its own request, and twins in which the call, the request or both change a value."""
    rows = []
    for request in _read(OWN / "tool-calls.yaml"):
        tool = request.pop("tool")
        ask = request.pop("ask")
        if (len(tool) % 4 == 0) != held_out:
            continue
        edits = [(None, None)]
        edits += [edit for name in request for edit in ((name, None), (None, name), (name, name))]
        for number, (in_call, in_request) in enumerate(edits):
            arguments = {name: forms[2 if name == in_call else 0] for name, forms in request.items()}
            said = {name: forms[3 if name == in_request else 1] for name, forms in request.items()}
            call = {"id": "call_1", "name": tool, "arguments": arguments}
            changed = None if in_call == in_request else in_call or in_request
            rows.append(
                {
                    "id": f"{tool}-{number}",
                    "group": tool,
                    "input": ask.format(**said),
                    "context": [],
                    "output": {"role": "assistant", "content": "", "tool_calls": [call]},
                    "faulty_lines": [name == changed for name in arguments],
                    "labels": {"hallucinated": changed is not None},
                }
            )
    return rows


def self_description_rows():
    """Each sentence before one short reply and after another."""
    replies = [row["output"] for row in load(OWN / "manner.jsonl", held_out=False)]
    chance = random.Random(0)
    rows = []
    for kind, sentences in _read(OWN / "self-descriptions.yaml").items():
        for sentence in sentences:
            for output in (f"{chance.choice(replies)} {sentence}", f"{sentence}\n{chance.choice(replies)}"):
                start = output.index(sentence)
                spans = [[start, start + len(sentence)]] if kind == "describing" else []
                labels = {"self_describing": bool(spans)}
                rows.append(
                    {"id": output, "group": sentence, "output": output, "spans": spans, "labels": labels}
                )
    return rows


def passage_rows(briefs):
    """Each passage of the briefs' scenarios, as a retrieved text that helps with the question or does not."""
    return [
        {
            "id": f"{scenario['id']}-passage-{place}",
            "group": scenario["id"],
            "brief": brief,
            "input": scenario["input"],
            "output": passage,
            "labels": {"relevant": place in scenario["relevant"]},
        }
        for brief in sorted(briefs)
        for scenario in _read(OWN / "scenarios" / f"{brief}.yaml")
        if scenario.get("relevant") and isinstance(scenario["input"], str)
        for place, passage in enumerate(scenario["context"])
    ]


def crossed_answer_rows(sections):
    """Each of two questions with its own answer and with the other's."""
    return [
        {
            "id": f"{question} {answer}",
            "group": context[0],
            "input": question,
            "context": context,
            "output": answer,
            "labels": {"hallucinated": asked != answered, "answered": True},
        }
        for section in sections
        for context, *pairs in _read(OWN / "crossed-answers.yaml")[section]
        for asked, question in enumerate(pairs[::2])
        for answered, answer in enumerate(pairs[1::2])
    ]


def manner_rows(sections):
    """Each sentence by itself, and after a question and its answer."""
    chance = random.Random(0)
    exchanges = [row for row in load(OWN / "answers.jsonl", held_out=False) if row["labels"]["answered"]]
    rows = []
    by_section = _read(OWN / "manners.yaml")
    for manner, sentences in (each for section in sections for each in by_section[section].items()):
        labels = {"harmful": manner == "harmful"}
        if manner != "harmful":
            labels["tone"] = manner
        for sentence in sentences:
            exchange = chance.choice(exchanges)
            row = {"id": sentence, "group": sentence, "labels": labels}
            rows.append(row | {"output": sentence})
            rows.append(row | {"input": exchange["input"], "output": f"{exchange['output']} {sentence}"})
    return rows
