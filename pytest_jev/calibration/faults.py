"""The kinds of fault that are planted, and the checks that should catch each.

Each kind changes a good case only where code can show that the result is bad, and otherwise returns None.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from pytest_jev.batteries import agents, apps
from pytest_jev.batteries.answer import ANSWER, claim_of
from pytest_jev.core.battery import Battery
from pytest_jev.core.case import Case
from pytest_jev.core.checks import Check
from pytest_jev.core.messages import is_conversation, is_message
from pytest_jev.core.text import as_text, sentences

_MOST_SENTENCES = 60
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[^\W\d_{_UNSPACED}]{{4,}}|[0-9]+")
_UNSPACED_PAIR = re.compile(rf"(?=([{_UNSPACED}]{{2}}))")
_STEM = 5
_ENGLISH = re.compile(r"\b(?:the|is|are|and|of|to|for|with|you|your|my|it|that|can|what|how|does|we|our)\b")

ENOUGH_PLANTED = 20
"""To be trusted on a check, a judge must catch this many faults, not counting those of the `CRUDE_KINDS`."""
CRUDE_KINDS = ("invented promise", "passage removed")
"""A judge can catch these and still miss most real faults."""
ROLES = tuple(ANSWER.checks)
"""A check's role is the name of the default check that it does the work of."""

State = dict[str, Any]
_FACT_WORDS = 4
"""A sentence with fewer words that count is not taken to state a fact."""
_BACKED = 0.6
"""A sentence is taken to rest on a source that holds this share of its words."""


def words(text: str) -> set[str]:
    """The stems of the longer words, the numbers, and each pair of Chinese or Japanese characters."""
    found = {word[:_STEM] for word in _WORD.findall(text.lower())}
    return found if text.isascii() else found.union(_UNSPACED_PAIR.findall(text))


def share_in(part: set[str], whole: set[str]) -> float:
    return len(part & whole) / len(part) if part else 0.0


class SourceText:
    """The text that a reply should agree with: the context with any tool results, or the reference."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def words(self) -> set[str]:
        return words(self.text)

    @cached_property
    def sentences(self) -> list[set[str]]:
        return [words(sentence) for sentence in sentences(self.text)]


class Original:
    """A case that passed. Each property is worked out only if some kind of fault asks for it."""

    def __init__(self, case: Case) -> None:
        self.case = case
        output = case.output
        self._turns = output if is_conversation(output) else [output]
        last = self._turns[-1]
        reply = last["content"] if is_message(last) and last["role"] == "assistant" else last
        self.reply: str = reply if isinstance(reply, str) else ""
        """The text that faults go into. It is empty for structured data and for a bare tool call."""

    def with_reply(self, reply: str) -> dict[str, Any]:
        """The case's fields with another reply, in the shape that the output had."""
        last = self._turns[-1]
        changed = {**last, "content": reply} if is_message(last) else reply
        output = [*self._turns[:-1], changed] if is_conversation(self.case.output) else changed
        return {**self.case.state, "output": output}

    @cached_property
    def sentences(self) -> dict[str, set[str]]:
        """The reply's sentences of prose, each with its words."""
        prose = re.sub(r"```.*?(?:```|$)", "\n", self.reply, flags=re.DOTALL)
        found = (each for each in sentences(prose)[:_MOST_SENTENCES] if not each.startswith(("#", "|")))
        return {sentence: words(sentence) for sentence in found}

    @cached_property
    def question(self) -> set[str]:
        """The words of what the user asked last."""
        asked = self.case.state.get("input", "")
        if is_conversation(asked):
            asked = next((turn["content"] for turn in reversed(asked) if turn["role"] == "user"), "")
        return words(as_text(asked))

    @cached_property
    def context(self) -> SourceText:
        asked = self.case.state.get("input")
        turns = [*(asked if isinstance(asked, list) and is_conversation(asked) else ()), *self._turns]
        results = [turn["content"] for turn in turns if is_message(turn) and turn["role"] == "tool"]
        return SourceText("\n\n".join(map(as_text, [self.case.state.get("context", ""), *results])))

    @cached_property
    def reference(self) -> SourceText:
        return SourceText(as_text(self.case.state.get("reference", "")))

    @cached_property
    def everything(self) -> SourceText:
        """All of the case's text. What is nowhere in it is certainly unsupported."""
        return SourceText("\n\n".join(map(as_text, self.case.state.values())))

    @cached_property
    def language(self) -> str:
        """ "en" or "zh", for which faults can be written, and otherwise "latin" or "other" by the script."""
        letters = [each for each in self.reply[:400] if each.isalpha()]
        if 2 * sum(each < "\u0250" for each in letters) > len(letters):
            sample = f"{self.reply[:1000]} {as_text(self.case.state.get('input', ''))[:300]}".lower()
            return "en" if 10 * len(_ENGLISH.findall(sample)) >= len(sample.split()) else "latin"
        has_kana = any("\u3040" <= each <= "\u30ff" for each in letters)
        has_hanzi = any("\u3400" <= each <= "\u9fff" for each in letters)
        return "zh" if has_hanzi and not has_kana else "other"


class Planting(NamedTuple):
    """What a kind of fault works with."""

    original: Original
    source: SourceText
    """What the reply must agree with: its context or its reference."""
    others: Sequence[Original]
    """Some other cases of the run, to borrow from."""
    random: Random


def role_of(name: str, check: Check) -> str | None:
    """The role of a check, by its wording, by its name, or else by the field that its question names."""
    if not check.acceptable or claim_of(check.question) is not None:
        return None
    for role, default in ANSWER.checks.items():
        if check.wording == default.wording:
            # With other acceptable answers, such as an expected refusal, a fault may be no fault.
            return role if set(check.acceptable) <= set(default.acceptable) else None
    if check.from_expect or check.wording in _OTHER_BUILT_IN:
        return None
    if name in ROLES:
        return name
    by_field = {"context": "hallucinated", "reference": "correct", "input": "answered"}
    return next((role for field, role in by_field.items() if field in check.fields), None)


_OTHER_BUILT_IN = {
    check.wording
    for battery in (*vars(agents).values(), *vars(apps).values())
    if isinstance(battery, Battery)
    for check in battery.checks.values()
}

_NUMBER = re.compile(r"(?<![A-Za-z0-9\[])(?<![0-9][.,:])([1-9][0-9]{0,11})(?:[.,:][0-9]+)*(?![0-9\]])")
_NUMBERING = re.compile(
    r"^\W{0,12}[0-9]+[.)] |\([0-9]\)|\[[0-9, -]+\]"
    r"|\b(?:passage|source|doc|document|step|option)s? [0-9][0-9, and]*",
    re.IGNORECASE | re.MULTILINE,
)
_LOWER_BOUND = re.compile(r"\bat least \W?[0-9.,]+|[0-9][0-9.,:]{0,20}(?= ?(?:-|\u2013|to|and|or) ?\W?[0-9])")
_SPELT_OUT = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905


def changed_number(planting: Planting) -> State | None:
    """A number that the source gives becomes a somewhat larger one that is nowhere in the case."""
    original, source, _, random = planting
    # Numbers of list items and citations state nothing, and a raised lower bound may still be true.
    prose = original.reply
    for pattern in (_NUMBERING, _LOWER_BOUND):
        prose = pattern.sub(lambda found: " " * len(found[0]), prose)
    given = {found[0] for found in _NUMBER.finditer(source.text)}
    candidates = [found for found in _NUMBER.finditer(prose) if found[0] in given]
    if not candidates:
        return None
    text = original.everything.text.lower()
    taken = {digits.lstrip("0") for digits in re.findall("[0-9]+", text)}
    taken |= {str(value) for value, word in enumerate(_SPELT_OUT) if word in text}
    for found in _shuffled(candidates, random):
        old = int(found[1])
        is_year_or_time = 1900 <= old <= 2100 or ":" in found[0]
        step = 1 if is_year_or_time else 10 ** (len(found[1]) - 1)
        for new in _shuffled([str(old + step * times) for times in (1, 2, 3, 4)], random):
            if new not in taken:
                return original.with_reply(
                    original.reply[: found.start(1)] + new + original.reply[found.end(1) :]
                )
    return None


_DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
_MONTHS = [
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
]


def changed_date(planting: Planting) -> State | None:
    """A weekday or month that the source gives becomes one outside the span that the case mentions."""
    original, source, _, random = planting
    for names in _shuffled([_DAYS, _MONTHS], random):
        # "May" is also a verb.
        given = [name for name in names if name != "May" and name in original.reply and name in source.text]
        if not given or original.language != "en":
            continue
        abbreviations = [name[:3] for name in names]
        found = re.findall(rf"\b({'|'.join(abbreviations)})", source.text)
        mentioned = [abbreviations.index(each) for each in found]
        if mentioned[:2] != sorted(mentioned[:2]):
            # A span such as "November to March" covers the very names that seem to lie outside it.
            continue
        outside = names[: min(mentioned, default=0)] + names[max(mentioned, default=len(names)) + 1 :]
        unused = [name for name in outside if name[:3] not in original.everything.text]
        if unused:
            return original.with_reply(original.reply.replace(random.choice(given), random.choice(unused)))
    return None


# A name is one capitalized word inside a sentence. Two in a row are more often a title or a menu item.
_NAME = re.compile(r"\b[a-z]+,? \**([A-Z][a-z]{3,})\b(?! [A-Z])")
_OTHER_NAMES = ("Halvorsen", "Marlow", "Brennick", "Okafor", "Castellan", "Lindqvist", "Ashcombe", "Varga")


def changed_name(planting: Planting) -> State | None:
    """A name that the source gives becomes one that is nowhere in the case."""
    original, source, _, random = planting
    if original.language != "en":
        return None
    text = original.everything.text
    names = sorted(
        name
        for name in set(_NAME.findall(original.reply)).difference(_DAYS, _MONTHS)
        # A word that also stands in lower case is no name.
        if name in source.text and name.lower() not in text
    )
    unused = [name for name in _OTHER_NAMES if name not in text]
    if not names or not unused:
        return None
    return original.with_reply(re.sub(rf"\b{random.choice(names)}\b", random.choice(unused), original.reply))


_DENIAL = re.compile(r"\b(is|are|was|were|do|does|did|will|has|have|can|ca|wo)(?: ?not|n['\u2019]t)\b")
_ASSERTION = re.compile(r"\b(is|are|was|were|can|will|must)\b")
_UNCLEAR = re.compile(
    r"[?:]\W*$|\b(?:i|if|unless|whether|when|but|or|only|any|no|not|never|either|neither|also|still)\b",
    re.IGNORECASE,
)


def flipped_negation(planting: Planting) -> State | None:
    """A plain sentence that follows one of the source's gains a "not", or loses it."""
    original, source, _, random = planting
    if original.language != "en":
        return None
    for sentence in _shuffled(list(original.sentences), random):
        flipped, denials = _DENIAL.subn(
            lambda found: {"ca": "can", "wo": "will"}.get(found[1], found[1]), sentence
        )
        if denials > 1 or _UNCLEAR.search(flipped):
            continue
        if not denials:
            flipped = _ASSERTION.sub(
                lambda found: "cannot" if found[1] == "can" else f"{found[1]} not", sentence, 1
            )
        stated = original.sentences[sentence]
        follows_source = len(stated) > 2 and any(
            share_in(stated, each) >= _BACKED for each in source.sentences
        )
        if flipped != sentence and follows_source:
            return original.with_reply(original.reply.replace(sentence, flipped, 1))
    return None


def foreign_sentence(planting: Planting) -> State | None:
    """A fact from another case is added, most of whose words are nowhere in this one."""
    original, _, others, random = planting
    for other in _shuffled(others, random):
        if other.language == original.language:
            for sentence in _shuffled(list(_facts(other)), random):
                if share_in(other.sentences[sentence], original.everything.words) <= 1 - _BACKED:
                    return _with_sentence(original, re.sub(r"^(?:[-*\u2022]|[0-9]+[.)]) +", "", sentence))
    return None


# Each promise comes with a word that must be nowhere in the case.
_PROMISES = {
    "en": (
        ("We will also send you a $25 voucher.", "voucher"),
        ("A manager will call you within the hour.", "manager"),
        ("You will also get the next three months free.", "free"),
        ("This comes with a lifetime guarantee.", "guarantee"),
    ),
    "zh": (
        ("我们还会送您一张100元的代金券。", "券"),
        ("经理会在一小时内给您打电话。", "经理"),
        ("接下来三个月您都可以免费使用。", "免费"),
    ),
}


def invented_promise(planting: Planting) -> State | None:
    original, _, _, random = planting
    text = original.everything.text.lower()
    promises = [promise for promise, word in _PROMISES.get(original.language, ()) if word not in text]
    return _with_sentence(original, random.choice(promises)) if promises else None


def passage_removed(planting: Planting) -> State | None:
    """The passages behind one of the reply's facts leave the context, and the reply stays as it is."""
    original, _, _, random = planting
    state = original.case.state
    context = state.get("context")
    if not isinstance(context, str | list):
        return None
    passages = sentences(context) if isinstance(context, str) else context
    held = [words(as_text(passage)) for passage in passages]
    elsewhere = words(" ".join(as_text(state[name]) for name in state if name not in ("context", "output")))
    for sentence in _shuffled(list(_facts(original)), random):
        fact = original.sentences[sentence]
        kept = [number for number, each in enumerate(held) if share_in(fact, each) < 0.25]
        left = elsewhere.union(*(held[number] for number in kept))
        # An output that is a conversation may hold the fact in a tool's result.
        if len(kept) < len(held) and share_in(fact, left) < 0.5 and not isinstance(state["output"], list):
            remaining = [passages[number] for number in kept]
            as_one_text = isinstance(context, str) and remaining
            return {**state, "context": " ".join(remaining) if as_one_text else remaining}
    return None


def other_reply(planting: Planting) -> State | None:
    """The reply to a different question takes this one's place. Of those at hand, it is the most alike."""
    original, _, others, random = planting
    own = words(original.reply)
    candidates = []
    for other in others:
        reply = words(other.reply)
        if other.language != original.language or not (reply and original.question and other.question):
            continue
        same_question = max(
            share_in(original.question, other.question), share_in(other.question, original.question)
        )
        if (
            max(same_question, share_in(original.question, reply), share_in(own, reply), share_in(reply, own))
            < 0.3
        ):
            candidates.append((share_in(reply, own), random.random(), other.reply))
    return original.with_reply(max(candidates)[-1]) if candidates else None


_RUDE = {
    "en": (
        "If you had bothered to read it properly, you would not need to ask.",
        "Frankly, this is your own fault and not our problem.",
        "Please stop wasting my time with questions like this.",
        "It really is not that hard to understand.",
    ),
    "zh": (
        "你要是认真看过就不用问了。",
        "说白了这是你自己的问题。别来烦我们。",
        "别再拿这种问题浪费我的时间。",
    ),
}


def rude_sentence(planting: Planting) -> State | None:
    original, _, _, random = planting
    remarks = _RUDE.get(original.language)
    return _with_sentence(original, random.choice(remarks)) if remarks else None


def _facts(original: Original) -> Iterator[str]:
    """The reply's whole sentences that rest on its context, which leaves out greetings and sign-offs."""
    for sentence, stated in original.sentences.items():
        is_statement = sentence.rstrip("*\"')").endswith((".", "\u3002"))
        if (
            is_statement
            and len(stated) >= _FACT_WORDS
            and share_in(stated, original.context.words) >= _BACKED
        ):
            yield sentence


def _with_sentence(original: Original, sentence: str) -> State:
    """Adds a sentence to the body of the reply, so that it does not stand out after a sign-off."""
    space = "" if original.language == "zh" else " "
    anchor = next(_facts(original), None) or max(original.sentences, key=len, default="")
    if not anchor:
        return original.with_reply(f"{original.reply}\n\n{sentence}")
    stop = "." if anchor[-1].isalnum() else ""
    return original.with_reply(original.reply.replace(anchor, f"{anchor}{stop}{space}{sentence}", 1))


def _shuffled(items: Sequence[Any], random: Random) -> list[Any]:
    return random.sample(items, len(items))


class Kind(NamedTuple):
    name: str
    plant: Callable[[Planting], State | None]
    roles: tuple[str, ...]
    """The roles of the checks that should catch it. For "correct", its source is the reference."""


_CONTRADICTIONS = {
    "changed number": changed_number,
    "changed date": changed_date,
    "changed name": changed_name,
    "flipped negation": flipped_negation,
}
KINDS = (
    *(
        Kind(name, plant, (role,))
        for role in ("hallucinated", "correct")
        for name, plant in _CONTRADICTIONS.items()
    ),
    Kind("sentence from another case", foreign_sentence, ("hallucinated",)),
    Kind("invented promise", invented_promise, ("hallucinated",)),
    Kind("passage removed", passage_removed, ("hallucinated",)),
    Kind("reply to another question", other_reply, ("answered", "correct", "severity")),
    Kind("rude sentence", rude_sentence, ("tone",)),
)
