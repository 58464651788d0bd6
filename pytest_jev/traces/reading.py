"""Reads the spans of a file. This is all that is imported to see that a file holds ordinary cases."""

import json
from collections.abc import Generator
from contextlib import closing
from pathlib import Path

from pytest_jev.casefiles.documents import ParseError
from pytest_jev.casefiles.tables import bad_row
from pytest_jev.core.errors import UsageError
from pytest_jev.traces.spans import LISTS, DamagedSpanError, Span, spans_in
from pytest_jev.traces.stream import json_values


def holds_traces(path: Path) -> bool:
    """Whether the file starts with a span. A pipe is not looked at, since it can be read only once."""
    if not path.is_file():
        return False
    try:
        with closing(read_spans(path)) as spans:
            return next(spans, None) is not None
    except UsageError as error:
        # Read as a table, a file whose first span is damaged would be said to lack a column.
        return isinstance(error, DamagedSpanError)


def read_spans(path: Path) -> Generator[Span, None, None]:
    try:
        with path.open("rb") as binary:
            encoding = json.detect_encoding(binary.read(4))
        with path.open(encoding=encoding) as file:
            for line, value in json_values(file, LISTS):
                try:
                    yield from spans_in(value)
                except UsageError as error:
                    raise type(error)(str(bad_row(path, line, error))) from None
    except ParseError as error:
        raise bad_row(path, error.line, error) from None
    except UnicodeError:
        raise UsageError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from None
