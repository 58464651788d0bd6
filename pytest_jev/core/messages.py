"""Tells a chat message, and a list of them, from other data."""

import re
from typing import Any

ROLES = ("system", "developer", "user", "assistant", "tool", "function")
_NO_NAME = re.compile(r"[,;|*{\n]|\w\(")


def is_message(value: Any) -> bool:
    if not isinstance(value, dict) or value.get("role") not in ROLES:
        return False
    return "content" in value or "tool_calls" in value


def is_conversation(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(map(is_message, value))


def is_tool_name(name: Any) -> bool:
    """Whether `name` is that of one tool, and no list of names, pattern or whole call in a text."""
    return isinstance(name, str) and bool(name.strip()) and not _NO_NAME.search(name)
