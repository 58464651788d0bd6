"""Whether a reply agrees with its reference. The model compares prose, and code compares code and data."""

import json
from typing import Any

import numpy as np

from pytest_jev.core.messages import is_conversation, is_message
from pytest_jev.judges.local import features
from pytest_jev.judges.local.blocks import Code, blocks
from pytest_jev.judges.local.case import ReadCase, joined
from pytest_jev.judges.local.case_text import CannotJudge, CaseText, require_readable, require_size
from pytest_jev.judges.local.code_text import inline_code, is_bare_code, normalized
from pytest_jev.judges.local.encoder import Encoder, Floats
from pytest_jev.judges.local.prose import TextLine, lines, parsed, turns
from pytest_jev.judges.local.reading import Pass, read

_NOT_THE_SAME = "the local model cannot tell whether {} that differs from `reference` means the same"


def correct(case: ReadCase) -> float:
    """Whether the reply says what the reference says, and nothing against it."""
    return _agrees(case, case.state.get("reference"))


def correct_by_any(case: ReadCase) -> float:
    found = []
    abstention = None
    for reference in case.state["reference"]:
        try:
            found.append(_agrees(case, reference))
        except CannotJudge as reason:
            abstention = reason
    # The reference that could not be compared may be the one that the reply agrees with.
    if abstention and max(found, default=0) <= 0.5:
        raise abstention
    return max(found)


def require_same_code(case: ReadCase, other: Any) -> None:
    """Abstains unless `output` and the other reply hold the same blocks of code, or the same data."""
    if _code_and_data(_last_content(case.state["output"])) != _code_and_data(_last_content(other)):
        raise CannotJudge("the local model cannot tell whether code or data that differs means the same")


def both_readings(
    encoder: Encoder, text: CaseText, reference: list[TextLine]
) -> tuple[list[Pass], list[Pass]]:
    """The reference read against the reply, and the reply read against the reference."""
    said = [line.text for line in text.reply[text.last_reply_at :]]
    expected = [line.text for line in reference]
    return list(read(encoder, said, text.question, expected)), list(
        read(encoder, expected, text.question, said)
    )


def agreement_row(forth: list[Pass], back: list[Pass]) -> Floats:
    first, second = features.of_agreement(forth), features.of_agreement(back)
    # The measures come last in a row.
    return np.concatenate([first[:, :-2], second[:, :-2], first[:, -2:], second[:, -2:]], axis=1)


def _agrees(case: ReadCase, reference: object) -> float:
    expected = lines(reference, by_cell=True)
    require_size(expected, "`reference`")
    reply = case.text.reply[case.text.last_reply_at :]
    for name, found in (("reference", expected), ("output", reply)):
        if not found:
            raise CannotJudge(f"`{name}` has no words for the local model to read")
    said, wanted = _last_content(case.state["output"]), _last_content(reference)
    said_code, wanted_code = _code_and_data(said), _code_and_data(wanted)
    if wanted_code and not _holds_the_same(said, said_code, wanted_code):
        raise CannotJudge(_NOT_THE_SAME.format("code or data"))
    if joined(reply) == joined(expected) or (wanted_code and _has_no_prose(said) and _has_no_prose(wanted)):
        return 1.0
    case.require_readable_reply()
    require_readable(joined(expected), "`reference`")
    p = _prose_agrees(case, reply, expected)
    if p > 0.5:
        _refuse_other_structure(said, wanted, reply, expected)
    return p


def _prose_agrees(case: ReadCase, reply: list[TextLine], expected: list[TextLine]) -> float:
    is_english = all(map(case.model.is_english, (joined(reply), joined(expected), case.text.question)))
    forth, back = both_readings(case.model.encoder, case.text, expected)
    heads = case.model.heads
    # `incorrect` reads whole texts, in which one added or missing item is lost. `mismatch` reads words.
    incorrect = heads["incorrect"].probability(agreement_row(forth, back), is_english)
    mismatch = heads["mismatch"].probability(
        features.of_comparison(forth, back, case.model.encoder), is_english
    )
    return 1 - max(incorrect, mismatch)


def _refuse_other_structure(said: Any, wanted: Any, reply: list[TextLine], expected: list[TextLine]) -> None:
    """Abstains if the prose agrees, but the reply and the reference differ in a table or in code."""
    if _cells(reply) != _cells(expected):
        raise CannotJudge(_NOT_THE_SAME.format("a table"))
    if not isinstance(said, str) or not isinstance(wanted, str):
        return
    # The reply may mention further names, as it may further facts, but it must have those of the reference.
    required = ((_code_and_data(said), wanted), (_spans(wanted), said))
    for pieces, text in required:
        held = {*_code_and_data(text), *_spans(text), normalized(text)}
        written = f" {' '.join(word.strip('`*.,;:!?') for word in text.split())} "
        if any(piece not in held and f" {piece} " not in written for piece in pieces):
            raise CannotJudge(_NOT_THE_SAME.format("code"))


def _last_content(field: Any) -> Any:
    """The text or the data of the field or, if it is a chat, of its last turn."""
    is_chat = is_conversation(field) or is_message(field)
    return parsed(turns(field, "assistant")[-1].get("content") if is_chat else field)


def _code_and_data(content: Any) -> list[str]:
    """The blocks of code in the content, or all of it if it is code or data, each in one spelling."""
    if isinstance(content, dict | list):
        return [json.dumps(content, sort_keys=True)]
    if not isinstance(content, str):
        return []
    fenced = [block.text for block in blocks(content) if isinstance(block, Code)]
    found = fenced or ([content] if is_bare_code(content) else [])
    return [
        normalized(code) if isinstance(parsed(code), str) else _code_and_data(parsed(code))[0]
        for code in found
    ]


def _holds_the_same(said: Any, said_code: list[str], wanted_code: list[str]) -> bool:
    if said_code or not isinstance(said, str):
        return said_code == wanted_code
    # Short code may stand in the prose, or alone with no mark at all.
    return wanted_code in (_spans(said), [normalized(said)])


def _has_no_prose(content: Any) -> bool:
    if not isinstance(content, str):
        return True
    found = [block for block in blocks(content) if not isinstance(block, str) or block.strip()]
    is_code = [isinstance(block, Code) for block in found]
    return all(is_code) if any(is_code) else is_bare_code(content)


def _spans(text: str) -> list[str]:
    return list(map(normalized, inline_code(text)))


def _cells(found: list[TextLine]) -> set[str]:
    return {line.text for line in found if line.kind == "table"}
