"""What changed between two texts, sentence by sentence.

An app words its reply differently in each run, so a diff of words would mark nearly all of it. We set equal
sentences aside, and pair those that share many words. A sentence is new or gone only if the other text has
few of its words. This needs no judge, and so cannot tell whether a rewording still means the same.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence, Set
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Any, Literal, NamedTuple, get_args

from pytest_jev.core.text import as_text, plural, sentences

Mark = Literal["", "del", "ins"]
Kind = Literal["new", "changed", "gone", "moved", "reworded"]
"""The kinds of change, the most telling first. "changed" is a small edit, another figure or edited code.

A change of a figure is listed before all others.
"""
_Span = tuple[int, int]

_CODE_BLOCK = re.compile(r"^ *(```+|~~~+)[^\n]*\n(?P<code>.*?)(?:^ *\1|\Z)", re.MULTILINE | re.DOTALL)
_BOLD = re.compile(r"(?<![a-zA-Z0-9/*])\*\*(?=[^\s/*])([^*\n]+)(?<=\S)\*\*(?![a-zA-Z0-9/*])")
_HIDDEN = "\uffff"
"""Takes the place of each star around bold text, so that positions stay as they are. It is no character."""
_LIST_MARKER = re.compile(r"^(?:[-*+>]|#+|\d{1,2}[.)]) +")
# Chinese and Japanese have no spaces, so each of their characters counts as a word.
_WIDE = "\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"\d+(?:[.,:]\d+)*|[{_WIDE}]|[^\W\d{_WIDE}]+(?:['\u2019][^\W\d]+)?|[^\s{_HIDDEN}]")
_WIDE_PAIR = re.compile(rf"(?=([{_WIDE}]{{2}}))")

_STEM = 5
"""Words that start with the same letters, such as "refund" and "refunded", count as one."""
_LEAST_SHARED = 0.4
_LEAST_COVERED = 0.3
"""A sentence is a rewording if the other text holds this share of its longer words."""
_SHORTEST_WORD = 4
_MOST_PAIRS = 250_000
_MOST_TOKENS = 1_000
"""Pairing sentences and aligning words take quadratic time, so past these limits we do without."""
_SHORT = 240
SIDES = ("in A", "in B")
"""The titles for two runs of which neither is the older, so that nothing is "new" or "gone"."""
_ONE_SIDED = {"gone": "only in A", "new": "only in B"}
_CHANGES_LISTED = 6


class Marked(NamedTuple):
    """Text in pieces, of which some are marked as taken out ("del") or put in ("ins")."""

    pieces: Sequence[tuple[str, Mark]]
    is_code: bool = False

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.pieces)


class Change(NamedTuple):
    """A place where the texts differ. What is new has an empty `old`, and what is gone an empty `new`."""

    kind: Kind
    old: Marked
    new: Marked


class Difference(NamedTuple):
    changes: list[Change]
    old: Marked
    new: Marked
    """Both texts whole. Reworded sentences are left unmarked, so that the other changes stand out."""


class BothTexts(NamedTuple):
    """Two whole texts with their titles. Only HTML has room for them."""

    titles: tuple[str, str]
    texts: tuple[Marked, Marked]


class _Part(NamedTuple):
    """A sentence, a row of a table or a line of code, with its position in the text."""

    start: int
    text: str
    is_code: bool

    @property
    def span(self) -> _Span:
        return self.start, self.start + len(self.text)

    @property
    def content(self) -> str:
        return self.text if self.is_code else " ".join(self.text.replace(_HIDDEN, "").split())


class _Found(NamedTuple):
    """A `Change` as positions: the parts on each side, and the spans to mark in them."""

    kind: Kind
    old: Sequence[_Part]
    new: Sequence[_Part]
    old_marks: Sequence[_Span] = ()
    new_marks: Sequence[_Span] = ()
    has_other_figure: bool = False
    is_small_edit: bool = False

    @property
    def rank(self) -> tuple[bool, int]:
        return not self.has_other_figure, get_args(Kind).index(self.kind)


def difference(old_value: Any, new_value: Any) -> Difference:
    """Compares two values of a case's field: texts, passages, conversations or data."""
    old_text, old_parts = _split(old_value)
    new_text, new_parts = _split(new_value)
    found = sorted(_compare(old_parts, new_parts), key=lambda each: each.rank)
    # A new figure may have been paired twice, and then the row that has the old figure says it all.
    explained = {each.new[0] for each in found if each.has_other_figure and each.old_marks}
    found = [
        each for each in found if each.old_marks or not (each.has_other_figure and each.new[0] in explained)
    ]
    changes = [
        Change(
            each.kind,
            _excerpt(old_text, each.old, each.old_marks, "del"),
            _excerpt(new_text, each.new, each.new_marks, "ins"),
        )
        for each in found
    ]
    old_marks: list[_Span] = []
    new_marks: list[_Span] = []
    for each in found:
        if each.kind == "changed":
            old_marks += each.old_marks
            new_marks += each.new_marks
        elif each.kind in ("new", "gone"):
            old_marks += (part.span for part in each.old)
            new_marks += (part.span for part in each.new)
    old = Marked(_pieces(old_text, (0, len(old_text)), old_marks, "del"))
    new = Marked(_pieces(new_text, (0, len(new_text)), new_marks, "ins"))
    return Difference(changes, old, new)


def difference_fields(
    old_value: Any, new_value: Any, titles: tuple[str, str] = ("before", "now")
) -> list[tuple[str, str | Marked | BothTexts]]:
    """The fields of a `Card` that show a difference: two short texts whole, or else only what changed."""
    found = difference(old_value, new_value)
    if all(len(text) <= _SHORT and "\n" not in text.strip() for text in (found.old.text, found.new.text)):
        return [(titles[0], found.old), (titles[1], found.new)]
    return [*change_fields(found.changes, titles), ("", BothTexts(titles, (found.old, found.new)))]


def change_fields(changes: Sequence[Change], titles: tuple[str, str]) -> Iterator[tuple[str, str | Marked]]:
    """The first few changes as labelled texts. Reworded sentences are only counted."""
    telling = [change for change in changes if change.kind != "reworded"]
    for change in telling[:_CHANGES_LISTED]:
        if change.kind == "changed":
            yield from zip(titles, (change.old, change.new), strict=True)
        else:
            label = _ONE_SIDED.get(change.kind, change.kind) if titles == SIDES else change.kind
            yield label, change.old if change.kind == "gone" else change.new
    if unlisted := len(telling[_CHANGES_LISTED:]):
        yield "and", plural(unlisted, "more change")
    if reworded := len(changes) - len(telling):
        yield "reworded", plural(reworded, "sentence")
    if not changes:
        yield "changed", "only the spacing or formatting"


def similarity(one: str, other: str) -> float:
    """From 0 for two texts that share no word to 1 for two that have the same words."""
    return _similarity(_stems_of(one), _stems_of(other))


def _split(value: Any) -> tuple[str, list[_Part]]:
    """A value as text, and the parts of that text."""
    text = as_text(value)
    if not isinstance(value, str) and text.startswith(("{", "[")) and not _holds_texts(value):
        text = json.dumps(value, ensure_ascii=False, indent=2)
        return text, list(_lines(text, 0, len(text)))
    parts: list[_Part] = []
    position = 0
    prose = _without_bold(text)
    for block in _CODE_BLOCK.finditer(text):
        parts += _sentences(prose, position, block.start())
        parts += _lines(text, *block.span("code"))
        position = block.end()
    return text, [*parts, *_sentences(prose, position, len(text))]


@lru_cache(maxsize=2)
def _without_bold(text: str) -> str:
    return _BOLD.sub(rf"{_HIDDEN * 2}\1{_HIDDEN * 2}", text)


def _holds_texts(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


def _sentences(text: str, start: int, end: int) -> Iterator[_Part]:
    for sentence in sentences(text[start:end]):
        # Every later item gets another number when one is added to a list, which is no change of its own.
        words = _LIST_MARKER.sub("", sentence)
        start = text.index(sentence, start) + len(sentence)
        yield _Part(start - len(words), words, is_code=False)


def _lines(text: str, start: int, end: int) -> Iterator[_Part]:
    for line in text[start:end].split("\n"):
        if line.strip():
            yield _Part(start, line.rstrip(), is_code=True)
        start += len(line) + 1


def _compare(old: list[_Part], new: list[_Part]) -> Iterator[_Found]:
    old_left = dict(enumerate(old))
    new_left = dict(enumerate(new))
    old_contents = [part.content for part in old]
    new_contents = [part.content for part in new]
    # With `autojunk`, a long text that repeats one line is still aligned quickly.
    for old_at, new_at, size in SequenceMatcher(None, old_contents, new_contents).get_matching_blocks():
        for offset in range(size):
            del old_left[old_at + offset], new_left[new_at + offset]

    positions: dict[str, list[int]] = {}
    for position in reversed(old_left):
        positions.setdefault(old_contents[position], []).append(position)
    moved = {}
    for position in list(new_left):
        if same := positions.get(new_contents[position]):
            del old_left[same.pop()]
            moved[position] = new_left.pop(position)
    yield from (_Found("moved", (), parts) for parts in _adjacent(moved))

    if len(old_left) * len(new_left) <= _MOST_PAIRS:
        yield from _take_edits(old_left, new_left)
    yield from (_Found("new", (), parts) for parts in _adjacent(new_left))
    yield from (_Found("gone", parts, ()) for parts in _adjacent(old_left))


def _take_edits(old: dict[int, _Part], new: dict[int, _Part]) -> Iterator[_Found]:
    """Takes from both sides the parts that were edited or reworded. What stays is gone or new."""
    unshared = _stems(old.values()) ^ _stems(new.values())
    edits = [
        _edit([old.pop(at) for at in old_group], [new.pop(at) for at in new_group], unshared)
        for old_group, new_group in _groups(old, new)
    ]
    yield from edits
    # A free rewording spreads the words of one sentence over several, so we look for them in all of these.
    loose = [edit for edit in edits if not edit.is_small_edit]
    old_prose = _Prose([*old.values(), *(part for edit in loose for part in edit.old)])
    new_prose = _Prose([*new.values(), *(part for edit in loose for part in edit.new)])
    listed = set()
    for at, part in list(new.items()):
        if closest := old_prose.wording_of(part):
            listed.add(closest)
            yield _rewording([closest], [new.pop(at)], unshared)
    for at, part in list(old.items()):
        if closest := new_prose.wording_of(part):
            del old[at]
            if part not in listed:
                yield _rewording([part], [closest], unshared)


class _Prose:
    """The sentences of one text in which a sentence of the other may have been reworded."""

    def __init__(self, parts: Iterable[_Part]) -> None:
        self._keywords = {part: _keywords(part.text) for part in parts if not part.is_code}
        self._all = set().union(*self._keywords.values())

    def wording_of(self, part: _Part) -> _Part | None:
        """The sentence that comes closest to `part`, unless these sentences lack most of its words."""
        wanted = _keywords(part.text)
        if part.is_code or not wanted or _weight(wanted & self._all) < _LEAST_COVERED * _weight(wanted):
            return None
        return max(self._keywords, key=lambda each: _weight(wanted & self._keywords[each]))


def _keywords(text: str) -> set[str]:
    """The figures and longer words of a text. In Chinese and Japanese, each two characters count as one."""
    words = (word for word in _TOKEN.findall(text) if len(word) >= _SHORTEST_WORD or word[0].isdigit())
    return {*map(_stem, words), *_WIDE_PAIR.findall(text)}


def _groups(old: dict[int, _Part], new: dict[int, _Part]) -> list[tuple[list[int], list[int]]]:
    """The positions of parts that say much the same. One sentence may have been split, or two joined."""
    old_stems = {at: _stems([part]) for at, part in old.items()}
    new_stems = {at: _stems([part]) for at, part in new.items()}
    candidates = [
        (-score, old_at, new_at)
        for old_at in old
        for new_at in new
        if old[old_at].is_code == new[new_at].is_code
        and (score := _similarity(old_stems[old_at], new_stems[new_at])) >= _LEAST_SHARED
    ]
    groups = []
    for _, old_at, new_at in sorted(candidates):
        if old_at in old_stems and new_at in new_stems:
            del old_stems[old_at], new_stems[new_at]
            groups.append(([old_at], [new_at]))
    for old_group, new_group in groups:
        if not old[old_group[0]].is_code:
            _add_neighbour(new_group, new, new_stems, _stems(old[at] for at in old_group))
            _add_neighbour(old_group, old, old_stems, _stems(new[at] for at in new_group))
    return sorted(groups, key=lambda group: group[1])


def _add_neighbour(
    group: list[int], parts: dict[int, _Part], unpaired: dict[int, set[str]], other_side: set[str]
) -> None:
    """Adds an unpaired sentence beside `group`, if it holds what the group lacks of the other side."""
    lacking = other_side - _stems(parts[at] for at in group)
    for at in (group[0] - 1, group[0] + 1):
        if at in unpaired and _weight(unpaired[at] & lacking) > _LEAST_SHARED * _weight(unpaired[at]):
            del unpaired[at]
            group.append(at)
    group.sort()


def _stems(parts: Iterable[_Part]) -> set[str]:
    return {stem for part in parts for stem in _stems_of(part.text)}


@lru_cache(maxsize=1024)
def _stems_of(text: str) -> frozenset[str]:
    return frozenset(_stem(word) for word in _TOKEN.findall(text) if word[0].isalnum())


def _stem(word: str) -> str:
    return word.casefold()[:_STEM] if word[0].isalpha() else word


def _weight(stems: Iterable[str]) -> int:
    """Counts letters, so that short words such as "a" and "the" matter least."""
    return sum(map(len, stems))


def _similarity(one: Set[str], other: Set[str]) -> float:
    shared = _weight(one & other)
    return shared and 2 * shared / (_weight(one) + _weight(other))


def _edit(old: list[_Part], new: list[_Part], unshared: Set[str]) -> _Found:
    """Marks a small edit exactly, and treats a larger one as a rewording."""
    old_tokens, new_tokens = _tokens(old), _tokens(new)
    if max(len(old_tokens), len(new_tokens)) > _MOST_TOKENS:
        return _rewording(old, new, unshared)._replace(kind="changed")
    matcher = SequenceMatcher(None, list(old_tokens.values()), list(new_tokens.values()), autojunk=False)
    edits = [edit for edit in matcher.get_opcodes() if edit[0] != "equal"]
    if not old[0].is_code and (len(edits) > 2 or matcher.ratio() < 0.6):
        return _rewording(old, new, unshared)
    old_spans, new_spans = list(old_tokens), list(new_tokens)
    old_marks = [span for _, start, end, _, _ in edits for span in old_spans[start:end]]
    new_marks = [span for _, _, _, start, end in edits for span in new_spans[start:end]]
    has_other_figure = any(stem[0].isdigit() for stem in _stems(old) ^ _stems(new))
    return _Found("changed", old, new, old_marks, new_marks, has_other_figure, is_small_edit=True)


def _rewording(old: list[_Part], new: list[_Part], unshared: Set[str]) -> _Found:
    """Marks the `unshared` words, which only one of the two texts has."""
    figures = {stem for stem in _stems([*old, *new]) & unshared if stem[0].isdigit()}
    # Where a figure differs, it alone is marked, or it would be lost among the other words.
    telling = figures or unshared
    old_marks = [span for span, word in _tokens(old).items() if _stem(word) in telling]
    new_marks = [span for span, word in _tokens(new).items() if _stem(word) in telling]
    return _Found("changed" if figures else "reworded", old, new, old_marks, new_marks, bool(figures))


def _tokens(parts: Iterable[_Part]) -> dict[_Span, str]:
    return {
        (part.start + token.start(), part.start + token.end()): token.group()
        for part in parts
        for token in _TOKEN.finditer(part.text)
    }


def _adjacent(parts: dict[int, _Part]) -> list[list[_Part]]:
    """Joins parts that follow each other, so that a new paragraph or block of code is one change."""
    joined: list[list[_Part]] = []
    for position, part in parts.items():
        previous = parts.get(position - 1)
        if previous is not None and previous.is_code == part.is_code:
            joined[-1].append(part)
        else:
            joined.append([part])
    return joined


def _excerpt(text: str, parts: Sequence[_Part], marks: Sequence[_Span], mark: Mark) -> Marked:
    if not parts:
        return Marked([])
    shown = parts[0].start, parts[-1].span[1]
    if parts[0].is_code:
        return Marked(_pieces(text, shown, marks, mark), is_code=True)
    pieces = _pieces(_without_bold(text), shown, marks, mark)
    return Marked([(words.replace(_HIDDEN, ""), kind) for words, kind in pieces])


def _pieces(text: str, shown: _Span, marks: Sequence[_Span], mark: Mark) -> list[tuple[str, Mark]]:
    """The `shown` span of a text in pieces. Marks with only spaces between them become one."""
    joined: list[_Span] = []
    for start, end in sorted(marks):
        if joined and not text[joined[-1][1] : start].strip(" "):
            previous = joined.pop()
            start, end = previous[0], max(end, previous[1])
        joined.append((start, end))
    pieces: list[tuple[str, Mark]] = []
    position = shown[0]
    for start, end in joined:
        pieces += [(text[position:start], ""), (text[start:end], mark)]
        position = end
    pieces.append((text[position : shown[1]], ""))
    return [piece for piece in pieces if piece[0]]
