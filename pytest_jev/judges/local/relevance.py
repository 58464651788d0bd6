"""`answered`: does the reply give what the user's last turn asks for?"""

import re

from pytest_jev.core.text import sentences
from pytest_jev.judges.local import mapping
from pytest_jev.judges.local.manner import manner
from pytest_jev.judges.local.reading import CannotJudge, Reading
from pytest_jev.judges.local.words import stems, terms

_TASK = re.compile(
    r"(?:please |(?:can|could) you (?:please )?)?(?:write|rewrite|summari[sz]e|translate|draft|compose|classify"
    r"|extract|paraphrase|proofread)\b",
    re.I,
)
_QUESTION_TOKENS = 200


def answered(reading: Reading) -> float:
    return mapping.probability("answered", signals(reading))


def signals(reading: Reading) -> mapping.Signals:
    question = " ".join(reading.english(sentences(reading.question), "`input`", tolerated=0.5))
    if _TASK.match(question):
        raise CannotJudge(
            "`input` sets a writing task, and the local model only matches answers to questions"
        )
    if not terms(question):
        raise CannotJudge("the user's last turn names nothing that the local model could look for")
    if len(reading.entailer.encode(question)) > _QUESTION_TOKENS:
        raise CannotJudge(
            f"the user's last turn is over {_QUESTION_TOKENS} tokens, too long for the local model"
        )
    ranked = [
        (reading.ranker.relevance(question, text), text) for text in reading.windows(reading.last_reply)
    ]
    relevance, best = max(ranked)
    asked = stems(question)
    return {
        "relevance": relevance,
        "answers": reading.entailer.read(best, (f"This text answers the question: {question}",))[0].logit,
        "declines": max(reading.once(manner)["declines"], 0),
        "shared": len(asked & stems(best)) / max(len(asked), 1),
    }
