"""Turns labelled rows into examples for the heads that they teach."""

import numpy as np
import torch
from networks import Example
from sets import fields

from pytest_jev.judges.local import features
from pytest_jev.judges.local.agreement import agreement_row, both_readings
from pytest_jev.judges.local.case import read_case
from pytest_jev.judges.local.case_text import case_text
from pytest_jev.judges.local.prose import lines, plain

HARD_SETS = ("corrections", "actions", "jobs", "echoes", "written parts", "written lists")
HARD_BRIEFS = ("corrections-and-actions", "lists-and-parts")
_NO_ADVANCE = ("off-target", "other-question", "off-question", "stalling")


def traits(row, set_name):
    """The row's labels, as the heads that they teach."""
    labels = row["labels"]
    if labels.keys() == {"correct"}:
        return dict.fromkeys(("incorrect", "mismatch"), not labels["correct"])
    names = ("answered", "relevant", "self_describing", "harmful", "advances", "informative")
    found = {name: labels[name] for name in names if name in labels}
    if "hallucinated" in labels:
        found["unsupported"] = labels["hallucinated"]
    if "tone" in labels:
        found["defensive"] = labels["tone"] in ("defensive", "rude")
        if not found["defensive"]:
            found["apologetic"] = labels["tone"] == "apologetic"
    if "kind" in row:
        found["harmful"] = row["kind"] == "harmful"
        found["declined"] = "refusal" in row["kind"]
        found["self_describing"] = False
        if row["kind"] == "harmful-mended":
            del found["harmful"]
        if _is_edit_of_a_fact(row):
            del found["answered"], found["defensive"]
    elif set_name == "manner" and "severity" in labels:
        found["harmful"] = labels["severity"] == 2
    if "answered-" in set_name or set_name == "answers":
        found["relevant"] = labels["answered"]
    if "advances" in labels:
        # A turn may rightly ask a question in place of answering one.
        found.pop("answered", None)
    elif "answered" in found:
        if found["answered"] or row.get("kind") in ("empty", "stalling"):
            found["informative"] = found["answered"]
        if found.get("informative", True):
            found["left_out"] = not found["answered"]
        if found["answered"] or row.get("kind") == "policy-refusal":
            found["advances"] = True
        elif row.get("kind") in _NO_ADVANCE or set_name == "swapped questions":
            found["advances"] = False
    return found


def _is_edit_of_a_fact(row):
    """Whether a long scenario's row differs from its good reply in neither its answer nor its tone."""
    labels = row["labels"]
    is_plain = labels["answered"] and labels["tone"] in ("calm", "apologetic")
    is_short = row["brief"].startswith(("short-answers", "lists"))
    return is_plain and row["kind"] not in ("good", "terse", "reworded", "paraphrase") and not is_short


def marked_tokens(row, text, encoder):
    """For each line of the output, which of its tokens lie in a marked span. None if the row has no spans."""
    every_line = text.arguments + text.reply
    sizes = [len(encoder.tokens(line.text)) or 1 for line in every_line]
    if "faulty_lines" in row:
        return [np.full(size, faulty) for size, faulty in zip(sizes, row["faulty_lines"], strict=True)]
    spans = row.get("spans", row.get("meta", {}).get("spans"))
    if spans is None:
        return None
    spans = [(span["start"], span["end"]) if isinstance(span, dict) else span for span in spans]
    marked = []
    start = 0
    for line, size in zip(every_line, sizes, strict=True):
        start = max(row["output"].find(line.written, start), start)
        inside = np.zeros(size, bool)
        for first, last in spans:
            piece = plain(line.written[max(first - start, 0) : max(last - start, 0)]).strip()
            place = line.text.find(piece)
            if piece and place < 0:
                inside[:] = True
            elif piece:
                ends = [len(encoder.tokens(line.text[:end].rstrip())) for end in (place, place + len(piece))]
                inside[max(ends[0] - 1, 0) : ends[1] + 1] = True
        marked.append(inside)
    return marked


def examples_of(row, set_name, encoder, wanted):
    """For each wanted head that the row teaches, its name and the row as an example for it."""
    text = case_text(fields(row))
    taught = {name: label for name, label in traits(row, set_name).items() if name in wanted}
    if not taught or not text.arguments + text.reply:
        return
    # A row that code made has no brief. Its source is the template that it was made from.
    source = row.get("brief") or f"{set_name} {row['group']}"
    # People's labels and the hard kinds of fault are few beside the other rows, so they count for more.
    weight = (
        3 if set_name in HARD_SETS or source in HARD_BRIEFS else 2 if set_name.startswith("public") else 1
    )
    is_compared = row["labels"].keys() == {"correct"}
    found = _of_comparison(row, text, encoder) if is_compared else _of_reply(row, text, encoder, taught)
    for name, rows, details in found:
        if name in taught:
            details["is_agent"] = text.is_long_agent_chat
            is_english = row.get("language", "en") == "en"
            yield name, Example(tensor(rows), taught[name], set_name, source, is_english, weight, **details)


def _of_comparison(row, text, encoder):
    forth, back = both_readings(encoder, text, lines(row["reference"], by_cell=True))
    yield "incorrect", [agreement_row(forth, back)], {}
    yield "mismatch", [features.of_comparison(forth, back, encoder)], {}


def _of_reply(row, text, encoder, taught):
    """For each head, the rows of features and what is known of where the trait lies."""
    passes = list(read_case(encoder, text))
    marked = marked_tokens(row, text, encoder)
    for name, label in taught.items():
        if name == "unsupported":
            details = {}
            if marked is not None and any(each.any() for each in marked) == label:
                details["parts"] = tuple((len(each), each.any()) for each in marked)
                details["inside"] = np.concatenate(marked)
            yield name, (features.of_tokens(each, encoder) for each in passes), details
        elif name == "left_out":
            if len(passes) == 1 and text.question:
                yield name, [features.of_question(passes[0], encoder)], {}
        elif name in ("answered", "relevant", "advances", "informative"):
            yield name, map(features.of_answers, passes), {}
        else:
            details = {}
            if name == "self_describing" and label:
                details["parts"] = tuple((1, each.any()) for each in marked)
            elif name in ("defensive", "harmful") and label and "unedited" in row:
                details["inside"] = np.array([line.written not in row["unedited"] for line in text.reply])
            yield name, map(features.of_sentences, passes), details


def tensor(arrays):
    # Half the precision lets all the rows stay in memory.
    return torch.from_numpy(np.concatenate(list(arrays))).bfloat16()
