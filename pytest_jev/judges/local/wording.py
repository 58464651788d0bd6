"""Rewords questions as statements, since the model can only say whether a statement follows from a text."""

import re

_NEGATION = re.compile(r"(?:no|not|never|none|nothing|neither|lacks?)\b", re.I)
_AUXILIARY = "does|do|did|is|are|was|were|am|has|have|can|could|will|would|should|must|may"
_INVERTED = re.compile(
    rf"({_AUXILIARY})(n't)? (`[^`]+`(?:'s \w+)?|(?:the|this|that|my|your|our|an?|any|every|each|all) \w+"
    r"(?:(?: \w+)? (?:of|in) `[^`]+`)?|\w+) (.+?)\??",
    re.I,
)
_DENIAL = re.compile(
    r"\b(?:(does|do|did)(?: not|n't)|(is|are|was|were|has|have|should|must|would)(?: not|n't)|never"
    r"|(no)(?= \w))\s",
    re.I,
)
_LACKING = {
    "fails to ": "does not ",
    r"avoids (?=\w+ing\b)": "is not ",
    "(?:is free (?:of|from)|avoids|omits|lacks) ": "contains no ",
}


def statement(question: str) -> str | None:
    """Turns "Is it late?" into "it is late". It gives None unless the question asks for a yes or a no."""
    found = _INVERTED.fullmatch(question.strip())
    if not found:
        return None
    auxiliary, _, subject, rest = found.groups()
    auxiliary = auxiliary.lower()
    # In "Is the order number repeated?", the subject has one more word.
    longer = re.fullmatch(r"(\w+)(?<!ly)(?<!ed)(?<!not) (\w+ed\b.*)", rest)
    if longer and " " in subject:
        subject, rest = f"{subject} {longer[1]}", longer[2]
    if auxiliary == "does" and subject.startswith("`") and not _NEGATION.match(rest):
        return f"{subject} {_third_person(rest)}"
    if auxiliary in ("do", "does") and not _NEGATION.match(rest):
        return f"{subject} {rest}"
    return f"{subject} {auxiliary} {rest}"


def affirmed(claim: str) -> tuple[str, bool]:
    """The claim without the denial of its main verb, and whether it had one.

    The model hardly ever finds that a text does *not* do something, so it is asked whether the text does.
    """
    for lacking, denial in _LACKING.items():
        claim = re.sub(rf"(?<=` ){lacking}", denial, claim)
    found = _DENIAL.search(claim)
    if not found or not re.fullmatch(
        r"(?:`[^`]+` |(?:the|this) \w+ |it |there )?(?:\w+ )?", claim[: found.start()], re.I
    ):
        return claim, False
    before, after = claim[: found.start()], claim[found.end() :]
    if re.search(r"\b(?:says?|states?|said)\b", before):
        return claim, False
    if found[1]:
        return before + _third_person(after), True
    return before + (f"{found[2]} " if found[2] else "") + after, True


def _third_person(phrase: str) -> str:
    adverb, verb, rest = re.split(
        r"(?!\w+ly \w|(?:ever|also|always|just)\b)\b(\w+)", phrase + " x", maxsplit=1
    )
    if verb in ("have", "be"):
        verb = {"have": "has", "be": "is"}[verb]
    else:
        verb = re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|sh|ch|x|z|o)$", r"\1e", verb)) + "s"
    return (adverb + verb + rest)[:-2]
