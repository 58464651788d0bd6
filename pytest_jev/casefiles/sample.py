"""Chooses the part of a large file that `--sample` judges."""

from collections.abc import Iterable

from pytest_jev.core.text import digest


def in_seeded_order(ids: Iterable[str]) -> list[str]:
    """The ids, shuffled by their hashes. So the choice does not depend on the order of the file."""
    return sorted(ids, key=lambda name: digest(ascii(name)))
