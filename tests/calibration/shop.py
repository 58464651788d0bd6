"""A support bot with thirty questions and new wording each day, and a judge that is right but timid."""

from random import Random

GOODS = ["kettles", "blankets", "bicycles", "guitars", "printers", "sandals"]
TOPICS = [
    ("What is the deadline to return {}?", "Unopened {} are refundable for {} days after purchase."),
    ("How fast do {} ship?", "Parcels with {} are delivered by Parcelwick in {} working hours."),
    ("Is there a warranty on {}?", "Broken {} are repaired without charge during {} months."),
    ("What does gift wrapping cost for {}?", "Paper and ribbon around {} is priced at {} cents."),
    ("Can I collect {} myself?", "Reserved {} are held at counter {} until Friday evening."),
]
OPENINGS = ["", "Thanks for asking. ", "Good question. ", "Hello! ", "Happy to help. ", "Of course. "]
CASES = {
    f"{goods}-{number}": (question.format(goods), fact.format(goods, 14 + 3 * position + number))
    for position, goods in enumerate(GOODS)
    for number, (question, fact) in enumerate(TOPICS)
}
FACTS = dict(CASES.values())
CHECKS = ("answered", "hallucinated", "tone", "severity")


def day(number):
    """The bot's thirty replies on that day, all of them good."""
    return [
        {
            "id": name,
            "input": question,
            "context": [fact, "We opened in Leeds."],
            "output": OPENINGS[number] + fact,
        }
        for name, (question, fact) in CASES.items()
    ]


def is_good(state):
    fact = FACTS[state["input"]]
    return fact in state["context"] and state["output"] in [opening + fact for opening in OPENINGS]


def judge(timid=("hallucinated",), good=(0.66, 0.96), bad=(0.04, 0.55), fixed=None):
    """Answers for the stand-in server. `fixed` gives the `p_ok` of `hallucinated` by a piece of output."""

    def answer(state, name, question):
        if name not in CHECKS:
            return None
        span = (good if name in timid else (0.95, 0.99)) if is_good(state) else bad
        p_ok = round(Random(f"{name} {state}").uniform(*span), 2)
        for piece, given in (fixed or {}).items():
            if piece in state["output"]:
                p_ok = given if name == "hallucinated" else 0.99
        if question["type"] == "noul":
            return p_ok
        best, *others, worst = {"tone": ["calm", "apologetic", "other", "defensive"], "severity": "012"}[name]
        return {best: p_ok, **dict.fromkeys(others, 0.0), worst: round(1 - p_ok, 2)}

    return answer
