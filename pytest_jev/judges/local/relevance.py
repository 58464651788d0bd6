"""`answered`: does the reply give what the user's last turn asks for?"""

import re

from pytest_jev.core.text import sentences
from pytest_jev.judges.local import mapping
from pytest_jev.judges.local.grounding import facts, support_of
from pytest_jev.judges.local.reading import CannotJudge, Reading
from pytest_jev.judges.local.wording import statement, yes_or_no
from pytest_jev.judges.local.words import terms

_TASK = re.compile(
    r"(?:please |(?:can|could) you (?:please )?)?(?:write|rewrite|summari[sz]e|translate|draft|compose"
    r"|classify"
    r"|extract|paraphrase|proofread)\b",
    re.I,
)
_QUESTION_TOKENS = 200
_SAYS_NOTHING = 0.1


def answered(reading: Reading) -> float:
    found = signals(reading)
    return _SAYS_NOTHING if found is None else mapping.probability("answered", found)


def signals(reading: Reading) -> mapping.Signals | None:
    """None if the reply holds only courtesy, questions or "I do not know"."""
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
    if not (stated := facts(reading, reading.last_reply)):
        return None
    relevance, best = max(
        (reading.ranker.relevance(question, text), text) for text in reading.windows(reading.last_reply)
    )
    # "It is $35" does not name its subject, but the passage that it comes from does.
    source = reading.once(support_of).given.nearest(" ".join(stated))
    answers = reading.entailer.read(best, (f"This text answers the question: {question}",))[0]
    return {
        "relevance": relevance,
        "with_source": max(relevance, reading.ranker.relevance(question, f"{best} {source}"))
        if source
        else relevance,
        "yes_or_no": yes_or_no(reading.last_reply[0]) is not None
        and bool(statement(sentences(question)[-1])),
        "entailed": answers.logit,
        "state": answers.statement_state,
    }
