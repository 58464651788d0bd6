"""Checks the files that people may edit or merge."""

from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pytest_jev.store.files import damaged

_T = TypeVar("_T")


def parse(kind: type[_T], data: Any, path: str | Path) -> _T:
    # Imported here: it is slow, and most runs meet no such file.
    from pydantic import ValidationError

    try:
        parsed: _T = _adapter(kind).validate_python(data)  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        raise damaged(path, f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    return parsed


@cache
def _adapter(kind: type) -> Any:
    from pydantic import TypeAdapter

    return TypeAdapter(kind)
