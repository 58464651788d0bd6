"""Finds the spans in each layout of a trace file: OTLP, Jaeger, the SDK's console and Langfuse."""

import base64
import json
import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, NamedTuple

from pytest_jev.core.errors import UsageError
from pytest_jev.core.text import one_line

LISTS = (
    *("resourceSpans", "batches", "scopeSpans", "instrumentationLibrarySpans", "spans"),
    *("resource_spans", "scope_spans", "resourceLogs", "scopeLogs", "logRecords"),
    *("data", "result", "traces", "trace", "observations"),
)
"""The members under which a layout keeps its spans, or further such members."""
EVENT_NAME = "event.name"
_LANGFUSE_TRACE_KEYS = {"projectId", "htmlPath", "bookmarked"}
_CASE_KEYS = {"context", "reference", "expected_output", "holds", "lacks", "expect", "labels"}


class Span(NamedTuple):
    """One step of a trace, whatever the layout."""

    trace: str
    id: str
    parent: str = ""
    name: str = ""
    start: float = 0
    """Seconds since 1970, as is `end`."""
    end: float = 0
    attributes: Mapping[str, Any] = {}
    events: tuple[dict[str, Any], ...] = ()
    """The attributes of each event, with its name under `EVENT_NAME`."""
    error: str | None = None
    is_log: bool = False
    """Whether this is a log record, which only adds an event to the span with the same `id`."""


class DamagedSpanError(UsageError):
    """A record is laid out as a span and cannot be a case, but its fields cannot be read."""


def spans_in(value: Any) -> Iterator[Span]:
    """Raises UsageError for an object that is no span and holds none."""
    if isinstance(value, list):
        for each in value:
            yield from spans_in(each)
    # Langfuse may list the observations of a trace by their ids alone, which are skipped here.
    elif isinstance(value, dict):
        try:
            span = _span(value)
            if span is not None and not (span.trace.isprintable() and math.isfinite(span.end - span.start)):
                raise ValueError("its trace id or its time")
        except (AttributeError, LookupError, TypeError, ValueError, OverflowError) as error:
            kind = UsageError if _may_be_case(value) else DamagedSpanError
            raise kind(f"A span is damaged ({one_line(repr(error), 100)}). Export it again.") from None
        members = [value[name] for name in LISTS if name in value]
        if span is not None:
            yield span
        elif _is_other_data(value):
            names = one_line(", ".join(value), 100)
            raise UsageError(f"An object with the keys {names} is no span. Take it out of the file.")
        for inner in spans_in(members):
            # any-agent keeps the agent's reply beside its spans.
            if value.get("final_output") and not inner.parent:
                inner = inner._replace(attributes={**inner.attributes, "final_result": value["final_output"]})
            yield inner


def decoded(value: Any) -> Any:
    """The data in a text that is JSON, even if it was encoded twice. Any other value stays as it is."""
    with suppress(ValueError, RecursionError):
        while isinstance(value, str) and value.lstrip().startswith(("{", "[", '"')):
            value = json.loads(value)
    return value


def _may_be_case(record: dict[str, Any]) -> bool:
    return not record.keys().isdisjoint(("input", "output"))


def _is_other_data(record: dict[str, Any]) -> bool:
    # A case may carry its trace along, and must not be replaced by it.
    if _may_be_case(record) or record.keys() & _CASE_KEYS:
        return True
    # OTLP leaves out a list that is empty.
    return record.keys().isdisjoint(LISTS) and bool(record.keys() - {"resource", "scope", "schemaUrl"})


def _span(record: dict[str, Any]) -> Span | None:
    keys = record.keys()
    if keys >= {"traceID", "spanID"}:
        return _from_jaeger(record)
    if keys & {"traceId", "trace_id"} and keys & {"startTime", "start_time"} and keys >= {"id", "type"}:
        return _from_langfuse_observation(record)
    if _is_langfuse_trace(record):
        return _from_langfuse_trace(record)
    if keys & {"timeUnixNano", "observedTimeUnixNano", "observed_timestamp"}:
        return _from_log(record)
    context = record.get("context") or record.get("spanContext")
    ids = context if isinstance(context, dict) else record
    has_start = keys & {"startTimeUnixNano", "start_time_unix_nano", "start_time", "startTime"}
    if has_start and _first(ids, "traceId", "trace_id") and _first(ids, "spanId", "span_id"):
        return _from_opentelemetry(record, ids)
    return None


def _is_langfuse_trace(record: dict[str, Any]) -> bool:
    is_from_langfuse = record.keys() & _LANGFUSE_TRACE_KEYS or isinstance(record.get("observations"), list)
    # An export to which someone has added what they expect is a table of cases.
    return bool(is_from_langfuse) and record.keys() >= {"id", "timestamp"} and _CASE_KEYS.isdisjoint(record)


def _from_opentelemetry(record: dict[str, Any], ids: dict[str, Any]) -> Span:
    """OTLP and the SDKs' own dumps differ only in how they spell the same fields."""
    parent = _first(record, "parentSpanId", "parent_span_id", "parent_id", "parent", "parentSpanContext")
    status = record.get("status") if isinstance(record.get("status"), dict) else record
    code = str(_first(status, "code", "status_code")).upper()
    message = _first(status, "message", "description", "status_message") or "an error"
    return Span(
        trace=_id(_first(ids, "traceId", "trace_id")),
        id=_id(_first(ids, "spanId", "span_id")),
        parent=_id(_first(parent, "span_id", "spanId") if isinstance(parent, dict) else parent),
        name=str(record.get("name", "")),
        start=_seconds(
            _first(record, "startTimeUnixNano", "start_time_unix_nano", "start_time", "startTime")
        ),
        end=_seconds(_first(record, "endTimeUnixNano", "end_time_unix_nano", "end_time", "endTime")),
        attributes=_attributes(record.get("attributes")),
        events=tuple(
            {EVENT_NAME: event.get("name"), **_attributes(event.get("attributes"))}
            for event in record.get("events") or ()
        ),
        error=str(message) if code == "2" or code.endswith("ERROR") else None,
    )


def _from_log(record: dict[str, Any]) -> Span:
    body = record.get("body")
    body = decoded(body if "observed_timestamp" in record else _otlp_value(body))
    event = {EVENT_NAME: _first(record, "eventName", "event_name"), **_attributes(record.get("attributes"))}
    return Span(
        trace=_id(_first(record, "traceId", "trace_id")) or "logs without a trace",
        id=_id(_first(record, "spanId", "span_id")),
        events=(event | body if isinstance(body, dict) else event,),
        is_log=True,
    )


def _from_jaeger(record: dict[str, Any]) -> Span:
    tags = _attributes(record.get("tags"))
    logs = [_attributes(log.get("fields")) for log in record.get("logs") or ()]
    parents = [reference["spanID"] for reference in record.get("references") or ()]
    has_failed = tags.get("error") is True or tags.get("otel.status_code") == "ERROR"
    return Span(
        trace=_id(record["traceID"]),
        id=_id(record["spanID"]),
        parent=_id(parents[0] if parents else record.get("parentSpanID")),
        name=str(record.get("operationName", "")),
        start=record["startTime"] / 1e6,
        end=(record["startTime"] + record["duration"]) / 1e6,
        attributes=tags,
        events=tuple({EVENT_NAME: log.get("event"), **log} for log in logs),
        error=str(tags.get("otel.status_description", "an error")) if has_failed else None,
    )


def _from_langfuse_observation(record: dict[str, Any]) -> Span:
    """The fields get the names of the attributes that Langfuse's SDK writes to a span."""
    trace = str(_first(record, "traceId", "trace_id"))
    metadata = decoded(record.get("metadata"))
    # Langfuse keeps the attributes of a span that reached it through OpenTelemetry.
    original = decoded(metadata.get("attributes")) if isinstance(metadata, dict) else None
    own = {
        "type": record["type"],
        "input": record.get("input"),
        "output": record.get("output"),
        "usage_details": _first(record, "usageDetails", "usage_details", "usage"),
        "cost_details": _first(record, "costDetails", "cost_details")
        or {"total": _first(record, "totalCost", "calculatedTotalCost")},
    }
    message = _first(record, "statusMessage", "status_message") or "an error"
    return Span(
        trace=trace,
        id=f"observation {record['id']}",
        parent=f"observation {parent}"
        if (parent := _first(record, "parentObservationId", "parent_observation_id"))
        else trace,
        name=str(record.get("name") or ""),
        start=_seconds(_first(record, "startTime", "start_time")),
        end=_seconds(_first(record, "endTime", "end_time")),
        attributes=(original if isinstance(original, dict) else {})
        | {f"langfuse.observation.{name}": value for name, value in own.items()},
        error=str(message) if record.get("level") == "ERROR" else None,
    )


def _from_langfuse_trace(record: dict[str, Any]) -> Span:
    trace = str(record["id"])
    start = _seconds(record["timestamp"])
    attributes = {f"langfuse.trace.{name}": record.get(name) for name in ("input", "output", "tags")}
    # Langfuse has given `latency` in seconds and in milliseconds, so only the observations' times count.
    return Span(trace, trace, name=str(record.get("name") or ""), start=start, attributes=attributes)


def _attributes(written: Any) -> dict[str, Any]:
    if isinstance(written, list):
        return {each["key"]: _otlp_value(each.get("value")) for each in written}
    attributes = dict(written or {})
    # Phoenix nests the parts of a name, as in {"input": {"value": ...}}.
    return dict(_dotted(attributes)) if isinstance(attributes.get("openinference"), dict) else attributes


def _dotted(nested: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in nested.items():
        if isinstance(value, dict):
            yield from _dotted(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def _otlp_value(value: Any) -> Any:
    """OTLP wraps each value in its type, as in {"stringValue": "a"}. Jaeger does not."""
    if not isinstance(value, dict):
        return value
    kind = next(iter(value), "")
    inner: Any = value.get(kind)
    if kind in ("arrayValue", "array_value"):
        return [_otlp_value(each) for each in inner.get("values", ())]
    if kind in ("kvlistValue", "kvlist_value"):
        return _attributes(inner.get("values", []))
    return int(inner) if kind in ("intValue", "int_value") else inner


def _id(written: Any) -> str:
    """An id in hexadecimal, as tracing tools show it. Protobuf's own JSON has it in base64."""
    if isinstance(written, int):
        return f"{written:032x}" if written >= 2**64 else f"{written:016x}"
    text = str(written or "")
    return base64.b64decode(text).hex() if text.endswith("=") else text.removeprefix("0x")


def _seconds(written: Any) -> float:
    """A time from nanoseconds, from JavaScript's pair of seconds and nanoseconds, or from ISO 8601."""
    if isinstance(written, list):
        return float(written[0] + written[1] / 1e9)
    if not isinstance(written, str) or written.isdigit():
        return float(written or 0) / 1e9
    time = datetime.fromisoformat(written)
    return time.replace(tzinfo=time.tzinfo or UTC).timestamp()


def _first(record: Any, *names: str) -> Any:
    return next((record[name] for name in names if record.get(name)), None)
