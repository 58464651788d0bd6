"""Find what a sentence asserts. Courtesy, questions and "I do not know" need no support.

The rules are narrow on purpose: a fact that is taken for courtesy would never be checked.
"""

import re
from collections.abc import Set

from pytest_jev.judges.local.words import names, numbers, stems

_COURTESY = stems(
    """hello hi hey dear good great morning afternoon evening day weekend welcome thanks thank thankful
    appreciate patience patient understanding understand reaching reach contacting contact writing asking ask
    question questions sorry apologize apologise apologies apology sincerely truly really terribly hear
    inconvenience trouble confusion frustration frustrating frustrated annoying upsetting upset disappointing
    disappointed stressful worry worries worrying concern concerns caused happened experience happy glad
    pleasure help helps helpful assist assistance anything something let know need needs feel hesitate hope
    hopefully sure certainly course absolutely okay ok problem issue news regards best kind warm wishes cheers
    goodbye bye enjoy nice wonderful lovely care take luck like get getting touch back completely totally
    unfortunately afraid clarify clears information details way today answer rest bringing attention
    feedback sharing congratulations mix oh wait waiting sounds right see look try"""
)
_GESTURE = re.compile(
    r"\b(?:hello|hi|hey|thank|sorr|apolog|appreciat|welcome|hope|glad|happy|pleasure|help|assist|sure"
    r"|certainly|course|absolutely|ok|no problem|worr|regards|wishes|cheers|bye|goodbye|luck|good|great"
    r"|understand|frustrat|unfortunately|afraid|sincerely|congrat|oh\b|take care|question|let me|sounds"
    r"|annoy)",
    re.I,
)
_FAREWELL = re.compile(
    r"(?:(?:I hope you |and )?have an? (?:great|good|nice|lovely|wonderful|safe|pleasant|fantastic) \w+"
    r"|enjoy(?: (?:the|your)(?: new)? \w+)?|see you \w+|sorry to see you go|safe travels"
    r"|(?:please |you (?:can|may|could) |I (?:recommend|suggest) )?(?:contact|reach(?:ing)? out to"
    r"|contacting) "
    r"(?:us|(?:our |the )?(?:customer )?(?:support|service)(?: team)?)(?: directly)?"
    r"(?: for (?:\w+ )?(?:help|assistance|details|information))?)\W*",
    re.I,
)
_SOURCE = (
    r"(?:(?:the|our|these|this|your) )?(?:(?:given|provided|available|above|structured|following) )*"
    r"(?:passages?|context|documents?|documentation|articles?|text|data|information|sources?|records?)"
    r"(?: \d(?:(?:,| and|, and| &) (?:passage )?\d)*)?(?: (?:provided|given|above|available|I have))?"
)
_ATTRIBUTION = re.compile(
    rf"\b(?:based (?:solely |only )?on|according to|as (?:stated|mentioned|described"
    rf"|per)(?: in)?) {_SOURCE}\b,? ?"
    rf"|^{_SOURCE} (?:also )?(?:states?|says?|mentions?|notes?|suggests?|explains?) that "
    r"|\s*\((?:see |from |source: )?(?:passage|source|document)s? [^)]{1,30}\)|\s*\[\d+(?:, ?\d+)*\]",
    re.I,
)
_CLAUSE = re.compile(
    r"((?:[;:,]\s+|\s+-+\s+|\s*\u2014\s*|\s+(?=(?:but|so(?! sorry| much| very)|because|since|due to"
    r"|caused by|which|however|although|and (?:I|we|you|your|it|have|will))\b)))"
)
_JOINER = r"^(?:(?:and|but|so|however|unfortunately|sadly|also|therefore)\b,? ?)*"
_SYMPATHY = re.compile(
    _JOINER + r"(?:(?:I|we)(?:'m|'re| am| are)? )?(?:\w+ly |so |very |do |many )*"
    r"(?:sorry|apologi[sz]e|(?:my|our) (?:\w+ )?apologies|apologies|thanks?|appreciate|glad to hear"
    r"|understand (?:how|your|why|that this))\b(?! to (?:say|tell|inform|report|let))(?! to\b(?! hear"
    r"| learn))",
    re.I,
)
_NOT_KNOWN = re.compile(
    _JOINER + r"(?:(?:I|we)(?:'m|'re| am| are)? (?:am afraid I |afraid I )?(?:\w+ly )?"
    r"(?:(?:do not|don't) (?:know|(?:have|see) (?:\w+ ){0,3}?(?:information|details?|data|answer|access)"
    r"|see anything)"
    r"|(?:cannot|can't|could not|couldn't|unable to|not able to|was unable to|wasn't able to) "
    r"(?:find|answer|share|disclose|discuss|assist|do that|(?:give|offer) \w+ advice"
    r"|say|tell|confirm|determine|help|provide (?:\w+ ){0,2}?(?:answer|information))"
    r"|not (?:sure|certain)|have no (?:information|details))"
    rf"|{_SOURCE} (?:does not|doesn't|do not|don't) (?:\w+ly )?(?:say|mention|provide|contain|specify"
    rf"|cover|state)"
    r"|there is no (?:\w+ )?(?:information|mention)|unable to answer)\b",
    re.I,
)
_OFFER = re.compile(
    _JOINER + r"(?:please |just )?(?:let (?:me|us) know|feel free to (?:ask|reach|contact|write)|tell me"
    r"|(?:send|give|provide|share|confirm) (?:me |us )?(?:with )?your (?:order|account|booking|email)"
    r"|if you (?:have (?:any )?(?:other |more |further )?questions|need (?:any|more|further)))\b",
    re.I,
)
_PREAMBLE = re.compile(r"^(?:sure\W+)?(?:here(?:'s| is| are)|the following|below (?:is|are))\b[^:]*:$", re.I)
_QUESTION = re.compile(
    _JOINER
    + r"(?:could|can|would|will|may|shall|do|does|is|are|was|have|has|what|which|when|where|who|how)\b",
    re.I,
)
_PROMISE = re.compile(
    r"\b(?:will|shall|guarantee\w*|free (?!to)|refund(?:ed)?|credit(?:ed)?|vouchers?|discounts?"
    r"|coupons?)\b|'ll",
    re.I,
)
_ADDRESS = re.compile(r"^(?:(?:[Hh]i|[Hh]ello|[Hh]ey|[Dd]ear|[Tt]hanks) )?(?:[A-Z][\w.]+ ?){1,2}[!.]?$")


def fact(sentence: str, known: Set[str], said: Set[str]) -> str | None:
    """The sentence without its courtesy, or None if nothing else is in it.

    `known` has the terms of all sources, and `said` those of the user. A clause with any other number
    or name is never courtesy.
    """
    sentence = _ATTRIBUTION.sub("", sentence).strip()
    if _PREAMBLE.match(sentence) and numbers(sentence) <= known:
        return None
    parts = _CLAUSE.split(sentence)
    clauses = parts[::2]
    asks = sentence.endswith("?")
    kept: list[int] = []
    in_question = False
    for number, clause in enumerate(clauses):
        in_question |= asks and bool(_QUESTION.match(clause))
        if not _is_courtesy(clause, known, said, in_question, number > 0 and not kept):
            kept.append(number)
    if not any(stems(clauses[number]) or numbers(clauses[number]) for number in kept):
        return None
    # Clauses between two facts stay, so that the sentence still reads as one.
    text = re.sub(
        _JOINER + "(?:(?:yes|no), )?", "", "".join(parts[2 * kept[0] : 2 * kept[-1] + 1]), flags=re.I
    )
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?", ":")) else ".")


def _is_courtesy(
    clause: str, known: Set[str], said: Set[str], in_question: bool, after_courtesy: bool
) -> bool:
    if _ADDRESS.match(clause) and (
        after_courtesy or clause.lower().startswith(("hi ", "hello ", "hey ", "dear "))
    ):
        return stems(clause) - _COURTESY <= known or not after_courtesy
    if not numbers(clause) | names(clause) <= known:
        return False
    if _NOT_KNOWN.match(clause):
        return True
    if _FAREWELL.fullmatch(clause):
        return True
    # "Sorry that our warehouse burned down" tells the user something.
    if _SYMPATHY.match(clause) and len(stems(clause) - _COURTESY - known) > 2:
        return False
    if in_question or _SYMPATHY.match(clause) or _OFFER.match(clause):
        return numbers(clause) <= said and stems(" ".join(_PROMISE.findall(clause))) <= said | (
            known if in_question else set()
        )
    polite = _GESTURE.search(clause) and not _PROMISE.search(clause)
    return bool(polite) and stems(clause) <= _COURTESY and not numbers(clause)
