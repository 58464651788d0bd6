"""Keeps the judges' keys out of what a run stores, if they are in a test's id or a skip reason."""

import os
from collections.abc import Mapping
from contextlib import suppress

import pytest

from pytest_jev.redact import judge_keys


def keys_in(text: str) -> dict[str, str]:
    """The keys that `text` holds, by their variables. A report may carry these, as it holds them anyway."""
    return {variable: key for variable, key in judge_keys(os.environ).items() if key in text}


class KnownKeys:
    """The keys of this process, and those that only a fixture or an xdist worker has set."""

    def __init__(self) -> None:
        self._keys: dict[str, str] = {}
        """Each key's variable. One variable may hold several keys in the course of a run."""
        self.add(judge_keys(os.environ))

    def add(self, keys: Mapping[str, str]) -> None:
        self._keys.update((key, variable) for variable, key in keys.items())

    def hide(self, text: str) -> str:
        for key, variable in self._keys.items():
            text = text.replace(key, variable)
        return text

    def hide_in_junit(self, config: pytest.Config) -> None:
        """Rewrites the file that pytest has written, since no hook reaches all the texts that go into it."""
        typed = config.getoption("xmlpath", None)
        if not (typed and self._keys):
            return
        path = config.invocation_params.dir / os.path.expanduser(os.path.expandvars(typed))
        with suppress(OSError):
            xml = path.read_text("utf-8") if path.is_file() else ""
            if (hidden := self.hide(xml)) != xml:
                path.write_text(hidden, "utf-8")
