"""Makes spans, and writes them in each layout of a trace file."""

import json
from datetime import UTC, datetime
from pathlib import Path

RECORDED = Path(__file__).parent / "recorded"
QUESTION = "Where is order 4471?"
REPLY = "Order 4471 has shipped."
RESULT = '{"status": "shipped", "due": "Friday"}'
ARGUMENTS = '{"order_id": 4471}'
CALL = {"id": "c1", "type": "function", "function": {"name": "find_order", "arguments": ARGUMENTS}}
ASKED = [{"role": "system", "content": "You help."}, {"role": "user", "content": QUESTION}]
CALLING = {"role": "assistant", "tool_calls": [CALL]}
ANSWERED = [*ASKED, CALLING, {"role": "tool", "tool_call_id": "c1", "content": RESULT}]
REPLYING = {"role": "assistant", "content": REPLY}
START = 1_770_000_000


def span(number, attributes, *, parent=0, start=None, end=None, trace=1, events=(), error=None):
    """A span in no layout. Unless it is told otherwise, span N starts after N seconds."""
    start = START + (number if start is None else start)
    return {
        "trace": f"{trace:032x}",
        "id": f"{number:016x}",
        "parent": f"{parent:016x}" if parent else None,
        "start": start,
        "end": start + 0.5 if end is None else START + end,
        "attributes": {name: text(value) for name, value in attributes.items()},
        "events": [(name, {key: text(each) for key, each in body.items()}) for name, body in events],
        "error": error,
    }


def text(value):
    return json.dumps(value) if isinstance(value, list | dict) else value


def chat(prompt, *completion, **more):
    recorded = {"gen_ai.input.messages": prompt, "gen_ai.output.messages": list(completion)}
    return {"gen_ai.operation.name": "chat", **recorded, **more}


def chain(given, returned):
    return {"openinference.span.kind": "CHAIN", "input.value": given, "output.value": returned}


def tool(name, arguments, result):
    return chain(arguments, result) | {"openinference.span.kind": "TOOL", "tool.name": name}


def user(content):
    return {"role": "user", "content": content}


def assistant(content):
    return {"role": "assistant", "content": content}


def one_call(trace, question, reply):
    return span(1, chat([user(question)], assistant(reply)), trace=trace)


def iso(seconds):
    return datetime.fromtimestamp(seconds, UTC).isoformat()


def console(spans):
    written = [
        {
            "name": "step",
            "context": {"trace_id": f"0x{each['trace']}", "span_id": f"0x{each['id']}"},
            "parent_id": each["parent"] and f"0x{each['parent']}",
            "start_time": iso(each["start"]),
            "end_time": iso(each["end"]),
            "status": {"status_code": "ERROR" if each["error"] else "UNSET", "description": each["error"]},
            "attributes": each["attributes"],
            "events": [{"name": name, "attributes": body} for name, body in each["events"]],
        }
        for each in spans
    ]
    return "\n".join(json.dumps(each, indent=4) for each in written)


def typed(attributes):
    return [
        {"key": name, "value": {"intValue" if isinstance(value, int) else "stringValue": str(value)}}
        for name, value in attributes.items()
    ]


def otlp_span(each):
    return {
        "traceId": each["trace"],
        "spanId": each["id"],
        "parentSpanId": each["parent"] or "",
        "startTimeUnixNano": str(int(each["start"] * 1e9)),
        "endTimeUnixNano": str(int(each["end"] * 1e9)),
        "attributes": typed(each["attributes"]),
        "events": [{"name": name, "attributes": typed(body)} for name, body in each["events"]],
        "status": {"code": 2, "message": each["error"]} if each["error"] else {},
    }


def otlp(spans):
    return json.dumps({"resourceSpans": [{"scopeSpans": [{"spans": list(map(otlp_span, spans))}]}]})


def otlp_lines(spans):
    """The last span comes first, and one is exported twice."""
    return "\n".join(otlp([each]) for each in [*reversed(spans), spans[0]])


def tempo(spans):
    return json.dumps(
        {"batches": [{"instrumentationLibrarySpans": [{"spans": list(map(otlp_span, spans))}]}]}
    )


def jaeger(spans):
    def tags(attributes):
        return [{"key": name, "value": value} for name, value in attributes.items()]

    written = [
        {
            "traceID": each["trace"],
            "spanID": each["id"],
            "references": [{"refType": "CHILD_OF", "spanID": each["parent"]}] if each["parent"] else [],
            "startTime": each["start"] * 1e6,
            "duration": (each["end"] - each["start"]) * 1e6,
            "tags": tags(each["attributes"] | {"error": bool(each["error"])}),
            "logs": [{"fields": tags({"event": name, **body})} for name, body in each["events"]],
        }
        for each in spans
    ]
    return json.dumps({"data": [{"traceID": spans[0]["trace"], "spans": written}], "errors": None})


def judged(project, content, *options):
    Path("traces.json").write_text(content, encoding="utf-8")
    result = project.command("judge", "traces.json", *options)
    assert list(Path(".jev/runs").glob("*")), result.stderr
    return project.run().entries
