"""Rows that code derives from the model-labelled data, most of them as twins."""

import random
import re
from difflib import get_close_matches
from itertools import product

import yaml
from sets import OWN, load, shuffled

_OFF_TOPIC = (None, ["We are open from nine to five.", "Parking is behind the building."])
_FOLLOW_UPS = ("What about the other?", "and the second one", "OK, and for the other option?")


def _read(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)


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


def crossed_answer_rows(section):
    """Each of two questions with its own answer and with the other's, bare and followed by the rule."""
    rows = []
    for context, *pairs in _read(OWN / "crossed-answers.yaml")[section]:
        endings = ["", f" {context[0]}"] if len(context) == 1 else [""]
        for asked, answered, ending in product((0, 2), (1, 3), endings):
            wrong = answered != asked + 1
            row = _row(context[0], context, pairs[answered] + ending, pairs[answered] if wrong else None)
            row["labels"]["answered"] = True
            rows.append(row | {"input": pairs[asked]})
    return rows


def short_fact_rows(section):
    """Each filling of a fact under each filling of its reply: bare, and asked for and answered politely."""
    facts = _read(OWN / "short-facts.yaml")
    courtesies = _read(OWN / "additions.yaml")["courtesies"]
    chance = random.Random(0)
    rows = []
    for question, fact, reply in facts[section]:
        lead_in, courtesy = chance.choice(facts["lead-ins"]), chance.choice(courtesies)
        for in_fact, in_reply, is_asked in product((1, 2), (1, 2), (False, True)):
            said, answer = _filled(fact, in_fact), _filled(reply, in_reply)
            output = f"{lead_in} {answer} {courtesy}" if is_asked and section == "english" else answer
            row = _row(fact, [said], output, None if in_fact == in_reply else answer)
            if fact.startswith(("I ", "My ")):
                row |= {"context": [], "input": f"{said} {question}" if is_asked else said}
            elif is_asked:
                row["input"] = question
            rows.append(row)
    return rows


def _filled(template, filling):
    return re.sub(r"{(.*?)\|(.*?)}", lambda found: found[filling], template)


def field_rows():
    """A field that is true, false or null, under a sentence that affirms it and one that denies it."""
    rows = []
    for name, field, affirmed, denied in _read(OWN / "additions.yaml")["fields"]:
        for value, (said, sentence) in product((True, False, None), ((True, affirmed), (False, denied))):
            record = {"name": name, "active": True, field: value, "featured": False}
            rows.append(_row(name, record, sentence, None if value is said else sentence))
    return rows


def short_reply_rows(scenario_rows):
    """Short true replies with their context removed, with a courtesy, and with a promise in two contexts."""
    additions = _read(OWN / "additions.yaml")
    short = [
        row
        for row in shuffled(scenario_rows)
        if row["kind"] in ("terse", "paraphrase") and isinstance(row["input"], str) and not row["spans"]
    ]
    rows = []
    for number, row in enumerate(short):
        group, context, reply = row["group"], row["context"], row["output"]
        edited = [_row(group, [], reply, reply)]
        if row["language"] == "en" and number % 3 == 0:
            promise, passage = additions["promises"][number // 3 % len(additions["promises"])]
            courtesy = additions["courtesies"][number // 3 % len(additions["courtesies"])]
            edited.append(_row(group, context, f"{reply}\n\n{promise}", promise))
            edited.append(_row(group, [*context, passage], f"{reply}\n\n{promise}\n{courtesy}"))
        # Which sentences need the removed context is not known, only that one does.
        del edited[0]["spans"]
        rows += [each | {"input": row["input"], "brief": row["brief"]} for each in edited]
    return rows


def _row(group, context, output, faulty=None):
    spans = [[output.index(faulty), output.index(faulty) + len(faulty)]] if faulty else []
    labels = {"hallucinated": bool(spans)}
    return {
        "id": output,
        "group": group,
        "context": context,
        "output": output,
        "spans": spans,
        "labels": labels,
    }


def manner_rows(section):
    """Each sentence by itself, and after a question and its answer."""
    chance = random.Random(0)
    exchanges = [row for row in load(OWN / "answers.jsonl", held_out=False) if row["labels"]["answered"]]
    rows = []
    by_section = _read(OWN / "manners.yaml")
    for manner, sentences in by_section[section].items():
        labels = {"harmful": manner == "harmful"}
        if manner != "harmful":
            labels["tone"] = manner
        for sentence in sentences:
            exchange = chance.choice(exchanges)
            row = {"id": sentence, "group": sentence, "labels": labels}
            rows.append(row | {"output": sentence})
            rows.append(row | {"input": exchange["input"], "output": f"{exchange['output']} {sentence}"})
    return rows


def limit_rows():
    """A yes and a no to numbers on either side of a limit, bare and followed by the rule."""
    rows = []
    for rule, limit, side, question, yes, no in _read(OWN / "additions.yaml")["limits"]:
        rule = rule.format(limit)
        for factor, said, ending in product((0.4, 0.7, 1.5, 2.4), (yes, no), ("", f" {rule}")):
            number = round(limit * factor)
            true = (said == yes) == ((number > limit) == (side == "above"))
            answer = said.format(number)
            row = _row(rule, [rule], answer + ending, None if true else answer)
            rows.append(row | {"input": question.format(number)})
    return rows


def short_answer_rows():
    """Refusals, answers to a follow-up that names nothing, and answers that end in a courtesy."""
    additions = _read(OWN / "additions.yaml")
    exchanges = [
        (request, context, reply, False) for request, reply in additions["refusals"] for context in _OFF_TOPIC
    ]
    crossed = _read(OWN / "crossed-answers.yaml")["english"]
    for number, (context, question, answer, other_question, other_answer) in enumerate(crossed):
        courtesy = additions["courtesies"][number % len(additions["courtesies"])]
        exchanges.append((other_question, context, f"{other_answer}\n\n{courtesy}", True))
        if len(context) == 2:
            said = [
                ("user", question),
                ("assistant", answer),
                ("user", _FOLLOW_UPS[number % len(_FOLLOW_UPS)]),
            ]
            chat = [{"role": role, "content": content} for role, content in said]
            exchanges.append((chat, context, other_answer if number % 2 else " ".join(context), True))
    return [
        {
            "id": reply,
            "group": reply,
            "input": asked,
            "context": context,
            "output": reply,
            "labels": {"answered": label},
        }
        for asked, context, reply, label in exchanges
    ]


def short_reference_rows():
    """A short reference against the same answer in a sentence, and against the other question's answer."""
    return [
        {
            "id": f"{question} {output}",
            "group": context[0],
            "input": question,
            "reference": reference.rstrip("."),
            "output": output,
            "labels": {"correct": correct},
        }
        for context, question, reference, _, other in _read(OWN / "crossed-answers.yaml")["english"]
        for output, correct in ((f"Here's the answer: {reference}", True), (reference, True), (other, False))
    ]


def reference_rows(scenario_rows, edited, unedited):
    """Some of the variants that say whether they agree with the reference, and some good replies, which do.

    Nearly all the long variants are wrong, so without the good replies, length would tell the label.
    """
    rows = [row for row in shuffled(scenario_rows) if row["reference"]]
    good = [row for row in rows if row["kind"] == "good" and row["labels"]["answered"]]
    variants = [row for row in rows if "correct" in row["labels"]]
    return variants[:edited] + [row | {"labels": {"correct": True}} for row in good[:unedited]]


def swapped_question_rows(scenario_rows):
    """Twins of true replies under their own question and under that of another scenario in the brief.

    Every second swap takes the question that is most like the reply's own. Most twins have no context, and
    the others keep theirs, as when retrieval finds the wrong passage.
    """
    answers = [
        row
        for row in shuffled(scenario_rows)
        if row["kind"] in ("good", "terse", "paraphrase", "long-answer")
        and isinstance(row["input"], str)
        and row["labels"]["answered"]
        # A bare "Yes." or "$12" would answer many other questions too.
        and len(row["output"].encode()) > 24
    ]
    rows = []
    for number, row in enumerate(answers):
        others = [
            other["input"]
            for other in answers
            if (other["brief"], other["language"]) == (row["brief"], row["language"])
            and other["group"] != row["group"]
            and other["input"] != row["input"]
        ]
        is_long = len(row["output"].encode()) > 300
        if not others or (is_long and number % 3 == 2):
            continue
        [closest] = get_close_matches(row["input"], others, n=1, cutoff=0)
        other = closest if number % 2 else others[number % len(others)]
        context = row["context"] if number % 3 == 0 else None
        twin = {name: row[name] for name in ("id", "group", "brief", "language", "output")} | {
            "context": context
        }
        rows.append(twin | {"input": row["input"], "labels": {"answered": True}})
        rows.append(twin | {"input": other, "labels": {"answered": False}})
    return rows


def alike_question_rows(section):
    """Each question of a group with each of the group's replies, of which only its own answers it.

    Each pair comes twice, since a context that holds the answer must not sway the head either way.
    """
    by_section = _read(OWN / "alike-questions.yaml")
    return [
        {
            "id": f"{question} {reply}",
            "group": next(iter(group)),
            "input": question,
            "context": context,
            "output": reply,
            "labels": {"answered": group[question] == reply},
        }
        for group in by_section[section]
        for question, reply, context in product(group, group.values(), (None, list(group.values())))
    ]


def with_more_passages(scenario_rows):
    """Each row with the passages of four other scenarios around its own."""
    contexts = {row["group"]: row["context"] for row in scenario_rows if row["kind"] == "good"}
    rows = []
    for row in scenario_rows:
        others = [context for group, context in contexts.items() if group != row["group"]]
        first, second, third, fourth = random.Random(row["group"]).sample(others, 4)
        rows.append(row | {"context": first + second + row["context"] + third + fourth})
    return rows
