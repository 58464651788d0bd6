"""Tell English from everything else. Both models score other languages confidently, and at random."""

import re
from collections.abc import Callable

from pytest_jev.judges.local.words import FUNCTION_WORDS, word_set, words

# Frequent words of languages in the Latin script that are short enough to be in an English vocabulary.
_FOREIGN = word_set(
    """el la los las del que por para con una un es su sus se en y lo al muy pero gracias hola de le les des
    du et est une vous nous je il pas pour dans sur avec au aux ce oui merci bonjour der die das und ist nicht
    sie ich wir ein eine mit von zu den dem auf ja nein bitte di che non sono della em um uma os da na sim het
    een van niet voor zijn och att det er og ikke som nie jest bir bu dan yang ini untuk"""
)
_ENGLISH = {word for word in FUNCTION_WORDS if len(word) > 1} - word_set("no me an so per do as in am on was")
_NOT_PROSE = re.compile(r"\S*[/@_\\]\S*|`[^`]*`")


def is_foreign(sentence: str, is_english_word: Callable[[str], bool]) -> bool:
    sentence = _NOT_PROSE.sub(" ", sentence)
    letters = [character for character in sentence if character.isalpha()]
    if sum(letter > "\u024f" for letter in letters) > 0.25 * len(letters):
        return True
    found = words(sentence)
    # Names say nothing about the language around them.
    written = set(re.findall(r"[^\W\d_]+", sentence[:1].lower() + sentence[1:]))
    common = [word for word in found if word in written or word in _ENGLISH or sentence.isupper()]
    english = sum(word in _ENGLISH for word in common)
    foreign = sum(word in _FOREIGN and word not in FUNCTION_WORDS for word in common)
    odd = sum(word in _FOREIGN or not word.isascii() or not is_english_word(word) for word in common)
    # A few rare words are as likely to be drugs or commands.
    enough = min(len(found), 2) if foreign else 3 if not "".join(common).isascii() else 4
    return odd >= enough and odd > len(common) / 2 and english <= odd / 4
