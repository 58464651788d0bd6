"""A further part of a report, such as a calibration or a triage."""

from typing import Protocol


class Section(Protocol):
    @property
    def title(self) -> str: ...

    def text(self) -> str:
        """For the terminal."""
        ...

    def markdown(self) -> str: ...

    def html(self) -> str:
        """A fragment with users' text escaped, and with no script or outside request."""
        ...
