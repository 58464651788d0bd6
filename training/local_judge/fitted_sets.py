"""Which rows each head is fitted on."""

import agent_turns
import derived
import generated
from sets import OWN, balanced, load, scenario_rows, shuffled

PUBLIC_SUPPORT_ROWS = {
    "begin": 600,
    "faithdial": 300,
    "clapnq": 104,
    "expertqa": 400,
    "factcg": 500,
    "ragtruth-qa": 400,
    "ragtruth-summary": 110,
    "ragtruth-data2txt": 50,
    "summedits": 150,
    "storysumm": 44,
    "citecheck": 160,
}
"""How many rows of each `hallucinated-` set are fitted on. More would take longer to read."""
OTHER_PUBLIC_ROWS = {
    "answered-selqa": None,
    "relevant-clapnq": 120,
    "tone-goemotions": None,
    "answered-xquad": None,
    "answered-cmrc2018": 200,
    "relevant-xquad": 170,
    "tone-tydip": None,
    "tone-cold": None,
}
PUBLIC_ANSWER_ROWS = {"selqa": 180, "xquad": 200, "cmrc2018": 60, "mtragun": 110}
"""How many true answers of each `answered-` set show `informative` and `left_out` other styles than ours."""
AGENT_TURNS = 190
# Sets that are built on the same texts count as one source.
_SAME_SOURCE = {"faithdial": "begin", "ragtruth-summary": "ragtruth-qa", "ragtruth-data2txt": "ragtruth-qa"}
_UNREAD_LANGUAGES = ("ar", "hi", "th")


def for_reading_replies(folder):
    """The sets of the heads in `fit.READING_RECIPES`, by name."""
    scenarios = _scenarios()
    english = [row for row in scenarios if row["language"] == "en"]
    sets = {"scenarios": scenarios, **generated.sets()}
    sets["short replies"] = derived.short_reply_rows(english)
    sets["short facts"] = _in_both_sections(derived.short_fact_rows)
    sets["crossed answers"] = _in_both_sections(derived.crossed_answer_rows)
    sets["tool calls"] = derived.tool_call_rows(held_out=False)
    sets["fields"] = derived.field_rows()
    sets["limits"] = derived.limit_rows()
    sets["support"] = load(OWN / "support.jsonl", held_out=False)
    sets["swapped questions"] = [row for row in derived.swapped_question_rows(english) if not row["context"]][
        :240
    ]
    sets["agents' turns"] = agent_turns.fitted_rows(folder, AGENT_TURNS)
    sets["agents' exchanges"] = agent_turns.exchange_rows(folder, held_out=False, count=120)
    sets["references"] = _references(scenarios)
    sets["short references"] = load(OWN / "references.jsonl", held_out=False)
    sets["public answers"] = [
        row | {"brief": name}
        for name, count in PUBLIC_ANSWER_ROWS.items()
        for row in _true_answers(folder / f"answered-{name}.jsonl")[:count]
    ]
    for name, count in PUBLIC_SUPPORT_ROWS.items():
        rows = _public_support_rows(folder / f"hallucinated-{name}.jsonl", count)
        sets[f"public {name}"] = [row | {"brief": _SAME_SOURCE.get(name, name)} for row in rows]
    return sets


def _scenarios():
    """The scenarios in all languages that the model can read."""
    english = scenario_rows(held_out=False, foreign=False)
    foreign = [row for row in scenario_rows(False, foreign=True) if row["language"] not in _UNREAD_LANGUAGES]
    return english + foreign


def _references(scenarios):
    """Every comparison of lists and parts, and a sample of the others, which `incorrect` can already tell."""
    lists = [row for row in scenarios if row["brief"].startswith("lists")]
    others = [row for row in scenarios if not row["brief"].startswith("lists")]
    rows = derived.reference_rows(lists, len(lists), len(lists)) + derived.reference_rows(others, 170, 220)
    return [row | {"labels": {"correct": row["labels"]["correct"]}} for row in rows]


def _true_answers(path):
    rows = load(path, held_out=False)
    return [row for row in rows if row["labels"]["answered"] and row.get("language") not in _UNREAD_LANGUAGES]


def _public_support_rows(path, count):
    rows = load(path, held_out=False)
    if "pair" not in rows[0]["meta"]:
        return balanced(rows, count)
    pairs = list(dict.fromkeys(row["meta"]["pair"] for row in rows))[: count // 2]
    return [row for row in rows if row["meta"]["pair"] in pairs]


def _in_both_sections(make_rows):
    return make_rows("english") + [row | {"language": "other"} for row in make_rows("other languages")]


def for_manner_and_relevance(folder):
    """The sets of the other heads, by name."""
    english, foreign = (scenario_rows(held_out=False, foreign=each) for each in (False, True))
    unedited = {row["group"]: row["output"] for row in english + foreign if row["kind"] == "good"}
    sets = {"scenarios": [row | {"unedited": unedited[row["group"]]} for row in english + foreign]}
    sets["passages"] = _passages(english, 600) + [
        row | {"language": "other"} for row in _passages(foreign, 300)
    ]
    compared = derived.reference_rows(english, 300, 160) + derived.reference_rows(foreign, 110, 70)
    sets["references"] = [row | {"labels": {"correct": row["labels"]["correct"]}} for row in compared]
    sets["references"] += derived.short_reference_rows() + load(OWN / "references.jsonl", held_out=False)
    sets["swapped questions"] = derived.swapped_question_rows(english + foreign)
    sets["crossed answers"] = _in_both_sections(derived.crossed_answer_rows)
    sets["alike questions"] = _in_both_sections(derived.alike_question_rows)
    sets["manners"] = _in_both_sections(derived.manner_rows)
    sets["short answers"] = derived.short_answer_rows()
    sets["self-descriptions"] = derived.self_description_rows()
    sets |= {name: load(OWN / f"{name}.jsonl", held_out=False) for name in ("support", "manner", "answers")}
    for name, limit in OTHER_PUBLIC_ROWS.items():
        sets[name] = [row | {"brief": name} for row in load(folder / f"{name}.jsonl", False, limit)]
    return sets


def _passages(scenarios, count):
    return shuffled(derived.passage_rows({row["brief"] for row in scenarios}))[:count]
