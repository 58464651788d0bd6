"""`correct`: whether the reply says what the reference says, and nothing against it."""

import numpy as np

from pytest_jev.judges.local import features
from pytest_jev.judges.local.case import ReadCase, joined
from pytest_jev.judges.local.case_text import CannotJudge, CaseText, require_size
from pytest_jev.judges.local.encoder import Encoder, Floats
from pytest_jev.judges.local.prose import Line, lines
from pytest_jev.judges.local.reading import read


def correct(case: ReadCase) -> float:
    return _agrees(case, case.state.get("reference"))


def correct_by_any(case: ReadCase) -> float:
    return max(_agrees(case, reference) for reference in case.state["reference"])


def agreement_row(encoder: Encoder, text: CaseText, reference: list[Line]) -> Floats:
    """The features of the reference read against the reply, and of the reply read against the reference."""
    said = [line.text for line in text.reply[text.last_reply_at :]]
    expected = [line.text for line in reference]
    forth = features.of_agreement(list(read(encoder, said, text.question, expected)))
    back = features.of_agreement(list(read(encoder, expected, text.question, said)))
    # The measures come last in a row.
    return np.concatenate([forth[:, :-2], back[:, :-2], forth[:, -2:], back[:, -2:]], axis=1)


def _agrees(case: ReadCase, reference: object) -> float:
    expected = lines(reference)
    require_size(expected, "`reference`")
    reply = case.text.reply[case.text.last_reply_at :]
    for name, found in (("reference", expected), ("output", reply)):
        if not found:
            raise CannotJudge(f"`{name}` has no words for the local model to read")
    if joined(reply) == joined(expected):
        return 1.0
    encoder, heads = case.readers.for_texts(joined(reply), joined(expected), case.text.question)
    return 1 - heads["incorrect"].probability(agreement_row(encoder, case.text, expected))
