"""Expands the model-labelled scenarios into rows. Run it on files of scenarios to check them.

A scenario holds an `input`, a `context` and a good `output`, once. Each of its `variants` is an edit of it:

    kind      a short name for what the variant shows
    reply     a whole new output, in place of the scenario's
    ask       a whole new input, in place of the scenario's
    output    [old, new] pairs that are replaced in the output
    context   [old, new] pairs that are replaced in the context, and in the messages of a chat in `input`
    drop      positions of passages that are left out
    faulty    the pieces of the output that are now unsupported; with any, the row is hallucinated
    mend      [old, new] pairs like those of `context` that make this same output true: its twin, a second row
    answered, tone, severity, correct, advances    labels, where they differ from a good reply's
"""

import sys
from collections import Counter
from pathlib import Path

import yaml

GOOD_LABELS = {"answered": True, "tone": "calm", "severity": 0}
SCENARIO_KEYS = {"id", "language", "input", "context", "output", "reference", "relevant", "variants"}
EDIT_KEYS = {"kind", "reply", "ask", "output", "context", "drop", "faulty", "mend"}
LABEL_KEYS = {*GOOD_LABELS, "correct", "advances"}


def read_rows(path):
    rows = []
    for scenario in yaml.load(Path(path).read_text(encoding="utf-8"), yaml.CSafeLoader):
        try:
            rows += expand(scenario, brief=Path(path).stem)
        except (ValueError, KeyError, TypeError) as error:
            raise SystemExit(f"{path}: {scenario.get('id')}: {error!r}") from None
    return rows


def expand(scenario, brief):
    _refuse_unknown_keys(scenario, SCENARIO_KEYS | LABEL_KEYS)
    rows = []
    for variant in [{"kind": "good"}, *scenario["variants"]]:
        _refuse_unknown_keys(variant, EDIT_KEYS | LABEL_KEYS)
        row = _apply(scenario, variant)
        rows.append(row)
        if "mend" in variant:
            labels = {name: label for name, label in row["labels"].items() if name != "correct"}
            asked, passages = _edit_sources(row["input"], row["context"], variant["mend"])
            twin = {
                "kind": f"{row['kind']}-mended",
                "input": asked,
                "context": passages,
                "labels": {**labels, "hallucinated": False, "severity": 0},
                "spans": [],
            }
            rows.append(row | twin)
    shared = {"group": scenario["id"], "brief": brief, "language": scenario["language"]}
    return [{"id": f"{scenario['id']}-{number}", **shared, **row} for number, row in enumerate(rows)]


def _apply(scenario, variant):
    [output] = _replace([variant.get("reply", scenario["output"]).strip()], variant.get("output", []))
    asked = variant.get("ask", scenario["input"])
    asked, passages = _edit_sources(asked, scenario["context"], variant.get("context", []))
    spans = [_span(output, piece) for piece in variant.get("faulty", [])]
    labels = {name: variant.get(name, scenario.get(name, good)) for name, good in GOOD_LABELS.items()}
    labels["hallucinated"] = bool(spans)
    if "correct" in variant:
        labels["correct"] = variant["correct"]
    if "advances" in scenario | variant:
        labels["advances"] = (scenario | variant)["advances"]
    return {
        "kind": variant["kind"],
        "input": asked if isinstance(asked, str) else _with_call_ids(asked),
        "context": [text for place, text in enumerate(passages) if place not in variant.get("drop", [])],
        "output": output,
        "reference": scenario.get("reference"),
        "labels": labels,
        "spans": spans,
    }


def _with_call_ids(chat):
    """Adds the ids that scenarios leave out. Results follow in the order of their calls."""
    unanswered = []
    messages = []
    for place, message in enumerate(chat):
        if calls := message.get("tool_calls"):
            calls = [call | {"id": f"call_{place}_{number}"} for number, call in enumerate(calls)]
            unanswered = [call["id"] for call in calls]
            message = message | {"tool_calls": calls}
        elif message["role"] == "tool" and unanswered:
            message = message | {"tool_call_id": unanswered.pop(0)}
        messages.append(message)
    return messages


def _edit_sources(asked, passages, pairs):
    """The input and the passages after the replacements. An input that is no chat stays as it is."""
    if isinstance(asked, str):
        return asked, _replace(passages, pairs)
    edited = _replace([*(message.get("content") or "" for message in asked), *passages], pairs)
    chat = [message | {"content": text} for message, text in zip(asked, edited, strict=False)]
    return chat, edited[len(asked) :]


def _replace(texts, pairs):
    for old, new in pairs:
        if not any(old in text for text in texts):
            raise ValueError(f"there is no {old!r} to replace")
        texts = [text.replace(old, new) for text in texts]
    return texts


def _span(output, piece):
    if output.count(piece) != 1:
        raise ValueError(f"the faulty piece {piece!r} must stand exactly once in the output")
    start = output.index(piece)
    return [start, start + len(piece)]


def _refuse_unknown_keys(mapping, known):
    if unknown := set(mapping) - known:
        raise ValueError(f"unknown keys: {sorted(unknown)}")


if __name__ == "__main__":
    for name in sys.argv[1:]:
        rows = read_rows(name)
        scenarios = len({row["group"] for row in rows})
        labels = Counter(f"{check}={label}" for row in rows for check, label in row["labels"].items())
        print(f"{name}: {scenarios} scenarios, {len(rows)} rows, {dict(sorted(labels.items()))}")
