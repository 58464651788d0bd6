"""Bedrock's Converse API, in which a block or an event has no type but is a dict of one key."""

from typing import Any

from pytest_jev.core.messages import is_message
from pytest_jev.readers.shapes import ENDING, NO_END, Message, media_error, unknown_part_error

_SILENT_BLOCKS = ("reasoningContent", "cachePoint", "toolAddition", "toolRemoval")
_MEDIA_BLOCKS = ("image", "video", "audio")
_BLOCKS = {"text", "toolUse", "toolResult", "citationsContent", "guardContent", "document", "searchResult"}
_BLOCKS |= {*_SILENT_BLOCKS, *_MEDIA_BLOCKS}


def read(value: dict[str, Any]) -> list[Message] | None:
    if "stopReason" in value and isinstance(value.get("output"), dict) and "message" in value["output"]:
        message = from_blocks(value["output"]["message"]["content"], "assistant")
        return [message | {ENDING: value["stopReason"], "usage": value.get("usage")}]
    if is_message(value) and value["role"] != "tool" and any(map(_is_block, _listed(value.get("content")))):
        return [value | from_blocks(value["content"], value["role"])]
    return None


def read_stream(events: list[dict[str, Any]]) -> list[Message] | None:
    if events[0].keys() != {"messageStart"}:
        return None
    ending, usage = NO_END, None
    texts = []
    blocks: dict[int, dict[str, Any]] = {}
    for event in events[1:]:
        ((kind, fields),) = event.items()
        if kind == "contentBlockStart" and fields["start"]:
            blocks[fields["contentBlockIndex"]] = _opened(fields["start"])
        elif kind == "contentBlockDelta":
            ((part, piece),) = fields["delta"].items()
            if part == "text":
                texts.append({"text": piece})
            elif part == "toolUse":
                blocks[fields["contentBlockIndex"]][part]["input"] += piece["input"]
            elif part == "toolResult":
                blocks[fields["contentBlockIndex"]][part]["content"] += piece
            elif part not in ("reasoningContent", "citation"):
                raise unknown_part_error(part)
        elif kind == "messageStop":
            ending = fields["stopReason"]
        elif kind == "metadata":
            usage = fields.get("usage")
        elif kind.endswith("Exception"):
            ending = kind
        elif kind not in ("contentBlockStart", "contentBlockStop"):
            raise unknown_part_error(kind)
    return [from_blocks([*texts, *blocks.values()], "assistant") | {ENDING: ending, "usage": usage}]


def is_content(values: list[Any]) -> bool:
    """Whether a list is the content of a message. Texts alone could as well be the user's own data."""
    return all(map(_is_block, values)) and any(each.keys() - {"text", *_MEDIA_BLOCKS} for each in values)


def from_blocks(blocks: list[Any], role: str) -> Message:
    """A message whose blocks have types, as Anthropic's do."""
    typed = [each for block in blocks for each in _typed(block)]
    if role == "assistant":
        # A model's blocks may share a sentence, whereas a user's are separate texts.
        text = "".join(each for each in typed if isinstance(each, str))
        typed = [text, *(each for each in typed if not isinstance(each, str))]
    return {"role": role, "content": typed, ENDING: None}


def _typed(block: Any) -> list[Any]:
    if not _is_block(block):
        raise unknown_part_error(", ".join(block) if isinstance(block, dict) else block)
    ((kind, fields),) = block.items()
    if kind == "text":
        return [fields]
    if kind == "toolUse":
        call = {"id": fields["toolUseId"], "name": fields["name"], "input": fields["input"]}
        return [{"type": "tool_use", **call}]
    if kind == "toolResult":
        content = [each for part in fields["content"] for each in _result_part(part)]
        result = {"tool_use_id": fields["toolUseId"], "content": content}
        return [{"type": "tool_result", **result, "is_error": fields.get("status") == "error" or None}]
    if kind == "citationsContent":
        return _texts(fields.get("content", ()))
    if kind == "searchResult":
        return [fields["title"], *_texts(fields["content"])]
    if kind == "guardContent" and "text" in fields:
        return [fields["text"]["text"]]
    if kind == "document" and fields["source"].keys() & {"text", "content"}:
        return _texts(fields["source"].get("content") or [fields["source"]])
    if kind in _SILENT_BLOCKS:
        return []
    raise media_error(kind)


def _result_part(part: dict[str, Any]) -> list[Any]:
    return [part["json"]] if "json" in part else _typed(part)


def _texts(pieces: Any) -> list[str]:
    return [piece.get("text", "") for piece in pieces]


def _opened(start: dict[str, Any]) -> dict[str, Any]:
    """The block that an event starts, ready for the pieces of its input or content."""
    return {kind: fields | {"input": "", "content": []} for kind, fields in start.items()}


def _is_block(value: Any) -> bool:
    return isinstance(value, dict) and len(value) == 1 and value.keys() <= _BLOCKS


def _listed(content: Any) -> list[Any]:
    return content if isinstance(content, list) else []
